//! What fog does to fights and to players' commands.

use muster_sim::{Alliance, Command, OrderId, Queue, UnitId};

use super::*;

const NEUTRAL_HOSTILE: u8 = 12;

/// An archer of `owner` at cell (0, 0), and a target three cells east that is in range behind a tree.
fn ambush(owner: u8) -> (Scene, UnitId, UnitId) {
    let mut scene = Scene::new();
    scene.plant(b"LTlt", cell(1, 0), 0.0);
    let (archer, target) =
        (scene.spawn_for(owner, b"bows", cell(0, 0)), scene.spawn_for(1, b"post", cell(3, 0)));
    (scene, archer, target)
}

#[test]
fn a_unit_acquires_only_what_its_side_sees() {
    let (mut scene, archer, _) = ambush(0);
    scene.run(3.0);
    assert_eq!(scene.swings_of(archer), []);
    scene.spawn_for(2, b"walk", cell(3, 2));
    scene.cx().set_alliance(player(0), player(2), Alliance::Passive, true);
    scene.cx().set_alliance(player(2), player(0), Alliance::SharedVision, true);
    scene.run_until(3.0, |scene| !scene.swings_of(archer).is_empty());
}

#[test]
fn creeps_fight_whatever_the_fog() {
    let (mut scene, archer, _) = ambush(NEUTRAL_HOSTILE);
    scene.run_until(2.0, |scene| !scene.swings_of(archer).is_empty());
}

#[test]
fn a_chosen_target_is_given_up_once_it_is_out_of_sight() {
    let mut scene = Scene::new();
    let archer = scene.spawn(b"bows", cell(0, 0));
    let target = scene.spawn_for(1, b"post", cell(3, 0));
    scene.run_until(2.0, |scene| !scene.swings_of(archer).is_empty());
    scene.cx().shift(target, cell(25, 0));
    scene.run(5.0);
    assert_eq!(scene.place_of(archer), cell(0, 0));
}

#[test]
fn a_player_can_neither_select_nor_target_an_unseen_unit() {
    let (mut scene, archer, target) = ambush(0);
    for is_seen in [false, true] {
        scene.world.vision.is_fog_off = is_seen;
        scene.refresh();
        let order = on(OrderId::ATTACK, target);
        scene.cx().command(player(0), Command::Order { units: vec![archer], order, queue: Queue::Replace });
        scene.cx().command(player(0), Command::Select(vec![target]));
        assert_eq!(scene.unit(archer).current_order(), is_seen.then_some(order));
        assert_eq!(scene.world.players[player(0)].selection().len(), usize::from(is_seen));
    }
}

#[test]
fn a_building_can_be_targeted_under_fog_but_not_under_the_mask() {
    let mut scene = Scene::new();
    let (archer, hut) = (scene.spawn(b"bows", cell(0, 0)), scene.spawn_for(1, b"hut4", cell(25, 0)));
    let order = on(OrderId::ATTACK, hut);
    for is_explored in [false, true] {
        scene.world.vision.is_mask_off = is_explored;
        scene.cx().command(player(0), Command::Order { units: vec![archer], order, queue: Queue::Replace });
        assert_eq!(scene.unit(archer).current_order(), is_explored.then_some(order));
    }
}

/// Player 1's archer has just loosed one arrow at player 0's blind unit.
fn sniped() -> (Scene, UnitId, UnitId) {
    let mut scene = Scene::new();
    let (victim, sniper) = (scene.spawn(b"post", cell(0, 0)), scene.spawn_for(1, b"bows", cell(3, 0)));
    scene.set_sight(victim, 0.0, 0.0);
    scene.order(sniper, on(OrderId::ATTACK, victim));
    scene.run_until(3.0, |scene| scene.world.can_see(player(0), sniper));
    scene.world.pause(sniper, true);
    (scene, victim, sniper)
}

#[test]
fn a_shot_reveals_its_shooter_to_the_victim_alone_for_the_flash_time() {
    let (mut scene, _, sniper) = sniped();
    assert_eq!(scene.swings_of(sniper).len(), 1);
    assert!(!scene.world.can_see(player(2), sniper));
    assert_eq!(scene.seen(), Cells::from([(3, 0), (2, 0), (3, -1), (2, -1)]));
    let rest = scene.run_until(4.0, |scene| !scene.world.can_see(player(0), sniper));
    assert!((2.6..=3.0).contains(&rest), "{rest}");
}

#[test]
fn a_second_reveal_replaces_the_first() {
    let (mut scene, victim, sniper) = sniped();
    scene.cx().shift(sniper, cell(-3, 0));
    scene.world.pause(sniper, false);
    scene.order(sniper, on(OrderId::ATTACK, victim));
    scene.run_until(2.4, |scene| scene.sees(-3, 0));
    scene.refresh();
    assert!(!scene.sees(3, 0));
}

#[test]
fn a_revealed_attacker_is_fought() {
    let mut scene = Scene::new();
    let (victim, sniper) = (scene.spawn(b"axes", cell(0, 0)), scene.spawn_for(1, b"bows", cell(3, 0)));
    scene.set_sight(victim, 0.0, 0.0);
    scene.order(sniper, on(OrderId::ATTACK, victim));
    scene.run_until(6.0, |scene| !scene.swings_of(victim).is_empty());
}
