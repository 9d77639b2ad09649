use muster_sim::{Command, Input};

use crate::arena::Arena;

const SCRIPT: &str = r#"
globals
    dialog menu
    button stay
endglobals
function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction
function ButtonClicked takes nothing returns nothing
    call Say("button by " + I2S(GetPlayerId(GetTriggerPlayer())))
endfunction
function DialogClicked takes nothing returns nothing
    if GetClickedDialog() == menu and GetClickedButton() == stay then
        call Say("stay")
    else
        call Say("leave")
    endif
endfunction
function Clear takes nothing returns nothing
    call DialogClear(menu)
endfunction
function main takes nothing returns nothing
    local trigger t = CreateTrigger()
    set menu = DialogCreate()
    set stay = DialogAddButton(menu, "Stay", 0)
    call DialogAddQuitButton(menu, false, "Leave", 0)
    call TriggerRegisterDialogButtonEvent(t, stay)
    call TriggerAddAction(t, function ButtonClicked)
    set t = CreateTrigger()
    call TriggerRegisterDialogEvent(t, menu)
    call TriggerAddAction(t, function DialogClicked)
    call DialogDisplay(Player(0), menu, true)
    call DialogDisplay(Player(1), menu, true)
endfunction
"#;

fn click_on(arena: &Arena, label: &str) -> Command {
    let mut buttons =
        arena.scripts.presentation.interface.dialogs.values().flat_map(|dialog| &dialog.buttons);
    Command::Input(Input::Button(buttons.find(|button| button.label == label).unwrap().handle))
}

fn is_shown(arena: &Arena) -> bool {
    arena.scripts.presentation.interface.dialogs.values().any(|dialog| dialog.is_shown)
}

#[test]
fn a_click_counts_once_and_only_from_a_player_who_sees_the_dialog() {
    let mut arena = Arena::start(SCRIPT);
    let stay = click_on(&arena, "Stay");
    for player in [2, 1, 1] {
        arena.command(player, stay.clone());
    }
    assert_eq!(arena.take_messages(), ["button by 1", "stay"]);
    assert!(is_shown(&arena));
    arena.command(0, stay);
    assert!(!is_shown(&arena));
}

#[test]
fn a_quit_button_ends_the_game_for_the_player_who_clicks_it() {
    let mut arena = Arena::start(SCRIPT);
    arena.command(1, click_on(&arena, "Leave"));
    assert!(!arena.scripts.ended);
    arena.command(0, click_on(&arena, "Leave"));
    assert!(arena.scripts.ended);
    assert_eq!(arena.take_messages(), ["leave", "leave"]);
}

#[test]
fn a_cleared_button_and_a_number_that_is_no_button_do_nothing() {
    let mut arena = Arena::start(SCRIPT);
    let stay = click_on(&arena, "Stay");
    arena.call("Clear");
    arena.command(0, stay);
    arena.command(0, Command::Input(Input::Button(7)));
    assert_eq!(arena.take_messages(), [""; 0]);
    assert!(is_shown(&arena));
}
