//! What a player's client sends, as the map's triggers hear it.

use muster_rules::Rawcode;
use muster_script::presentation::Window;
use muster_sim::{Command, Input, MouseAction, MouseButton, OrderId, Point};

use crate::arena::Arena;

/// A script whose trigger `t` is registered by `setup`, and says `answer`.
fn listening(setup: &str, answer: &str) -> Arena {
    Arena::start(&format!(
        "function Flag takes boolean holds returns string
            if holds then
                return \"+\"
            endif
            return \"-\"
        endfunction
        function Answer takes nothing returns nothing
            call DisplayTextToPlayer(Player(0), 0, 0, {answer})
        endfunction
        function main takes nothing returns nothing
            local trigger t = CreateTrigger()
            call TriggerAddAction(t, function Answer)
            {setup}
        endfunction
        "
    ))
}

fn answers(arena: &mut Arena, inputs: impl IntoIterator<Item = (i32, Input)>) -> Vec<String> {
    inputs.into_iter().for_each(|(player, input)| arena.command(player, Command::Input(input)));
    arena.take_messages()
}

fn key(key: u8, modifiers: u8, is_down: bool) -> Input {
    Input::Key { key, modifiers, is_down }
}

#[test]
fn a_key_is_heard_only_with_its_player_modifiers_and_direction() {
    let mut arena = listening(
        "call BlzTriggerRegisterPlayerKeyEvent(t, Player(1), OSKEY_A, 3, true)",
        r#"I2S(GetHandleId(BlzGetTriggerPlayerKey())) + "+" + I2S(BlzGetTriggerPlayerMetaKey())"#,
    );
    let near_misses =
        [(0, key(b'A', 3, true)), (1, key(b'A', 1, true)), (1, key(b'A', 3, false)), (1, key(b'B', 3, true))];
    assert_eq!(answers(&mut arena, near_misses), [""; 0]);
    assert_eq!(answers(&mut arena, [(1, key(b'A', 3, true))]), ["65+3"]);
}

#[test]
fn any_key_tells_whether_it_is_down() {
    let mut arena = listening(
        "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_KEY)",
        "Flag(BlzGetTriggerPlayerIsKeyDown())",
    );
    assert_eq!(answers(&mut arena, [(0, key(b'Q', 2, true)), (0, key(b'W', 4, false))]), ["+", "-"]);
}

#[test]
fn arrow_keys_have_events_of_their_own() {
    let mut arena = listening(
        "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_ARROW_UP_DOWN)
        call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_ARROW_LEFT_UP)",
        "I2S(GetHandleId(GetTriggerEventId()))",
    );
    let presses = [0x25, 0x26, 0x27, 0x28]
        .into_iter()
        .flat_map(|code| [true, false].map(|down| (0, key(code, 0, down))));
    assert_eq!(answers(&mut arena, presses), ["262", "267"]);
}

#[test]
fn the_mouse_gives_its_button_and_place() {
    let mut arena = listening(
        "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_UP)",
        "I2S(GetHandleId(BlzGetTriggerPlayerMouseButton())) + R2S(BlzGetTriggerPlayerMouseX()) \
         + R2S(BlzGetTriggerPlayerMouseY()) + R2S(GetLocationX(BlzGetTriggerPlayerMousePosition()))",
    );
    let actions =
        [MouseAction::Move, MouseAction::Down(MouseButton::Left), MouseAction::Up(MouseButton::Right)];
    let inputs = actions.map(|action| (0, Input::Mouse(action, Point::new(-1.0, -2.0))));
    assert_eq!(answers(&mut arena, inputs), ["3-1.000-2.000-1.000"]);
}

#[test]
fn a_trackable_tells_hits_from_passes() {
    let mut arena = listening(
        r#"call TriggerRegisterTrackableHitEvent(t, CreateTrackable("a.mdl", 1, 2, 0))
        call TriggerRegisterTrackableTrackEvent(t, CreateTrackable("b.mdl", 3, 4, 0))"#,
        "I2S(GetHandleId(GetTriggeringTrackable()))",
    );
    let handles: Vec<_> = arena.scripts.presentation.trackables.keys().copied().collect();
    for (is_hit, heard) in [(true, handles[0]), (false, handles[1])] {
        let inputs = handles.iter().map(|&trackable| (0, Input::Trackable { trackable, is_hit }));
        assert_eq!(answers(&mut arena, inputs), [heard.to_string()]);
    }
}

