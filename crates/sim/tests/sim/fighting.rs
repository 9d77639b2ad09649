//! Orders to attack, and what units do unbidden.

use muster_rules::Blocks;
use muster_sim::{Order, OrderId, Queue, Target, Widget};

use crate::scene::*;

#[test]
fn an_attacker_closes_to_its_range_and_swings_at_its_cooldown() {
    for order in [OrderId::ATTACK, OrderId::SMART] {
        let mut scene = Scene::new();
        let (unit, post) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"post", at(1000, 0)));
        scene.order(unit, on(order, post));
        scene.run_until(30.0, |scene| scene.swings_of(unit).len() == 21);
        assert_near(scene.place_of(unit).x, 1000.0 - 60.0 - 24.0 - 20.0 + 3.0, 3.5);
        let swings = scene.swings_of(unit);
        assert_near((swings[20] - swings[0]).seconds(), 20.0 * 0.81, 0.026);
        assert_eq!(scene.unit(post).life(), 100_000.0 - 20.0 * 20.0);
    }
}

#[test]
fn an_attacker_turns_to_its_target_first() {
    let mut scene = Scene::new();
    let (unit, post) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"post", at(-80, 0)));
    scene.cx().change_stats(unit, |stats| stats.turn_rate = 0.06);
    scene.order(unit, on(OrderId::ATTACK, post));
    let turn = std::f32::consts::PI - RULES.constants.attack_half_angle;
    assert_near(scene.run_until(3.0, |scene| !scene.swings_of(unit).is_empty()), turn / 2.0, 0.03);
}

#[test]
fn a_chaser_catches_a_slower_unit() {
    let mut scene = Scene::new();
    scene.wall_with_gap(4);
    let (unit, prey) = (scene.spawn(b"axes", at(-1400, 900)), scene.spawn_for(1, b"post", at(-800, 900)));
    scene.send(&[prey], at(4000, 3000));
    scene.order(unit, on(OrderId::ATTACK, prey));
    scene.run_until(14.0, |scene| scene.unit(prey).life() < 100_000.0);
    assert!(scene.place_of(unit).x > 128.0);
}

#[test]
fn melee_attackers_spread_round_their_target() {
    for (target, count) in [(b"post", 9), (b"hut4", 12)] {
        let mut scene = Scene::new();
        let target = scene.spawn_for(1, target, at(0, 0));
        scene.cx().change_stats(target, |stats| stats.max_life = 100_000.0);
        scene.cx().set_life(Widget::Unit(target), 100_000.0);
        let gang = scene.crowd(0, b"axes", at(-800, 0), count);
        gang.iter().for_each(|&id| scene.order(id, on(OrderId::ATTACK, target)));
        scene.run(8.0);
        assert_eq!(gang.iter().filter(|&&id| !scene.swings_of(id).is_empty()).count(), count);
        assert!(gang.iter().any(|&id| scene.place_of(id).x > 40.0));
        assert!(scene.worst_overlap(&gang) <= 2.0, "{}", scene.worst_overlap(&gang));
    }
}

#[test]
fn archers_shoot_across_a_wall_that_stops_axes() {
    let mut scene = Scene::new();
    scene.wall_with_gap(0);
    let post = scene.spawn_for(1, b"post", at(300, 0));
    let [archer, axeman] = [b"bows", b"axes"].map(|kind| scene.spawn(kind, at(-2500, 1500)));
    [archer, axeman].into_iter().for_each(|id| scene.order(id, on(OrderId::ATTACK, post)));
    scene.run(16.0);
    assert!(scene.unit(post).life() < 100_000.0 && scene.swings_of(axeman).is_empty());

    scene.clear(area(0, 1024, 128, 1152));
    scene.run_until(12.0, |scene| !scene.swings_of(axeman).is_empty());
}

#[test]
fn a_unit_on_hold_strikes_only_what_is_in_reach() {
    let mut scene = Scene::new();
    let (unit, post) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"post", at(200, 0)));
    scene.order(unit, Order::immediate(OrderId::HOLD_POSITION));
    scene.run(3.0);
    assert!(scene.swings_of(unit).is_empty());
    scene.cx().shift(post, at(90, 0));
    scene.run_until(1.0, |scene| !scene.swings_of(unit).is_empty());
    scene.walk(post, at(350, 0));
    scene.run(2.0);
    assert_eq!(scene.place_of(unit), at(0, 0));
    assert_eq!(scene.unit(unit).current_order(), Some(Order::immediate(OrderId::HOLD_POSITION)));
}

