use muster_formats::{Corner, PathingMap, Terrain, write};

use crate::fixtures::*;

fn file(version: u32, corners_per_side: u32, corner: &[u8]) -> Vec<u8> {
    let size = words(&[0, 0, 0, corners_per_side, corners_per_side, 0, 0]);
    [b"W3E!", &words(&[version])[..], b"L", &size, &corner.repeat(4)].concat()
}

const CORNER_11: [u8; 7] = [0x28, 0x20, 0x00, 0x62, 0x53, 0x49, 0x13];
const CORNER_12: [u8; 8] = [0x28, 0x20, 0x00, 0x62, 0x43, 0x01, 0x49, 0x13];

#[test]
fn both_versions_give_the_same_corners_in_world_units() {
    let expected = Corner {
        height: 138.0,
        water_level: 128.0,
        cliff_level: 3,
        ground_texture: 3,
        ground_variation: 9,
        cliff_texture: 1,
        cliff_variation: 2,
        ramp: true,
        water: true,
        map_edge: true,
        ..Corner::default()
    };
    for bytes in [file(11, 2, &CORNER_11), file(12, 2, &CORNER_12)] {
        assert_eq!(Terrain::parse(&bytes).unwrap().corners, [expected; 4]);
    }
    assert!((expected.water_height().unwrap() - 38.4).abs() < 1e-4);
}

#[test]
fn corners_lie_in_rows_from_the_bottom_left() {
    let mut terrain = Terrain { version: 12, ..Terrain::flat(3, 2) };
    terrain.corners[6] =
        Corner { height: -300.25, ground_texture: 63, blight: true, boundary: true, ..Corner::default() };
    let parsed = Terrain::parse(&write::terrain(&terrain)).unwrap();
    assert_eq!(parsed, terrain);
    assert_eq!((parsed.corner(2, 1).unwrap().height, parsed.origin), (-300.25, [-192.0, -128.0]));
    assert_eq!((parsed.corner(4, 0), parsed.corner(0, 3)), (None, None));
}

#[test]
fn terrain_is_never_silently_garbled() {
    let refuse = |bytes: Vec<u8>, cause| assert_refused(Terrain::parse(&bytes), "war3map.w3e", cause);
    refuse(file(11, 2, &CORNER_12), "8-byte corners");
    refuse(file(12, 2, &CORNER_11), "cut short");
    refuse(file(13, 2, &CORNER_12), "version 13");
    refuse(file(11, 0, &CORNER_11), "no tiles");
    refuse(b"something else".into(), "does not start with W3E!");
}

#[test]
fn sizes_are_limited() {
    assert_eq!(Terrain::parse(&write::terrain(&Terrain::flat(1024, 1))).unwrap().width, 1024);
    assert_refused(Terrain::parse(&file(11, 1026, &CORNER_11)), "war3map.w3e", "limit of 1024 x 1024");
    let far_away = write::terrain(&Terrain { origin: [0.0, -1e30], ..Terrain::flat(1, 1) });
    assert_refused(Terrain::parse(&far_away), "war3map.w3e", "over 1000000 from the world's centre");
    let pathing = [b"MP3W".to_vec(), words(&[0, u32::MAX, 4])].concat();
    assert_refused(PathingMap::parse(&pathing), "war3map.wpm", "limit of 4096 x 4096");
}
