use egui::{Event, Key, pos2};
use muster_client::hud::Hotspot;

use crate::player::{Player, SCREEN, unit};

fn listening(registration: &str, said: &str, setup: &str) -> Player {
    let tell = format!("function Tell takes nothing returns nothing\ncall BJDebugMsg({said})\nendfunction");
    let main = format!(
        "local trigger t = CreateTrigger()\n{setup}\ncall {registration}\ncall TriggerAddAction(t, function Tell)"
    );
    Player::with_functions(&tell, &main)
}

#[test]
fn chat_reaches_triggers_and_is_no_hotkey() {
    let setup = unit(0, "hfoo", 0, 0);
    let mut player = listening(
        "TriggerRegisterPlayerChatEvent(t, Player(0), \"-h\", false)",
        "GetEventPlayerChatString()",
        &setup,
    );
    player.select_all();
    let enter = [true, false].map(|pressed| player.key_event(Key::Enter, pressed));
    player.frame(
        [&enter[..], &[player.key_event(Key::H, true), Event::Text("-héllo".into())], &enter].concat(),
    );
    assert_eq!(player.messages, ["-héllo"]);
    assert_eq!(player.unit(player.selection()[0]).current_order(), None);
}

#[test]
fn keys_reach_triggers() {
    let mut player =
        listening("BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_Q, 0, true)", "\"Q\"", "");
    player.press(Key::W);
    player.press(Key::Q);
    assert_eq!(player.messages, ["Q"]);
}

#[test]
fn a_scripts_own_button_can_be_clicked() {
    let setup = "local framehandle f = BlzCreateFrameByType(\"GLUEBUTTON\", \"b\", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), \"\", 0)
        call BlzFrameSetAbsPoint(f, FRAMEPOINT_CENTER, 0.4, 0.3)
        call BlzFrameSetSize(f, 0.05, 0.05)";
    let mut player =
        listening("BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_CONTROL_CLICK)", "\"clicked\"", setup);
    player.click(pos2(SCREEN.x / 2.0 + 40.0, SCREEN.y / 2.0));
    player.click(pos2(SCREEN.x / 2.0 + 20.0, SCREEN.y / 2.0));
    assert_eq!(player.messages, ["clicked"]);
}

#[test]
fn a_cinematic_takes_the_hud_and_control_but_not_escape() {
    let setup = unit(0, "hfoo", 0, 0) + "call CinematicModeBJ(true, GetPlayersAll())";
    let mut player = listening("TriggerRegisterPlayerEventEndCinematic(t, Player(0))", "\"skipped\"", &setup);
    player.select_all();
    player.press(Key::Escape);
    assert_eq!((player.selection(), player.session().hud().rect_of(Hotspot::Minimap)), (vec![], None));
    assert_eq!(player.messages, ["skipped"]);
}

#[test]
fn the_camera_scrolls_by_arrows_and_edges_within_the_scripts_bounds() {
    let mut player = Player::new("call SetCameraBounds(-500, -500, 500, 3000, -500, 3000, 500, -500)");
    player.frame(vec![player.key_event(Key::ArrowRight, true)]);
    player.wait(1.0);
    player.frame(vec![player.key_event(Key::ArrowRight, false), Event::PointerMoved(pos2(600.0, 0.0))]);
    player.wait(0.2);
    assert!(
        player.camera().x == 500.0 && (300.0..900.0).contains(&player.camera().y),
        "{:?}",
        player.camera()
    );
}

#[test]
fn pause_speed_and_the_menu_govern_game_time() {
    let mut player = Player::new("");
    let mut passing_after = |keys: &[Key]| {
        keys.iter().for_each(|&key| player.press(key));
        let before = player.session().game().time();
        player.wait(1.0);
        ((player.session().game().time() - before).as_secs_f32() * 10.0).round()
    };
    assert_eq!(passing_after(&[]), 10.0);
    assert_eq!(passing_after(&[Key::F11]), 0.0);
    assert_eq!(passing_after(&[Key::F11, Key::Plus, Key::Plus]), 20.0);
    assert_eq!(passing_after(&[Key::F10]), 0.0);
    assert_eq!(passing_after(&[Key::Escape]), 20.0);
}

#[test]
fn a_held_key_comes_up_even_if_chat_or_the_menu_has_opened() {
    let mut player =
        listening("BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_W, 0, false)", "\"up\"", "");
    for opener in [Key::Enter, Key::F10] {
        player.frame(vec![player.key_event(Key::W, true)]);
        player.press(opener);
        player.frame(vec![player.key_event(Key::W, false)]);
        player.press(Key::Escape);
    }
    assert_eq!(player.messages, ["up", "up"]);
}

#[test]
fn the_camera_is_freed_where_its_unit_was_removed_and_where_its_orbit_ended() {
    let lock =
        "call SetCameraTargetController(bj_lastCreatedUnit, 0, 0, false)\ncall TriggerSleepAction(0.5)\n";
    let mut player = Player::new(&(unit(0, "hfoo", 2000, 0) + lock + "call RemoveUnit(bj_lastCreatedUnit)"));
    player.wait(1.0);
    assert_eq!(player.camera().x, 2000.0);

    let mut player = Player::new(
        "call SetCameraRotateMode(0, 0, 1, 0.2)\ncall TriggerSleepAction(0.5)\ncall SetCameraPosition(2500, 0)",
    );
    player.wait(1.0);
    assert_eq!(player.app.scene.view.target.x, 2500.0);
}