#[test]
fn an_idle_unit_kills_what_comes_near_and_goes_back() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"axes", at(0, 0));
    let victim = scene.spawn_for(1, b"walk", at(460, 0));
    scene.run(2.0);
    assert_eq!(scene.place_of(unit), at(0, 0));
    scene.cx().shift(victim, at(430, 0));
    scene.run_until(30.0, |scene| !scene.unit(victim).is_alive());
    scene.run(3.0);
    assert!(scene.place_of(unit).length() <= 48.0);
}

#[test]
fn an_attack_move_clears_the_way_and_arrives() {
    let mut scene = Scene::new();
    scene.wall_with_gap(3);
    let army = scene.crowd(0, b"axes", at(-1200, 0), 24);
    let guards = [at(64, 48), at(900, 200)].map(|spot| scene.spawn_for(1, b"axes", spot));
    scene.order(guards[0], Order::immediate(OrderId::HOLD_POSITION));
    army.iter().for_each(|&id| scene.order(id, to(OrderId::ATTACK, at(2000, 0))));
    scene.run(70.0);
    assert!(guards.iter().all(|&id| scene.world.units.get(id).is_none_or(|guard| !guard.is_alive())));
    for unit in army.iter().filter_map(|&id| scene.world.units.get(id)).filter(|unit| unit.is_alive()) {
        assert!(unit.position().is_within(300.0, at(2000, 0)), "{:?}", unit.position());
        assert_eq!(unit.current_order(), None);
    }
}

#[test]
fn two_armies_fight_until_one_is_dead() {
    let mut scene = Scene::new();
    for (owner, x) in [(0, -700), (1, 700)] {
        let mut army = scene.crowd(owner, b"axes", at(x, 0), 30 + 10 * usize::from(owner));
        army.extend(scene.crowd(owner, b"bows", at(x * 3 / 2, 0), 15));
        army.iter().for_each(|&id| scene.order(id, to(OrderId::ATTACK, at(-x, 0))));
    }
    scene.run_until(120.0, |scene| {
        scene.world.units.iter().all(|(_, unit)| unit.owner() == player(1) || !unit.is_alive())
    });
    assert!(scene.world.tally.deaths > 55);
}

#[test]
fn melee_cannot_be_ordered_at_a_flyer() {
    let mut scene = Scene::new();
    let (unit, bird) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"bird", at(50, 0)));
    assert!(!scene.cx().issue(unit, on(OrderId::ATTACK, bird), Queue::Replace));
    scene.run(2.0);
    assert!(scene.swings_of(unit).is_empty());
}

#[test]
fn a_gate_is_broken_and_then_walked_through() {
    let mut scene = Scene::new();
    scene.wall(area(-64, -4096, 64, 4096));
    scene.clear(area(-64, -320, 64, 320));
    let gate = scene.plant(b"gate", at(0, 0), 0.0);
    let unit = scene.spawn(b"axes", at(-900, 900));
    scene.order(unit, Order { id: OrderId::ATTACK, target: Target::Widget(Widget::Destructable(gate)) });
    scene.cx().issue(unit, to(OrderId::MOVE, at(900, 0)), Queue::Append);
    scene.finish(&[unit], Blocks::WALK, 20.0);
    assert_eq!(scene.place_of(unit), at(900, 0));
}

#[test]
fn a_fight_saves_the_same_bytes_after_a_load_at_any_step() {
    let mut scene = Scene::new();
    let (units, post) = (scene.crowd(0, b"axes", at(0, 0), 3), scene.spawn_for(1, b"post", at(150, 0)));
    scene.cx().change_stats(units[1], |stats| stats.armor = 7.0);
    units.iter().for_each(|&unit| scene.order(unit, on(OrderId::ATTACK, post)));
    for step in 0..100 {
        scene.cx().step();
        let before = scene.save();
        scene.reload();
        assert!(scene.save() == before, "step {step}");
    }
    let is_armored = |&unit: &_| scene.unit(unit).stats().armor == 7.0;
    assert_eq!(units.iter().map(is_armored).collect::<Vec<_>>(), [false, true, false]);
}
