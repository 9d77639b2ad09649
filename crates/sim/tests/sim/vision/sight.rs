//! How far units see.

use muster_sim::{FogState, UnitId};

use super::*;

#[test]
fn each_level_lights_its_number_of_cells_from_ground_and_air() {
    let ground = [0, 4, 8, 33, 57, 89, 121, 169, 209, 265, 337, 401, 473, 553, 641];
    let air = [0, 4, 8, 37, 61, 97, 129, 177, 221, 277, 349, 413, 489, 569, 657];
    for (flies, counts) in [(false, ground), (true, air)] {
        let mut scene = Scene::new();
        let id = scene.watcher(cell(0, 0), 0.0);
        if flies {
            scene.take_off(id);
        }
        for (level, count) in counts.into_iter().enumerate() {
            scene.set_sight(id, level as f32 * 128.0, 0.0);
            assert_eq!(scene.seen().len(), count, "level {level}");
        }
    }
}

#[test]
fn the_two_smallest_shapes_lean_to_the_south_west() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 64.0);
    let block = Cells::from([(0, 0), (-1, 0), (0, -1), (-1, -1)]);
    assert_eq!(scene.seen(), block);
    scene.set_sight(id, 192.0, 0.0);
    assert_eq!(&scene.seen() - &block, Cells::from([(2, 0), (-2, 0), (0, 2), (0, -2)]));
}

#[test]
fn a_radius_rounds_to_the_nearest_level_and_is_capped() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 0.0);
    for (radius, reach) in
        [(447.0, 3), (448.0, 4), (500.0, 4), (800.0, 6), (1727.0, 13), (9000.0, 14), (-5.0, 0)]
    {
        scene.set_sight(id, radius, 0.0);
        assert_eq!(scene.reach(), reach, "radius {radius}");
    }
}

#[test]
fn sight_stops_at_the_edges_of_the_map_and_does_not_wrap() {
    for (x, y) in [(-32, -32), (31, 31), (-32, 31), (31, -32)] {
        let mut scene = Scene::new();
        scene.watcher(cell(x, y), 1800.0);
        scene.refresh();
        let seen: Vec<_> = square(40).filter(|&(x, y)| scene.sees(x, y)).collect();
        assert!(seen.len() > 160);
        assert!(seen.iter().all(|seen| (seen.0 - x).abs() <= 14 && (seen.1 - y).abs() <= 14));
    }
}

#[test]
fn fog_changes_only_on_the_beat() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 800.0);
    scene.run(0.5);
    scene.cx().shift(id, cell(20, 0));
    scene.run(0.275);
    assert!(scene.sees(0, 0) && !scene.sees(20, 0));
    scene.run(0.025);
    assert!(scene.sees(20, 0));
    assert_eq!(scene.world.fog_at(player(0), cell(0, 0)), FogState::Fogged);
}

fn levels_after_setting_the_clock(scene: &mut Scene, hour: f32) -> Vec<usize> {
    scene.cx().set_time_of_day(hour);
    (0..9).map(|_| scene.reach()).collect()
}

#[test]
fn dusk_and_dawn_move_sight_evenly_in_eight_refreshes() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 0.0);
    scene.set_sight(id, 1800.0, 800.0);
    assert_eq!(levels_after_setting_the_clock(&mut scene, 20.0), [13, 12, 11, 10, 9, 8, 7, 6, 6]);
    assert_eq!(levels_after_setting_the_clock(&mut scene, 8.0), [7, 8, 9, 10, 11, 12, 13, 14, 14]);
}

#[test]
fn a_change_of_one_level_is_over_sooner() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 0.0);
    scene.set_sight(id, 900.0, 800.0);
    assert_eq!(levels_after_setting_the_clock(&mut scene, 20.0), [7, 7, 7, 7, 7, 6, 6, 6, 6]);
}

#[test]
fn a_unit_created_during_dusk_has_its_night_sight_at_once() {
    let mut scene = Scene::new();
    scene.cx().set_time_of_day(20.0);
    let id = scene.watcher(cell(0, 0), 0.0);
    scene.set_sight(id, 1800.0, 800.0);
    assert_eq!(scene.reach(), 6);
}

fn doomed(kind: &[u8; 4], radius: f32, quirks: bool, sees_dusk: bool) -> (Scene, UnitId) {
    let mut scene = Scene::new();
    scene.world.quirks = quirks;
    let id = scene.spawn(kind, cell(0, 0));
    scene.set_sight(id, radius, radius);
    scene.cx().change_stats(id, |stats| stats.death_time = 1.0);
    if sees_dusk {
        scene.cx().set_time_of_day(20.0);
    }
    scene.cx().kill(id, None);
    (scene, id)
}

#[test]
fn a_dying_unit_sees_a_short_way_for_its_death_time() {
    let (mut scene, _) = doomed(b"walk", 1400.0, true, true);
    assert_eq!([scene.reach(), scene.reach(), scene.reach()], [4, 4, 0]);
    assert_eq!(doomed(b"walk", 384.0, true, true).0.reach(), 3);
}

#[test]
fn only_with_quirks_does_the_dying_cap_wait_for_a_dusk() {
    assert_eq!(doomed(b"walk", 1400.0, true, false).0.reach(), 11);
    assert_eq!(doomed(b"walk", 1400.0, false, false).0.reach(), 4);
}

#[test]
fn only_with_quirks_does_a_hero_revived_too_soon_stay_short_sighted() {
    for (quirks, reach) in [(true, 4), (false, 11)] {
        let (mut scene, hero) = doomed(b"Hpal", 1400.0, quirks, true);
        assert!(scene.cx().revive(hero, cell(0, 0)));
        scene.run(4.0);
        assert_eq!(scene.reach(), reach);
        scene.cx().kill(hero, None);
        scene.run(2.0);
        assert!(scene.cx().revive(hero, cell(0, 0)));
        assert_eq!(scene.reach(), 11);
    }
}

#[test]
fn a_hidden_unit_neither_sees_nor_is_seen() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 800.0);
    scene.cx().set_hidden(id, true);
    assert_eq!(scene.reach(), 0);
    assert!(!scene.world.can_see(player(0), id));
}
