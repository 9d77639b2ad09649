//! Dialogs and their buttons.

use crate::context::Context;
use crate::listeners::{EventId, Topic};
use crate::natives::prelude::*;

impl Env<'_> {
    pub(crate) fn click_button(&mut self, player: PlayerId, button: Raw) {
        self.raise(Topic::Object(button, EventId::BUTTON_CLICK), |env| Context {
            other: button,
            ..env.about_player(player)
        });
    }
}

natives! {}
