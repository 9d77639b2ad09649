//! `war3map.doo`: doodads and destructables, which the file does not tell apart.

use super::{Drops, Layout, Placement, parse_fitting, read_chances, read_optional, read_placement};
use crate::reader::Reader;
use crate::{Error, Rawcode};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doodads {
    pub main: Vec<Doodad>,
    pub special: Vec<SpecialDoodad>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doodad {
    pub id: Rawcode,
    pub variation: u32,
    pub position: [f32; 3],
    /// In radians.
    pub facing: f32,
    pub scale: [f32; 3],
    /// Equal to `id` where the file has no skins.
    pub skin: Rawcode,
    /// 1: outside the playable area; 2: [`Self::NOT_IN_SCRIPT`]; 4: at a fixed height.
    pub flags: u8,
    pub life_percent: u8,
    pub drops: Drops,
    pub editor_id: u32,
}

/// A doodad that replaces terrain, such as a cliff piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecialDoodad {
    pub id: Rawcode,
    pub variation: u32,
    /// In tiles from the bottom left.
    pub tile: [i32; 2],
}

impl Doodad {
    /// Clear on a destructable that the map's script creates itself, to keep it in a variable.
    pub const NOT_IN_SCRIPT: u8 = 2;

    /// A whole doodad of normal size.
    pub fn new(id: Rawcode, x: f32, y: f32) -> Self {
        Self {
            id,
            variation: 0,
            position: [x, y, 0.0],
            facing: 0.0,
            scale: [1.0; 3],
            skin: id,
            flags: Self::NOT_IN_SCRIPT,
            life_percent: 100,
            drops: Drops::default(),
            editor_id: 0,
        }
    }
}

impl Doodads {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        parse_fitting(
            "war3map.doo",
            bytes,
            |version, _| version >= 8,
            read_lists,
            |doodads| {
                doodads.main.iter().all(|doodad| doodad.id.is_printable())
                    && doodads.special.iter().all(|doodad| doodad.id.is_printable())
            },
        )
    }
}

fn read_lists(reader: &mut Reader, layout: Layout) -> Result<Doodads, Error> {
    let main = reader.list(|reader| read_doodad(reader, layout))?;
    if reader.rest().is_empty() {
        return Ok(Doodads { main, special: Vec::new() });
    }
    if reader.u32()? != 0 {
        return Err(reader.error("has a list of special doodads of an unknown version"));
    }
    let special = reader.list(|reader| {
        Ok(SpecialDoodad {
            id: reader.rawcode()?,
            variation: reader.u32()?,
            tile: reader.several(Reader::i32)?,
        })
    })?;
    Ok(Doodads { main, special })
}

fn read_doodad(reader: &mut Reader, layout: Layout) -> Result<Doodad, Error> {
    let Placement { id, variation, position, facing, scale, skin } = read_placement(reader, layout)?;
    let [flags, life_percent] = reader.array()?;
    let mut drops = Drops::default();
    if layout.expansion {
        drops = Drops { table: read_optional(reader)?, sets: reader.list(read_chances)? };
    }
    Ok(Doodad {
        id,
        variation,
        position,
        facing,
        scale,
        skin,
        flags,
        life_percent,
        drops,
        editor_id: reader.u32()?,
    })
}
