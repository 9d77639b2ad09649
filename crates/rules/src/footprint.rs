//! The pathing cells that a building, destructable or doodad covers.

use muster_formats::Error;
use muster_formats::tga::Image;
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// What a 32-unit cell forbids. The bits are those of a map's pathing file.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Blocks: u8 {
        const WALK = 0x02;
        const FLY = 0x04;
        const BUILD = 0x08;
        const HARVEST = 0x10;
        const BLIGHT = 0x20;
        const FLOAT = 0x40;
        const AMPHIBIOUS = 0x80;
    }
}

/// Centred on its object, as it lies when the object faces 270 degrees.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Footprint {
    pub width: u16,
    pub height: u16,
    /// Row by row from the south-west corner.
    pub cells: Vec<Blocks>,
}

impl Blocks {
    /// What stops a walker also stops ships and amphibious units.
    pub const UNWALKABLE: Self = Self::WALK.union(Self::FLOAT).union(Self::AMPHIBIOUS);
}

impl Footprint {
    /// In cells. Every type holds its own copy, so this bounds the memory that a map can ask for.
    pub const MAX_SIDE: u16 = 256;

    /// Red is unwalkable, green unflyable and blue unbuildable.
    pub(crate) fn from_texture(file: &str, image: &Image) -> Result<Self, Error> {
        let side = |pixels| u16::try_from(pixels).ok().filter(|side| (1..=Self::MAX_SIDE).contains(side));
        let (Some(width), Some(height)) = (side(image.width), side(image.height)) else {
            return Err(Error::new(file, format_args!("is not 1 to {} cells across", Self::MAX_SIDE)));
        };
        let blocks = |pixel: &[u8; 4]| {
            let channels = [Blocks::UNWALKABLE, Blocks::FLY, Blocks::BUILD].into_iter().zip(pixel);
            channels.filter(|&(_, &value)| value > 127).map(|(blocks, _)| blocks).collect()
        };
        Ok(Self { width, height, cells: image.rows().rev().flatten().map(blocks).collect() })
    }
}
