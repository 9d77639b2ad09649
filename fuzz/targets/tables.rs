//! Lays the input over the stand-in set: as SLK, object data, our TOML or profile text, whichever it is.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_formats::objects::{self, Kind};
use muster_formats::write::{self, MapBuilder};
use muster_formats::{Data, Map, slk, text};
use muster_fuzz::{fixtures, seeds, survey};
use muster_rules::Rules;

const TABLES: [&str; 12] = [
    "Units\\UnitBalance.slk",
    "Units\\UnitData.slk",
    "Units\\UnitWeapons.slk",
    "Units\\UnitAbilities.slk",
    "Units\\UnitUI.slk",
    "Units\\AbilityData.slk",
    "Units\\AbilityBuffData.slk",
    "Units\\UpgradeData.slk",
    "Units\\ItemData.slk",
    "Units\\DestructableData.slk",
    "Doodads\\Doodads.slk",
    "TerrainArt\\Terrain.slk",
];
const PROFILES: [&str; 3] = ["Units\\HumanUnitFunc.txt", "UI\\WorldEditGameStrings.txt", "war3mapMisc.txt"];

fuzz_target!(init: seeds::plant("tables", own_files()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    let source = text::decode(bytes);
    let object_files = Kind::ALL.into_iter().filter(|&kind| objects::parse("objects", kind, bytes).is_ok());
    let mut paths: Vec<_> = object_files.map(|kind| format!("war3map.{}", kind.extension())).collect();
    if slk::Table::parse("table", &source).is_ok() {
        paths.extend(TABLES.map(String::from));
    }
    if paths.is_empty() {
        if let Ok(rules) = Rules::stand_in_with(&source) {
            return consult(&rules, &source);
        }
        paths.extend(PROFILES.map(String::from));
    }
    let builder = paths.iter().fold(MapBuilder::new("Fuzz", 1, 1), |map, path| map.file(path, bytes));
    let map = Map::open(builder.in_memory()).unwrap();
    if let Ok(rules) = Rules::load(&Data::default(), Some(&map)) {
        consult(&rules, &source);
    }
}

/// Asks for what is worked out only on demand.
fn consult(rules: &Rules, tooltip: &str) {
    rules.expand(tooltip);
    for level in [i32::MIN, 0, 2, i32::MAX] {
        rules.abilities.iter().for_each(|(_, ability)| _ = ability.level(level));
        rules.upgrades.iter().for_each(|(_, upgrade)| _ = upgrade.level(level));
    }
}

fn own_files() -> Vec<Vec<u8>> {
    let texts = [
        "ID;P\nC;X1;Y1;K\"alias\"\nC;X2;K\"Cool1\"\nC;X3;K\"HP\"\nC;X1;Y2;K\"AHbz\"\nC;X2;K1.5\nC;X1;Y3;K\"hfoo\"\nC;X3;K9\nE\n",
        "[hfoo]\nName=\"A, B\"\nButtonpos=1,2\nUbertip=<hfoo,HP> <AHbz,DataA1,%>\n[Misc]\nNeedHeroXP=1,2\n",
    ];
    let objects = [1, 2, 3].map(|version| write::objects(Kind::Ability, version, &fixtures::abilities()));
    let toml = [seeds::files("rules/stand-in", "toml"), seeds::files("script/tests", "toml")].concat();
    [texts.map(Vec::from).to_vec(), objects.to_vec(), toml].concat()
}
