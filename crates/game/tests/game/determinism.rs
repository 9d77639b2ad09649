use std::sync::LazyLock;
use std::time::Duration;

use muster_formats::Rawcode;
use muster_formats::objects::{Change, Kind, Object, Value};
use muster_formats::write::{self, MapBuilder};
use muster_game::{ErrorKind, Game, Options, Scenario};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixtures::{load, map};

fn skirmish() -> MapBuilder {
    let main = "local unit u
        loop
            set u = CreateUnit(Player(GetRandomInt(0, 1)), 'hfoo', GetRandomReal(-900, 900), GetRandomReal(-900, 900), 0)
            call IssuePointOrder(u, \"attack\", 0, 0)
            call BJDebugMsg(R2S(GetWidgetLife(u)))
            call TriggerSleepAction(GetRandomReal(0, 1))
        endloop";
    map("", main)
}

fn play(scenario: &Scenario, options: &Options) -> (String, Vec<String>) {
    let mut game = Game::start(scenario, options).unwrap();
    game.run_for(Duration::from_secs(15)).unwrap();
    (game.hash(), game.take_messages())
}

#[test]
fn a_map_plays_as_if_alone_after_another() {
    let alone = play(&load(&skirmish()), &Options::default());
    let footman = Rawcode::new(b"hfoo");
    let life = Change { field: Rawcode::new(b"uhpm"), level: 0, column: 0, value: Value::Int(9) };
    let frail = write::objects(Kind::Unit, 2, &[Object { base: footman, id: footman, changes: vec![life] }]);
    let other = play(&load(&skirmish().file("war3map.w3u", frail)), &Options::default());
    assert_eq!((other.1[0].as_str(), alone.1[0].as_str()), ("9.000", "420.000"));
    assert_eq!(play(&load(&skirmish()), &Options::default()), alone);
}

#[test]
fn scripts_may_nest_deeply_on_a_thread_with_a_small_stack() {
    let scenario = load(&map("", "call TriggerSleepAction(0)\ncall ExecuteFunc(\"Nest\")").file(
        "Blizzard.j",
        "function Nest takes nothing returns nothing\ncall ExecuteFunc(\"Nest\")\nendfunction",
    ));
    let faults = std::thread::Builder::new().stack_size(64 << 10).spawn(move || {
        let mut game = Game::start(&scenario, &Options::default()).unwrap();
        game.step().unwrap();
        game.summary().faults
    });
    assert_eq!(faults.unwrap().join().unwrap()[0].stack, ["Nest"]);
}

#[test]
fn a_game_that_is_out_of_memory_stays_stopped() {
    let main = "loop\ncall TriggerSleepAction(0)\ncall CreateNUnitsAtLoc(20, 'hfoo', Player(0), Location(0, 0), 0)\nendloop";
    let mut options = Options::default();
    options.heap_limit = 1 << 20;
    let mut game = Game::start(&load(&map("", main)), &options).unwrap();
    assert_eq!(game.run_for(Duration::from_secs(20)).unwrap_err().kind(), ErrorKind::Exhausted);
    let stopped_at = game.time();
    assert!(game.step().is_err());
    assert_eq!(game.time(), stopped_at);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn reloading_changes_nothing(seed: u64, steps in 15..200u32) {
        static SKIRMISH: LazyLock<Scenario> = LazyLock::new(|| load(&skirmish()));
        let mut options = Options::default();
        options.seed = seed;
        let plain = play(&SKIRMISH, &options);
        options.reload_every = Some(Game::STEP * steps);
        prop_assert_eq!(play(&SKIRMISH, &options), plain);
    }
}

#[test]
fn strings_that_a_long_thread_throws_away_do_not_count_against_the_heap_limit() {
    let main = r#"local integer i = 0
        local string line
        loop
            exitwhen i == 60000
            set line = "a line that is thrown away at once, number " + I2S(i)
            set i = i + 1
        endloop
        call BJDebugMsg(SubString(line, 43, 48))"#;
    let mut options = Options::default();
    options.heap_limit = 2 << 20;
    assert_eq!(Game::start(&load(&map("", main)), &options).unwrap().take_messages(), ["59999"]);
}
