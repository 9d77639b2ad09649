//! Scripts as maps bring them: where they lie, how they are written, and when they cannot run.

use muster_formats::Language;
use muster_formats::write::MapBuilder;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::*;

fn run(map: &MapBuilder) -> Finished {
    Folder::new().map("m.w3x", map).muster("run m.w3x --for 1s")
}

#[test]
fn the_root_script_wins_and_the_map_info_picks_the_language() {
    let nested = blank_map().file("Scripts\\War3Map.J", saying("\"nested\""));
    run(&nested).exits(0).prints("nested\n");
    let mut both =
        nested.file("war3map.j", saying("\"root\"")).file("war3map.lua", "function main() print('lua') end");
    run(&both).exits(0).prints("root\n");
    both.info.language = Language::Lua;
    run(&both).exits(0).prints("lua\n");
}

fn helpers_saying(prefix: &str) -> String {
    format!(
        "function BJDebugMsg takes string text returns nothing
            call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"{prefix} \" + text)
        endfunction"
    )
}

#[test]
fn the_maps_helpers_replace_the_installs_which_replace_ours() {
    let map = map_with(saying("\"x\""));
    let folder = Folder::new()
        .file("data/Scripts/Blizzard.j", helpers_saying("install"))
        .map("plain.w3x", &map)
        .map("own.w3x", &map.file("scripts\\Blizzard.j", helpers_saying("map")));
    folder.muster("run plain.w3x").prints("x\n");
    folder.muster("run plain.w3x --data data").prints("install x\n");
    folder.muster("run own.w3x --data data").prints("map x\n");
}

#[test]
fn the_maps_natives_add_to_ours() {
    let natives = "type agent extends handle
        type player extends agent
        type gadget extends handle
        constant native Player takes integer number returns player
        native GadgetCount takes gadget which returns integer";
    let map = map_with(saying("I2S(GadgetCount(null) + GetPlayerId(Player(3)))"))
        .file("scripts\\common.j", natives);
    let report = Folder::new().map("m.w3x", &map).json("run m.w3x");
    assert_eq!(report["messages"], json!(["3"]));
    assert_eq!(report["unmodelled"]["natives"], json!(["GadgetCount"]));
}

#[test]
fn line_endings_and_byte_order_marks_change_nothing() {
    for (mark, ending) in [("", "\r"), ("", "\r\n"), ("\u{feff}", "\n")] {
        run(&map_with(mark.to_owned() + &saying("\"ok\"").replace('\n', ending))).exits(0).prints("ok\n");
    }
}

#[test]
fn strings_are_bytes_in_any_encoding() {
    let script = saying("I2S(StringLength(\"@\"))");
    let (before, after) = script.split_once('@').unwrap();
    for text in [&b"\xc4\xe3\xba\xc3"[..], b"\xe4\xbd\xa0\xe5"] {
        run(&map_with([before.as_bytes(), text, after.as_bytes()].concat())).exits(0).prints("4\n");
    }
}

#[test]
fn minified_and_lenient_scripts_run() {
    let script = r#"native UnitAlive takes unit u returns boolean
        constant function E takes nothing returns string
        return""
        endfunction
        function Zero takes nothing returns real
        return 0
        endfunction
        function H2I takes handle h returns integer
        return h
        return 0
        endfunction
        function Assert takes string text returns nothing
        call BJDebugMsg(text)
        endfunction
        function Silent takes nothing returns nothing
        endfunction
        function main takes nothing returns nothing
        local unit u=CreateUnit(Player(0),'hfoo',Zero(),0,0)
        debug call Assert("debug")
        call TimerStart(CreateTimer(),.1,true,null)
        call GroupEnumUnitsInRange(CreateGroup(),0,0,500,Filter(function Silent))
        if GetUnitTypeId(u)=='Hpal'or(UnitAlive(u))and $10+010+7%4==27then
        call Assert(E()+"two
lines")
        endif
        if H2I(u)==GetHandleId(u)then
        call Assert("cast")
        endif
        endfunction"#;
    let report = Folder::new().map("m.w3x", &map_with(script)).json("run m.w3x --for 1s");
    assert_eq!(report["messages"], json!(["two\nlines", "cast"]));
    assert_eq!(report["faults"], json!([]));
}

#[test]
fn what_cannot_run_is_refused_with_its_cause() {
    let runnable = map_with(main_function(""));
    let campaign = blank_map().without("war3map.w3i").file("war3campaign.w3f", "x");
    let folder = Folder::new()
        .map("vjass.w3x", &map_with("\nlibrary Tools\nendlibrary\n"))
        .map("typo.w3x", &map_with(main_function("call Nothing()")))
        .map("mainless.w3x", &map_with(function("config", "")))
        .map("scriptless.w3x", &blank_map())
        .map("groundless.w3x", &runnable.clone().without("war3map.w3e"))
        .map("story.w3n", &campaign)
        .file("cut.w3x", &runnable.packed().unwrap()[..600])
        .file("empty.w3x", "")
        .file("text.w3x", "not a map\n".repeat(99))
        .file("bare.lua", "print(");
    std::fs::File::create(folder.path("huge.j")).unwrap().set_len((128 << 20) + 1).unwrap();
    for (file, cause) in [
        ("vjass.w3x", "vJASS"),
        ("typo.w3x", "war3map.j:2:6"),
        ("mainless.w3x", "no `main`"),
        ("scriptless.w3x", "no script"),
        ("groundless.w3x", "no terrain"),
        ("story.w3n", "campaign"),
        ("cut.w3x", "cut short"),
        ("empty.w3x", "empty"),
        ("text.w3x", "not"),
        ("bare.lua", "unexpected symbol"),
        ("absent.j", "cannot be read"),
        ("huge.j", "128 MiB"),
    ] {
        let refused = folder.muster(&format!("run {file} --json")).exits(2).says(&format!("error: {file}: "));
        let error = refused.json()["error"].as_str().unwrap().replacen(file, "", 1);
        assert!(error.contains(cause), "{file}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_map_runs_or_is_refused(
        member in 0..3usize,
        damage in prop::collection::vec((0..400usize, any::<u8>()), 1..12),
    ) {
        let map = map_with(main_function("call InitBlizzard()\ncall CreateUnit(Player(0), 'hfoo', 0, 0, 0)"));
        let (name, mut bytes) = map.members().swap_remove(member);
        let length = bytes.len();
        damage.into_iter().for_each(|(at, byte)| bytes[at % length] = byte);
        let finished = run(&map.file(&name, bytes));
        prop_assert!(matches!(finished.status, 0 | 2), "{finished:?}");
    }
}
