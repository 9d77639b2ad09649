//! `muster inspect unit|item|ability ID`.

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail};
use muster_formats::Rawcode;
use muster_game::internal::Opened;
use muster_game::{Inputs, Stage};
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};

use crate::options::DataOptions;
use crate::output::{self, Output};

#[derive(Clone, Copy)]
pub enum Kind {
    Unit,
    Item,
    Ability,
}

impl Kind {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "unit" => Some(Self::Unit),
            "item" => Some(Self::Item),
            "ability" => Some(Self::Ability),
            _ => None,
        }
    }
}

pub fn describe(
    kind: Kind,
    id: Rawcode,
    map: Option<PathBuf>,
    data: &DataOptions,
    output: &mut Output,
) -> Result<()> {
    let opened = Opened::new(&data.added_to(Inputs::new(map.map_or(Stage::Arena, Stage::Map))))?;
    let rules = opened.rules()?;
    output::warn(opened.warnings().chain(&rules.warnings));
    let (noun, row) = match kind {
        Kind::Unit => ("unit", rules.units.find(id).map(to_value)),
        Kind::Item => ("item", rules.items.find(id).map(to_value)),
        Kind::Ability => ("ability", rules.abilities.find(id).map(|row| to_value(row).map(name_cells))),
    };
    let Some(row) = row.transpose()? else {
        bail!("there is no {noun} '{id}'; --data adds the game's tables, and --map a map's own objects");
    };
    if output.is_json { output.json(&row) } else { print_leaves("", &row, output) }
}

/// Writes ids as their letters. They are the only `u32` in object data, whose numbers are signed.
struct IdsAsText;

impl Formatter for IdsAsText {
    fn write_u32<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: u32) -> io::Result<()> {
        let id = Some(Rawcode(value)).filter(|&id| id != Rawcode::NONE);
        Ok(serde_json::to_writer(writer, &id.map(|id| id.to_string()))?)
    }
}

fn to_value(object: &impl Serialize) -> Result<Value> {
    let mut text = Vec::new();
    object.serialize(&mut Serializer::with_formatter(&mut text, IdsAsText))?;
    Ok(serde_json::from_slice(&text)?)
}

/// Gives each level's data cells their column names, and leaves out the empty ones.
fn name_cells(mut ability: Value) -> Value {
    let levels: Vec<_> = match &mut ability["by_level"] {
        Value::Array(levels) => levels.iter_mut().collect(),
        Value::Object(levels) => levels.values_mut().collect(),
        _ => Vec::new(),
    };
    for level in levels.into_iter().filter_map(Value::as_object_mut) {
        if let Some(Value::Array(cells)) = level.remove("data") {
            let filled = ('A'..).zip(cells).filter(|(_, cell)| !cell.is_null());
            level.extend(filled.map(|(column, cell)| (format!("Data{column}"), cell)));
        }
    }
    ability
}

/// One `path = value` line for each field.
fn print_leaves(path: &str, value: &Value, output: &mut Output) -> Result<()> {
    let below = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    match value {
        Value::Object(fields) => {
            fields.iter().try_for_each(|(key, field)| print_leaves(&below(key), field, output))
        }
        Value::Array(items) if items.iter().any(Value::is_object) => (1..)
            .zip(items)
            .try_for_each(|(number, item): (u32, _)| print_leaves(&below(&number.to_string()), item, output)),
        _ => output.line(format_args!("{path} = {value}")),
    }
}
