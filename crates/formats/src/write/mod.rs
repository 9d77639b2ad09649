//! Small writers, for building the fixtures of tests.
//!
//! ```
//! use muster_formats::{Map, write::MapBuilder};
//!
//! let files = MapBuilder::new("Duel", 32, 32).file("war3map.j", "function main takes nothing returns nothing\nendfunction");
//! assert_eq!(Map::open(files.in_memory()).unwrap().info.name, "Duel");
//! ```

mod builder;
mod info;
mod placed;

pub use builder::MapBuilder;
pub use info::info;
pub use placed::{doodads, placed_units};

use crate::objects::{Kind, Object, Value};
use crate::terrain::{MAP_EDGE_BIT, STORED_ZERO};
use crate::{PathingMap, Rawcode, Terrain};

/// `war3map.w3e`, in the terrain's own version.
pub fn terrain(terrain: &Terrain) -> Vec<u8> {
    let mut out = Writer::default();
    out.bytes(b"W3E!")
        .words([terrain.version])
        .bytes(&[terrain.tileset])
        .words([terrain.custom_tileset.into()]);
    for textures in [&terrain.ground_textures, &terrain.cliff_textures] {
        out.list(textures, |out, &id| out.id(id));
    }
    out.words([terrain.width + 1, terrain.height + 1]).reals(terrain.origin);
    let stored = |height: f32| (height * 4.0 + STORED_ZERO) as i16;
    for corner in &terrain.corners {
        let edge = if corner.map_edge { MAP_EDGE_BIT } else { 0 };
        out.bytes(&stored(corner.height - corner.cliff_height()).to_le_bytes());
        out.bytes(&(stored(corner.water_level).cast_unsigned() | edge).to_le_bytes());
        let flags = [corner.boundary, corner.water, corner.blight, corner.ramp];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        if terrain.version >= 12 {
            out.bytes(&(u16::from(flags) << 6 | u16::from(corner.ground_texture)).to_le_bytes());
        } else {
            out.bytes(&[flags << 4 | corner.ground_texture]);
        }
        out.bytes(&[
            corner.cliff_variation << 5 | corner.ground_variation,
            corner.cliff_texture << 4 | corner.cliff_level,
        ]);
    }
    out.0
}

/// `war3map.wpm`.
pub fn pathing(pathing: &PathingMap) -> Vec<u8> {
    let mut out = Writer::default();
    out.bytes(b"MP3W").words([0, pathing.width, pathing.height]).bytes(&pathing.cells);
    out.0
}

/// `war3map.w3u` or one of its siblings, in version 1, 2 or 3.
pub fn objects(kind: Kind, version: u32, objects: &[Object]) -> Vec<u8> {
    let mut out = Writer::default();
    out.words([version]);
    let (standard, new): (Vec<_>, Vec<_>) = objects.iter().partition(|object| object.id == object.base);
    for table in [standard, new] {
        out.list(&table, |out, object| {
            out.id(object.base).id(if object.id == object.base { Rawcode::NONE } else { object.id });
            if version >= 3 {
                out.words([1, 0]);
            }
            out.list(&object.changes, |out, change| {
                let (value_type, value) = match &change.value {
                    Value::Int(number) => (0, number.to_le_bytes().to_vec()),
                    Value::Real(number) => (1, number.to_le_bytes().to_vec()),
                    Value::Text(text) => (3, [text.as_slice(), &[0]].concat()),
                };
                out.id(change.field).words([value_type]);
                if kind.has_levels() {
                    out.words([change.level, change.column]);
                }
                out.bytes(&value).words([0])
            })
        });
    }
    out.0
}

/// `war3map.wts`.
pub fn strings<'a>(texts: impl IntoIterator<Item = (u32, &'a str)>) -> Vec<u8> {
    texts
        .into_iter()
        .flat_map(|(number, text)| format!("STRING {number}\n{{\n{text}\n}}\n\n").into_bytes())
        .collect()
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn words(&mut self, words: impl IntoIterator<Item = u32>) -> &mut Self {
        self.0.extend(words.into_iter().flat_map(u32::to_le_bytes));
        self
    }

    fn reals(&mut self, reals: impl IntoIterator<Item = f32>) -> &mut Self {
        self.words(reals.into_iter().map(f32::to_bits))
    }

    fn id(&mut self, id: Rawcode) -> &mut Self {
        self.bytes(&id.bytes())
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes()).bytes(&[0])
    }

    fn list<T>(
        &mut self,
        items: &[T],
        write: impl for<'w> Fn(&'w mut Self, &T) -> &'w mut Self,
    ) -> &mut Self {
        items.iter().fold(self.words([items.len() as u32]), write)
    }
}
