use egui::{Key, Modifiers};
use muster_client::card::{Action, Page};
use muster_client::hud::Hotspot;
use muster_rules::Rawcode;
use muster_sim::{OfferKind, OrderId, PlayerState, Point, Target, Widget};

use crate::player::{Player, unit};

const RICH: &str = "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)\n";

fn offer(kind: OfferKind, id: &[u8; 4]) -> Hotspot {
    Hotspot::Button(Action::Offer { kind, id: Rawcode::new(id), hero: None })
}

fn is_near(target: Target, x: f32, y: f32) -> bool {
    matches!(target, Target::Point(point) if point.is_within(4.0, Point::new(x, y)))
}

#[test]
fn a_right_click_goes_where_it_points_and_shift_queues() {
    let mut player = Player::new(&unit(0, "hfoo", 0, 0));
    let footman = player.units(b"hfoo")[0];
    player.select_all();
    player.right_click(player.at(600.0, 400.0));
    player.holding(Modifiers::SHIFT, |player| player.right_click(player.at(-500.0, -200.0)));
    assert!(is_near(player.unit(footman).current_order().unwrap().target, 600.0, 400.0));
    assert!(is_near(player.unit(footman).queued_orders().next().unwrap().target, -500.0, -200.0));
}

#[test]
fn a_then_a_click_is_an_attack_move_and_escape_cancels_the_aim() {
    let mut player = Player::new(&unit(0, "hfoo", 0, 0));
    let footman = player.units(b"hfoo")[0];
    player.select_all();
    player.press(Key::A);
    player.press(Key::Escape);
    player.click(player.at(600.0, 0.0));
    assert_eq!(player.unit(footman).current_order(), None);
    player.press(Key::A);
    player.click(player.at(600.0, 0.0));
    let order = player.unit(footman).current_order().unwrap();
    assert!(order.id == OrderId::ATTACK && is_near(order.target, 600.0, 0.0));
}

#[test]
fn a_right_click_on_an_enemy_targets_it() {
    let mut player = Player::new(&(unit(0, "hfoo", -600, 0) + &unit(1, "hhou", 500, 0)));
    let (footman, farm) = (player.units(b"hfoo")[0], player.units(b"hhou")[0]);
    player.select_all();
    player.right_click(player.on(farm));
    assert_eq!(player.unit(footman).current_order().unwrap().target, Target::Widget(Widget::Unit(farm)));
}

#[test]
fn the_minimap_takes_orders_and_moves_the_camera() {
    let mut player = Player::new(&unit(0, "hfoo", 0, 0));
    player.select_all();
    let map = player.session().hud().rect_of(Hotspot::Minimap).unwrap();
    let north_east = map.lerp_inside(egui::vec2(0.75, 0.25));
    player.right_click(north_east);
    assert!(is_near(player.unit(player.selection()[0]).current_order().unwrap().target, 4096.0, 4096.0));
    player.click(north_east);
    assert!(player.camera().is_within(4.0, Point::new(4096.0, 4096.0)));
}

#[test]
fn a_building_is_placed_from_the_build_page_but_not_on_another() {
    let mut player = Player::new(&(unit(0, "hpea", 0, 0) + &unit(0, "hbar", -500, 0) + RICH));
    player.select_all();
    player.press(Key::B);
    player.click(player.hotspot(offer(OfferKind::Build, b"hhou")));
    player.click(player.at(-500.0, 0.0));
    assert_eq!(player.session().notice(), Some("There is no room to build there."));
    player.click(player.at(256.0, 0.0));
    player.wait(3.0);
    assert_eq!(player.unit(player.units(b"hhou")[0]).position(), Point::new(256.0, 0.0));
}

#[test]
fn training_is_refused_with_a_reason_or_queued_and_cancelled() {
    let mut poor = Player::new(&(unit(0, "hbar", 0, 0) + &unit(0, "hhou", 3000, 0)));
    poor.select_all();
    poor.click(poor.hotspot(offer(OfferKind::Train, b"hfoo")));
    assert_eq!(poor.session().notice(), Some("That needs more gold."));

    let mut player = Player::new(&(unit(0, "hbar", 0, 0) + &unit(0, "hhou", 3000, 0) + RICH));
    let barracks = player.units(b"hbar")[0];
    player.select_all();
    (0..2).for_each(|_| player.click(player.hotspot(offer(OfferKind::Train, b"hfoo"))));
    player.click(player.hotspot(Hotspot::Queued(barracks, 1)));
    assert_eq!(player.world().production_queue(barracks).len(), 1);
    player.press(Key::Escape);
    assert_eq!(player.world().players[Default::default()].state(PlayerState::Gold), 1000);
}

#[test]
fn a_hero_learns_a_skill_and_then_has_its_button() {
    let mut player = Player::new(&unit(0, "Hmkg", 0, 0));
    player.press(Key::F1);
    player.click(player.hotspot(Hotspot::Button(Action::Open(Page::Learn))));
    player.click(player.hotspot(offer(OfferKind::Learn, b"AHtb")));
    player.hotspot(Hotspot::Button(Action::Ability(Rawcode::new(b"AHtb"))));
    assert_eq!(player.unit(player.selection()[0]).hero().unwrap().skill_points, 0);
}

#[test]
fn items_are_bought_moved_used_and_dropped() {
    let shop = unit(15, "nmrk", 0, 320) + "call AddItemToStock(bj_lastCreatedUnit, 'phea', 2, 2)\n";
    let mut player = Player::new(
        &(shop
            + &unit(0, "Hmkg", 0, 0)
            + "call SetWidgetLife(bj_lastCreatedUnit, 100)\ncall UnitAddItemById(bj_lastCreatedUnit, 'phea')\n"
            + RICH),
    );
    let (hero, slot) = (player.units(b"Hmkg")[0], |slot| Hotspot::Button(Action::UseItem(slot)));
    let filled = |player: &Player| player.unit(hero).inventory().map(|item| u8::from(item.is_some()));
    player.click(player.on(player.units(b"nmrk")[0]));
    player.click(player.hotspot(offer(OfferKind::SellItem, b"phea")));
    assert_eq!((filled(&player), player.session().notice()), ([1, 1, 0, 0, 0, 0], None));
    player.press(Key::F1);
    player.right_click(player.hotspot(slot(1)));
    player.click(player.hotspot(slot(4)));
    assert_eq!(filled(&player), [1, 0, 0, 0, 1, 0]);
    player.click(player.hotspot(slot(0)));
    assert!(player.unit(hero).life() > 300.0);
    player.right_click(player.hotspot(slot(4)));
    player.click(player.at(-200.0, -100.0));
    player.wait(2.0);
    assert_eq!(
        (filled(&player), player.world().items.iter().filter(|(_, it)| it.lies_about()).count()),
        ([0; 6], 1)
    );
}

#[test]
fn letting_go_of_shift_ends_the_aim_and_keeps_the_queue() {
    let mut player = Player::new(&unit(0, "hfoo", 0, 0));
    player.select_all();
    player.press(Key::M);
    player.holding(Modifiers::SHIFT, |player| player.click(player.at(600.0, 0.0)));
    player.click(player.at(-600.0, 0.0));
    assert!(is_near(player.unit(player.selection()[0]).current_order().unwrap().target, 600.0, 0.0));
}
