use serde_json::json;

use crate::support::{Folder, function, main_function};

fn leaky() -> Folder {
    let script = function("Tick", "call CreateGroup()")
        + &main_function("call TimerStart(CreateTimer(), 0.1, true, function Tick)");
    Folder::new().file("map.j", script)
}

const CHECK: &str = "check map.j --for 1s --players 2";

#[test]
fn findings_are_shown_on_their_lines_and_fail() {
    let folder = leaky();
    let finished = folder.muster(CHECK).exits(1).says("map.j: 1 leak (2 clients, 0:01 of game time, seed 0)");
    assert!(finished.stdout.contains("--> map.j:2:6"), "{}", finished.stdout);
    let report = folder.muster(&format!("{CHECK} --json --html report.html")).exits(1).json();
    let finding = &report["findings"][0];
    let fields = ["kind", "file", "line", "stack"].map(|field| finding[field].clone());
    assert_eq!(fields, [json!("leak"), json!("map.j"), json!(2), json!(["Tick"])]);
    assert_eq!(report["unmodelled"]["natives"], json!([]));
    assert!(String::from_utf8(folder.read("report.html")).unwrap().contains("data:image/png;base64,iVBOR"));
}

#[test]
fn an_old_map_can_pass_by_kind_or_by_baseline() {
    let folder = leaky();
    folder.muster(&format!("{CHECK} --fail-on desync,op-limit")).exits(0).says("1 leak");
    folder.muster(&format!("{CHECK} --write-baseline known.json")).exits(0);
    let json = folder.muster(&format!("{CHECK} --json")).stdout;
    let folder = folder.file("report.json", json);
    for file in ["known.json", "report.json"] {
        folder.muster(&format!("{CHECK} --baseline {file}")).exits(0).says("apart from 1 in the baseline");
    }
}

#[test]
fn bad_input_is_named() {
    let folder = leaky().file("steps.txt", "1s 0 dance").file("known.json", "[");
    folder.muster("check map.j --scenario steps.txt").exits(2).says("steps.txt:1: `dance`");
    folder.muster("check map.j --baseline known.json").exits(2).says("known.json: is not a baseline");
    folder.muster("check map.j --baseline absent.json").exits(2).says("absent.json: does not exist");
    folder.muster("check map.j --fail-on leaks").exits(2).says("`leaks` is none of desync");
    folder.muster("run map.j --for 0s --save game.save").exits(0);
    folder.muster("check game.save").exits(2).says("game.save: is a save");
}

#[test]
fn a_baseline_hides_no_new_desync_from_the_same_source() {
    let script = |more: &str| {
        let old = "local boolean mine = GetLocalPlayer() == Player(1)
            local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
            if mine then\ncall SetUnitX(u, 300)\nendif\ncall TriggerSleepAction(0.3)\n";
        crate::support::main_function(&(old.to_owned() + more))
    };
    let folder = Folder::new().file("map.j", script(""));
    folder.muster("check map.j --players 2 --for 1s --write-baseline known.json").exits(0);
    let folder = folder.file("map.j", script("if mine then\ncall KillUnit(u)\nendif"));
    let finished = folder.muster("check map.j --players 2 --for 1s --baseline known.json --json").exits(1);
    assert!(finished.stdout.contains("KillUnit"));
}

#[test]
fn a_step_that_comes_too_late_to_be_taken_is_mentioned() {
    let folder = leaky().file("steps.txt", "100s 0 chat -late");
    folder.muster("check map.j --for 1s --fail-on desync --scenario steps.txt").says("warning");
}
