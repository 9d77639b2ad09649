//! Units in each other's way.

use muster_rules::Blocks;
use muster_sim::{Order, OrderId, Point, UnitFlags, UnitId};

use crate::scene::*;

/// Enemies in a ring of radius 200 round the origin, too close together for anything to pass.
fn pen(scene: &mut Scene, kind: &[u8; 4]) -> Vec<UnitId> {
    let spots = (0..26).map(|place| Point::polar(place as f32 * std::f32::consts::TAU / 26.0, 200.0));
    spots.map(|spot| scene.spawn_for(1, kind, spot)).collect()
}

#[test]
fn a_ring_of_standing_units_holds_only_what_collides_with_it() {
    let none = UnitFlags::empty();
    for (inside, flags, ring, escapes) in [
        (b"walk", none, b"walk", false),
        (b"tiny", none, b"frog", false),
        (b"bird", none, b"walk", true),
        (b"mist", none, b"walk", true),
        (b"wisp", none, b"walk", true),
        (b"walk", UnitFlags::LOCUST, b"walk", true),
        (b"walk", UnitFlags::IGNORES_PATHING, b"walk", true),
        (b"walk", none, b"wisp", true),
        (b"walk", none, b"bird", true),
        (b"walk", none, b"mist", true),
    ] {
        let mut scene = Scene::new();
        pen(&mut scene, ring);
        let unit = scene.spawn(inside, at(0, 0));
        scene.world.set_flags(unit, flags, true);
        assert!(scene.walk(unit, at(900, 100)) < 9.0);
        let (place, case) = (scene.place_of(unit), (inside.escape_ascii().to_string(), flags, ring));
        assert!(
            if escapes { place == at(900, 100) } else { place.length() < 200.0 },
            "{case:?} at {place:?}"
        );
    }
}

#[test]
fn a_unit_leaves_a_ring_through_the_place_of_the_dead() {
    let mut scene = Scene::new();
    let ring = pen(&mut scene, b"walk");
    let unit = scene.spawn(b"walk", at(0, 0));
    ring[12..14].iter().for_each(|&id| scene.cx().set_life(muster_sim::Widget::Unit(id), 0.0));
    scene.walk(unit, at(900, 0));
    assert_eq!(scene.place_of(unit), at(900, 0));
}

#[test]
fn a_mover_goes_round_a_wall_of_held_units_without_moving_them() {
    for (spacing, offset) in [(41, 0), (60, 7), (72, 13), (78, 16), (78, 29)] {
        let mut scene = Scene::new();
        let spots: Vec<_> = (-8..=8).map(|place| at(offset, place * spacing + offset)).collect();
        let wall: Vec<_> = spots.iter().map(|&spot| scene.spawn(b"walk", spot)).collect();
        wall.iter().for_each(|&id| scene.order(id, Order::immediate(OrderId::HOLD_POSITION)));
        let unit = scene.spawn(b"walk", at(-600, 30));
        scene.send(&[unit], at(2000, 0));
        scene.run_until(20.0, |scene| {
            assert!(wall.iter().all(|&held| scene.overlap(unit, held) < 0.1));
            scene.place_of(unit) == at(2000, 0)
        });
        assert_eq!(wall.iter().map(|&id| scene.place_of(id)).collect::<Vec<_>>(), spots);
    }
}

#[test]
fn a_crowd_cannot_push_past_a_unit_that_holds_a_gap() {
    let mut scene = Scene::new();
    scene.wall_with_gap(2);
    scene.spawn_for(1, b"walk", at(64, 32));
    let crowd = scene.crowd(0, b"walk", at(-600, 0), 30);
    scene.send(&crowd, at(900, 0));
    scene.finish(&crowd, Blocks::WALK, 40.0);
    assert!(crowd.iter().all(|&id| scene.place_of(id).x < 64.0));
}

#[test]
fn a_unit_waits_a_moment_for_a_gap_to_clear() {
    let mut scene = Scene::new();
    scene.wall_with_gap(2);
    let (idler, unit) = (scene.spawn(b"walk", at(64, 32)), scene.spawn(b"walk", at(-200, 32)));
    scene.send(&[unit], at(900, 32));
    scene.run(2.5);
    scene.walk(idler, at(400, 400));
    scene.finish(&[unit], Blocks::WALK, 10.0);
    assert_eq!(scene.place_of(unit), at(900, 32));
}

#[test]
fn a_group_settles_round_its_goal_and_stays_still() {
    for (kind, count, radius, limit) in
        [(b"walk", 12, 130.0, 16.0), (b"wide", 60, 460.0, 30.0), (b"lean", 300, 640.0, 48.0)]
    {
        let mut scene = Scene::new();
        let group = scene.crowd(0, kind, at(-1500, 200), count);
        scene.send(&group, at(500, 0));
        scene.finish(&group, Blocks::WALK, limit);
        let places: Vec<_> = group.iter().map(|&id| scene.place_of(id)).collect();
        let furthest = places.iter().map(|place| place.distance(at(500, 0))).fold(0.0, f32::max);
        let overlap = scene.worst_overlap(&group);
        assert!(furthest < radius && overlap <= 2.0, "{count}: {furthest} away, overlap {overlap}");
        scene.run(5.0);
        assert!(group.iter().zip(places).all(|(&id, place)| scene.place_of(id) == place));
    }
}

