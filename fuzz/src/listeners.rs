//! A small map with a unit and triggers that hear players' commands.

use muster_formats::write::MapBuilder;
use muster_game::{Inputs, Scenario};
use tempfile::TempDir;

const SCRIPT: &str = include_str!("../../crates/game/tests/replays/sample.j");
/// Instead of the helper library, which takes long to compile.
const HELPERS: &str = "function BJDebugMsg takes string text returns nothing\nendfunction";

pub struct Listeners {
    pub folder: TempDir,
    pub scenario: Scenario,
}

impl Listeners {
    pub fn load() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("map");
        let map = MapBuilder::new("Fuzz", 8, 8).file("war3map.j", SCRIPT).file("Blizzard.j", HELPERS);
        map.write_folder(&path).unwrap();
        Self { scenario: Scenario::load(&Inputs::from_paths([path])).unwrap(), folder }
    }
}
