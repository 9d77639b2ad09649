use muster_script::presentation::{Animation, Colour};
use muster_sim::Time;

use crate::arena::Arena;

fn after(statements: &str) -> Arena {
    Arena::start(&format!("function main takes nothing returns nothing\n{statements}\nendfunction\n"))
}

#[test]
fn a_message_reaches_its_player_and_one_about_a_player_reaches_all() {
    let mut arena = after(
        r#"call SetPlayerName(Player(3), "Ada")
        call DisplayTextToPlayer(Player(1), 0, 0, "private")
        call DisplayTextToPlayer(Player(0), 0, 0, "0123456789")
        call DisplayTimedTextFromPlayer(Player(3), 0, 0, 9, "|cffff0000%s|r fell")"#,
    );
    assert_eq!(arena.take_messages(), ["0123456789", "Ada fell"]);
    let messages = arena.scripts.presentation.interface.messages.iter();
    let shown: Vec<_> = messages.map(|message| (message.text.as_str(), message.until.seconds())).collect();
    assert_eq!(shown, [("0123456789", 4.0), ("|cffff0000Ada|r fell", 9.0)]);
}

#[test]
fn multiboard_cells_are_set_together_or_alone() {
    let arena = after(
        r#"local multiboard board = CreateMultiboard()
        local multiboarditem corner = MultiboardGetItem(board, 1, 2)
        call MultiboardSetRowCount(board, 2)
        call MultiboardSetColumnCount(board, 3)
        call MultiboardSetItemsValue(board, "-")
        call MultiboardSetItemValue(corner, "7")
        call MultiboardSetItemsWidth(board, 0.5)
        call MultiboardReleaseItem(corner)
        call MultiboardSetItemValue(corner, "released")"#,
    );
    let board = arena.scripts.presentation.boards.multiboards.values().next().unwrap();
    let cell = |row, column| board.cell(row, column).map(|cell| (cell.text.as_str(), cell.width));
    assert_eq!([cell(0, 0), cell(1, 2), cell(2, 1)], [Some(("-", Some(0.5))), Some(("7", Some(0.5))), None]);
}

#[test]
fn a_timer_dialog_shows_its_timer() {
    let mut arena = after(
        "local timer clock = CreateTimer()
        call TimerStart(clock, 10, false, null)
        call TimerDialogSetSpeed(CreateTimerDialog(clock), 2)",
    );
    arena.run_for(1.0);
    let dialog = arena.scripts.presentation.boards.timer_dialogs.values().next().unwrap();
    assert_eq!(dialog.seconds_shown(&arena.scripts), 18.0);
}

#[test]
fn a_unit_keeps_its_look() {
    let arena = after(
        r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call SetUnitVertexColor(u, 300, -5, 10, 20)
        call QueueUnitAnimation(u, "replaced")
        call SetUnitAnimation(u, "attack")
        call QueueUnitAnimation(u, "stand")
        call AddUnitAnimationProperties(u, "Defend ready", true)
        call AddUnitAnimationProperties(u, "ready", false)"#,
    );
    let look = arena.scripts.presentation.looks.values().next().unwrap();
    assert_eq!(look.tint, Some(Colour { red: 255, green: 0, blue: 10, alpha: 20 }));
    assert_eq!(look.animations, ["attack", "stand"].map(|name| Animation::Named(name.into())));
    assert_eq!(Vec::from_iter(&look.added_tags), ["defend"]);
}

#[test]
fn selecting_is_a_wish_that_leaves_the_world_alone() {
    let arena = after(
        "local unit first = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        local unit second = CreateUnit(Player(0), 'hpea', 0, 0, 0)
        call SelectUnit(first, true)
        call SelectUnit(second, true)
        call SelectUnit(second, true)
        call SelectUnit(first, false)",
    );
    let second = arena.world.units.iter().nth(1).unwrap().0;
    assert_eq!(arena.scripts.presentation.interface.wanted_selection, Some(vec![second]));
    assert_eq!(arena.world.players[arena.scripts.local_player].selection(), []);
}

#[test]
fn an_effect_that_is_destroyed_at_once_is_still_seen() {
    let arena = after(r#"call DestroyEffect(AddSpecialEffect("flash.mdl", 5, 6))"#);
    let effects = &arena.scripts.presentation.effects;
    let dying: Vec<_> =
        effects.dying.iter().map(|(at, it)| (*at, it.model.as_str(), it.position.y)).collect();
    assert_eq!((effects.models.len(), dying), (0, vec![(Time::ZERO, "flash.mdl", 6.0)]));
}
