//! Trees, cliffs, ramps and platforms.

use muster_sim::{BASE_CLIFF_LEVEL, Corner, Terrain};

use super::*;

/// `corner` takes the column of a corner, where column 0 is x = 0.
fn landscape(corner: impl Fn(i32) -> Corner) -> Scene {
    Scene::on(Terrain::new(at(-4096, -4096), 64, 64, |column, _| corner(column as i32 - 32)))
}

fn raised(levels: u8) -> Corner {
    Corner { cliff_level: BASE_CLIFF_LEVEL + levels, ..Corner::default() }
}

fn shadow_of(trees: &[(i32, i32)]) -> Cells {
    let mut scene = Scene::new();
    scene.watcher(cell(0, 0), 800.0);
    let open = scene.seen();
    for &(x, y) in trees {
        scene.plant(b"LTlt", cell(x, y), 0.0);
    }
    &open - &scene.seen()
}

#[test]
fn a_shadow_widens_away_from_the_axis_and_leaves_its_tree_lit() {
    let rows = [(1, 3..=6), (2, 3..=6), (3, 4..=5)];
    let expected: Cells = rows.into_iter().flat_map(|(y, xs)| xs.map(move |x| (x, y))).collect();
    assert_eq!(shadow_of(&[(2, 1)]), expected);
}

#[test]
fn shadows_add_up() {
    assert_eq!(shadow_of(&[(2, 0), (1, 1)]), &shadow_of(&[(2, 0)]) | &shadow_of(&[(1, 1)]));
}

#[test]
fn a_tree_in_the_viewers_cell_casts_no_shadow() {
    assert_eq!(shadow_of(&[(0, 0)]), Cells::new());
}

#[test]
fn eight_trees_seal_the_view_at_every_level() {
    let mut scene = Scene::new();
    let id = scene.watcher(cell(0, 0), 0.0);
    for (x, y) in square(1).filter(|&place| place != (0, 0)) {
        scene.plant(b"LTlt", cell(x, y), 0.0);
    }
    for level in 1..=14 {
        scene.set_sight(id, level as f32 * 128.0, 0.0);
        assert!(scene.seen().is_subset(&square(1).collect()), "level {level}");
    }
    scene.take_off(id);
    assert_eq!(scene.seen().len(), 657);
}

#[test]
fn only_the_bottom_right_of_a_cell_counts() {
    for ((x, y), reach) in [((32, -32), 2), ((-32, -32), 6), ((32, 32), 6), ((-32, 32), 6)] {
        let mut scene = Scene::new();
        scene.watcher(cell(0, 0), 800.0);
        scene.plant(b"YTlb", cell(2, 0) + at(x, y), 0.0);
        assert_eq!(scene.reach(), reach, "at {x}, {y}");
    }
}

#[test]
fn a_cell_occludes_until_its_last_tree_is_gone_and_again_when_one_regrows() {
    let mut scene = Scene::new();
    scene.watcher(cell(0, 0), 800.0);
    let [first, second] = [0, 1].map(|_| scene.plant(b"LTlt", cell(2, 0), 0.0));
    scene.world.remove_destructable(first);
    assert_eq!(scene.reach(), 2);
    scene.cx().set_destructable_life(second, 0.0);
    assert_eq!(scene.reach(), 6);
    scene.world.restore_destructable(second, 10.0);
    assert_eq!(scene.reach(), 2);
}

#[test]
fn a_viewer_must_stand_as_many_levels_up_as_the_occluder_is_high() {
    for (height, needed) in [(0.0, 0), (1.0, 1), (128.0, 1), (129.0, 2), (230.0, 2), (256.0, 2), (300.0, 3)] {
        for levels in 0..=3 {
            let mut scene = landscape(|column| raised(if column <= 1 { levels } else { 0 }));
            scene.watcher(cell(0, 0), 800.0);
            let tree = scene.plant(b"LTlt", cell(3, 0), 0.0);
            scene.world.set_occluder_height(tree, height);
            assert_eq!(scene.reach(), if levels >= needed { 6 } else { 3 }, "{height} from {levels}");
        }
    }
}

#[test]
fn a_cliff_hides_its_top_from_below_but_not_from_the_air() {
    let mut scene = landscape(|column| raised((column >= 3).into()));
    let id = scene.watcher(cell(0, 0), 800.0);
    assert_eq!(scene.reach(), 2);
    scene.take_off(id);
    assert_eq!(scene.reach(), 6);
}

#[test]
fn hills_neither_raise_a_viewer_nor_block_its_view() {
    let mut scene =
        landscape(|column| Corner { height: if column % 2 == 0 { 900.0 } else { 0.0 }, ..raised(0) });
    scene.watcher(cell(0, 0), 800.0);
    assert_eq!(scene.reach(), 6);
    scene.plant(b"LTlt", cell(3, 0), 0.0);
    assert_eq!(scene.reach(), 3);
}

#[test]
fn on_a_ramp_the_level_changes_in_the_middle_of_the_second_cell() {
    for (x, sees_the_top) in [(-64, false), (63, false), (65, true)] {
        let mut scene = landscape(|column| Corner {
            is_ramp: (-1..=1).contains(&column),
            ..raised((column >= 1).into())
        });
        scene.watcher(at(x, 64), 800.0);
        scene.refresh();
        assert_eq!(scene.sees(3, 0), sees_the_top, "at {x}");
    }
}

#[test]
fn a_platform_raises_a_viewer_while_it_stands() {
    let mut scene = Scene::new();
    let bridge = scene.plant(b"LT00", cell(0, 0), 0.0);
    scene.watcher(cell(0, 0), 1400.0);
    scene.plant(b"LTlt", cell(7, 0), 0.0);
    assert_eq!(scene.reach(), 11);
    scene.world.remove_destructable(bridge);
    assert_eq!(scene.reach(), 7);
}
