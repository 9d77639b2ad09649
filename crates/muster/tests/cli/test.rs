use serde_json::json;

use crate::support::*;

const COUNTER: &str = "globals\ninteger count = 0\nendglobals\n";

fn verdicts(tests: &str) -> Vec<(bool, String)> {
    let report = Folder::new().file("t.j", tests).muster("test t.j --json").json();
    let tests = report["tests"].as_array().unwrap().iter();
    tests.map(|test| (test["passed"] == true, test["message"].as_str().unwrap().to_owned())).collect()
}

#[test]
fn each_test_has_a_fresh_game_after_the_maps_main() {
    let script = COUNTER.to_owned() + &function("test_of_the_map", "") + &main_function("set count = 5");
    let body = "set count = count + 1\ncall TriggerSleepAction(1)\ncall Assert(count == 6, I2S(count))";
    let folder = Folder::new()
        .map("m.w3x", &map_with(script))
        .file("t.j", function("test_b", body) + &function("test_a", body));
    let report = folder.json("test m.w3x t.j");
    let tests = report["tests"].as_array().unwrap();
    assert_eq!(tests.iter().map(|test| &test["name"]).collect::<Vec<_>>(), ["test_b", "test_a"]);
    assert_eq!((&tests[0]["passed"], &tests[0]["message"]), (&json!(true), &json!("")));
    folder.muster("test m.w3x t.j --filter _a").exits(0).says("1 test: 1 passed, 0 failed");
}

#[test]
fn every_way_to_fail() {
    let tests = [
        COUNTER.to_owned(),
        function("Deny", "call Assert(false, \"elsewhere\")"),
        function("test_assertion", "call TriggerSleepAction(1)\ncall Assert(false, \"here\")"),
        function("test_other_thread", "call ExecuteFunc(\"Deny\")"),
        function("test_fault", "set count = 1 / count"),
        function("test_op_limit", "loop\nendloop"),
        function("test_time", "call TriggerSleepAction(601)"),
        "function test_parameter takes integer i returns nothing\nendfunction\n".to_owned(),
    ];
    let causes = ["here (t.j:9", "elsewhere", "zero", "limit", "10 game minutes", "take nothing"];
    let verdicts = verdicts(&tests.concat());
    assert_eq!(verdicts.len(), causes.len());
    for ((passed, message), cause) in verdicts.iter().zip(causes) {
        assert!(!passed && message.contains(cause), "`{cause}` is not in `{message}`");
    }
}

#[test]
fn a_fault_in_another_thread_and_a_long_sleep_are_no_failure() {
    let tests = COUNTER.to_owned()
        + &function("Divide", "set count = 1 / count")
        + &function("test_survives", "call ExecuteFunc(\"Divide\")\ncall TriggerSleepAction(599)");
    Folder::new().file("t.j", tests).muster("test t.j").exits(0).says("another thread died");
}

#[test]
fn failures_exit_with_1_and_reach_the_junit_report_as_text() {
    let tests = function("test_good", "call BJDebugMsg(\"hello\")")
        + &function("test_bad", "call Assert(false, \"<a>&\u{1}\u{ffff}]]>\")");
    let folder = Folder::new().file("t.j", tests);
    folder.muster("test t.j --junit r.xml").exits(1).prints("hello\n").says("FAILED  test_bad (t.j:4)");
    let xml = String::from_utf8(folder.read("r.xml")).unwrap();
    assert!(xml.contains(r#"tests="2""#) && xml.contains(r#"failures="1""#), "{xml}");
    assert!(xml.contains("&lt;a&gt;&amp;") && !xml.contains(['\u{1}', '\u{ffff}']), "{xml}");
}

#[test]
fn having_nothing_to_run_exits_with_2() {
    let folder = Folder::new()
        .file("none.j", main_function(""))
        .file("broken.j", function("test_x", "call Nothing()"))
        .file("t.j", function("test_y", ""))
        .map("m.w3x", &map_with(main_function("")));
    folder.muster("test none.j").exits(2).says("none.j: no function");
    folder.muster("test broken.j t.j").exits(2).says("error: broken.j: ").says("broken.j:2:6");
    folder.muster("test t.j --filter z").exits(2).says("no test has `z`");
    folder.muster("test m.w3x").exits(2).says("m.w3x: is a map");
    folder.muster("test t.j m.w3x").exits(2).says("must come before");
}