#[test]
fn command_buttons_are_told_apart() {
    let mut arena = listening(
        r#"call TriggerRegisterCommandEvent(t, 'Amov', "move")
        call TriggerRegisterUpgradeCommandEvent(t, 'Rhde')"#,
        "I2S(GetPlayerId(GetTriggerPlayer()))",
    );
    let press = |ability, order| Input::CommandButton { ability, order };
    let (moving, research) = (Rawcode::new(b"Amov"), OrderId(Rawcode::new(b"Rhde").0));
    let inputs = [press(moving, OrderId::STOP), press(moving, OrderId::MOVE), press(Rawcode::NONE, research)];
    assert_eq!(answers(&mut arena, (0..).zip(inputs)), ["1", "2"]);
}

#[test]
fn a_player_leaves_once() {
    let mut arena = listening(
        "call TriggerRegisterPlayerEvent(t, Player(1), EVENT_PLAYER_LEAVE)",
        "I2S(GetHandleId(GetPlayerSlotState(GetTriggerPlayer())))",
    );
    let player = arena.world.players.get(1).unwrap();
    arena.world.players[player].slot_state = muster_sim::SlotState::Playing;
    assert_eq!(answers(&mut arena, [(1, Input::Leave), (1, Input::Leave)]), ["2"]);
}

#[test]
fn a_tournament_gives_its_time_and_its_rule() {
    let mut arena = listening(
        "call TriggerRegisterGameEvent(t, EVENT_GAME_TOURNAMENT_FINISH_SOON)
        call TriggerRegisterGameEvent(t, EVENT_GAME_TOURNAMENT_FINISH_NOW)",
        "I2S(R2I(GetTournamentFinishSoonTimeRemaining())) + I2S(GetTournamentFinishNowRule()) \
         + I2S(GetPlayerId(GetTournamentFinishNowPlayer()))",
    );
    let inputs = [(0, Input::TournamentEndsSoon(90)), (3, Input::TournamentEndsNow(1))];
    assert_eq!(answers(&mut arena, inputs), ["9000", "013"]);
}

#[test]
fn what_one_client_sends_reaches_all_only_as_commands() {
    let client = |local: i32| {
        let mut arena = Arena::start(
            r#"function Heard takes nothing returns nothing
                call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, BlzGetTriggerSyncData() + I2S(GetStoredInteger(InitGameCache("c"), "m", "k")))
            endfunction
            function main takes nothing returns nothing
                local trigger t = CreateTrigger()
                call TriggerAddAction(t, function Heard)
                call BlzTriggerRegisterPlayerSyncEvent(t, Player(1), "p", false)
                call InitGameCache("c")
            endfunction
            function Send takes nothing returns nothing
                if GetLocalPlayer() == Player(1) then
                    call StoreInteger(InitGameCache("c"), "m", "k", 7)
                    call SyncStoredInteger(InitGameCache("c"), "m", "k")
                    call BlzSendSyncData("p", "secret ")
                endif
            endfunction
            "#,
        );
        (arena.scripts.local_player, arena.scripts.has_peers) =
            (arena.world.players.get(local).unwrap(), true);
        arena.call("Send");
        arena
    };
    let mut clients = [client(0), client(1)];
    assert_eq!(clients[0].scripts.take_commands(), []);
    let sent = clients[1].scripts.take_commands();
    for client in &mut clients {
        assert_eq!(client.take_messages(), [""; 0]);
        sent.iter().for_each(|command| client.command(1, command.clone()));
        assert_eq!(client.take_messages(), ["secret 7"]);
    }
}

#[test]
fn scripts_see_the_window_that_the_client_describes() {
    let mut arena = listening(
        "call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC)
        call CreateUnit(Player(0), 'hfoo', 0, 0, 0)",
        "I2S(BlzGetLocalClientWidth()) + BlzGetLocale() + I2S(BlzGetLocalClientHeight()) \
         + Flag(BlzIsLocalClientActive()) + Flag(BlzGetMouseFocusUnit() != null)",
    );
    assert_eq!(answers(&mut arena, [(0, Input::Escape)]), ["1920enUS1080+-"]);
    let (unit_under_pointer, locale) = (arena.world.units.iter().next().map(|it| it.0), "deDE".into());
    arena.scripts.presentation.window =
        Window { size: [800, 600], is_active: false, locale, unit_under_pointer };
    assert_eq!(answers(&mut arena, [(0, Input::Escape)]), ["800deDE600-+"]);
}
