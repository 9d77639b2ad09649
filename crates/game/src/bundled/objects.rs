//! Turns `objects.toml` into the object editor's files.

use std::collections::BTreeMap;

use muster_formats::objects::{Change, Kind, Object, Value};
use muster_formats::write;
use serde::Deserialize;

use super::plan::Id;

/// Changes by object, then by the field's code.
type Edits = BTreeMap<Id, BTreeMap<Id, Setting>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Objects {
    unit: Edits,
    ability: Edits,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Setting {
    Int(i32),
    Real(f32),
    Text(String),
}

/// Each file's name and bytes.
pub fn files(text: &str) -> Result<[(String, Vec<u8>); 2], toml::de::Error> {
    let Objects { unit, ability } = toml::from_str(text)?;
    Ok([(Kind::Unit, unit), (Kind::Ability, ability)].map(|(kind, edits)| {
        let objects = edits.into_iter().map(|(Id(id), settings)| Object {
            base: id,
            id,
            changes: settings.into_iter().map(change).collect(),
        });
        (format!("war3map.{}", kind.extension()), write::objects(kind, 2, &objects.collect::<Vec<_>>()))
    }))
}

fn change((Id(field), setting): (Id, Setting)) -> Change {
    let value = match setting {
        Setting::Int(number) => Value::Int(number),
        Setting::Real(number) => Value::Real(number),
        Setting::Text(text) => Value::Text(text.into()),
    };
    Change { field, level: 0, column: 0, value }
}
