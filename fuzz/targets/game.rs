//! Puts the input into a small map as whichever members it can be, and plays that map.
//!
//! This finds the values that a parser lets through and the game cannot bear.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_formats::objects::{self, Kind};
use muster_formats::placed::Layout;
use muster_formats::write::{self, MapBuilder};
use muster_formats::{Doodads, MapInfo, PathingMap, Strings, Terrain};
use muster_fuzz::{fixtures, play, seeds, survey};
use muster_game::{Game, Inputs, Options, Scenario};

const SCRIPT: &str = r#"
function config takes nothing returns nothing
endfunction
function main takes nothing returns nothing
    local unit mage = CreateUnit(Player(0), 'Hamg', -200, 0, 0)
    call SelectHeroSkill(mage, 'AHbz')
    call UnitAddItemById(mage, 'ratc')
    call IssuePointOrder(mage, "blizzard", 100, 0)
    call IssuePointOrder(CreateUnit(Player(0), 'hfoo', -100, 0, 0), "attack", 400, 0)
    call IssueImmediateOrderById(CreateUnit(Player(1), 'htow', 300, 300, 0), 'hpea')
    call CreateUnit(Player(1), 'hrif', 100, 0, 0)
    call SetPlayerTechResearched(Player(0), 'Rhme', 1)
    call CreateDestructable('LTlt', 0, -300, 0, 1, 0)
    call BlzLoadTOCFile("fuzz.toc")
    call BlzCreateFrame("Panel", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), 0, 0)
endfunction
"#;

const TEXTS: [&str; 2] = [
    r#"IncludeFile "fuzz.fdf", StringList { A "a", } Frame "TEXT" "Label" { Width 0.1, Text "A", }
       Frame "BACKDROP" "Panel" { SetAllPoints, Frame "TEXT" "B" INHERITS WITHCHILDREN "Label" {
       SetPoint TOP, "Panel", TOP, 0.0, -0.1, FontColor 1.0 1.0 1.0, } }"#,
    "[Misc]\nDayLength=480\nDayHours=24\nMaxUnitSpeed=522\nMinUnitSpeed=150\nNeedHeroXP=200\nMaxHeroLevel=10\n\
     DefenseArmor=0.06\nStrHitPointBonus=25\nDamageBonusNormal=1.0,1.5\nBoneDecayTime=88\nFoodCeiling=100\n",
];

fuzz_target!(init: seeds::plant("game", own_files()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    // Without the helper library, which takes long to compile.
    let map = blank().file("war3map.j", SCRIPT).file("Blizzard.j", "//").file("fuzz.toc", "fuzz.fdf\n\n");
    let folder = tempfile::tempdir().unwrap();
    members_for(bytes)
        .iter()
        .fold(map, |map, path| map.file(path, bytes))
        .write_folder(folder.path())
        .unwrap();
    let scenario = Scenario::load(&Inputs::from_paths([folder.path()]));
    if let Ok(game) = scenario.and_then(|scenario| Game::start(&scenario, &Options::default())) {
        play(game, 60);
    }
}

fn blank() -> MapBuilder {
    MapBuilder::new("Fuzz", 8, 8)
}

fn members_for(bytes: &[u8]) -> Vec<String> {
    let objects = Kind::ALL.map(|kind| (kind.extension(), objects::parse("objects", kind, bytes).is_ok()));
    let others = [
        ("w3e", Terrain::parse(bytes).is_ok()),
        ("wpm", PathingMap::parse(bytes).is_ok()),
        ("doo", Doodads::parse(bytes).is_ok()),
        (
            "w3i",
            !bytes.starts_with(b"W3") && MapInfo::parse(bytes, &Strings::default(), &mut Vec::new()).is_ok(),
        ),
    ];
    let fitting = objects.into_iter().chain(others).filter(|&(_, fits)| fits);
    let binary = fitting.map(|(extension, _)| format!("war3map.{extension}"));
    binary.chain(["fuzz.fdf", "war3mapMisc.txt", "war3mapSkin.txt"].map(String::from)).collect()
}

fn own_files() -> Vec<Vec<u8>> {
    let layout = Layout { expansion: true, skins: true };
    let binary = [
        write::info(&fixtures::full_info(33)),
        write::terrain(&blank().terrain),
        write::pathing(&PathingMap { width: 32, height: 32, cells: vec![0; 1024] }),
        write::doodads(&fixtures::doodads(layout), layout),
        changes(Kind::Unit, "hfoo", "umvs umvr ucol uhpm uhpr udef usid uacq ua1c ua1r ua1d ua1s ua1b udp1"),
        changes(Kind::Unit, "hrif", "ua1z ua1f ua1c ubs1 udtm umpm usin"),
        changes(Kind::Unit, "Hamg", "ustr uagi uint ustp ucpt ucbs ulev"),
        changes(Kind::Ability, "AHbz", "alev acas acdn amcs aare aran adur Hbz1 Hbz2 Hbz3"),
        changes(Kind::Upgrade, "Rhme", "glvl gba1 gmo1"),
    ];
    binary.into_iter().chain(TEXTS.map(Vec::from)).collect()
}

fn changes(kind: Kind, id: &str, fields: &str) -> Vec<u8> {
    let (id, level) = (fixtures::id(id), kind.has_levels().into());
    let change = |field: &str| objects::Change {
        field: fixtures::id(field),
        level,
        column: field.strip_prefix("Hbz").map_or(0, |digit| digit.parse().unwrap()),
        value: objects::Value::Real(2.0),
    };
    write::objects(
        kind,
        2,
        &[objects::Object { base: id, id, changes: fields.split(' ').map(change).collect() }],
    )
}
