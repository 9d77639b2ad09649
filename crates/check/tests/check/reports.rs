use muster_check::{Baseline, Behaviour, Report};

use crate::support::{check, found, function, settings};

fn report(name: &str, script: &str) -> Report {
    check(name, script, &settings(0.5, Behaviour::Idle)).unwrap()
}

fn ticking(name: &str, body: &str) -> String {
    function(name, body)
        + &function("main", &format!("call TimerStart(CreateTimer(), 0.1, true, function {name})"))
}

#[test]
fn a_baseline_survives_shifted_lines_and_excuses_nothing_new() {
    let old = report("old.j", &ticking("Spells___Tick", "call CreateGroup()"));
    let baseline = Baseline::parse(Baseline::of(&old).to_json().unwrap().as_bytes()).unwrap();
    let edited =
        ticking("Spells__Tick", "\n\n   call CreateGroup( )\ncall CreateGroup()\ncall CreateForce()");
    let mut new = report("new.j", &edited);
    assert_eq!(baseline.apply(&mut new), 0);
    assert_eq!(found(&new), ["leak: call CreateGroup()", "leak: call CreateForce()"]);
    assert_eq!(baseline.apply(&mut report("mended.j", &ticking("Tick", ""))), 1);
}

#[test]
fn generated_scripts_name_their_origin() {
    for (before, name, after, module) in [
        ("//library Knockback:\n", "Tick", "//library Knockback ends\n", Some("library Knockback")),
        ("//library A:\n// scope Inner begins\n", "Tick", "", Some("scope Inner")),
        ("//library A:\n//library A ends\n", "Tick", "", None),
        ("", "Missiles___Tick", "", Some("library Missiles")),
        ("", "Trig_Spawn_Wave_Func002A", "", Some("trigger Spawn_Wave")),
    ] {
        let report = report("map.j", &format!("{before}{}{after}", ticking(name, "call CreateGroup()")));
        assert_eq!(report.findings[0].place.module.as_deref(), module);
    }
}

#[test]
fn the_profile_tells_functions_from_triggers_and_threads() {
    let script = function("Work", "local integer i = 0\nloop\nexitwhen i == 1000\nset i = i + 1\nendloop")
        + &function("Each", "call Work()")
        + &ticking("Trig_Busy_Actions", "call ForForce(bj_FORCE_PLAYER[0], function Each)\ncall Work()");
    let profile = report("map.j", &script).profile;
    let (function, trigger) = (&profile.functions[0], &profile.triggers[0]);
    assert_eq!((function.name.as_str(), function.runs), ("Work", 10));
    assert_eq!((trigger.name.as_str(), trigger.runs), ("Busy", 5));
    assert!((function.ops..function.ops + 200).contains(&trigger.ops), "{profile:?}");
    let each_call = function.ops / 10;
    assert!((each_call..each_call + 20).contains(&profile.threads[0].ops), "{profile:?}");
}

#[test]
fn a_maps_text_stays_text() {
    let body = format!("call CreateGroup() // </code><script>alert(1)</script>\u{1b}[2J {}", "é".repeat(400));
    let report = report("<img src=x>.j", &ticking("Tick", &body));
    let (page, terminal) = (report.html(), report.findings[0].annotated(true, false));
    assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("&lt;img src=x&gt;"));
    assert!(!page.contains("<script") && !page.contains("<img src=x"));
    assert!(terminal.contains("CreateGroup") && !terminal.contains('\u{1b}') && !page.contains('\u{1b}'));
}

#[test]
fn a_typescript_bundle_names_its_module() {
    let script = "local ____modules = {\n[\"src.idle\"] = function(...)\nend,\n[\"src.waves\"] = function(...)\n\
        TimerStart(CreateTimer(), 0.1, true, function() CreateGroup() end)\nend,\n}\n\
        function main() ____modules[\"src.waves\"]() end";
    assert_eq!(report("map.lua", script).findings[0].place.module.as_deref(), Some("module src.waves"));
}

#[test]
fn a_desync_names_the_way_in_which_lua_differs() {
    for (body, cause) in [
        ("SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, os.time() % 100)", "os.time"),
        ("SetRandomSeed(StringHash(tostring({})))", "the address that tostring shows"),
        (
            "for key in pairs({a=1, b=1, c=1, d=1, e=1, f=1}) do SetRandomSeed(key:byte()) end",
            "the order of `pairs`",
        ),
    ] {
        let report = report("map.lua", &format!("function main()\n{body}\nend"));
        assert!(report.findings[0].causes[0].message.contains(cause), "{:?}", report.findings);
    }
}
