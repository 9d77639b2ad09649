//! What the editor placed on the map: `war3map.doo` and `war3mapUnits.doo`.

mod doodads;
mod units;

pub use doodads::{Doodad, Doodads, SpecialDoodad};
pub use units::{PlacedAbility, PlacedItem, PlacedUnit, RandomChoice, parse_units};

use crate::info::Chance;
use crate::reader::Reader;
use crate::{Error, Rawcode};

/// The optional parts of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The fields that The Frozen Throne added.
    pub expansion: bool,
    /// Reforged added a skin id without changing the version.
    pub skins: bool,
}

/// The items that something leaves when it dies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drops {
    /// The number of one of the map info's item tables.
    pub table: Option<u32>,
    /// One item is drawn from each set.
    pub sets: Vec<Vec<Chance>>,
}

/// Reads the header, then the body in the layout that fits it. A layout fits if its records are whole and
/// `is_plausible`; of those, one that uses up the file is best.
fn parse_fitting<T>(
    file: &str,
    bytes: &[u8],
    says_expansion: fn(u32, u32) -> bool,
    body: fn(&mut Reader, Layout) -> Result<T, Error>,
    is_plausible: fn(&T) -> bool,
) -> Result<T, Error> {
    let mut header = Reader::new(file, bytes);
    header.magic("W3do")?;
    let (version, subversion) = (header.u32()?, header.u32()?);
    let stated = says_expansion(version, subversion);
    let mut best = None;
    for (expansion, skins) in [(stated, false), (stated, true), (!stated, false), (!stated, true)] {
        let mut reader = header.clone();
        let Ok(parsed) = body(&mut reader, Layout { expansion, skins }) else { continue };
        match (is_plausible(&parsed), reader.rest().is_empty()) {
            (true, true) => return Ok(parsed),
            (false, false) => {}
            (_, exact) if best.as_ref().is_some_and(|&(best_exact, _)| best_exact >= exact) => {}
            (_, exact) => best = Some((exact, parsed)),
        }
    }
    best.map(|(_, parsed)| parsed).ok_or_else(|| {
        header.error(format_args!("is cut short or damaged: no layout fits (version {version}/{subversion})"))
    })
}

/// The fields that both kinds of record start with.
struct Placement {
    id: Rawcode,
    variation: u32,
    position: [f32; 3],
    facing: f32,
    scale: [f32; 3],
    skin: Rawcode,
}

fn read_placement(reader: &mut Reader, layout: Layout) -> Result<Placement, Error> {
    let id = reader.rawcode()?;
    Ok(Placement {
        id,
        variation: reader.u32()?,
        position: reader.several(Reader::f32)?,
        facing: reader.f32()?,
        scale: reader.several(Reader::f32)?,
        skin: if layout.skins { reader.rawcode()? } else { id },
    })
}

/// Reads a number for which -1 means none.
fn read_optional(reader: &mut Reader) -> Result<Option<u32>, Error> {
    Ok(reader.i32()?.try_into().ok())
}

fn read_chances(reader: &mut Reader) -> Result<Vec<Chance>, Error> {
    reader.list(|reader| Ok(Chance { id: reader.rawcode()?, percent: reader.u32()? }))
}
