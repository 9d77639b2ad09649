//! Dialogs and their buttons.

use super::shorthand::*;
use crate::context::Context;
use crate::listeners::{EventId, Topic};
use crate::objects::{Button, Dialog};

impl Env<'_> {
    /// A click on a button that the player cannot see is ignored. Peers cannot tell, as each may be
    /// showing the dialog in a local branch.
    pub(crate) fn click_button(&mut self, player: PlayerId, button: Raw) {
        let Some(&Button { dialog, quits }) = self.get(Handle::new(button.0)) else { return };
        let is_trusted = self.scripts.is_lockstep();
        if !self.get(dialog).is_some_and(|dialog| is_trusted || dialog.shown_to.contains(player)) {
            return;
        }
        display(self, player, dialog, false);
        let context =
            |env: &mut Self| Context { source: dialog.raw(), other: button, ..env.about_player(player) };
        self.raise(Topic::Object(button, EventId::BUTTON_CLICK), context);
        self.raise(Topic::Object(dialog.raw(), EventId::DIALOG_CLICK), context);
        // The game goes on for the other players.
        self.scripts.ended |= quits && player == self.scripts.local_player && !self.scripts.is_watching;
    }
}

fn face<'a>(env: &'a mut Env, dialog: Handle<Dialog>) -> &'a mut DialogFace {
    env.scripts.presentation.interface.dialogs.entry(dialog.word()).or_default()
}

fn display(env: &mut Env, player: PlayerId, dialog: Handle<Dialog>, is_shown: bool) -> Option<()> {
    env.get_mut(dialog)?.shown_to.set(player, is_shown);
    if player == env.scripts.local_player {
        face(env, dialog).is_shown = is_shown;
    }
    Some(())
}

fn add(env: &mut Env, button: Button, label: String, hotkey: i32) -> Option<Handle<Button>> {
    let handle = env.create(button);
    env.get_mut(button.dialog)?.buttons.push(handle);
    face(env, button.dialog).buttons.push(ButtonFace { handle: handle.word(), label, hotkey });
    Some(handle)
}

fn add_button(
    env: &mut Env,
    dialog: Handle<Dialog>,
    label: Cosmetic<String>,
    hotkey: Cosmetic<i32>,
) -> Option<Handle<Button>> {
    add(env, Button { dialog, quits: false }, label.0, hotkey.0)
}

fn add_quit_button(
    env: &mut Env,
    dialog: Handle<Dialog>,
    _shows_scores: Cosmetic<bool>,
    label: Cosmetic<String>,
    hotkey: Cosmetic<i32>,
) -> Option<Handle<Button>> {
    add(env, Button { dialog, quits: true }, label.0, hotkey.0)
}

/// It stays open, as in the original.
fn clear(env: &mut Env, dialog: Handle<Dialog>) -> Option<()> {
    for button in std::mem::take(&mut env.get_mut(dialog)?.buttons) {
        env.destroy(button);
    }
    let face = face(env, dialog);
    *face = DialogFace { is_shown: face.is_shown, ..DialogFace::default() };
    Some(())
}

fn destroy_dialog(env: &mut Env, dialog: Handle<Dialog>) {
    clear(env, dialog);
    env.destroy(dialog);
    env.scripts.presentation.interface.dialogs.remove(&dialog.word());
}

natives! {
    shared {
        DialogAddButton => add_button,
        DialogAddQuitButton => add_quit_button,
        DialogClear => clear,
        DialogCreate => |env: &mut Env| env.create(Dialog::default()),
        DialogDestroy => destroy_dialog,
        DialogDisplay => display,
    }
    private {
        DialogSetMessage => |env: &mut Env, dialog: Handle<Dialog>, text: String| face(env, dialog).message = text,
    }
}
