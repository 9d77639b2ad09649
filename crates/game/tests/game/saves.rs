use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_game::{ErrorKind, Game, Inputs, Options, Scenario};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::fixtures::map;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

/// A map folder that runs the sample script, some data of its own, and a place for saves.
struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        let shelf = Self(tempfile::tempdir().unwrap());
        let script = fs::read(Path::new(SAMPLES).join("sample.j")).unwrap();
        fs::create_dir(shelf.path("map")).unwrap();
        map("", "").file("war3map.j", script).write_folder(&shelf.path("map")).unwrap();
        fs::write(shelf.path("objects.toml"), "unit.hfoo.life = 999").unwrap();
        shelf
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn saved_after(&self, time: Duration) -> Game {
        let mut inputs = Inputs::from_paths([self.path("map")]);
        inputs.data.push(self.path("objects.toml"));
        let mut game = Game::start(&Scenario::load(&inputs).unwrap(), &Options::default()).unwrap();
        game.run_for(time).unwrap();
        game.save(self.path("game.save")).unwrap();
        game
    }

    fn resume(&self, data: &[PathBuf]) -> Result<Game, String> {
        Game::resume(self.path("game.save"), data, &Options::default()).map_err(|error| {
            assert_eq!(error.kind(), ErrorKind::Input);
            assert!(error.to_string().contains("game.save"), "{error}");
            error.to_string()
        })
    }

    fn refusal(&self) -> String {
        self.resume(&[]).err().expect("it resumed")
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn saving_at_any_step_changes_nothing_that_follows(steps in 0..200_u32) {
        let shelf = Shelf::new();
        let mut games = [shelf.saved_after(Game::STEP * steps), shelf.resume(&[]).unwrap()];
        let [original, resumed] = games.each_mut().map(|game| {
            game.take_messages();
            game.run_for(Duration::from_secs(6)).unwrap();
            (game.hash(), game.take_messages())
        });
        prop_assert_eq!(original, resumed);
    }

    #[test]
    fn a_changed_or_missing_byte_is_found(place: prop::sample::Index, flip in 1..=255_u8) {
        let shelf = Shelf::new();
        shelf.saved_after(Duration::ZERO);
        let mut bytes = fs::read(shelf.path("game.save")).unwrap();
        let place = 20 + place.index(bytes.len() - 20);
        fs::write(shelf.path("game.save"), &bytes[..place]).unwrap();
        prop_assert!(shelf.refusal().contains("is damaged"));
        bytes[place] ^= flip;
        fs::write(shelf.path("game.save"), bytes).unwrap();
        prop_assert!(shelf.refusal().contains("is damaged"));
    }
}

#[test]
fn newer_and_foreign_files_are_refused_before_decoding() {
    let shelf = Shelf::new();
    fs::write(shelf.path("game.save"), b"MUSTSAVE\x63\0\0\0whatever").unwrap();
    assert!(shelf.refusal().contains("newer Muster, in format 99"));
    fs::write(shelf.path("game.save"), "a shopping list").unwrap();
    assert!(shelf.refusal().contains("not a Muster save"));
}

#[test]
fn changed_or_missing_data_is_named_and_moved_data_is_accepted() {
    let shelf = Shelf::new();
    let hash = shelf.saved_after(Duration::ZERO).hash();
    fs::rename(shelf.path("objects.toml"), shelf.path("moved.toml")).unwrap();
    assert!(shelf.refusal().contains("its data is missing"));
    assert_eq!(shelf.resume(&[shelf.path("moved.toml")]).unwrap().hash(), hash);
    fs::write(shelf.path("objects.toml"), "unit.hfoo.life = 5").unwrap();
    assert!(shelf.refusal().contains("its data has changed"));
}

#[test]
fn a_changed_or_missing_map_is_named() {
    let shelf = Shelf::new();
    shelf.saved_after(Duration::ZERO);
    fs::write(shelf.path("map/war3mapMisc.txt"), "[Misc]\nDefenseArmor=0.5").unwrap();
    assert!(shelf.refusal().ends_with("has changed since it was saved: war3mapMisc.txt differs"));
    fs::remove_dir_all(shelf.path("map")).unwrap();
    assert!(shelf.refusal().contains("its map is missing"));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_litter() {
    let shelf = Shelf::new();
    let game = shelf.saved_after(Duration::ZERO);
    // A file cannot be a folder, and a folder cannot be replaced.
    for path in ["game.save/inside", "map"] {
        assert!(game.save(shelf.path(path)).unwrap_err().to_string().contains("cannot be written"));
    }
    assert_eq!(shelf.resume(&[]).unwrap().hash(), game.hash());
    assert_eq!(fs::read_dir(shelf.0.path()).unwrap().count(), 3);
}

/// Each is `sample.j` saved after 2 s by the first release that wrote its format. Never replace one.
#[test]
fn the_sample_of_every_format_plays_on() {
    let files = fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "save")).collect();
    assert!(!samples.is_empty());
    for path in samples {
        let (name, mut game) = (path.display(), Game::resume(&path, &[], &Options::default()).unwrap());
        game.run_for(Duration::from_secs(10)).unwrap();
        assert_eq!(game.take_messages(), ["woke with kept 42, 1 entered, 2 infernals"], "{name}");
        assert_eq!(game.summary().faults, [], "{name}");
    }
}
