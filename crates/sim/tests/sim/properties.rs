//! What must hold in any world.

use std::collections::BTreeSet;

use muster_rules::Blocks;
use muster_sim::{Order, OrderId, Point, Queue, Terrain, Time, UnitId};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::scene::*;

const KINDS: &[&[u8; 4]] = &[b"axes", b"bows", b"tiny", b"walk", b"huge", b"bird", b"frog", b"mist", b"hut4"];
const ORDERS: &[OrderId] = &[OrderId::MOVE, OrderId::ATTACK, OrderId::PATROL, OrderId::SMART];

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Spawn(u8, &'static [u8; 4], Point, usize),
    OrderAll(OrderId, Point),
    OrderAt(Index, OrderId, Index),
    Hold(Index),
    Shift(Index, Point),
    Teleport(Index, Point),
    Face(Index, f32),
    Resize(Index, f32),
    Remove(Index),
    Plant(Point),
    Fell(Index),
}

fn deeds(number: impl Strategy<Value = f32> + Clone + 'static) -> impl Strategy<Value = Deed> {
    let (point, unit) = ((number.clone(), number.clone()).prop_map(|(x, y)| Point::new(x, y)), any::<Index>);
    prop_oneof![
        3 => (0..2_u8, select(KINDS), point.clone(), 1..25_usize).prop_map(|(a, b, c, d)| Deed::Spawn(a, b, c, d)),
        3 => (select(ORDERS), point.clone()).prop_map(|(order, goal)| Deed::OrderAll(order, goal)),
        2 => (unit(), select(ORDERS), unit()).prop_map(|(a, order, b)| Deed::OrderAt(a, order, b)),
        1 => unit().prop_map(Deed::Hold),
        1 => (unit(), point.clone()).prop_map(|(unit, to)| Deed::Shift(unit, to)),
        1 => (unit(), point.clone()).prop_map(|(unit, to)| Deed::Teleport(unit, to)),
        1 => (unit(), number.clone()).prop_map(|(unit, angle)| Deed::Face(unit, angle)),
        1 => (unit(), number).prop_map(|(unit, size)| Deed::Resize(unit, size / 20.0)),
        1 => unit().prop_map(Deed::Remove),
        2 => point.prop_map(Deed::Plant),
        1 => unit().prop_map(Deed::Fell),
    ]
}

fn apply(scene: &mut Scene, deed: &Deed) {
    let units: Vec<UnitId> = scene.world.units.iter().map(|(id, _)| id).collect();
    let pick = |index: Index| *index.get(&units);
    match *deed {
        Deed::Spawn(owner, kind, near, count) => _ = scene.crowd(owner, kind, near, count),
        Deed::OrderAll(order, goal) => {
            units.iter().for_each(|&id| _ = scene.cx().issue(id, to(order, goal), Queue::Replace));
        }
        Deed::OrderAt(a, order, b) => _ = scene.cx().issue(pick(a), on(order, pick(b)), Queue::Append),
        Deed::Hold(a) => {
            _ = scene.cx().issue(pick(a), Order::immediate(OrderId::HOLD_POSITION), Queue::Replace)
        }
        Deed::Shift(a, spot) => scene.cx().shift(pick(a), spot),
        Deed::Teleport(a, spot) => scene.cx().teleport(pick(a), spot),
        Deed::Face(a, angle) => scene.world.face(pick(a), angle, Time::from_seconds(angle / 1000.0)),
        Deed::Resize(a, size) => scene.cx().change_stats(pick(a), |stats| stats.collision = size),
        Deed::Remove(a) => scene.cx().remove_unit(pick(a)),
        Deed::Plant(spot) => _ = scene.plant(b"gate", spot, spot.x),
        Deed::Fell(index) => {
            let all: Vec<_> = scene.world.destructables.iter().map(|(id, _)| id).collect();
            all.get(index.index(all.len() + 1))
                .into_iter()
                .for_each(|&id| scene.world.remove_destructable(id));
        }
    }
}

