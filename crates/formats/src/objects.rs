//! The object editor's changes: `war3map.w3u` and its six siblings, and their `war3mapSkin` halves.

use std::collections::BTreeMap;

use crate::reader::Reader;
use crate::{Error, Files, Rawcode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Unit,
    Item,
    Destructable,
    Doodad,
    Ability,
    Buff,
    Upgrade,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Unit, Self::Item, Self::Destructable, Self::Doodad, Self::Ability, Self::Buff, Self::Upgrade];

    pub const fn extension(self) -> &'static str {
        ["w3u", "w3t", "w3b", "w3d", "w3a", "w3h", "w3q"][self as usize]
    }

    /// Whether changes carry a level (for doodads, a variation) and a data column.
    pub const fn has_levels(self) -> bool {
        matches!(self, Self::Doodad | Self::Ability | Self::Upgrade)
    }
}

/// A changed standard object, or a new one.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// The standard object that this one starts from.
    pub base: Rawcode,
    /// Equal to `base` when a standard object is changed.
    pub id: Rawcode,
    /// In the order in which they apply.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The field's id in the metadata tables, such as `uhpm`.
    pub field: Rawcode,
    /// Counted from 1; 0 for a field without levels. May be huge, so never size a list by it.
    pub level: u32,
    /// 1 for `DataA`, 2 for `DataB` and so on; 0 for other fields.
    pub column: u32,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i32),
    /// Both of the file's kinds of real number.
    Real(f32),
    /// May be a `TRIGSTR_` reference.
    Text(Vec<u8>),
}

/// All of a map's object changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objects {
    tables: [Vec<Object>; 7],
}

impl Objects {
    /// Reads whichever of the fourteen files the map has.
    pub fn read(files: &Files) -> Result<Self, Error> {
        let mut objects = Self::default();
        for kind in Kind::ALL {
            for stem in ["war3map", "war3mapSkin"] {
                let file = format!("{stem}.{}", kind.extension());
                if let Some(bytes) = files.read(&file)? {
                    objects
                        .add(kind, parse(&file, kind, &bytes).map_err(|error| error.within(files.name()))?);
                }
            }
        }
        Ok(objects)
    }

    /// Adds objects. The changes of one whose id is already here follow that one's.
    pub fn add(&mut self, kind: Kind, objects: Vec<Object>) {
        let table = &mut self.tables[kind as usize];
        let mut positions: BTreeMap<_, _> = table.iter().map(|object| object.id).zip(0..).collect();
        for object in objects {
            let position = *positions.entry(object.id).or_insert(table.len());
            match table.get_mut(position) {
                Some(existing) => existing.changes.extend(object.changes),
                None => table.push(object),
            }
        }
    }

    /// The objects of one kind, each id once, in file order.
    pub fn of(&self, kind: Kind) -> &[Object] {
        &self.tables[kind as usize]
    }
}

/// Parses one file: the changed standard objects, then the new ones. `file` is for errors.
pub fn parse(file: &str, kind: Kind, bytes: &[u8]) -> Result<Vec<Object>, Error> {
    let mut objects = Vec::new();
    if bytes.is_empty() {
        return Ok(objects);
    }
    let mut reader = Reader::new(file, bytes);
    let version = reader.u32()?;
    if !(1..=3).contains(&version) {
        return Err(reader.error(format_args!("is object data of version {version}; 1 to 3 are supported")));
    }
    for _standard_then_new in 0..2 {
        if !reader.rest().is_empty() {
            objects.extend(reader.list(|reader| read_object(reader, kind, version))?);
        }
    }
    Ok(objects)
}

fn read_object(reader: &mut Reader, kind: Kind, version: u32) -> Result<Object, Error> {
    let (base, new_id) = (reader.rawcode()?, reader.rawcode()?);
    let mut changes = Vec::new();
    let sets = if version >= 3 { reader.u32()? } else { 1 };
    for _ in 0..sets {
        if version >= 3 {
            let _set_flags = reader.u32()?;
        }
        for _ in 0..reader.u32()? {
            changes.push(read_change(reader, kind)?);
        }
    }
    Ok(Object { base, id: if new_id == Rawcode::NONE { base } else { new_id }, changes })
}

fn read_change(reader: &mut Reader, kind: Kind) -> Result<Change, Error> {
    let (field, value_type) = (reader.rawcode()?, reader.u32()?);
    let (level, column) = if kind.has_levels() { (reader.u32()?, reader.u32()?) } else { (0, 0) };
    let value = match value_type {
        0 => Value::Int(reader.i32()?),
        1 | 2 => Value::Real(reader.f32()?),
        3 => Value::Text(reader.string()?.to_vec()),
        _ => return Err(reader.error(format_args!("field {field} has the unknown value type {value_type}"))),
    };
    // Either id or zero, depending on the tool that wrote it.
    let _end_marker = reader.u32()?;
    Ok(Change { field, level, column, value })
}
