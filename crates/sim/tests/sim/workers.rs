//! What a client sees of workers, and that saves change nothing for them or for sappers.

use muster_rules::Rawcode;
use muster_sim::{Order, OrderId, PlayerState, Queue, Refusal, UnitId, Widget};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::scene::*;

const FARM: Rawcode = Rawcode::new(b"hhou");

fn named(name: &str) -> OrderId {
    OrderId::named(name.as_bytes()).unwrap()
}

fn funded() -> Scene {
    let mut scene = Scene::new();
    for resource in [PlayerState::Gold, PlayerState::Lumber] {
        scene.cx().set_player_state(player(0), resource, 300);
    }
    scene
}

#[test]
fn a_worker_is_seen_working_only_while_it_is_at_the_job() {
    let mut scene = funded();
    let (worker, farm) = (scene.spawn(b"hpea", at(0, 0)), Widget::Unit(scene.spawn(b"hhou", at(512, 0))));
    scene.cx().set_life(farm, 480.0);
    scene.order(worker, on(named("repair"), farm.unit().unwrap()));
    let seen = [1.0, 2.0, 3.0].map(|seconds| {
        scene.run(seconds);
        scene.world.work_of(scene.unit(worker))
    });
    assert_eq!(seen, [None, Some(farm), None]);
}

#[test]
fn a_client_can_ask_why_it_cannot_build() {
    let mut scene = funded();
    scene.spawn_for(1, b"hfoo", at(0, 0));
    let (world, owner) = (&scene.world, player(0));
    assert_eq!(world.check_building(owner, FARM), Ok(()));
    assert_eq!(world.check_building(owner, Rawcode::new(b"htow")), Err(Refusal::NoGold));
    assert_eq!(world.check_building(owner, Rawcode::new(b"hbla")), Err(Refusal::NotResearched));
    assert_eq!(world.check_site(owner, FARM, at(0, 0)), Err(Refusal::NoRoom));
    assert_eq!(world.check_site(owner, FARM, at(256, 0)), Ok(()));
}

#[test]
fn only_orders_that_nothing_carries_out_are_listed_as_unmodelled() {
    let mut scene = funded();
    let (goblin, peon) = (scene.spawn(b"ncgb", at(0, 0)), scene.spawn(b"opeo", at(0, 200)));
    let barracks = OrderId(Rawcode::new(b"obar").0);
    assert!(!scene.cx().issue(goblin, Order::immediate(named("selfdestructon")), Queue::Replace));
    assert!(!scene.cx().issue(goblin, to(barracks, at(640, 0)), Queue::Replace));
    assert!(!scene.cx().issue(peon, Order::immediate(named("spies")), Queue::Replace));
    assert_eq!(scene.world.unmodelled.orders, [named("spies")].into());
}

/// Which order, to whom, at whom or where, and the steps that follow.
type Deed = (usize, usize, usize, (i32, i32), u32);

fn play(deeds: &[Deed], reloads: bool) -> Vec<u8> {
    let mut scene = funded();
    let mut actors = scene.crowd(0, b"hpea", at(0, 0), 3);
    actors.extend(scene.crowd(0, b"ngsp", at(-600, 0), 2));
    let engine = scene.spawn(b"hmtt", at(0, 300));
    scene.cx().set_life(Widget::Unit(engine), 400.0);
    scene.crowd(1, b"ncgb", at(900, 900), 2);
    scene.order(actors[0], to(OrderId(FARM.0), at(192, 0)));
    for &(choice, who, whom, (x, y), steps) in deeds {
        let all: Vec<UnitId> = scene.world.units.iter().map(|(id, _)| id).collect();
        let other = all[whom % all.len()];
        let orders = [
            to(OrderId(FARM.0), at(x, y)),
            on(OrderId::SMART, other),
            on(named("selfdestruct"), other),
            Order::immediate(named("repairon")),
        ];
        scene.cx().issue(actors[who], orders[choice], Queue::Replace);
        (0..steps).for_each(|_| scene.cx().step());
        if reloads {
            scene.reload();
        }
    }
    scene.save()
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn reloading_changes_nothing(deeds in vec((0..4_usize, 0..5_usize, 0..64_usize, (-500..500, -500..500), 1..60_u32), 24)) {
        prop_assert!(play(&deeds, false) == play(&deeds, true));
    }
}
