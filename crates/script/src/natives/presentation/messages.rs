//! Text on a player's screen.

use crate::natives::prelude::*;
use crate::text::without_colour_codes;

fn display_text(env: &mut Env, to: PlayerId, _x: f32, _y: f32, text: String) {
    if to == env.scripts.local_player {
        env.scripts.report.messages.push(without_colour_codes(&text));
    }
}

fn display_timed_text(env: &mut Env, to: PlayerId, x: f32, y: f32, _span: Time, text: String) {
    display_text(env, to, x, y, text);
}

natives! {
    local {
        DisplayTextToPlayer => display_text,
        DisplayTimedTextToPlayer => display_timed_text,
    }
}
