//! A replay of every format must still open. Nothing here depends on the rules or on the saved state.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_game::internal::lockstep::{self, Action, Setup};
use muster_game::internal::replay;
use muster_game::{Difficulty, Game, Inputs, Occupant, Options, Race, Scenario, Slot};
use tempfile::TempDir;

use crate::every_command::commands;
use crate::fixtures::map;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");
const LENGTH: Duration = Duration::from_secs(3);

fn setup() -> Setup {
    let (mut options, mut slot) = (Options::default(), Slot::new(0, Occupant::Local));
    (slot.name, slot.race, slot.team) = (Some("Ann".into()), Some(Race::NightElf), Some(1));
    (options.seed, options.slots, options.difficulties) = (7, vec![slot], vec![Difficulty::Hard]);
    options.op_limit = Some(300_000);
    options.heap_limit = 1 << 30;
    Setup::of(&options)
}

fn folder_with_map() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (path, script) =
        (folder.path().join("sample.w3x"), fs::read(Path::new(SAMPLES).join("sample.j")).unwrap());
    fs::write(&path, map("", "").file("war3map.j", script).packed().unwrap()).unwrap();
    (folder, path)
}

#[test]
#[ignore = "run it once for each new format, and never replace a released sample"]
fn write_the_sample_replay() {
    let (folder, map) = folder_with_map();
    let mut game =
        lockstep::start(&Scenario::load(&Inputs::from_paths([map])).unwrap(), &setup(), Some(0)).unwrap();
    let path = folder.path().join("new.replay");
    game.record(&path).unwrap();
    for command in commands() {
        lockstep::apply(&mut game, 0, Action::Command(command)).unwrap();
        game.step().unwrap();
    }
    game.run_for(LENGTH - game.time()).unwrap();
    game.stop_recording().unwrap();
    let format = replay::describe(&path).unwrap().format;
    fs::copy(path, Path::new(SAMPLES).join(format!("format-{format}.replay"))).unwrap();
}

#[test]
fn the_sample_replay_of_every_format_plays() {
    let files = fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = files.filter(|path| replay::is_replay(path)).collect();
    assert!(!samples.is_empty());
    for sample in samples {
        let (_folder, map) = folder_with_map();
        let path = map.with_file_name(sample.file_name().unwrap());
        fs::copy(&sample, &path).unwrap();
        assert_eq!(Setup::of(&replay::beginning(&path, &[]).unwrap().unwrap().1), setup());

        let mut seen = Vec::new();
        replay::witness(&path, &[], LENGTH, &mut |game, _, command| {
            seen.push((game.time(), command.clone()))
        })
        .unwrap();
        assert_eq!(seen, (0..).map(|step| Game::STEP * step).zip(commands()).collect::<Vec<_>>());

        let mut game = Game::replay(&path, &[], &Options::default()).unwrap();
        game.run_for(LENGTH * 2).unwrap();
        assert_eq!(game.time(), LENGTH);
        assert_eq!(game.take_messages(), ["chat hello", "sync data", "left Ann"]);
    }
}
