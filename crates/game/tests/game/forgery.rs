//! A save with a good checksum and impossible contents is refused, or plays on.

use std::fs;
use std::sync::LazyLock;

use ciborium::Value;
use muster_game::{Error, Game, Inputs, Options, Scenario};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::forger::{EDIT_BYTES, Forger};

/// The magic word and the version.
const HEADER_BYTES: usize = 12;

static SAVE: LazyLock<(Vec<u8>, Forger)> = LazyLock::new(|| {
    let inputs = Inputs::from_paths([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/sample.j")]);
    let mut game = Game::start(&Scenario::load(&inputs).unwrap(), &Options::default()).unwrap();
    game.run_for(Game::STEP * 80).unwrap();
    let folder = tempfile::tempdir().unwrap();
    game.save(folder.path().join("game.save")).unwrap();
    let mut header = fs::read(folder.path().join("game.save")).unwrap();
    let body = zstd::decode_all(&header.split_off(HEADER_BYTES)[..]).unwrap();
    (header, Forger::new(&body))
});

fn resume(body: &[u8]) -> Result<Game, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("forged.save");
    fs::write(&path, [&SAVE.0[..], &zstd::encode_all(body, 1).unwrap()].concat()).unwrap();
    Game::resume(path, &[], &Options::default())
}

#[test]
fn impossible_states_are_refused_by_name() {
    let huge = Value::from(u64::MAX);
    for (field, value, part) in [
        (".world.now", huge.clone(), "clock"),
        (".world.now", 25_000_000_000_u64.into(), "agenda"),
        (".scripts.now", huge.clone(), "clock"),
        (".scripts.agenda.entries.key.time", 0.into(), "timers"),
        (".scripts.agenda.scheduled", huge.clone(), "timers"),
        (".terrain.width", u32::MAX.into(), "terrain"),
        (".terrain.origin.x", f32::NAN.into(), "terrain"),
        (".pathing.width", 0.into(), "pathing"),
        (".visible.stride", 1.into(), "vision"),
        (".players.playable", 255.into(), "players"),
        (".tally.deaths", huge.clone(), "tally"),
        (".units.arena.free", vec![Value::from(0)].into(), "units"),
        (".Resident.Widget.Unit[]", u32::MAX.into(), "handles"),
        (".handles.created", huge.clone(), "handles"),
    ] {
        let refusal = resume(&SAVE.1.set(field, &value)).err().map(|error| error.to_string());
        let expected = format!("forged.save: is damaged: the state of its {part} is impossible");
        assert!(refusal.as_ref().is_some_and(|refusal| refusal.ends_with(&expected)), "{field}: {refusal:?}");
    }
}

#[test]
fn a_panic_stops_a_resumed_game_for_good() {
    let mut game = resume(&SAVE.1.forge(&[]).0).unwrap();
    let stopped = muster_game::internal::with_env(&mut game, |_| panic!("an unforeseen state")).unwrap_err();
    assert!(stopped.to_string().contains("forged.save: the game cannot go on"), "{stopped}");
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        [game.step(), game.save(folder.path().join("next.save"))],
        [Err(stopped.clone()), Err(stopped)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_forged_save_is_refused_or_plays_on(edits in prop::collection::vec(any::<u8>(), 3 * EDIT_BYTES)) {
        let (body, account) = SAVE.1.forge(&edits);
        if let Err(error) = resume(&body).and_then(|mut game| game.run_for(Game::STEP * 20)) {
            prop_assert_ne!(error.kind(), muster_game::ErrorKind::State, "{}", account);
        }
    }
}
