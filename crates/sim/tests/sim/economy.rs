//! What a client sees of offers, queues and items, and what its commands do.

use muster_rules::Rawcode;
use muster_sim::{
    Aim, Command, Offer, OfferKind, Order, OrderId, PlayerState, Price, Queue, Refusal, Stock, Target, Time,
    UnitId, Widget,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::scene::*;

fn funded() -> Scene {
    let mut scene = Scene::new();
    for (state, amount) in
        [(PlayerState::Gold, 5000), (PlayerState::Lumber, 5000), (PlayerState::FoodCap, 40)]
    {
        scene.cx().set_player_state(player(0), state, amount);
    }
    scene
}

fn offer(scene: &Scene, unit: UnitId, id: &[u8; 4]) -> Offer {
    scene.world.offers(unit, player(0)).into_iter().find(|offer| offer.id == Rawcode::new(id)).unwrap()
}

fn send(scene: &mut Scene, unit: UnitId, order: Order) {
    scene.cx().command(player(0), Command::Order { units: vec![unit], order, queue: Queue::Replace });
}

fn take_up(scene: &mut Scene, unit: UnitId, id: &[u8; 4]) {
    let order = offer(scene, unit, id).order;
    send(scene, unit, order);
}

#[test]
fn offers_say_what_they_cost_and_lack() {
    let mut scene = funded();
    let barracks = scene.spawn(b"hbar", at(0, 0));
    scene.spawn(b"hlum", at(1024, 0));
    let knight = offer(&scene, barracks, b"hkni");
    assert_eq!(knight.price, Price { gold: 245, lumber: 60, food: 4, hero_tokens: 0 });
    assert_eq!((knight.kind, knight.refusal), (OfferKind::Train, Some(Refusal::NotResearched)));
    assert_eq!(knight.missing, [b"hcas", b"hbla"].map(|id| (Rawcode::new(id), 1)));
    assert_eq!(scene.world.offers(barracks, player(1)), []);

    let hero = scene.spawn(b"Hmkg", at(0, 900));
    let avatar = offer(&scene, hero, b"AHav");
    assert_eq!((avatar.required_level, avatar.refusal), (6, Some(Refusal::LevelTooLow)));
}

#[test]
fn a_queue_shows_progress_and_any_entry_can_be_cancelled() {
    let mut scene = funded();
    let barracks = scene.spawn(b"hbar", at(0, 0));
    [b"hfoo", b"Rhde", b"hfoo"].into_iter().for_each(|id| take_up(&mut scene, barracks, id));
    scene.run(5.0);
    scene.cx().command(player(1), Command::Cancel { unit: barracks, entry: 0 });
    scene.cx().command(player(0), Command::Cancel { unit: barracks, entry: 1 });
    let queue =
        scene.world.production_queue(barracks).into_iter().map(|it| (it.kind, it.progress, it.has_started));
    assert_eq!(Vec::from_iter(queue), [(OfferKind::Train, 0.25, true), (OfferKind::Train, 0.0, false)]);
    assert_eq!(scene.world.players[player(0)].state(PlayerState::Gold), 5000 - 270);
}

#[test]
fn a_player_buys_uses_moves_and_pawns_by_command() {
    let mut scene = funded();
    let (vault, hero) = (scene.spawn(b"hvlt", at(0, 0)), scene.spawn(b"Hpal", at(350, 0)));
    scene.run(0.5);
    assert_eq!(scene.world.patron(vault, player(0)), Some(hero));
    [b"phea", b"phea"].into_iter().for_each(|id| take_up(&mut scene, vault, id));
    let interval = Time::from_seconds(120.0);
    assert_eq!(
        offer(&scene, vault, b"phea").stock,
        Some(Stock { count: 1, most: 3, next_in: Some(interval), interval })
    );

    let usage = scene.world.item_use(hero, 0).unwrap();
    assert_eq!((usage.aim, usage.refusal), (Aim::Nothing, Some(Refusal::FullLife)));
    scene.cx().set_life(Widget::Unit(hero), 100.0);
    send(&mut scene, hero, Order::immediate(usage.order));
    assert_eq!(scene.world.check_item_use(hero, 1, Target::None), Err(Refusal::CoolingDown));

    let item = scene.unit(hero).inventory()[1].unwrap();
    send(
        &mut scene,
        hero,
        Order { id: OrderId::move_to_slot(4), target: Target::Widget(Widget::Item(item)) },
    );
    assert_eq!(scene.world.item_use(hero, 4).unwrap().cooldown_left, Time::from_seconds(20.0));
    let target = Target::Widget(Widget::Unit(vault));
    scene.cx().command(player(0), Command::HandOver { unit: hero, item, target, queue: Queue::Replace });
    scene.run(0.5);
    assert_eq!(scene.world.players[player(0)].state(PlayerState::Gold), 5000 - 300 + 75);
}

#[test]
fn a_dead_hero_can_be_named_in_a_command() {
    let mut scene = funded();
    let (altar, hero) = (scene.spawn(b"halt", at(0, 0)), scene.spawn(b"Hpal", at(3500, 3500)));
    scene.cx().kill(hero, None);
    scene.run(6.0);
    let revival = scene.world.offers(altar, player(0)).pop().unwrap();
    send(&mut scene, altar, revival.order);
    assert_eq!(scene.world.production_queue(altar)[0].hero, Some(hero));
}

#[test]
fn five_workers_keep_a_mine_busy() {
    let mut scene = Scene::new();
    scene.spawn(b"htow", at(0, 0));
    let mine = scene.spawn_for(15, b"ngol", at(768, 0));
    scene
        .crowd(0, b"hpea", at(400, 0), 5)
        .into_iter()
        .for_each(|id| scene.order(id, on(OrderId::SMART, mine)));
    scene.run(60.0);
    let gold = scene.world.players[player(0)].state(PlayerState::Gold);
    assert!((500..=600).contains(&gold), "{gold}");
}

fn town() -> (Scene, Vec<UnitId>) {
    let mut scene = funded();
    let places =
        [(b"hvlt", 0, 0), (b"halt", 768, 0), (b"hbar", -768, 0), (b"hwtw", 0, -512), (b"Hmkg", 0, 300)];
    let units = places.map(|(kind, x, y)| scene.spawn(kind, at(x, y))).to_vec();
    (scene, units)
}

fn act(scene: &mut Scene, unit: UnitId, deed: usize, choice: usize) {
    let offers = scene.world.offers(unit, player(0));
    match deed {
        0 => scene.cx().command(player(0), Command::Cancel { unit, entry: choice % 3 }),
        1 => send(scene, unit, Order::immediate(OrderId::use_slot(choice % 6))),
        2 => {
            if let Some(life) = scene.world.life(Widget::Unit(unit)) {
                scene.cx().set_life(Widget::Unit(unit), life - 300.0);
            }
        }
        _ if offers.is_empty() => {}
        _ => {
            let offer = &offers[choice % offers.len()];
            assert_eq!(
                scene.cx().issue(unit, offer.order, Queue::Replace),
                offer.refusal.is_none(),
                "{offer:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn offers_tell_the_truth_and_saves_change_nothing(script in vec((0..5_usize, 0..8_usize, 0..60_usize, 0..60_u32), 40)) {
        let ((mut plain, units), (mut reloaded, _)) = (town(), town());
        for (number, &(unit, deed, choice, steps)) in script.iter().enumerate() {
            for scene in [&mut plain, &mut reloaded] {
                act(scene, units[unit], deed, choice);
                (0..=steps).for_each(|_| scene.cx().step());
            }
            if number % 5 == 0 {
                reloaded.reload();
            }
        }
        prop_assert!(plain.save() == reloaded.save());

        units.iter().for_each(|&unit| plain.cx().remove_unit(unit));
        let eaten = plain.world.living_units(player(0)).map(|unit| plain.world.rules.units.get(unit.kind()).food_used);
        prop_assert_eq!(plain.world.players[player(0)].state(PlayerState::FoodUsed), eaten.sum::<i32>());
    }
}
