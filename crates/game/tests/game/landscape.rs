use muster_formats::objects::{Change, Kind, Object, Value};
use muster_formats::placed::Layout;
use muster_formats::write::{self, MapBuilder};
use muster_formats::{Doodad, Doodads, PathingMap, Rawcode};
use muster_game::internal;
use muster_rules::Blocks;
use muster_sim::Point;

use crate::fixtures::{map, start};

fn placed(id: &[u8; 4], x: f32) -> Doodad {
    Doodad::new(Rawcode::new(id), x, 0.0)
}

fn with_doodads(map: MapBuilder, main: Vec<Doodad>) -> MapBuilder {
    let doodads = Doodads { main, special: Vec::new() };
    map.file("war3map.doo", write::doodads(&doodads, Layout { expansion: true, skins: true }))
}

#[test]
fn destructables_are_neither_doubled_nor_missing() {
    let doodads = vec![
        placed(b"LTlt", 0.0),
        Doodad { life_percent: 50, flags: 3, ..placed(b"LTlt", 256.0) },
        Doodad { flags: 0, ..placed(b"LTlt", 512.0) },
        placed(b"LPgp", 768.0),
        placed(b"Volc", 1024.0),
        placed(b"QTqq", 1280.0),
        placed(b"LTlt", f32::NAN),
    ];
    let game = start(&with_doodads(map("", "call CreateDestructable('LTlt', 512, 0, 270, 1, 0)"), doodads));
    let all = internal::world(&game).destructables.iter();
    let found: Vec<_> = all.map(|(_, it)| (it.position().x, it.life() / it.max_life)).collect();
    assert_eq!(found, [(0.0, 1.0), (256.0, 0.5), (1024.0, 1.0), (1280.0, 1.0), (512.0, 1.0)]);
}

#[test]
fn the_pathing_file_blocks_the_ground_and_without_it_solid_doodads_do() {
    let texture = Value::Text(b"PathTextures\\4x4Default.tga".to_vec());
    let change = Change { field: Rawcode::new(b"dptx"), level: 0, column: 0, value: texture };
    let solid = Object { base: Rawcode::new(b"LPgp"), id: Rawcode::new(b"D000"), changes: vec![change] };
    let mut pathing = PathingMap { width: 128, height: 128, cells: vec![0; 128 * 128] };
    pathing.cells[70 * 128 + 10] = PathingMap::UNWALKABLE;
    let map = with_doodads(map("", ""), vec![placed(b"D000", 512.0)])
        .file("war3map.w3d", write::objects(Kind::Doodad, 2, &[solid]));
    let blocked = |map: &MapBuilder| {
        let game = start(map);
        let spots = [(512.0, 0.0), (700.0, 0.0), (-1712.0, 208.0), (208.0, -1712.0)];
        spots.map(|(x, y)| internal::world(&game).pathing.ground_at(Point::new(x, y)).contains(Blocks::WALK))
    };
    assert_eq!(blocked(&map), [true, false, false, false]);
    assert_eq!(blocked(&map.file("war3map.wpm", write::pathing(&pathing))), [false, false, true, false]);
}

#[test]
fn scripts_feel_the_terrains_height() {
    let mut map = map("", "call BJDebugMsg(R2S(GetLocationZ(Location(-1792, -1920))))");
    map.terrain.corners[33 + 2].height = 100.0;
    assert_eq!(start(&map).take_messages(), ["100.000"]);
}

#[test]
fn a_ramp_climbs_over_two_tiles() {
    let mut map = map("", "");
    for (index, corner) in map.terrain.corners.iter_mut().enumerate() {
        let column = index % 33;
        corner.ramp = (15..=17).contains(&column);
        if column >= 17 {
            (corner.cliff_level, corner.height) = (corner.cliff_level + 1, 128.0);
        }
    }
    let game = start(&map);
    let heights =
        [-128.0, 0.0, 128.0].map(|x| internal::world(&game).terrain.surface_height(Point::new(x, 0.0)));
    assert_eq!(heights, [0.0, 64.0, 128.0]);
}
