//! `war3map.w3e`: the height, water, cliffs and textures at every corner of the tile grid.

use crate::reader::Reader;
use crate::{Error, Rawcode, limits};

/// World units along the side of a tile.
pub const TILE_SIZE: f32 = 128.0;
/// World units from one cliff level to the next.
pub const CLIFF_HEIGHT: f32 = 128.0;
/// The cliff level of ground at height 0.
pub const BASE_CLIFF_LEVEL: u8 = 2;
/// Where most tilesets put the surface of water, relative to its stored level.
pub const WATER_OFFSET: f32 = -89.6;

/// Heights are stored in quarters of a world unit, above this zero.
pub(crate) const STORED_ZERO: f32 = 8192.0;
pub(crate) const MAP_EDGE_BIT: u16 = 0x4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub version: u32,
    /// A letter.
    pub tileset: u8,
    pub custom_tileset: bool,
    pub ground_textures: Vec<Rawcode>,
    pub cliff_textures: Vec<Rawcode>,
    /// In tiles: there is one more corner than this.
    pub width: u32,
    pub height: u32,
    /// The world position of the bottom left corner.
    pub origin: [f32; 2],
    /// `(width + 1) * (height + 1)` corners, row by row from the bottom left.
    pub corners: Vec<Corner>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    /// In world units, the cliff level's share included.
    pub height: f32,
    /// In world units, before the tileset's offset: see [`Self::water_height`].
    pub water_level: f32,
    pub cliff_level: u8,
    /// An index into the terrain's list, which it may exceed.
    pub ground_texture: u8,
    pub ground_variation: u8,
    /// An index into the terrain's list, which it may exceed.
    pub cliff_texture: u8,
    pub cliff_variation: u8,
    pub ramp: bool,
    pub blight: bool,
    pub water: bool,
    /// Painted as boundary in the editor.
    pub boundary: bool,
    /// In the unplayable margin around the map.
    pub map_edge: bool,
}

impl Corner {
    /// The height of the water's surface, if there is water.
    pub fn water_height(&self) -> Option<f32> {
        self.water.then_some(self.water_level + WATER_OFFSET)
    }

    /// The part of the height that comes from the cliff level.
    pub fn cliff_height(&self) -> f32 {
        (f32::from(self.cliff_level) - f32::from(BASE_CLIFF_LEVEL)) * CLIFF_HEIGHT
    }

    /// Decodes the 7 bytes of version 11 or the 8 of version 12, which has two more texture bits.
    fn decode(bytes: &[u8]) -> Self {
        let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let world_units = |stored: f32| (stored - STORED_ZERO) / 4.0;
        let (ground_texture, flags) = match bytes.len() {
            7 => (bytes[4] & 0x0F, bytes[4] >> 4),
            _ => (bytes[4] & 0x3F, (word(4) >> 6) as u8),
        };
        let (variations, cliff) = (bytes[bytes.len() - 2], bytes[bytes.len() - 1]);
        let mut corner = Self {
            height: world_units(f32::from(word(0).cast_signed())),
            water_level: world_units(f32::from(word(2) & (MAP_EDGE_BIT - 1))),
            cliff_level: cliff & 0x0F,
            ground_texture,
            ground_variation: variations & 0x1F,
            cliff_texture: cliff >> 4,
            cliff_variation: variations >> 5,
            ramp: flags & 1 != 0,
            blight: flags & 2 != 0,
            water: flags & 4 != 0,
            boundary: flags & 8 != 0,
            map_edge: word(2) & MAP_EDGE_BIT != 0,
        };
        corner.height += corner.cliff_height();
        corner
    }
}

impl Terrain {
    /// Level, dry ground at height 0, centred on the world's origin.
    pub fn flat(width: u32, height: u32) -> Self {
        let corner = Corner { cliff_level: BASE_CLIFF_LEVEL, ..Corner::default() };
        Self {
            version: 11,
            tileset: b'L',
            custom_tileset: false,
            ground_textures: vec![Rawcode::new(b"Lgrs")],
            cliff_textures: vec![Rawcode::new(b"CLgr")],
            width,
            height,
            origin: [width, height].map(|tiles| tiles as f32 * TILE_SIZE / -2.0),
            corners: vec![corner; (width as usize + 1) * (height as usize + 1)],
        }
    }

    /// The corner in column `x` from the left and row `y` from the bottom.
    pub fn corner(&self, x: u32, y: u32) -> Option<&Corner> {
        let row_length = self.width as usize + 1;
        self.corners.get(y as usize * row_length + x as usize).filter(|_| x <= self.width)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new("war3map.w3e", bytes);
        reader.magic("W3E!")?;
        let version = reader.u32()?;
        let corner_size = match version {
            11 => 7,
            12 => 8,
            _ => return Err(reader.error(format_args!("has version {version}; 11 and 12 are supported"))),
        };
        let (tileset, custom_tileset) = (reader.u8()?, reader.u32()? != 0);
        let (ground_textures, cliff_textures) =
            (reader.list(Reader::rawcode)?, reader.list(Reader::rawcode)?);
        let [width, height] = reader.several(Reader::u32)?.map(|corners| corners.saturating_sub(1));
        let limit = limits::TERRAIN_TILES;
        if width.max(height) > limit {
            let cause = format!("is {width} x {height} tiles, over the limit of {limit} x {limit}");
            return Err(reader.error(cause));
        }
        if width.min(height) == 0 {
            return Err(reader.error("has no tiles"));
        }
        let origin = reader.several(Reader::f32)?;
        if !origin.iter().all(|coordinate| coordinate.is_finite()) {
            return Err(reader.error("is damaged: its position is not a number"));
        }
        let limit = limits::TERRAIN_OFFSET;
        if origin.iter().any(|coordinate| coordinate.abs() > limit) {
            return Err(
                reader.error(format_args!("is damaged: it lies over {limit} from the world's centre"))
            );
        }
        let count = (width as usize + 1) * (height as usize + 1);
        if version == 11 && reader.rest().len() == count * 8 {
            return Err(reader.error("says version 11 but has the 8-byte corners of version 12"));
        }
        let corners =
            reader.take(count * corner_size)?.chunks_exact(corner_size).map(Corner::decode).collect();
        Ok(Self {
            version,
            tileset,
            custom_tileset,
            ground_textures,
            cliff_textures,
            width,
            height,
            origin,
            corners,
        })
    }
}