/// Enough units behind a wall that routes have to queue.
fn busy_scene() -> Scene {
    let mut scene = Scene::on(Terrain::flat(40, 40));
    scene.wall(area(0, -2560, 64, 2200));
    for (place, kind) in (0..120).zip(KINDS[..7].iter().cycle()) {
        scene.spawn(kind, at(-2300 + place % 10 * 200, -2300 + place / 10 * 200));
    }
    scene
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn saving_and_loading_changes_nothing(script in vec((deeds(-2500_f32..2500.0), 0..3_u32, 0..50_u32), 25)) {
        let (mut plain, mut reloaded) = (busy_scene(), busy_scene());
        for (deed, before, after) in &script {
            for (scene, reloads) in [(&mut plain, false), (&mut reloaded, true)] {
                apply(scene, deed);
                (0..*before).for_each(|_| scene.cx().step());
                if reloads {
                    scene.reload();
                }
                (0..*after).for_each(|_| scene.cx().step());
            }
            prop_assert!(plain.host.events == reloaded.host.events, "events differ after {deed:?}");
        }
        prop_assert!(plain.save() == reloaded.save());
    }

    #[test]
    fn wild_numbers_leave_every_unit_on_the_map(
        script in vec(deeds(select(&[f32::NAN, f32::INFINITY, -f32::INFINITY, 3e38, -1e12, 2560.0, -2560.0, 0.0, 1e-40][..])), 20),
    ) {
        let mut scene = busy_scene();
        for deed in &script {
            apply(&mut scene, deed);
            scene.run(0.3);
        }
        for (_, unit) in scene.world.units.iter() {
            prop_assert!(scene.world.bounds().contains(unit.position()) && unit.facing.is_finite());
        }
    }
}

/// The grid points that a unit of `size` cells can get to, found the slow and plain way.
fn reachable(scene: &Scene, from: Point, size: i32) -> BTreeSet<(i32, i32)> {
    let fits = |(x, y): (i32, i32)| {
        let mut cells =
            (0..size * size).map(|cell| at((x + cell % size) * 32 + 16, (y + cell / size) * 32 + 16));
        cells.all(|cell| !scene.world.pathing.blocks_at(cell).contains(Blocks::WALK))
    };
    let (mut found, mut pending) = (BTreeSet::new(), vec![(from - at(size - 1, size - 1) * 16.0).cell()]);
    while let Some((x, y)) = pending.pop() {
        if fits((x, y)) && found.insert((x, y)) {
            pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_walker_gets_as_near_as_any_path_allows(
        walls in vec((-70..64, -70..64, 1..40, 1..4, any::<bool>()), 30..140),
        (size, kind) in select(&[(1, b"tiny"), (2, b"walk"), (3, b"wide"), (4, b"huge")][..]),
        stops in vec((-2040..2040, -2040..2040), 4),
    ) {
        let mut scene = Scene::on(Terrain::flat(32, 32));
        for (x, y, long, short, lies) in walls {
            let (width, height) = if lies { (long, short) } else { (short, long) };
            scene.wall(area(x * 32, y * 32, (x + width) * 32, (y + height) * 32));
        }
        let unit = scene.spawn(kind, at(stops[0].0, stops[0].1));
        let spots = reachable(&scene, scene.place_of(unit), size);
        for goal in stops[1..].iter().map(|&(x, y)| at(x, y)) {
            scene.walk(unit, goal);
            let gaps = spots.iter().map(|&(x, y)| (at(x, y) * 32.0 + at(size, size) * 16.0).distance(goal));
            let (least, gap) = (gaps.fold(f32::MAX, f32::min), scene.place_of(unit).distance(goal));
            prop_assert!(gap <= if least < 16.0 { 0.0 } else { least + 46.0 }, "{gap} from {goal:?}, not {least}");
        }
    }
}
