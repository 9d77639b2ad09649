//! Checks the scripts in `tests/findings`. Each line marked `FINDING kind` must be reported, and no other.
//! Each line marked `CAUSE` must be among the causes of a desync.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use muster_check::{Behaviour, Settings};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{check, check_file, found, function, settings};

fn marks_hold(settings: &Settings) {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/findings")).unwrap() {
        let path = entry.unwrap().path();
        let (text, report) = (fs::read_to_string(&path).unwrap(), check_file(&path, settings).unwrap());
        let shown: Vec<_> = report.findings.iter().map(|finding| finding.annotated(true, false)).collect();
        let shown = format!("{}\n{}", path.display(), shown.join("\n"));
        let lines = || (1..).zip(text.lines());
        let planted: BTreeSet<_> =
            lines().filter_map(|(at, line)| Some((at, line.split_once(" FINDING ")?.1))).collect();
        let found: BTreeSet<_> = report.findings.iter().map(|it| (it.place.line, it.kind.name())).collect();
        assert_eq!(found, planted, "{shown}");
        let causes: Vec<_> =
            report.findings.iter().flat_map(|it| &it.causes).map(|it| it.place.line).collect();
        for (at, _) in lines().filter(|(_, line)| line.ends_with(" CAUSE")) {
            assert!(causes.contains(&at), "line {at} is no cause in {shown}");
        }
        assert_eq!(report.compared_seconds, report.game_seconds, "{shown}");
    }
}

#[test]
fn marked_lines_are_found_and_no_others() {
    marks_hold(&settings(1.0, Behaviour::Idle));
}

#[test]
fn also_with_three_clients_that_are_reloaded() {
    let mut settings = Settings { clients: Some(3), ..settings(1.0, Behaviour::Idle) };
    settings.options.reload_every = Some(Duration::from_millis(325));
    marks_hold(&settings);
}

#[test]
fn a_fault_is_listed_once_with_its_count_and_first_time() {
    let script = function("Tick", "local integer zero = 0\ncall I2S(1 / zero)")
        + &function("main", "call TimerStart(CreateTimer(), 0.25, true, function Tick)");
    let report = check("map.j", &script, &settings(1.0, Behaviour::Idle)).unwrap();
    let found: Vec<_> = report.findings.iter().map(|it| (it.count, it.game_seconds)).collect();
    assert_eq!(found, [(4, 0.25)]);
}

#[test]
fn a_leak_has_its_rate() {
    let script = function("Tick", "call CreateGroup()")
        + &function("main", "call TimerStart(CreateTimer(), 0.25, true, function Tick)");
    let report = check("map.j", &script, &settings(2.0, Behaviour::Idle)).unwrap();
    assert_eq!((report.findings[0].count, report.findings[0].per_minute), (8, Some(240.0)));
}

#[test]
fn sounds_that_the_engine_has_freed_still_count() {
    let script = function("Tick", "call CreateSound(null, false, false, false, 0, 0, null)")
        + &function("main", "call TimerStart(CreateTimer(), 0.001, true, function Tick)");
    assert_eq!(check("map.j", &script, &settings(1.0, Behaviour::Idle)).unwrap().findings[0].count, 1000);
}

#[test]
fn an_object_held_as_an_integer_is_not_lost() {
    let script = "globals\ninteger array kept\ninteger count = 0\nendglobals\n\
        function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction\n"
        .to_owned()
        + &function("Tick", "set kept[count] = H2I(CreateGroup())\nset count = count + 1")
        + &function("main", "call TimerStart(CreateTimer(), 0.1, true, function Tick)");
    assert_eq!(found(&check("map.j", &script, &settings(1.0, Behaviour::Idle)).unwrap()), [""; 0]);
}

#[test]
fn a_player_who_wins_alone_leaves_without_a_desync() {
    let script = function("Win", "call CustomVictoryBJ(Player(1), false, false)")
        + &function("main", "call TimerStart(CreateTimer(), 0.1, false, function Win)");
    let report = check("map.j", &script, &settings(0.5, Behaviour::Idle)).unwrap();
    assert_eq!((found(&report), report.game_seconds), (vec![], 0.5));
}

