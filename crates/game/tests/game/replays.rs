use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use muster_game::internal::{self, replay};
use muster_game::{Command, ErrorKind, Game, Inputs, Options, Scenario, Target};
use muster_sim::{Point, Time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::fixtures::map;
use crate::lockstep::{CHURN, START_CHURN, Table};

const SECOND: Duration = Duration::from_secs(1);

/// The second footman follows the camera, which is the player's to move.
const FOLLOW: &str = "function Follow takes nothing returns nothing
    call IssuePointOrder(bj_lastCreatedUnit, \"move\", GetCameraTargetPositionX(), GetRandomReal(-300, 300))
    endfunction";
const MAIN: &str = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    set bj_lastCreatedUnit = CreateUnit(Player(0), 'hfoo', 0, 200, 0)
    call TimerStart(CreateTimer(), 2, true, function Follow)";

struct Studio(TempDir);

impl Studio {
    fn with(declarations: &str, main: &str) -> Self {
        let studio = Self(tempfile::tempdir().unwrap());
        fs::write(studio.path("map.w3x"), map(declarations, main).packed().unwrap()).unwrap();
        fs::write(studio.path("objects.toml"), "").unwrap();
        studio
    }

    fn new() -> Self {
        Self::with(FOLLOW, MAIN)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn start(&self) -> Game {
        let mut inputs = Inputs::from_paths([self.path("map.w3x")]);
        inputs.data.push(self.path("objects.toml"));
        Game::start(&Scenario::load(&inputs).unwrap(), &Options::default()).unwrap()
    }

    /// Gives the hash after each second's commands.
    fn record(&self, mut game: Game, seconds: u32) -> Vec<String> {
        game.record(self.path("game.replay")).unwrap();
        let mut hashes = Vec::new();
        for second in 0..=seconds {
            game.run_for(SECOND * second.min(1)).unwrap();
            let (x, now) = ((second * 370 % 1000) as f32, internal::world(&game).now());
            internal::presentation_mut(&mut game).camera.pan(Point::new(-x, 0.0), now, Time::ZERO);
            let (units, target) = (vec![game.units().next().unwrap().id], Target::Point { x, y: -500.0 });
            game.command(0, Command::Order { units, order: "move".into(), target }).unwrap();
            hashes.push(if second % 10 == 0 { game.hash() } else { String::new() });
        }
        game.stop_recording().unwrap();
        hashes
    }

    fn open(&self) -> Result<Game, String> {
        Game::replay(self.path("game.replay"), &[], &Options::default()).map_err(|error| {
            assert_eq!(error.kind(), ErrorKind::Input);
            assert!(error.to_string().contains("game.replay"), "{error}");
            error.to_string()
        })
    }

    fn played(&self) -> Game {
        let mut game = self.open().unwrap();
        game.run_for(Duration::MAX).unwrap();
        game
    }
}

#[test]
fn a_replay_passes_through_the_recorded_states_in_any_order() {
    let studio = Studio::new();
    let hashes = studio.record(studio.start(), 70);
    let mut game = studio.open().unwrap();
    for second in [0, 10, 70, 60, 20, 0, 70] {
        game.seek(SECOND * second).unwrap();
        assert_eq!(game.hash(), hashes[second as usize], "at {second}s");
    }
    game.step().unwrap();
    assert!(game.is_over() && game.time() == SECOND * 70);
    assert!(game.playback().is_some_and(|it| it.differences.is_empty() && it.warnings.is_empty()));
    assert!(
        game.command(0, Command::Escape).unwrap_err().to_string().ends_with("a replay takes no commands")
    );
}

#[test]
fn a_spectator_changes_nothing() {
    let studio = Studio::new();
    studio.record(studio.start(), 10);
    let mut game = studio.open().unwrap();
    let (other, far) = (1.try_into().unwrap(), Point::new(1500.0, 1500.0));
    let unit = internal::world(&game).units.iter().next().unwrap().0;
    replay::spectate(&mut game, |view| view.player = other);
    assert!(!internal::world(&game).can_see(other, unit));
    replay::spectate(&mut game, |view| (view.sees_all, view.selection) = (true, Some(vec![unit])));
    internal::presentation_mut(&mut game).camera.pan(far, Time::ZERO, Time::ZERO);
    game.run_for(Duration::MAX).unwrap();
    let (world, scripts) = (internal::world(&game), internal::scripts(&game));
    assert!(world.can_see(other, unit) && world.players[other].selection() == [unit]);
    assert_eq!(scripts.presentation.camera.target(world, world.now()).x, far.x);
    assert_eq!(game.playback().unwrap().differences, []);
}

#[test]
fn other_rules_say_where_they_differ_and_carry_on_from_the_next_keyframe() {
    let late = "call TriggerSleepAction(20.5)\ncall CreateUnit(Player(0), 'hkni', 900, 900, 0)";
    let studio = Studio::with(FOLLOW, &format!("{MAIN}\n{late}"));
    let hashes = studio.record(studio.start(), 70);
    fs::write(studio.path("objects.toml"), "unit.hkni.life = 5").unwrap();
    let game = studio.played();
    let playback = game.playback().unwrap();
    let differences: Vec<_> = playback.differences.iter().map(|it| (it.at, it.resumed_at)).collect();
    assert_eq!(differences, [(SECOND * 21, Some(SECOND * 60))]);
    assert!(playback.warnings[0].contains("its data has changed since it was recorded"));
    assert_eq!(game.hash(), hashes[70]);
}

#[test]
fn a_game_resumed_from_a_save_is_recorded_from_there() {
    let studio = Studio::new();
    let mut game = studio.start();
    game.run_for(SECOND * 3 + Game::STEP).unwrap();
    game.save(studio.path("game.save")).unwrap();
    let hashes = studio.record(Game::resume(studio.path("game.save"), &[], &Options::default()).unwrap(), 10);
    let mut game = studio.played();
    assert_eq!(game.hash(), hashes[10]);
    game.seek(Duration::ZERO).unwrap();
    assert_eq!((game.time(), &game.hash()), (SECOND * 3 + Game::STEP, &hashes[0]));
}

#[test]
fn each_peer_records_its_own_side_of_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{CHURN}\nfunction main takes nothing returns nothing\n{START_CHURN}\nendfunction");
    fs::write(folder.path().join("arena.j"), script).unwrap();
    let mut table =
        Table::new(&Scenario::load(&Inputs::from_paths([folder.path().join("arena.j")])).unwrap());
    let path = |number: usize| folder.path().join(format!("{number}.replay"));
    table.games.iter_mut().enumerate().for_each(|(number, game)| game.record(path(number)).unwrap());
    table.play(4);
    // The later ones find the script gone, and start from their keyframes.
    for (number, mut game) in table.games.into_iter().enumerate() {
        internal::lockstep::take_outgoing(&mut game);
        let hash = game.hash();
        drop(game);
        let mut again = Game::replay(path(number), &[], &Options::default()).unwrap();
        again.run_for(Duration::MAX).unwrap();
        assert_eq!(again.hash(), hash, "peer {number}");
        _ = fs::remove_file(folder.path().join("arena.j"));
    }
}

#[test]
fn a_crash_loses_less_than_a_second() {
    let studio = Studio::new();
    let mut game = studio.start();
    game.record(studio.path("game.replay")).unwrap();
    game.run_for(Duration::from_millis(3500)).unwrap();
    assert_eq!(studio.played().time(), SECOND * 3);
}

#[test]
fn foreign_files_are_refused_and_never_overwritten() {
    let studio = Studio::new();
    let files: [(&[u8], &str); 3] = [
        (b"MUSTPLAY\x63\0\0\0whatever", "newer Muster, in format 99"),
        (b"Warcraft III recorded game\x1a\0", "a replay of the original game (.w3g)"),
        (b"a shopping list", "not a Muster replay"),
    ];
    for (bytes, cause) in files {
        fs::write(studio.path("game.replay"), bytes).unwrap();
        assert!(studio.open().err().unwrap().contains(cause), "{cause}");
    }
    let error = studio.start().record(studio.path("game.replay")).unwrap_err();
    assert!(error.to_string().ends_with("it exists, and is not a replay"));
    assert_eq!(fs::read(studio.path("game.replay")).unwrap(), b"a shopping list");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Most bytes are in the script and the keyframe, so both ends of the file get their share.
    #[test]
    fn damage_is_named_or_does_no_harm(
        harms in prop::collection::vec((0..3_u8, any::<prop::sample::Index>(), 0..=255_u8, any::<bool>()), 24),
    ) {
        let studio = Studio::new();
        let hashes = studio.record(studio.start(), 10);
        let whole = fs::read(studio.path("game.replay")).unwrap();
        for (region, place, flip, cuts) in harms {
            let place = [place.index(200), place.index(whole.len()), whole.len() - 1 - place.index(3000)][region as usize];
            let mut bytes = whole.clone();
            bytes[place] ^= flip;
            bytes.truncate(if cuts { place } else { whole.len() });
            fs::write(studio.path("game.replay"), bytes).unwrap();
            let Ok(mut game) = studio.open() else {
                prop_assert!(region != 2, "only the last commands are damaged, at {place}");
                continue;
            };
            game.run_for(Duration::MAX).unwrap();
            let is_named = game.playback().unwrap().warnings.iter().any(|it| it.contains("damaged"));
            prop_assert!(is_named || cuts || game.hash() == hashes[10], "at {place}");
            prop_assert!(region != 2 || game.time() > Duration::ZERO);
            _ = game.seek(Duration::ZERO);
        }
    }
}
