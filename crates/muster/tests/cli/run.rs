use std::process::Stdio;

use muster_formats::write;
use serde_json::json;

use crate::support::*;

const FIGHT: &str = "call CreateUnit(Player(0), 'hfoo', -100, 0, 0)
    call CreateUnit(Player(0), 'hfoo', -100, 80, 0)
    call CreateUnit(Player(1), 'hpea', 100, 0, 180)";

fn script(body: &str) -> Folder {
    Folder::new().file("a.j", main_function(body))
}

#[test]
fn reports_a_fight_as_json() {
    let report = script(&format!("{FIGHT}\ncall BJDebugMsg(\"|cffff0000go|r\")")).json("run a.j");
    let expected = json!({
        "game_seconds": 60.0, "ended": false, "units_created": 3, "units_alive": 2, "deaths": 1,
        "winners": [], "messages": ["go"], "faults": [],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    assert_eq!(report["hash"].as_str().unwrap().len(), 64);
}

#[test]
fn messages_go_to_standard_output_and_the_summary_does_not() {
    let folder =
        script("call BJDebugMsg(\"one\")\ncall TriggerSleepAction(2)\ncall BJDebugMsg(\"two\\nlines\")");
    folder.muster("run a.j --for 1.5s").exits(0).prints("one\n").says("ran for 1.5 game seconds");
    folder.muster("run a.j --for 1m").exits(0).prints("one\ntwo lines\n").says("hash");
    folder.muster("run a.j --for 0s").exits(0).prints("one\n");
}

#[test]
fn stops_when_the_game_ends_and_names_the_winners() {
    let body = "call TriggerSleepAction(3)
        call RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)
        call EndGame(false)";
    let report = script(body).json("run a.j");
    assert_eq!((&report["ended"], &report["game_seconds"]), (&json!(true), &json!(3.0)));
    assert_eq!(report["winners"], json!([1]));
}

#[test]
fn a_fault_is_reported_and_is_no_failure() {
    let text =
        function("Divide", "local integer zero = 0\nset zero = 1 / zero") + &main_function("call Divide()");
    let folder = Folder::new().file("a.j", text);
    let fault = &folder.json("run a.j")["faults"][0];
    assert_eq!((&fault["file"], &fault["line"]), (&json!("a.j"), &json!(3)));
    assert_eq!((&fault["kind"], &fault["stack"]), (&json!("dead-thread"), &json!(["Divide", "main"])));
    folder.muster("run a.j").exits(0).says("(a.j:3, in Divide < main)");
}

#[test]
fn lists_what_the_run_touched_and_the_engine_lacks() {
    let natives =
        "native DzUsed takes nothing returns nothing\nnative DzUnused takes nothing returns nothing\n";
    let body =
        "call DzUsed()\ncall IssueImmediateOrder(CreateUnit(Player(0), 'zzzz', 0, 0, 0), \"gold2lumber\")";
    let folder = Folder::new().file("a.j", natives.to_owned() + &main_function(body));
    let unmodelled = &folder.json("run a.j")["unmodelled"];
    assert_eq!(unmodelled["natives"], json!(["DzUsed"]));
    assert_eq!(unmodelled["objects"], json!(["zzzz"]));
    assert_eq!(unmodelled["orders"], json!(["gold2lumber"]));
    folder.muster("run a.j").says("natives: DzUsed");
}

#[test]
fn the_seed_decides_the_hash_and_reloading_does_not() {
    let folder = Folder::new().map("m.w3x", &map_with(main_function(FIGHT)));
    let hash = |options| folder.json(&format!("run m.w3x --for 20s {options}"))["hash"].clone();
    let first = hash("--seed 7");
    assert_eq!(first, hash("--seed 7"));
    assert_eq!(first, hash("--seed 7 --reload-every 0.7s"));
    assert_ne!(first, hash("--seed 8"));
}

#[test]
fn the_op_limit_can_be_set_and_lifted() {
    let body = "local integer i = 0
        loop
            set i = i + 1
            exitwhen i == 1000000
        endloop
        call BJDebugMsg(\"done\")";
    let folder = script(body);
    assert_eq!(folder.json("run a.j --for 0s")["faults"][0]["kind"], "op-limit");
    folder.muster("run a.j --for 0s --op-limit none").prints("done\n");
    folder.muster("run a.j --for 0s --op-limit 100000000").prints("done\n");
}

#[test]
fn the_heap_limit_ends_the_run() {
    let body = "local hashtable table = InitHashtable()
        local integer i = 0
        loop
            set i = i + 1
            call SaveInteger(table, i, i, i)
            if ModuloInteger(i, 5000) == 0 then
                call TriggerSleepAction(0)
            endif
        endloop";
    let stopped = script(body).muster("run a.j --heap-limit 4MiB --json").exits(2).says("a.j").says("limit");
    assert!(stopped.json()["game_seconds"].as_f64().unwrap() < 60.0);
}

#[test]
fn triggers_that_nest_without_end_fault_instead_of_crashing() {
    let text = function("main", "call ExecuteFunc(\"main\")");
    let report = Folder::new().file("a.j", text).json("run a.j --for 0s");
    assert_eq!(report["faults"][0]["stack"], json!(["main"]));
}

#[test]
fn a_maps_text_cannot_steer_the_terminal() {
    let hostile = "a\u{1b}[2J\u{9b}b\u{202e}c";
    let mut map = map_with(saying(&format!("\"{hostile}\"")));
    map.info.name = hostile.to_owned();
    let folder = Folder::new().map("m.w3x", &map);
    for command in ["run m.w3x", "run m.w3x --json", "inspect m.w3x", "inspect m.w3x --json"] {
        let shown = folder.muster(command).exits(0);
        assert!(shown.stdout.contains("[2J"));
        assert!(!(shown.stdout + &shown.stderr).contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{command}");
    }
    assert_eq!(folder.json("run m.w3x")["messages"], json!([hostile]));
}

#[test]
fn a_closed_pipe_loses_no_file() {
    let folder = script("loop\ncall BJDebugMsg(\"line\")\ncall TriggerSleepAction(0)\nendloop");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.command("run a.j --for 5s --picture end.png");
    finish(command.stdout(writer.try_clone().unwrap()).stderr(Stdio::from(writer))).exits(0);
    assert!(folder.read("end.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_picture_that_cannot_be_written_is_an_error_after_the_summary() {
    script("").muster("run a.j --for 0s --picture no/such.png").exits(2).says("no/such.png").says("hash");
}

#[cfg(any(target_os = "linux", not(feature = "client")))]
#[test]
fn without_a_command_the_bundled_match_is_played_and_drawn() {
    let folder = Folder::new();
    let played = folder.muster("--json").exits(0).says("no window").json();
    assert!(played["deaths"].as_u64().unwrap() > 0);
    assert_eq!(played["faults"], json!([]));
    assert!(folder.read("muster.png").starts_with(b"\x89PNG"));
}

#[test]
fn runs_folders_and_maps_inside_the_data() {
    let map = map_with(saying("GetLocalizedString(\"TRIGSTR_007\")"))
        .file("war3map.wts", write::strings([(7, "seven")]));
    let install = blank_map().file("Maps\\Campaign\\One.w3m", map.packed().unwrap());
    let folder = Folder::new().map("game.mpq", &install);
    map.write_folder(&folder.path("unpacked")).unwrap();
    folder.muster("run unpacked --for 0s").exits(0).prints("seven\n");
    folder.muster("run maps/campaign/one.w3m --data game.mpq --for 0s").exits(0).prints("seven\n");
    let mut command = folder.command("run maps/campaign/one.w3m --for 0s");
    finish(command.env("MUSTER_DATA", "game.mpq")).exits(0).prints("seven\n").says("stand-in set is used");
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = script("");
    for (options, complaint) in [
        ("--for soon", "such as 90s"),
        ("--for=-1s", "such as 90s"),
        ("--for 99999999999999999999999h", "such as 90s"),
        ("--reload-every 0s", "more than 0s"),
        ("--op-limit 0", "`none`"),
        ("--races gnoll", "nightelf"),
        ("--heap-limit lots", "--heap-limit"),
        ("--data nowhere", "nowhere"),
    ] {
        folder.muster(&format!("run a.j {options}")).exits(2).says(complaint).prints("");
    }
}

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::new().file("game.j", main_function(""));
    folder.muster("run game.j --for 1s --save game.save --record game.replay").exits(0);
    let before = ["game.j", "game.save", "game.replay"].map(|file| folder.read(file));
    for slip in ["--save game.j", "--save game.replay", "--picture game.save"] {
        folder.muster(&format!("run game.j --for 1s {slip}")).exits(2).says("is another kind of file");
    }
    folder.muster("check game.j --for 1s --html game.j").exits(2).says("game.j: cannot be written");
    assert_eq!(["game.j", "game.save", "game.replay"].map(|file| folder.read(file)), before);
    folder.muster("run game.save --for 1s --save game.save").exits(0);
}

#[test]
fn a_save_keeps_its_own_data_whatever_the_variable_says() {
    let folder = Folder::new().file("game.j", main_function("")).file("other.toml", "");
    folder.muster("run game.j --for 1s --save game.save").exits(0);
    finish(folder.command("run game.save --for 1s").env("MUSTER_DATA", "other.toml")).exits(0);
}
