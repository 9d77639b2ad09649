use muster_formats::write::MapBuilder;
use muster_game::{Game, Inputs, Options, Scenario};

/// A flat map whose script has only this `main`, after any `declarations`.
pub fn map(declarations: &str, main: &str) -> MapBuilder {
    let script =
        format!("{declarations}\nfunction main takes nothing returns nothing\n{main}\nendfunction\n");
    MapBuilder::new("Fixture", 32, 32).file("war3map.j", script)
}

pub fn load(map: &MapBuilder) -> Scenario {
    let folder = tempfile::tempdir().unwrap();
    map.write_folder(folder.path()).unwrap();
    Scenario::load(&Inputs::from_paths([folder.path()])).unwrap()
}

pub fn start(map: &MapBuilder) -> Game {
    Game::start(&load(map), &Options::default()).unwrap()
}
