//! `war3map.wpm`: where the bare terrain can be walked, flown over and built on.

use crate::reader::Reader;
use crate::{Error, limits};

/// Cells of 32 world units, four to the side of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathingMap {
    /// In cells.
    pub width: u32,
    pub height: u32,
    /// Row by row from the bottom left. `Blocks` in `muster-rules` names the bits.
    pub cells: Vec<u8>,
}

impl PathingMap {
    pub const CELLS_PER_TILE: u32 = 4;

    pub const UNWALKABLE: u8 = 0x02;

    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new("war3map.wpm", bytes);
        reader.magic("MP3W")?;
        let [_version, width, height] = reader.several(Reader::u32)?;
        let limit = limits::TERRAIN_TILES * Self::CELLS_PER_TILE;
        if width.max(height) > limit {
            let cause = format!("is {width} x {height} cells, over the limit of {limit} x {limit}");
            return Err(reader.error(cause));
        }
        Ok(Self { width, height, cells: reader.take((width * height) as usize)?.to_vec() })
    }
}
