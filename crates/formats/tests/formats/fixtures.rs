use std::fmt::Debug;
use std::io::Cursor;

use muster_formats::info::*;
use muster_formats::objects::{Change, Object, Value};
use muster_formats::placed::*;
use muster_formats::write::MapBuilder;
use muster_formats::{Error, Rawcode};
use wc3::mpq::{ArchiveWriter, FileOptions, WriteOptions};

pub const SCRIPT: &str = "function main takes nothing returns nothing\nendfunction\n";

pub fn id(text: &str) -> Rawcode {
    Rawcode::parse(text).unwrap()
}

pub fn map() -> MapBuilder {
    MapBuilder::new("Duel", 4, 2).file("war3map.j", SCRIPT)
}

pub fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn patch(bytes: &mut [u8], at: usize, word: u32) {
    bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
}

#[track_caller]
pub fn assert_refused<T: Debug>(result: Result<T, Error>, file: &str, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.file.contains(file) && error.cause.contains(cause), "{error}");
}

/// An archive without a map header.
pub fn pack(listfile: bool, members: &[(&str, &[u8], FileOptions)]) -> Vec<u8> {
    let options = WriteOptions { listfile, ..WriteOptions::default() };
    let mut archive = ArchiveWriter::new(Cursor::new(Vec::new()), options).unwrap();
    for &(name, mut bytes, options) in members {
        archive.add_file(name, bytes.len() as u32, &mut bytes, options).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn pack_text(members: &[(&str, &str)]) -> Vec<u8> {
    let members: Vec<_> =
        members.iter().map(|&(name, text)| (name, text.as_bytes(), FileOptions::default())).collect();
    pack(false, &members)
}

/// Map info with something in every list, and in every option that `version` has.
pub fn full_info(version: u32) -> MapInfo {
    let mut info = map().info;
    info.version = version;
    info.author = "Ada".into();
    info.flags = MapFlags::CUSTOM_FORCES;
    info.margins = [6, 6, 4, 8];
    info.loading_screen.title = "Wait".into();
    info.prologue.text = "Once".into();
    info.reign_of_chaos = version == 18;
    info.players[1].controller = Controller::Computer;
    info.players[1].race = Race::NightElf;
    info.forces[0].flags = ForceFlags::ALLIED | ForceFlags::SHARED_VISION;
    info.upgrades = vec![UpgradeAvailability {
        players: 3,
        id: id("Rhme"),
        level: 1,
        availability: Availability::Researched,
    }];
    info.unavailable_tech = vec![UnavailableTech { players: 1, id: id("hkni") }; 137];
    let rows = vec![RandomRow { percent: 100, ids: vec![id("nogr"), id("phea")] }];
    info.random_groups = vec![RandomGroup { number: 0, name: "Camp".into(), positions: vec![0, 2], rows }];
    if version >= 25 {
        info.weather = id("RAhr");
        info.water_tint = [1, 2, 3, 4];
        info.data_choice = DataChoice::Melee;
        info.item_tables = vec![ItemTable { number: 4, name: "Loot".into(), sets: vec![chances()] }];
    }
    info.game_version = (version >= 27).then_some([1, 31, 0, 12071]);
    info.language = if version >= 28 { Language::Lua } else { Language::Jass };
    info.players[0].enemy_priorities = if version >= 31 { [2, 0] } else { [0, 0] };
    info.zoom = match version {
        ..32 => [0; 3],
        32 => [1650, 3000, 0],
        _ => [1650, 3000, 1250],
    };
    info
}

fn chances() -> Vec<Chance> {
    vec![Chance { id: id("phea"), percent: 60 }, Chance { id: id("pman"), percent: 40 }]
}

pub fn doodads(layout: Layout) -> Doodads {
    let mut tree =
        Doodad { facing: 4.5, life_percent: 40, editor_id: 9, ..Doodad::new(id("LTlt"), 64.0, -192.0) };
    if layout.expansion {
        tree.drops = Drops { table: Some(4), sets: vec![chances()] };
    }
    if layout.skins {
        tree.skin = id("ATtr");
    }
    let special = vec![SpecialDoodad { id: id("YCx1"), variation: 1, tile: [2, 1] }];
    Doodads { main: vec![tree, Doodad::new(id("LRrk"), 0.0, 0.0)], special }
}

pub fn units(layout: Layout) -> Vec<PlacedUnit> {
    let hero = PlacedUnit {
        id: id("Hpal"),
        skin: id(if layout.skins { "Hart" } else { "Hpal" }),
        position: [10.0, 20.0, 0.0],
        owner: 3,
        mana: Some(75),
        hero_level: 5,
        attributes: if layout.expansion { [30, 0, 12] } else { [0; 3] },
        drops: Drops { table: layout.expansion.then_some(4), sets: vec![chances()] },
        inventory: vec![PlacedItem { slot: 2, id: id("phea") }],
        abilities: vec![PlacedAbility { id: id("AHhb"), autocast: true, level: 2 }],
        waygate_region: Some(7),
        ..PlacedUnit::default()
    };
    let choices = [
        None,
        Some(RandomChoice::Any { level: -1, item_class: 3 }),
        Some(RandomChoice::Group { number: 1, position: 2 }),
        Some(RandomChoice::Table(chances())),
    ];
    choices.map(|random| PlacedUnit { random, ..hero.clone() }).into()
}

pub fn abilities() -> Vec<Object> {
    let change = |field, level, column, value| Change { field: id(field), level, column, value };
    let changes = vec![
        change("alev", 0, 0, Value::Int(999_999)),
        change("Hhb1", 999_999, 1, Value::Real(2.5)),
        change("anam", 0, 0, Value::Text(b"TRIGSTR_004".to_vec())),
    ];
    vec![
        Object { base: id("AHhb"), id: id("AHhb"), changes: vec![change("amcs", 2, 0, Value::Int(-5))] },
        Object { base: id("AHhb"), id: id("A000"), changes },
    ]
}

pub fn tga(image_type: u8, [width, height]: [u16; 2], bits: u8, descriptor: u8, body: &[u8]) -> Vec<u8> {
    let start = [0, 0, image_type, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    [&start[..], &width.to_le_bytes(), &height.to_le_bytes(), &[bits, descriptor], body].concat()
}
