//! `war3mapUnits.doo`: the editor's units, items and start locations. In a game the script creates them.

use super::{Drops, Layout, Placement, parse_fitting, read_chances, read_optional, read_placement};
use crate::info::Chance;
use crate::reader::Reader;
use crate::{Error, Rawcode};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlacedUnit {
    /// `sloc` for a start location.
    pub id: Rawcode,
    pub variation: u32,
    pub position: [f32; 3],
    /// In radians.
    pub facing: f32,
    pub scale: [f32; 3],
    /// Equal to `id` where the file has no skins.
    pub skin: Rawcode,
    pub flags: u8,
    pub owner: u32,
    pub life_percent: Option<u32>,
    pub mana: Option<u32>,
    pub drops: Drops,
    pub gold: u32,
    /// -1 for normal and -2 for camp.
    pub acquisition_range: f32,
    pub hero_level: u32,
    /// Strength, agility and intelligence; 0 for the default.
    pub attributes: [u32; 3],
    pub inventory: Vec<PlacedItem>,
    pub abilities: Vec<PlacedAbility>,
    /// Only means something where `id` is one of the editor's random placeholders.
    pub random: Option<RandomChoice>,
    pub colour: Option<u32>,
    pub waygate_region: Option<u32>,
    pub editor_id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedItem {
    pub slot: u32,
    pub id: Rawcode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedAbility {
    pub id: Rawcode,
    pub autocast: bool,
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RandomChoice {
    /// Anything of a level (-1 for any) and an item class (0 for any).
    Any {
        level: i32,
        item_class: u8,
    },
    /// A position in one of the map info's random groups.
    Group {
        number: u32,
        position: u32,
    },
    Table(Vec<Chance>),
}

pub fn parse_units(bytes: &[u8]) -> Result<Vec<PlacedUnit>, Error> {
    parse_fitting(
        "war3mapUnits.doo",
        bytes,
        |_, subversion| subversion >= 11,
        |reader, layout| reader.list(|reader| read_unit(reader, layout)),
        |units| units.iter().all(|unit| unit.id.is_printable() && unit.skin.is_printable()),
    )
}

fn read_unit(reader: &mut Reader, layout: Layout) -> Result<PlacedUnit, Error> {
    let Placement { id, variation, position, facing, scale, skin } = read_placement(reader, layout)?;
    let (flags, owner, _unknown) = (reader.u8()?, reader.u32()?, reader.u16()?);
    Ok(PlacedUnit {
        id,
        variation,
        position,
        facing,
        scale,
        skin,
        flags,
        owner,
        life_percent: read_optional(reader)?,
        mana: read_optional(reader)?,
        drops: Drops {
            table: if layout.expansion { read_optional(reader)? } else { None },
            sets: reader.list(read_chances)?,
        },
        gold: reader.u32()?,
        acquisition_range: reader.f32()?,
        hero_level: reader.u32()?,
        attributes: if layout.expansion { reader.several(Reader::u32)? } else { [0; 3] },
        inventory: reader.list(|reader| Ok(PlacedItem { slot: reader.u32()?, id: reader.rawcode()? }))?,
        abilities: reader.list(|reader| {
            Ok(PlacedAbility { id: reader.rawcode()?, autocast: reader.u32()? != 0, level: reader.u32()? })
        })?,
        random: read_random(reader)?,
        colour: read_optional(reader)?,
        waygate_region: read_optional(reader)?,
        editor_id: reader.u32()?,
    })
}

fn read_random(reader: &mut Reader) -> Result<Option<RandomChoice>, Error> {
    Ok(match reader.i32()? {
        0 => {
            // A signed 24-bit level under the class.
            let packed = reader.i32()?;
            Some(RandomChoice::Any { level: packed << 8 >> 8, item_class: (packed >> 24) as u8 })
        }
        1 => Some(RandomChoice::Group { number: reader.u32()?, position: reader.u32()? }),
        2 => Some(RandomChoice::Table(read_chances(reader)?)),
        _ => None,
    })
}