#[test]
fn a_desync_after_more_work_than_a_trace_holds_has_its_cause() {
    let script = function(
        "Work",
        "local integer i = 0\nloop\nexitwhen i == 150000\nset i = i + 1\nendloop\ncall CreateGroup()",
    ) + &function(
        "main",
        &("call ExecuteFunc(\"Work\")\n".repeat(8) + "call SetRandomSeed(GetPlayerId(GetLocalPlayer()))"),
    );
    let report = check("map.j", &script, &settings(0.0, Behaviour::Idle)).unwrap();
    assert!(report.findings[0].causes[0].message.starts_with("GetLocalPlayer"), "{:?}", report.findings);
}

const PRIVATE: &[&str] = &[
    "call PanCameraTo(i, 0)",
    "set seen = seen + 1",
    "call SetUnitVertexColor(hero, seen, 0, 0, 255)",
    "if seen > 1 then\ncall ClearTextMessages()\nelse\nset seen = seen + 2\nendif",
    "call ForForce(bj_FORCE_ALL_PLAYERS, function DoNothing)",
];
const SHARED: &[&str] =
    &["call SetUnitUserData(hero, i)", "call GetRandomInt(0, 9)", "call RemoveLocation(Location(i, i))"];

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_one_shared_call_among_local_branches_is_found(
        blocks in prop::collection::vec((0..PRIVATE.len(), 0..SHARED.len(), 0..3usize), 1..6),
        fault in (any::<prop::sample::Index>(), 0..SHARED.len()),
    ) {
        let planted = format!("{} // planted", SHARED[fault.1]);
        let block = |(index, &(private, shared, player)): (usize, &(usize, usize, usize))| {
            let is_faulty = index == fault.0.index(blocks.len());
            let (test, extra) = match is_faulty {
                true => (format!("Player({}) and i == 1", player % 2), planted.as_str()),
                false => (["Player(0)", "Player(1)", "Player(i)"][player].to_owned(), ""),
            };
            format!("if GetLocalPlayer() == {test} then\n{}\n{extra}\nendif\n{}\n", PRIVATE[private], SHARED[shared])
        };
        let body: String = blocks.iter().enumerate().map(block).collect();
        let script = "globals\nunit hero\ninteger seen = 0\nendglobals\n".to_owned() + &function("main", &format!(
            "local integer i = 0\nset hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\n\
             loop\nexitwhen i == 3\n{body}set i = i + 1\nendloop"
        ));
        let report = check("map.j", &script, &settings(0.0, Behaviour::Idle)).unwrap();
        prop_assert_eq!(found(&report), [format!("desync: {planted}")], "{}", script);
    }
}

#[test]
fn objects_that_are_held_for_a_while_before_they_are_lost_are_a_leak() {
    let script = "globals\nlocation array ring\ninteger next = 0\nendglobals\n".to_owned()
        + &function("Tick", "set ring[next] = Location(0, 0)\nset next = ModuloInteger(next + 1, 100)")
        + &function("main", "call TimerStart(CreateTimer(), 0.025, true, function Tick)");
    let report = check("map.j", &script, &settings(6.0, Behaviour::Idle)).unwrap();
    assert_eq!(
        report.findings.iter().map(|it| (it.kind.name(), it.place.line)).collect::<Vec<_>>(),
        [("leak", 6)]
    );
}

#[test]
fn a_leak_in_loaded_code_names_its_chunk() {
    let script = "function main() TimerStart(CreateTimer(), 0.1, true, load('Location(0, 0)', 'spell')) end";
    let report = check("map.lua", script, &settings(4.0, Behaviour::Idle)).unwrap();
    assert!(
        matches!(&report.findings[..], [leak] if leak.kind.name() == "leak" && leak.place.file.contains("spell"))
    );
}

#[test]
fn the_same_calls_in_another_order_are_a_desync_if_they_end_differently() {
    let body = "local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        local integer own = GetPlayerId(GetLocalPlayer())
        call SetWidgetLife(u, 10 + 10 * own)
        call SetWidgetLife(u, 20 - 10 * own)";
    let two = Settings { clients: Some(2), ..settings(0.5, Behaviour::Idle) };
    let report = check("map.j", &function("main", body), &two).unwrap();
    assert!(!report.findings.is_empty() && report.findings.iter().all(|it| it.kind.name() == "desync"));
}
