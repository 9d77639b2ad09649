//! Where new and teleported things end up.

use muster_rules::Blocks;
use muster_sim::Point;

use crate::scene::*;

#[test]
fn a_free_spot_is_left_exactly_as_it_is() {
    let mut scene = Scene::new();
    for spot in [Point::new(10.3, -7.7), Point::new(50.4, -7.7)] {
        let unit = scene.spawn(b"walk", spot);
        assert_eq!(scene.place_of(unit), spot);
        scene.cx().teleport(unit, spot + at(0, 1));
        assert_eq!(scene.place_of(unit), spot + at(0, 1));
    }
}

#[test]
fn hundreds_made_on_one_point_stand_close_but_apart() {
    let mut scene = Scene::new();
    let crowd = scene.crowd(0, b"hfoo", at(5, 5), 300);
    assert!(scene.worst_overlap(&crowd) < 0.1);
    assert!(crowd.iter().all(|&id| scene.place_of(id).length() < 750.0));
}

#[test]
fn a_crowd_too_big_for_one_search_window_spills_over() {
    let mut scene = Scene::new();
    let crowd = scene.crowd(0, b"huge", at(0, 0), 520);
    assert!(scene.worst_overlap(&crowd) < 0.1);
}

#[test]
fn each_unit_is_put_on_the_nearest_ground_that_suits_it() {
    let mut scene = Scene::new();
    scene.wall(area(-2048, -3072, 3072, 3072));
    scene.paint(area(1024, -256, 1536, 256), Blocks::WALK);
    for (kind, expected) in
        [(b"walk", at(-2080, 0)), (b"ship", at(1056, 0)), (b"bird", at(0, 0)), (b"mist", at(0, 0))]
    {
        let unit = scene.spawn(kind, at(0, 0));
        assert_eq!(scene.place_of(unit), expected);
    }
}

#[test]
fn a_ship_with_no_water_stays_where_it_is_made() {
    let mut scene = Scene::new();
    let ship = scene.spawn(b"ship", at(3, 4));
    assert!(scene.walk(ship, at(500, 0)) < 0.1);
    assert_eq!(scene.place_of(ship), at(3, 4));
}

#[test]
fn a_structure_snaps_to_the_grid_and_moves_only_if_it_is_blocked() {
    let mut scene = Scene::new();
    scene.paint(area(-512, -512, 512, 512), Blocks::BUILD);
    scene.spawn(b"walk", at(64, -64));
    let (small, large) = (scene.spawn(b"hut4", at(70, -10)), scene.spawn(b"hut6", at(1030, 10)));
    assert_eq!([small, large].map(|id| scene.place_of(id)), [at(64, -64), at(1056, 32)]);

    let second = scene.spawn(b"hut4", at(70, -60));
    assert_eq!(scene.place_of(second), at(192, -64));
    scene.cx().teleport(small, at(0, -64));
    assert_eq!(scene.place_of(small), at(0, -64), "its own footprint does not block it");
}
