use egui::{Key, Modifiers, PointerButton};
use muster_client::card::Action;
use muster_client::hud::Hotspot;
use muster_rules::Rawcode;

use crate::player::{Player, unit};

fn army() -> Player {
    let units =
        [("hfoo", -300, 0), ("hfoo", -100, 0), ("hmpr", 100, 0), ("hhou", 450, 150), ("hfoo", 4000, 0)];
    Player::new(&(units.map(|(kind, x, y)| unit(0, kind, x, y)).concat() + &unit(15, "hpea", 0, 300)))
}

#[test]
fn a_click_selects_and_shift_adds_and_removes() {
    let mut player = army();
    let footmen = player.units(b"hfoo");
    player.click(player.on(footmen[0]));
    assert_eq!(player.selection(), footmen[..1]);
    player.holding(Modifiers::SHIFT, |player| player.click(player.on(footmen[1])));
    assert_eq!(player.selection(), footmen[..2]);
    player.holding(Modifiers::SHIFT, |player| player.click(player.on(footmen[0])));
    assert_eq!(player.selection(), footmen[1..2]);
    player.click(player.at(0.0, -250.0));
    assert_eq!(player.selection(), footmen[1..2], "a click on the ground keeps the selection");
}

#[test]
fn a_box_takes_own_troops_before_buildings_and_strangers() {
    let mut player = army();
    player.select_all();
    assert_eq!(player.selection(), [&player.units(b"hfoo")[..2], &player.units(b"hmpr")].concat());
    player.drag(PointerButton::Primary, player.at(300.0, 0.0), player.at(600.0, 400.0));
    assert_eq!(player.selection(), player.units(b"hhou"));
}

#[test]
fn a_double_click_takes_the_type_on_the_screen() {
    let mut player = army();
    let footmen = player.units(b"hfoo");
    (0..2).for_each(|_| player.click(player.on(footmen[0])));
    assert_eq!(player.selection(), footmen[..2]);
}

#[test]
fn tab_moves_the_card_through_subgroups() {
    let mut player = army();
    player.select_all();
    let heal = Hotspot::Button(Action::Ability(Rawcode::new(b"Ahea")));
    let shows_heal = [(); 3].map(|()| {
        player.press(Key::Tab);
        player.session().hud().rect_of(heal).is_some()
    });
    assert!(shows_heal[0] != shows_heal[1] && shows_heal[0] == shows_heal[2]);
}

#[test]
fn a_control_group_is_recalled_and_a_second_press_looks_at_it() {
    let mut player = army();
    let (footman, farm) = (player.units(b"hfoo")[0], player.units(b"hhou")[0]);
    player.click(player.on(footman));
    player.holding(Modifiers::COMMAND, |player| player.press(Key::Num3));
    player.click(player.on(farm));
    player.press(Key::Num3);
    assert_eq!((player.selection(), player.camera().x), (vec![footman], 0.0));
    player.press(Key::Num3);
    assert_eq!(player.camera(), player.unit(footman).position());
}

#[test]
fn an_icon_of_the_selection_picks_its_unit_out() {
    let mut player = army();
    player.select_all();
    let footman = player.units(b"hfoo")[1];
    (0..2).for_each(|_| {
        if player.selection().len() > 1 {
            player.click(player.hotspot(Hotspot::Member(footman)));
        }
    });
    assert_eq!(player.selection(), [footman]);
}

#[test]
fn an_enemy_that_walks_into_the_fog_leaves_the_selection() {
    let leave = "call IssuePointOrder(bj_lastCreatedUnit, \"move\", 6000, 0)";
    let mut player = Player::new(&(unit(0, "hhou", -500, 0) + &unit(1, "hpea", 100, 0) + leave));
    let stranger = player.units(b"hpea")[0];
    player.click(player.on(stranger));
    assert_eq!(player.selection(), [stranger]);
    player.wait(6.0);
    assert_eq!(player.selection(), []);
}

#[test]
fn a_control_group_loses_a_unit_that_changes_sides() {
    let defect = "call TriggerSleepAction(1)\ncall SetUnitOwner(bj_lastCreatedUnit, Player(1), true)\ncall SetUnitX(bj_lastCreatedUnit, 3000)";
    let mut player = Player::new(&(unit(0, "hfoo", 0, 0) + defect));
    player.select_all();
    player.holding(Modifiers::COMMAND, |player| player.press(Key::Num1));
    player.wait(2.0);
    (0..2).for_each(|_| player.press(Key::Num1));
    assert_eq!((player.selection(), player.camera().x), (vec![], 0.0));
}
