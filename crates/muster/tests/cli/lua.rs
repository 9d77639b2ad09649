//! Lua maps, scripts and tests, from the command line.

use muster_formats::Language;
use muster_formats::write::MapBuilder;
use serde_json::json;

use crate::support::*;

fn lua_map(script: &str) -> MapBuilder {
    let mut map = blank_map().file("war3map.lua", script);
    map.info.language = Language::Lua;
    map
}

#[test]
fn a_map_runs_its_top_level_then_config_then_main() {
    let script = "print('top', nil, 1.5)
        function config() print('config') end
        function main() InitBlizzard() BJDebugMsg('main') end";
    let folder = Folder::new().map("m.w3x", &lua_map(script));
    folder.muster("run m.w3x --for 1s").exits(0).prints("top    nil    1.5\nconfig\nmain\n");
}

#[test]
fn a_fault_names_the_maps_line_even_inside_a_helper() {
    let folder = Folder::new().file("a.lua", "local function heal()\n  SetUnitLifeBJ(nil, {})\nend\nheal()");
    let fault = &folder.json("run a.lua --for 0s")["faults"][0];
    assert_eq!((&fault["file"], &fault["line"]), (&json!("a.lua"), &json!(2)));
    assert_eq!(
        fault["stack"].as_array().unwrap().last_chunk(),
        Some(&["SetUnitLifeBJ", "heal", "main chunk"].map(Into::into))
    );
}

#[test]
fn what_cannot_run_is_refused_with_its_cause() {
    let folder = Folder::new()
        .map("typo.w3x", &lua_map("\nfunction main( end"))
        .map("early.w3x", &lua_map("Missing()\nfunction main() end"))
        .file("a.lua", "x = = 1")
        .file("b.j", main_function(""));
    folder.muster("run typo.w3x").exits(2).says("typo.w3x").says("war3map.lua:2: <name> expected near 'end'");
    folder.muster("run early.w3x").exits(2).says("no `main`").says("global 'Missing'");
    folder.muster("test typo.w3x b.j").exits(2).says("war3map.lua is Lua and b.j is JASS");
    folder.muster("compile early.w3x").exits(0).says("no errors");
    let errors = folder.muster("compile a.lua --json").exits(1).json();
    assert_eq!(
        errors["errors"],
        json!([{ "file": "a.lua", "line": 1, "column": null, "message": "unexpected symbol near '='" }])
    );
}

#[test]
fn endless_work_ends_the_run_and_names_the_line() {
    let folder = Folder::new()
        .file("a.lua", "local text = ('x'):rep(1 << 20)\nwhile true do pcall(string.find, text, 'y') end");
    folder.muster("run a.lua --op-limit 1000").exits(2).says("a.lua:2: scripts used up the work budget");
}

#[test]
fn a_save_holds_sleeping_coroutines_and_loaded_code() {
    let script = "local ticks = load('local n = 0 return function() n = n + 1 return n end')()
        TimerStart(CreateTimer(), 0.3, true, ticks)
        coroutine.wrap(function() TriggerSleepAction(1.5) print(ticks(), math.random(1000)) end)()";
    let folder = Folder::new().file("a.lua", script);
    let whole = folder.json("run a.lua --for 2s");
    assert_ne!(folder.json("run a.lua --for 1s --save a.save")["hash"], whole["hash"]);
    let resumed = folder.json("run a.save --for 1s");
    assert_eq!((&resumed["hash"], &resumed["messages"]), (&whole["hash"], &whole["messages"]));
    assert_eq!(folder.json("run a.lua --for 2s --reload-every 100ms")["hash"], whole["hash"]);
}

#[test]
fn tests_are_the_global_functions_of_the_test_files() {
    let tests = "function test_sees_the_map() assert(Double(2) == 4) end
        local function test_is_local() end
        function test_raises() error('on purpose') end
        function test_never_resumed() coroutine.yield() end";
    let map =
        lua_map("function Double(n) return 2 * n end function test_of_the_map() end function main() end");
    let folder = Folder::new()
        .map("m.w3x", &map)
        .file("t.lua", tests)
        .file("cut.lua", "function test_a() end\nMissing()");
    let report = folder.muster("test m.w3x t.lua --json").exits(1).json();
    let tests = report["tests"].as_array().unwrap();
    let verdicts: Vec<_> = tests.iter().map(|test| json!([test["name"], test["passed"]])).collect();
    assert_eq!(
        json!(verdicts),
        json!([["test_sees_the_map", true], ["test_raises", false], ["test_never_resumed", false]])
    );
    assert!(tests[1]["message"].as_str().unwrap().contains("on purpose"));
    folder.muster("test cut.lua").exits(2).says("cut.lua:2");
}
