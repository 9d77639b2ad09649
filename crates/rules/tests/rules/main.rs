//! Loads rules from the stand-in set and from small tables and maps made here.

mod art;
mod footprints;
mod map_changes;
mod odd_values;
mod rosters;
mod stand_in;
mod tables;

use muster_formats::objects::{Change, Kind, Object, Value};
use muster_formats::write::{self, MapBuilder};
use muster_formats::{Data, Files, Map};
use muster_rules::{Rawcode, Rules};

fn id(text: &str) -> Rawcode {
    Rawcode::parse(text).unwrap()
}

/// A table from rows whose cells are separated by `|`.
fn slk(rows: &[&str]) -> String {
    let mut text = "ID;PWXL\n".to_owned();
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.split('|').enumerate().filter(|(_, cell)| !cell.is_empty()) {
            text += &format!("C;X{};Y{};K\"{cell}\"\n", x + 1, y + 1);
        }
    }
    text + "E\n"
}

fn folder(files: &[(&str, &str)]) -> Files {
    Files::in_memory("data", files.iter().map(|&(path, text)| (path.to_owned(), text.into())))
}

fn data(files: &[(&str, &str)]) -> Data {
    Data::from_files([folder(files)])
}

fn blank_map() -> MapBuilder {
    MapBuilder::new("test", 4, 4)
}

fn change(field: &str, value: Value) -> Change {
    Change { field: id(field), level: 0, column: 0, value }
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn object(base: &str, new: &str, changes: impl Into<Vec<Change>>) -> Object {
    Object { base: id(base), id: id(new), changes: changes.into() }
}

fn map_with(kind: Kind, objects: &[Object]) -> MapBuilder {
    blank_map().file(&format!("war3map.{}", kind.extension()), write::objects(kind, 2, objects))
}

fn load(data: &Data, map: &MapBuilder) -> Rules {
    Rules::load(data, Some(&Map::open(map.in_memory()).unwrap())).unwrap()
}

fn load_alone(map: &MapBuilder) -> Rules {
    load(&Data::default(), map)
}
