//! Calls every native with null, stale and extreme arguments. None may panic, hang or spoil the world.

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use muster_jass::{NativeInfo, Options, Program};
use muster_script::library;

use crate::arena::Arena;

/// Natives for each game, so that what they leave behind stays small.
const PER_GAME: usize = 200;
const EXTREME_ROUNDS: usize = 7;

/// Each type, how to make one, and the native that destroys it. Later ones may use earlier ones.
const OBJECTS: &[(&str, &str, &str)] = &[
    ("player", "Player(1)", ""),
    ("unit", "CreateUnit(Player(1), 'Hpal', 0, 0, 0)", "RemoveUnit"),
    ("item", "UnitAddItemById(live_unit, 'phea')", "RemoveItem"),
    ("destructable", "CreateDestructable('LTlt', 320, 320, 0, 1, 0)", "RemoveDestructable"),
    ("widget", "live_unit", ""),
    ("agent", "live_unit", ""),
    ("handle", "live_unit", ""),
    ("ability", "BlzGetUnitAbility(live_unit, 'AInv')", ""),
    ("location", "Location(-huge, huge)", "RemoveLocation"),
    ("rect", "Rect(-300, -300, 400, 400)", "RemoveRect"),
    ("region", "CreateRegion()", "RemoveRegion"),
    ("group", "CreateGroup()", "DestroyGroup"),
    ("force", "CreateForce()", "DestroyForce"),
    ("timer", "CreateTimer()", "DestroyTimer"),
    ("trigger", "CreateTrigger()", "DestroyTrigger"),
    ("boolexpr", "Not(null)", "DestroyBoolExpr"),
    ("conditionfunc", "Condition(function Yes)", ""),
    ("filterfunc", "Filter(function Yes)", ""),
    ("triggeraction", "TriggerAddAction(live_trigger, function Yes)", ""),
    ("triggercondition", "TriggerAddCondition(live_trigger, live_boolexpr)", ""),
    ("event", "TriggerRegisterTimerEvent(live_trigger, 9, false)", ""),
    ("hashtable", "InitHashtable()", "FlushParentHashtable"),
    ("gamecache", r#"InitGameCache("a")"#, ""),
    ("unitpool", "CreateUnitPool()", "DestroyUnitPool"),
    ("itempool", "CreateItemPool()", "DestroyItemPool"),
    ("fogmodifier", "CreateFogModifierRadius(live_player, null, 0, 0, 9, true, true)", "DestroyFogModifier"),
    ("dialog", "DialogCreate()", "DialogDestroy"),
    ("button", r#"DialogAddButton(live_dialog, "", 0)"#, ""),
    ("quest", "CreateQuest()", "DestroyQuest"),
    ("questitem", "QuestCreateItem(live_quest)", ""),
    ("defeatcondition", "CreateDefeatCondition()", "DestroyDefeatCondition"),
    ("timerdialog", "CreateTimerDialog(live_timer)", "DestroyTimerDialog"),
    ("leaderboard", "CreateLeaderboard()", "DestroyLeaderboard"),
    ("multiboard", "CreateMultiboard()", "DestroyMultiboard"),
    ("multiboarditem", "MultiboardGetItem(live_multiboard, 0, 0)", "MultiboardReleaseItem"),
    ("camerasetup", "CreateCameraSetup()", ""),
    ("sound", r#"CreateMIDISound("wind", 0, 0)"#, "KillSoundWhenDone"),
    ("effect", r#"AddSpecialEffect("", 0, 0)"#, "DestroyEffect"),
    ("lightning", r#"AddLightning("", true, 0, 0, 0, 0)"#, "DestroyLightning"),
    ("weathereffect", "AddWeatherEffect(live_rect, 'RAhr')", "RemoveWeatherEffect"),
    ("terraindeformation", "TerrainDeformCrater(0, 0, 1, 1, 1, true)", ""),
    ("image", r#"CreateImage("a", 1, 1, 1, 0, 0, 0, 0, 0, 0, 1)"#, "DestroyImage"),
    ("ubersplat", r#"CreateUbersplat(0, 0, "a", 0, 0, 0, 0, true, true)"#, "DestroyUbersplat"),
    ("texttag", "CreateTextTag()", "DestroyTextTag"),
    ("minimapicon", r#"CreateMinimapIcon(0, 0, 0, 0, 0, "a", null)"#, "DestroyMinimapIcon"),
    ("trackable", r#"CreateTrackable("", 0, 0, 0)"#, ""),
    ("commandbuttoneffect", "CreateLearnCommandButtonEffect(0)", "DestroyCommandButtonEffect"),
    (
        "framehandle",
        r#"BlzCreateFrameByType("SLIDER", "a", BlzGetOriginFrame(null, 0), "", 0)"#,
        "BlzDestroyFrame",
    ),
];

const INTEGERS: [&str; 7] = ["0", "1", "-1", "0x7FFFFFFF", "0x80000000", "'AInv'", "'hfoo'"];
const REALS: [&str; 7] = ["0.", "1.", "-1.", "huge", "-huge", "huge * huge", "1 / huge"];
const STRINGS: [&str; 5] = ["null", r#""""#, r#""%s|c..\\é""#, r#""attack""#, r#"SubString("é", 0, 1)"#];
/// For the types that are only numbers, such as fields.
const CONSTANTS: [&str; 7] = ["1", "2", "-1", "0x7FFFFFFF", "'Inv1'", "'acdn'", "'uhpr'"];

#[derive(Clone, Copy)]
enum Round {
    Null,
    Stale,
    /// Every other handle is stale, starting with this one.
    Mixed(usize),
    Extreme(usize),
}

fn argument(api: &Program, type_name: &str, place: usize, round: Round) -> String {
    let pick = match round {
        Round::Null => 0,
        Round::Stale | Round::Mixed(_) => 1,
        // Neighbours differ in the odd rounds, so that ranges get both of their ends.
        Round::Extreme(number) => number + place * (number % 2) + 3,
    };
    let among = |values: &[&str]| values[pick % values.len()].to_owned();
    let is_object = OBJECTS.iter().any(|object| object.0 == type_name);
    let converts =
        |it: &&NativeInfo| it.name.starts_with("Convert") && api.type_name(it.returns) == type_name;
    match (type_name, round) {
        ("integer", _) => among(&INTEGERS),
        ("real", _) => among(&REALS),
        ("string", _) => among(&STRINGS),
        ("boolean", _) => among(&["false", "true"]),
        (_, Round::Null) => "null".to_owned(),
        ("gamestate", _) => among(&["GAME_STATE_TIME_OF_DAY", "GAME_STATE_DISCONNECTED"]),
        ("code", _) => "function Yes".to_owned(),
        (_, Round::Stale) if is_object => format!("stale_{type_name}"),
        (_, Round::Mixed(first)) if is_object && place % 2 == first => format!("stale_{type_name}"),
        _ if is_object => format!("live_{type_name}"),
        _ => {
            let converter =
                api.natives().iter().find(converts).unwrap_or_else(|| panic!("nothing makes a {type_name}"));
            format!("{}({})", converter.name, among(&CONSTANTS))
        }
    }
}

fn rounds() -> impl Iterator<Item = Round> {
    [Round::Null, Round::Stale, Round::Mixed(0), Round::Mixed(1)]
        .into_iter()
        .chain((0..EXTREME_ROUNDS).map(Round::Extreme))
}

/// `main` destroys the live objects, which become the stale ones, and makes new ones.
fn prelude() -> String {
    let mut script = "globals\nreal huge = Pow(10, 38.5)\n".to_owned();
    for (name, ..) in OBJECTS {
        writeln!(script, "{name} live_{name} = null\n{name} stale_{name} = null").unwrap();
    }
    script += "endglobals\nfunction Yes takes nothing returns boolean\nreturn true\nendfunction\n";
    script += "function main takes nothing returns nothing\n";
    for (name, _, destroyer) in OBJECTS {
        writeln!(script, "set stale_{name} = live_{name}").unwrap();
        if !destroyer.is_empty() {
            writeln!(script, "call {destroyer}(stale_{name})").unwrap();
        }
    }
    for (name, maker, _) in OBJECTS {
        writeln!(script, "set live_{name} = {maker}").unwrap();
    }
    script + "endfunction\n"
}

/// A function for each call, since a native may end its thread or put it to sleep.
fn callers(api: &Program, native: &NativeInfo) -> String {
    let caller = |(number, round)| {
        let types = native.parameters.iter().map(|&it| api.type_name(it)).enumerate();
        let arguments: Vec<_> = types.map(|(place, name)| argument(api, name, place, round)).collect();
        let (name, arguments) = (&native.name, arguments.join(", "));
        format!(
            "function {name}_{number} takes nothing returns nothing\ncall {name}({arguments})\nendfunction\n"
        )
    };
    rounds().enumerate().map(caller).collect()
}

fn try_out(arena: &mut Arena, name: &str) {
    arena.call("main");
    // A removed unit can be read until the next step ends.
    arena.run_for(0.05);
    (0..rounds().count()).for_each(|number| arena.call(&format!("{name}_{number}")));
    arena.run_for(0.025);

    let report = &arena.scripts.report;
    let faults: Vec<_> = report.faults.iter().filter(|fault| fault.kind != "bad-call").collect();
    assert_eq!((faults, &report.exhausted), (Vec::new(), &None), "{name}");
    for (_, unit) in arena.world.units.iter() {
        let is_finite = [unit.life(), unit.mana(), unit.facing].into_iter().all(f32::is_finite);
        assert!(is_finite && arena.world.bounds().contains(unit.position()), "{name}");
    }
    let areas = arena.scripts.presentation.frames.lay_out(None).into_iter().map(|rect| rect.area);
    assert!(areas.flat_map(|it| [it.left, it.bottom, it.right, it.top]).all(f32::is_finite), "{name}");
}

#[test]
fn none_spoils_the_game() {
    let api = muster_jass::compile(&library::api(), Options::default()).unwrap();
    let mut failed = Vec::new();
    for natives in api.natives().chunks(PER_GAME) {
        let script = prelude() + &natives.iter().map(|native| callers(&api, native)).collect::<String>();
        let mut arena = Arena::start(&script);
        for NativeInfo { name, .. } in natives {
            if catch_unwind(AssertUnwindSafe(|| try_out(&mut arena, name))).is_err() {
                failed.push(name.as_str());
                arena = Arena::start(&script);
            }
        }
    }
    assert_eq!(failed, [""; 0]);
}
