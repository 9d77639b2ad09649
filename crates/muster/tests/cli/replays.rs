use std::time::Duration;

use muster_game::{Game, Inputs, Options, Scenario, internal};
use muster_sim::{Command, Input};

use crate::support::{Folder, function, main_function};

#[test]
fn run_records_a_game_that_run_and_inspect_take() {
    let folder = Folder::new();
    let recorded = folder.json("run --computers --seed 5 --for 65s --record game.replay");
    let again = folder.json("run game.replay");
    assert_eq!((&again["hash"], &again["messages"]), (&recorded["hash"], &recorded["messages"]));
    assert_eq!((&again["game_seconds"], &again["differences"]), (&65.0.into(), &serde_json::json!([])));
    let described = folder.json("inspect game.replay");
    assert_eq!((&described["game_seconds"], &described["cut_off"]), (&65.0.into(), &false.into()));
    folder.muster("run game.replay --record game.replay").exits(2).says("cannot be recorded from a replay");

    let bytes = folder.read("game.replay");
    let folder = folder.file("cut.replay", &bytes[..bytes.len() - 90]);
    folder.muster("run cut.replay --for 1s").exits(0).says("cut.replay: is cut off or damaged after 6");
}

#[test]
fn run_says_where_changed_data_makes_a_replay_differ() {
    let script = main_function("call TriggerSleepAction(2.5)\ncall CreateUnit(Player(0), 'hfoo', 0, 0, 0)");
    let folder = Folder::new().file("game.j", script).file("frail.toml", "unit.hfoo.life = 5");
    folder.json("run game.j --for 61s --record game.replay");
    let said =
        "game.replay: the game differs from the recording at 3s, and carries on from the keyframe at 60s";
    folder.muster("run game.replay --data frail.toml").exits(0).says(said).says("its data has changed");
}

#[test]
fn the_originals_replays_are_refused_by_name() {
    let folder = Folder::new().file("old.w3g", "anything");
    for command in ["run", "check", "inspect"] {
        folder
            .muster(&format!("{command} old.w3g"))
            .exits(2)
            .says("old.w3g: is a replay of the original game");
    }
}

#[test]
fn check_finds_the_desync_behind_a_recorded_click() {
    let script = function("Clicked", "if GetLocalPlayer() == Player(0) then\ncall GetRandomInt(0, 9)\nendif")
        + &main_function(
            "local dialog menu = DialogCreate()
            local trigger heard = CreateTrigger()
            call DialogAddButton(menu, \"Harmless\", 0)
            set bj_lastCreatedButton = DialogAddButton(menu, \"Risky\", 0)
            call TriggerRegisterDialogButtonEvent(heard, bj_lastCreatedButton)
            call TriggerAddAction(heard, function Clicked)
            call DialogDisplay(Player(0), menu, true)
            call BJDebugMsg(I2S(GetHandleId(bj_lastCreatedButton)))",
        );
    let folder = Folder::new().file("game.j", script);
    let scenario = Scenario::load(&Inputs::from_paths([folder.path("game.j")])).unwrap();
    let mut game = Game::start(&scenario, &Options::default()).unwrap();
    game.record(folder.path("game.replay")).unwrap();
    game.run_for(Duration::from_secs(1)).unwrap();
    let click = Input::Button(game.take_messages()[0].parse().unwrap());
    internal::command(&mut game, Default::default(), Command::Input(click)).unwrap();
    drop(game);

    folder.muster("check game.j --players 2 --for 2s").exits(0);
    let report = folder.muster("check game.replay --players 2 --json").exits(1).json();
    assert_eq!(report["findings"][0]["kind"], "desync");
    assert_eq!(report["actions"][0], "1s 0 click Risky");
}
