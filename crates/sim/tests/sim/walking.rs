//! One unit, and the ground.

use std::f32::consts::{FRAC_PI_2, PI};

use muster_rules::Blocks;
use muster_sim::{Order, OrderId, Time, UnitFlags};

use crate::scene::*;

#[test]
fn a_unit_walks_straight_at_its_speed_and_stops_on_the_spot() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"walk", at(0, 5));
    scene.send(&[unit], at(1003, 5));
    scene.run(2.0);
    assert!(scene.place_of(unit).is_within(0.01, at(400, 5)) && scene.unit(unit).motion().is_moving());
    assert_near(scene.finish(&[unit], Blocks::WALK, 4.0), 3.05, 0.03);
    assert!(scene.place_of(unit) == at(1003, 5) && !scene.unit(unit).motion().is_moving());
}

#[test]
fn a_unit_turns_on_the_spot_until_it_is_inside_its_propulsion_window() {
    // It turns 0.25 radians in a step.
    for (window, steps) in [(60_f32, 9.0), (120.0, 5.0), (5.0, 13.0)] {
        let mut scene = Scene::new();
        let unit = scene.spawn(b"walk", at(0, 0));
        scene.cx().change_stats(unit, |stats| stats.propulsion_window = window.to_radians());
        scene.send(&[unit], at(-1000, 0));
        assert_near(scene.run_until(1.0, |scene| scene.place_of(unit) != at(0, 0)), steps * 0.025, 0.001);
        scene.run(0.3);
        assert_near(scene.unit(unit).facing, PI, 0.002);
    }
}

#[test]
fn a_closed_propulsion_window_pins_a_unit_until_it_opens() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"walk", at(0, 0));
    scene.cx().change_stats(unit, |stats| stats.propulsion_window = 0.0);
    scene.send(&[unit], at(500, 0));
    scene.run(5.0);
    assert_eq!(scene.place_of(unit), at(0, 0));
    scene.cx().change_stats(unit, |stats| stats.propulsion_window = 1.0);
    scene.run(3.0);
    assert_eq!(scene.place_of(unit), at(500, 0));
}

#[test]
fn an_idle_unit_faces_at_its_turn_rate_or_over_a_time() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"walk", at(0, 0));
    scene.world.face(unit, -FRAC_PI_2, Time::ZERO);
    scene.run(0.1);
    assert_near(scene.unit(unit).facing, 2.0 * PI - 1.0, 0.001);
    scene.run(1.0);
    assert_near(scene.unit(unit).facing, 1.5 * PI, 0.001);

    scene.world.face(unit, PI, Time::from_millis(2000));
    scene.run(1.0);
    assert_near(scene.unit(unit).facing, 1.25 * PI, 0.001);
    scene.walk(unit, at(50, 0));
    scene.run(2.0);
    assert_near(libm::sinf(scene.unit(unit).facing), 0.0, 0.002);
    assert!(libm::cosf(scene.unit(unit).facing) > 0.0, "walking ends the turn");
}

#[test]
fn each_size_needs_a_gap_of_its_own_width() {
    for (kind, cells) in [(b"tiny", 1), (b"lean", 2), (b"walk", 2), (b"wide", 3), (b"huge", 4)] {
        for (gap, passes) in [(cells - 1, false), (cells, true)] {
            let mut scene = Scene::new();
            scene.wall_with_gap(gap);
            let unit = scene.spawn(kind, at(-1500, 2100));
            scene.walk(unit, at(900, -1700));
            assert_eq!(scene.place_of(unit) == at(900, -1700), passes, "size {cells}, gap {gap}");
        }
    }
}

#[test]
fn nothing_slips_between_cells_that_touch_at_a_corner() {
    let mut scene = Scene::new();
    (-128..128).for_each(|cell| scene.wall(area(cell * 32, cell * 32, cell * 32 + 32, cell * 32 + 32)));
    let unit = scene.spawn(b"tiny", at(-320, 320));
    scene.walk(unit, at(320, -320));
    assert!(scene.place_of(unit).y > scene.place_of(unit).x);
}

#[test]
fn each_way_of_moving_crosses_its_own_ground() {
    let (land, deep, cliff) = (Blocks::FLOAT, Blocks::WALK, Blocks::UNWALKABLE);
    let bands = [land, deep, cliff, cliff | Blocks::FLY];
    for (kind, expected) in [
        (b"walk", [true, false, false, false]),
        (b"ship", [false, true, false, false]),
        (b"frog", [true, true, false, false]),
        (b"bird", [true, true, true, false]),
        (b"mist", [true, true, true, true]),
    ] {
        let crosses = bands.map(|band| {
            let mut scene = Scene::new();
            scene.paint(area(-1024, -512, 1024, 512), Blocks::empty());
            scene.paint(area(-128, -4096, 128, 4096), band);
            let unit = scene.spawn(kind, at(-500, 0));
            scene.send(&[unit], at(500, 0));
            scene.finish(&[unit], Blocks::empty(), 10.0);
            scene.place_of(unit) == at(500, 0)
        });
        assert_eq!(crosses, expected, "{}", kind.escape_ascii());
    }
}

