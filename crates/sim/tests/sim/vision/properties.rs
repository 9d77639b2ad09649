//! Vision against a plain statement of its rule, and across saves.

use muster_sim::{FogArea, FogModifier, Rect};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// A cell is hidden if either cell one step nearer the viewer is hidden or holds a tree.
fn hidden_by(trees: &Cells) -> Cells {
    let mut outwards: Vec<_> = square(14).filter(|&(x, y)| x.abs().max(y.abs()) > 1).collect();
    outwards.sort_by_key(|&(x, y)| x.abs().max(y.abs()));
    let mut hidden = Cells::new();
    for (x, y) in outwards {
        let diagonal = (x - x.signum(), y - y.signum());
        let straight = match x.abs().cmp(&y.abs()) {
            std::cmp::Ordering::Greater => (diagonal.0, y),
            std::cmp::Ordering::Less => (x, diagonal.1),
            std::cmp::Ordering::Equal => diagonal,
        };
        if [diagonal, straight].iter().any(|parent| trees.contains(parent) || hidden.contains(parent)) {
            hidden.insert((x, y));
        }
    }
    hidden
}

#[test]
fn every_single_tree_casts_the_shadow_that_the_rule_gives() {
    let mut scene = Scene::new();
    scene.world.daylight.suspended = true;
    let id = scene.watcher(cell(0, 0), 0.0);
    for level in 1..=14 {
        scene.set_sight(id, level as f32 * 128.0, 0.0);
        let open = scene.seen();
        // The shapes are the same in each quadrant.
        for (x, y) in square(level).filter(|&(x, y)| level < 3 || x > 0 && y >= 0) {
            let tree = scene.plant(b"LTlt", cell(x, y), 0.0);
            assert_eq!(scene.seen(), &open - &hidden_by(&Cells::from([(x, y)])), "{x}, {y} at level {level}");
            scene.world.remove_destructable(tree);
        }
    }
}

fn modifiers() -> impl Strategy<Value = FogModifier> {
    let number =
        || prop_oneof![3 => -5000.0..5000.0_f32, 1 => select(&[f32::MAX, f32::MIN, 3e9, -3e9, 0.0][..])];
    let point = move || (number(), number()).prop_map(|(x, y)| Point::new(x, y));
    let area = prop_oneof![
        (point(), number()).prop_map(|(centre, radius)| FogArea::Circle { centre, radius }),
        (point(), point()).prop_map(|(min, max)| FogArea::Rect(Rect { min, max })),
    ];
    (select(FogState::ALL), area, any::<bool>()).prop_map(|(state, area, after_units)| FogModifier {
        player: player(0),
        state,
        area,
        is_shared: true,
        after_units,
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_wood_casts_the_shadows_that_the_rule_gives(
        trees in btree_set((-14..=14, -14..=14), 0..90),
        level in 1..=14,
    ) {
        let mut scene = Scene::new();
        scene.watcher(cell(0, 0), level as f32 * 128.0);
        let open = scene.seen();
        for &(x, y) in &trees {
            scene.plant(b"LTlt", cell(x, y), 0.0);
        }
        prop_assert_eq!(scene.seen(), &open - &hidden_by(&trees));
    }

    #[test]
    fn saving_and_loading_changes_nothing_whatever_the_modifiers(
        trees in vec((-8..8, -8..8), 0..20),
        modifiers in vec(modifiers(), 0..6),
    ) {
        let play = |reloads: bool| {
            let mut scene = Scene::new();
            let trees: Vec<_> = trees.iter().map(|&(x, y)| scene.plant(b"LTlt", cell(x, y), 0.0)).collect();
            scene.crowd(0, b"bows", cell(-2, 0), 3);
            scene.crowd(1, b"bows", cell(2, 0), 3);
            for &modifier in &modifiers {
                scene.world.start_fog_modifier(modifier);
            }
            scene.cx().set_time_of_day(17.98);
            for turn in 0..6 {
                if let Some(&tree) = trees.get(turn) {
                    scene.cx().set_destructable_life(tree, 0.0);
                }
                if reloads {
                    scene.reload();
                }
                scene.run(0.5);
            }
            scene.save()
        };
        prop_assert!(play(false) == play(true));
    }
}
