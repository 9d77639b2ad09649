use muster_formats::info::{DataChoice, MapFlags};
use muster_formats::{MapInfo, Strings, write};

use crate::fixtures::*;

fn parse(bytes: &[u8]) -> (MapInfo, Vec<String>) {
    let mut warnings = Vec::new();
    (MapInfo::parse(bytes, &Strings::default(), &mut warnings).unwrap(), warnings)
}

#[test]
fn reads_every_version() {
    for version in [18, 23, 24, 25, 26, 27, 28, 31, 32, 33] {
        let info = full_info(version);
        assert_eq!(parse(&write::info(&info)), (info, vec![]));
    }
}

#[test]
fn reads_version_18_spelled_out() {
    let bytes = [
        &words(&[18, 2, 6059])[..],
        b"Name\0Author\0\0Any\0",
        &[0; 48],
        &words(&[52, 20, 4]),
        b"W\xff\xff\xff\xff\0\0\0\x01\0\0\0\0\0\0",
        &words(&[1, 5, 2, 3, 1]),
        b"Ghoul\0",
        &words(&[256f32.to_bits(), 0, 0, 0, 0]),
    ];
    let (info, warnings) = parse(&bytes.concat());
    assert_eq!(
        (info.name.as_str(), info.tileset, info.playable_size, warnings),
        ("Name", b'W', [52, 20], vec![])
    );
    let player = &info.players[0];
    assert_eq!(
        format!("{} {:?} {:?} {:?}", player.number, player.controller, player.race, player.start),
        "5 Computer Undead [256.0, 0.0]"
    );
    assert_eq!(info.data_set().overlay(), Some("Melee_V0"));
}

#[test]
fn the_last_lists_may_be_dropped() {
    let info = map().info;
    let bytes = write::info(&info);
    let without_lists = &bytes[..bytes.len() - 16];
    assert_eq!(parse(without_lists), (info.clone(), vec![]));
    assert_eq!(parse(&[without_lists, &[0xFF]].concat()), (info, vec![]));
}

#[test]
fn a_count_of_255_is_not_the_end_marker() {
    let mut info = full_info(25);
    info.upgrades = vec![info.upgrades[0]; 255];
    assert_eq!(parse(&write::info(&info)).0, info);
}

#[test]
fn what_precedes_a_cut_is_used() {
    let bytes = write::info(&map().info);
    let cut = bytes.windows(8).position(|window| window == b"Player 2").unwrap();
    let (info, warnings) = parse(&bytes[..cut]);
    assert_eq!((info.name.as_str(), info.players.len()), ("Duel", 1));
    assert!(warnings[0].starts_with("war3map.w3i: is cut short"), "{warnings:?}");
}

#[test]
fn a_newer_version_is_tried_and_an_older_one_refused() {
    let (info, warnings) = parse(&write::info(&full_info(34)));
    assert_eq!(info, full_info(34));
    assert!(warnings[0].contains("version 34"));
    assert_refused(
        MapInfo::parse(&words(&[8, 0]), &Strings::default(), &mut vec![]),
        "war3map.w3i",
        "version 8",
    );
}

#[test]
fn the_data_set_follows_the_choice_and_then_the_melee_flag() {
    for (reign_of_chaos, data_choice, flags, overlay) in [
        (false, DataChoice::ByMeleeFlag, MapFlags::MELEE, None),
        (false, DataChoice::ByMeleeFlag, MapFlags::empty(), Some("Custom_V1")),
        (false, DataChoice::Custom, MapFlags::MELEE, Some("Custom_V1")),
        (false, DataChoice::Melee, MapFlags::empty(), None),
        (true, DataChoice::ByMeleeFlag, MapFlags::empty(), Some("Custom_V0")),
    ] {
        let info = MapInfo { reign_of_chaos, data_choice, flags, ..map().info };
        assert_eq!(parse(&write::info(&info)).0.data_set().overlay(), overlay);
    }
}