#[test]
fn only_a_unit_that_ignores_pathing_walks_through_a_wall() {
    for (flag, crosses) in [(UnitFlags::IGNORES_PATHING, true), (UnitFlags::LOCUST, false)] {
        let mut scene = Scene::new();
        scene.wall_with_gap(0);
        let unit = scene.spawn(b"walk", at(-500, 0));
        scene.world.set_flags(unit, flag, true);
        scene.send(&[unit], at(500, 0));
        scene.run(6.0);
        assert_eq!(scene.place_of(unit) == at(500, 0), crosses);
    }
}

#[test]
fn paths_are_nearly_as_short_as_can_be() {
    for (half_wall, start) in [(320, 500), (1600, 700), (2560, 3500)] {
        let mut scene = Scene::new();
        scene.wall(area(-32, -half_wall, 32, half_wall));
        let unit = scene.spawn(b"walk", at(-start, 0));
        let shortest = (2.0 * at(start - 48, half_wall + 16).length() + 96.0) / 200.0;
        let seconds = scene.walk(unit, at(start, 0));
        assert_eq!(scene.place_of(unit), at(start, 0));
        assert!(seconds < shortest * 1.08, "{seconds} s against {shortest} s");
    }
}

#[test]
fn a_unit_finds_its_way_through_a_maze() {
    let mut scene = Scene::new();
    scene.wall(area(-64, -64, 1024, 2624));
    for lane in 0..8 {
        scene.clear(area(lane * 128, 0, lane * 128 + 64, 2560));
        let turn = if lane % 2 == 0 { 2496 } else { 0 };
        scene.clear(area(lane * 128, turn, lane * 128 + 128, turn + 64));
    }
    let unit = scene.spawn(b"fast", at(32, 32));
    let seconds = scene.walk(unit, at(2000, 32));
    assert_eq!(scene.place_of(unit), at(2000, 32));
    assert_near(seconds, 57.0, 3.0);
}

#[test]
fn a_unit_goes_as_near_as_it_can_to_a_place_that_it_cannot_reach() {
    let mut scene = Scene::new();
    scene.wall(area(1024, -1024, 3072, 1024));
    scene.clear(area(2560, -256, 2944, 256));
    let unit = scene.spawn(b"walk", at(-3000, 300));
    scene.walk(unit, at(2800, 0));
    assert!(scene.place_of(unit).is_within(20.0, at(3096, 0)), "{:?}", scene.place_of(unit));
}

#[test]
fn a_unit_goes_round_what_is_built_in_its_way() {
    for start in [at(-3000, 64), at(-3000, 3000)] {
        let mut scene = Scene::new();
        scene.wall_with_gap(4);
        scene.clear(area(0, -3200, 128, -3072));
        let unit = scene.spawn(b"walk", start);
        scene.send(&[unit], at(3000, 64));
        scene.run(3.0);
        scene.spawn(b"hut4", at(64, 64));
        scene.finish(&[unit], Blocks::WALK, 70.0);
        assert_eq!(scene.place_of(unit), at(3000, 64));
    }
}

#[test]
fn a_unit_that_a_script_moves_finds_a_new_way() {
    let mut scene = Scene::new();
    scene.wall_with_gap(4);
    let unit = scene.spawn(b"walk", at(-2000, 2000));
    scene.send(&[unit], at(2000, 2000));
    scene.run(1.0);
    scene.cx().shift(unit, at(1800, 2000));
    assert!(scene.finish(&[unit], Blocks::WALK, 2.0) > 0.9);
    assert_eq!(scene.place_of(unit), at(2000, 2000));
}

#[test]
fn a_unit_walks_out_of_unwalkable_ground_by_the_nearest_side() {
    let mut scene = Scene::new();
    scene.wall(area(0, -320, 640, 320));
    let unit = scene.spawn(b"walk", at(-500, 0));
    scene.cx().shift(unit, at(100, 0));
    scene.send(&[unit], at(1000, 0));
    scene.run_until(1.0, |scene| scene.place_of(unit).x < -15.0);
    scene.finish(&[unit], Blocks::WALK, 10.0);
    assert_eq!(scene.place_of(unit), at(1000, 0));
}

#[test]
fn a_unit_that_is_ordered_anew_in_every_step_still_gets_there() {
    let mut scene = Scene::new();
    scene.wall_with_gap(4);
    let unit = scene.spawn(b"fast", at(-900, 2000));
    for _ in 0..520 {
        scene.send(&[unit], at(900, 2000));
        scene.cx().step();
    }
    assert_eq!(scene.place_of(unit), at(900, 2000));
}

#[test]
fn a_paused_unit_stands_and_then_carries_on() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"walk", at(0, 0));
    scene.send(&[unit], at(600, 0));
    scene.run(1.0);
    scene.world.pause(unit, true);
    scene.run(5.0);
    assert!(scene.place_of(unit) == at(200, 0) && !scene.unit(unit).motion().is_moving());
    scene.world.pause(unit, false);
    scene.run(1.0);
    scene.order(unit, Order::immediate(OrderId::STOP));
    scene.run(1.0);
    assert_eq!(scene.place_of(unit), at(400, 0));
}
