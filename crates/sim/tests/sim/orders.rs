//! Orders that take a unit somewhere, and how they queue.

use muster_rules::Blocks;
use muster_sim::{Command, Event, Order, OrderId, Queue, UnitEvent};

use crate::scene::*;

#[test]
fn queued_commands_run_in_turn_and_each_is_announced_as_it_starts() {
    let mut scene = Scene::new();
    (scene.world.vision.is_fog_off, scene.world.vision.is_mask_off) = (true, true);
    let (unit, victim) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"walk", at(500, 1100)));
    let orders = [
        to(OrderId::MOVE, at(500, 0)),
        to(OrderId::SMART, at(500, 500)),
        on(OrderId::ATTACK, victim),
        to(OrderId::ATTACK, at(0, 500)),
        Order::immediate(OrderId::HOLD_POSITION),
    ];
    for order in orders {
        scene.cx().command(player(0), Command::Order { units: vec![unit], order, queue: Queue::Append });
    }
    assert_eq!(scene.unit(unit).queued_orders().len(), 4);
    scene.run_until(50.0, |scene| scene.unit(unit).current_order() == Some(orders[4]));
    let heard = scene.host.events.iter().filter_map(|(_, event)| match event {
        Event::Unit(_, UnitEvent::Ordered(order)) => Some(*order),
        _ => None,
    });
    assert_eq!(heard.collect::<Vec<_>>(), orders);
    assert_eq!((scene.place_of(unit), scene.world.tally.deaths), (at(0, 500), 1));
}

#[test]
fn stop_drops_the_queue_and_others_cannot_give_orders() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"walk", at(0, 0));
    let command = |order, queue| Command::Order { units: vec![unit], order, queue };
    for goal in [at(1000, 0), at(0, 1000)] {
        scene.cx().command(player(0), command(to(OrderId::MOVE, goal), Queue::Append));
    }
    scene.cx().command(player(1), command(Order::immediate(OrderId::STOP), Queue::Replace));
    scene.run(1.0);
    scene.cx().command(player(0), command(Order::immediate(OrderId::STOP), Queue::Replace));
    scene.run(3.0);
    assert_eq!((scene.place_of(unit), scene.unit(unit).current_order()), (at(200, 0), None));
}

#[test]
fn a_queued_order_whose_target_has_gone_is_skipped() {
    let mut scene = Scene::new();
    let (unit, victim) = (scene.spawn(b"axes", at(0, 0)), scene.spawn_for(1, b"walk", at(0, 2000)));
    for order in [to(OrderId::MOVE, at(300, 0)), on(OrderId::ATTACK, victim), to(OrderId::MOVE, at(600, 0))] {
        assert!(scene.cx().issue(unit, order, Queue::Append));
    }
    scene.cx().remove_unit(victim);
    scene.finish(&[unit], Blocks::WALK, 3.0);
    assert_eq!(scene.place_of(unit), at(600, 0));
}

#[test]
fn a_move_ignores_enemies() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"axes", at(0, 0));
    scene.spawn_for(1, b"post", at(500, 60));
    scene.walk(unit, at(1500, 0));
    assert_eq!((scene.place_of(unit), scene.swings_of(unit).len()), (at(1500, 0), 0));
}

#[test]
fn a_patrol_goes_back_and_forth_and_resumes_after_a_fight() {
    let mut scene = Scene::new();
    let unit = scene.spawn(b"axes", at(0, 0));
    scene.order(unit, to(OrderId::PATROL, at(1000, 0)));
    let round = |scene: &mut Scene| {
        [at(1000, 0), at(0, 0)]
            .map(|end| scene.run_until(40.0, |scene| scene.place_of(unit) == end))
            .iter()
            .sum()
    };
    assert_near(round(&mut scene), 8.2, 0.2);
    scene.spawn_for(1, b"walk", at(500, 300));
    assert!(round(&mut scene) > 20.0);
    assert_eq!(scene.world.tally.deaths, 1);
    assert_near(round(&mut scene), 8.3, 0.2);
}

#[test]
fn a_follower_keeps_up_round_walls_until_its_leader_dies() {
    for order in [OrderId::MOVE, OrderId::SMART] {
        let mut scene = Scene::new();
        scene.wall_with_gap(4);
        let (leader, follower) =
            (scene.spawn(b"walk", at(-500, 2000)), scene.spawn(b"fast", at(-2000, 2000)));
        scene.order(follower, on(order, leader));
        scene.walk(leader, at(2000, 2000));
        scene.run(1.0);
        let range = RULES.constants.follow_range;
        assert!(scene.place_of(follower).is_within(range + 1.0, at(2000, 2000)));
        assert!(!scene.unit(follower).motion().is_moving() && scene.unit(follower).current_order().is_some());
        scene.cx().set_life(muster_sim::Widget::Unit(leader), 0.0);
        scene.finish(&[follower], Blocks::WALK, 0.5);
    }
}

#[test]
fn a_move_to_a_structure_ends_beside_it() {
    let mut scene = Scene::new();
    let (hut, unit) = (scene.spawn(b"hut4", at(1024, 0)), scene.spawn(b"walk", at(0, 0)));
    assert!(!scene.cx().issue(hut, to(OrderId::MOVE, at(0, 0)), Queue::Replace));
    scene.order(unit, on(OrderId::SMART, hut));
    scene.finish(&[unit], Blocks::WALK, 6.0);
    assert_near(scene.place_of(unit).x, 960.0 - 20.0 - RULES.constants.structure_follow_range, 6.0);
}
