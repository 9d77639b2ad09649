use std::path::Path;

use muster_formats::write::MapBuilder;
use muster_game::{Game, Inputs, Options, Scenario};

/// A flat map for two, whose script has this `main` after any `declarations`.
pub fn map(title: &str, declarations: &str, main: &str) -> MapBuilder {
    let script =
        format!("{declarations}\nfunction main takes nothing returns nothing\n{main}\nendfunction\n");
    MapBuilder::new(title, 32, 32).file("war3map.j", script)
}

pub fn write(map: &MapBuilder, path: &Path) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, map.packed().unwrap()).unwrap();
}

pub fn start(inputs: &Inputs, options: &Options) -> Game {
    let game = Game::start(&Scenario::load(inputs).unwrap(), options).unwrap();
    assert_eq!(game.summary().faults, []);
    game
}

/// In the arena.
pub fn run(declarations: &str, main: &str) -> Game {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fixture.j");
    std::fs::write(
        &path,
        format!("{declarations}\nfunction main takes nothing returns nothing\n{main}\nendfunction\n"),
    )
    .unwrap();
    start(&Inputs::from_paths([path]), &Options::default())
}
