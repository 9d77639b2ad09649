use std::fmt::Write;

use muster_jass::Options;
use muster_script::{Scope, all_natives, library};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::arena::Arena;

/// The type of each object, and how to make one.
const OBJECTS: &[(&str, &str)] = &[
    ("unit", "CreateUnit(Player(0), 'hfoo', 0, 0, 0)"),
    ("player", "Player(0)"),
    ("rect", "Rect(0, 0, 9, 9)"),
    ("location", "Location(-huge, huge)"),
    ("camerafield", "CAMERA_FIELD_TARGET_DISTANCE"),
    ("camerasetup", "CreateCameraSetup()"),
    ("sound", r#"CreateMIDISound("wind", 0, 0)"#),
    ("effect", r#"AddSpecialEffect("", 0, 0)"#),
    ("lightning", r#"AddLightning("", true, 0, 0, 0, 0)"#),
    ("texttag", "CreateTextTag()"),
    ("leaderboard", "CreateLeaderboard()"),
    ("multiboard", "CreateMultiboard()"),
    ("multiboarditem", "MultiboardGetItem(a_multiboard, 0, 0)"),
    ("terraindeformation", "TerrainDeformCrater(0, 0, 1, 1, 1, true)"),
    ("timerdialog", "CreateTimerDialog(null)"),
];

fn argument(declared: &str, choice: usize) -> String {
    let among = |values: &[&str]| values[choice % values.len()].to_owned();
    match declared {
        "integer" => among(&["0", "1", "-1", "0x7FFFFFFF", "0x80000000"]),
        "real" => among(&["0.", "1.", "-1.", "huge", "-huge"]),
        "boolean" => among(&["true", "false"]),
        "string" => among(&["null", r#""%s|c""#]),
        _ if OBJECTS.iter().any(|&(name, _)| name == declared) => format!("a_{declared}"),
        _ => "null".to_owned(),
    }
}

fn script(choices: &[usize]) -> String {
    let api = muster_jass::compile(&library::api(), Options::default()).unwrap();
    let mut script =
        "function main takes nothing returns nothing\nlocal real huge = Pow(10, 38.5)\n".to_owned();
    for (name, value) in OBJECTS {
        writeln!(script, "local {name} a_{name} = {value}").unwrap();
    }
    let is_local = |name: &str| all_natives().any(|it| it.name == name && it.scope == Scope::Local);
    let natives = api.natives().iter().filter(|it| is_local(&it.name) && !it.name.starts_with("Destroy"));
    let mut choices = choices.iter().cycle();
    for native in natives.flat_map(|native| [native; 4]) {
        let types = native.parameters.iter().map(|&it| api.type_name(it));
        let arguments: Vec<_> =
            types.zip(&mut choices).map(|(name, &choice)| argument(name, choice)).collect();
        writeln!(script, "call {}({})", native.name, arguments.join(", ")).unwrap();
    }
    script + "call DisplayTextToPlayer(Player(0), 0, 0, \"done\")\nendfunction\n"
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn extreme_arguments_leave_the_script_running_and_the_camera_somewhere(
        choices in prop::collection::vec(0..10usize, 997),
    ) {
        let mut arena = Arena::start(&script(&choices));
        arena.run_for(0.5);
        prop_assert_eq!(arena.take_messages().pop().unwrap(), "done");
        let eye = arena.scripts.presentation.camera.eye(&arena.world, arena.world.now());
        prop_assert!([eye.x, eye.y, eye.z].iter().all(|it| it.is_finite()), "{eye:?}");
    }
}