#[test]
fn a_crowd_gets_through_a_gap() {
    for (kind, cells, limit) in
        [(b"walk", 2, 50.0), (b"walk", 4, 40.0), (b"wide", 3, 65.0), (b"tiny", 1, 40.0)]
    {
        let mut scene = Scene::new();
        scene.wall_with_gap(cells);
        let crowd = scene.crowd(0, kind, at(-900, 500), 80);
        scene.send(&crowd, at(1500, 600));
        scene.finish(&crowd, Blocks::WALK, limit);
        let behind = crowd.iter().filter(|&&id| !scene.place_of(id).is_within(550.0, at(1500, 600))).count();
        assert_eq!(behind, 0, "gap of {cells}");
    }
}

#[test]
fn two_crowds_get_through_a_gap_from_both_sides() {
    for (kind, cells, limit) in [(b"walk", 2, 72.0), (b"walk", 5, 40.0), (b"wide", 3, 95.0)] {
        let mut scene = Scene::new();
        scene.wall_with_gap(cells);
        let (west, east) = (scene.crowd(0, kind, at(-700, 200), 50), scene.crowd(1, kind, at(800, -200), 50));
        scene.send(&west, at(1800, 0));
        scene.send(&east, at(-1800, 0));
        scene.finish(&[&west[..], &east[..]].concat(), Blocks::WALK, limit);
        let behind = |crowd: &[UnitId], goal| {
            crowd.iter().filter(|&&id| !scene.place_of(id).is_within(450.0, goal)).count()
        };
        let behind = behind(&west, at(1800, 0)) + behind(&east, at(-1800, 0));
        assert_eq!(behind, 0, "gap of {cells}");
    }
}

#[test]
fn two_units_that_meet_in_the_open_step_round_each_other() {
    let mut scene = Scene::new();
    let (west, east) = (scene.spawn(b"walk", at(-400, 0)), scene.spawn(b"walk", at(400, 0)));
    scene.send(&[west], at(400, 0));
    scene.send(&[east], at(-400, 0));
    scene.run_until(4.6, |scene| {
        assert!(scene.overlap(west, east) < 0.1);
        scene.place_of(west) == at(400, 0) && scene.place_of(east) == at(-400, 0)
    });
}

#[test]
fn a_unit_crosses_an_idle_army() {
    let mut scene = Scene::new();
    scene.crowd(0, b"wide", at(0, 0), 120);
    let unit = scene.spawn(b"walk", at(-1500, 10));
    assert!(scene.walk(unit, at(3000, 0)) < 28.0);
    assert_eq!(scene.place_of(unit), at(3000, 0));
}

#[test]
fn units_that_a_script_has_piled_up_can_walk_out() {
    let mut scene = Scene::new();
    let pile = scene.crowd(0, b"walk", at(0, 0), 12);
    for (place, &id) in pile.iter().enumerate() {
        scene.cx().shift(id, Point::polar(place as f32, if place < 3 { 0.0 } else { 25.0 }));
    }
    scene.walk(pile[0], at(500, 0));
    assert_eq!(scene.place_of(pile[0]), at(500, 0));
    scene.send(&pile, at(-900, 0));
    scene.finish(&pile, Blocks::WALK, 12.0);
    assert!(pile.iter().all(|&id| scene.place_of(id).is_within(150.0, at(-900, 0))));
    assert!(scene.worst_overlap(&pile) <= 2.0);
}

#[test]
fn an_army_with_a_goal_each_sets_out_soon_and_arrives() {
    let mut scene = Scene::new();
    scene.wall_with_gap(12);
    let spots: Vec<_> = (0..300).map(|place| at(-3900 + place % 20 * 100, 900 + place / 20 * 100)).collect();
    let army: Vec<_> = spots.iter().map(|&spot| scene.spawn(b"walk", spot)).collect();
    // Those to the north are fenced off from their neighbours, and have to go a different way.
    scene.wall(area(640, 2208, 4096, 2240));
    let goal = |place: i32| at(1700 + place % 20 * 120, 350 + place / 20 * 240);
    for (place, &id) in (0..).zip(&army) {
        scene.send(&[id], goal(place));
    }
    scene.run(1.0);
    assert!(army.iter().zip(spots).all(|(&id, spot)| scene.place_of(id).distance(spot) > 50.0));
    scene.finish(&army, Blocks::WALK, 150.0);
    let astray = (0..).zip(&army).filter(|&(place, &id)| !scene.place_of(id).is_within(60.0, goal(place)));
    assert_eq!(astray.count(), 0);
}

#[test]
fn a_ring_holds_only_while_its_units_have_bodies() {
    for flag in [UnitFlags::HIDDEN, UnitFlags::IGNORES_PATHING] {
        let mut scene = Scene::new();
        let (ring, unit) = (pen(&mut scene, b"walk"), scene.spawn(b"walk", at(0, 0)));
        ring.iter().for_each(|&id| scene.world.set_flags(id, flag, true));
        scene.walk(unit, at(900, 0));
        assert_eq!(scene.place_of(unit), at(900, 0), "{flag:?}");
        ring.iter().for_each(|&id| scene.world.set_flags(id, flag, false));
        scene.walk(unit, at(0, 0));
        assert!(scene.place_of(unit).length() > 200.0, "{flag:?}");
    }
}
