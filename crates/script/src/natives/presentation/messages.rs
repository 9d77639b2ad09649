//! Text on a player's screen.

use super::shorthand::*;
use crate::text::without_colour_codes;

fn show(env: &mut Env, offset: Point, span: Time, text: String) {
    env.scripts.report.messages.push(without_colour_codes(&text));
    let interface = &mut env.scripts.presentation.interface;
    interface.message_offset = offset;
    interface.messages.push(Message { text, until: env.scripts.now + span });
}

fn display_timed_text(env: &mut Env, to: PlayerId, x: f32, y: f32, span: Time, text: String) {
    if to == env.scripts.local_player {
        show(env, Point::new(x, y), span, text);
    }
}

fn display_text(env: &mut Env, to: PlayerId, x: f32, y: f32, text: String) {
    let reading_time = Time::from_millis(3000 + 100 * text.len() as u64);
    display_timed_text(env, to, x, y, reading_time, text);
}

/// Everyone sees it.
fn display_text_about(env: &mut Env, about: PlayerId, x: f32, y: f32, span: Time, text: String) {
    let text = text.replacen("%s", &env.world.players[about].name, 1);
    show(env, Point::new(x, y), span, text);
}

natives! {
    private {
        BlzDisplayChatMessage => with!(now, |interface, from: PlayerId, _channel: i32, text: String| {
            interface.chat.push((now, from, text))
        }),
        ClearTextMessages => with!(|interface| interface.messages.clear()),
        DisplayTextToPlayer => display_text,
        DisplayTimedTextFromPlayer => display_text_about,
        DisplayTimedTextToPlayer => display_timed_text,
    }
}
