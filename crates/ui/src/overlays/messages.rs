//! Timed messages and chat, at the lower left.

use egui::{Color32, Painter, Rect, pos2};
use muster_script::presentation::Interface;
use muster_sim::{Time, World};

use crate::markup;
use crate::theme::{self, PARCHMENT};

const SIZE: f32 = 17.0;
const WIDTH: f32 = 620.0;
/// Clear of the heroes' buttons.
const INDENT: f32 = 84.0;
const CHAT_LASTS: Time = Time::from_millis(12_000);
pub const CHAT_LINES: usize = 6;
const FADE_SECONDS: f32 = 0.6;

/// `added` are lines to show among the chat, each with its time.
pub fn show(painter: &Painter, area: Rect, world: &World, interface: &Interface, added: &[(Time, String)]) {
    let now = world.now();
    let colour = |until: Time| {
        (until > now).then(|| PARCHMENT.gamma_multiply(((until - now).seconds() / FADE_SECONDS).min(1.0)))
    };
    // The foot of the area is left to the chat box and to refusals.
    let column = Rect::from_min_max(
        pos2(area.left() + INDENT, area.top() + 8.0),
        pos2(area.right(), area.bottom() - 64.0),
    );

    let said = interface.chat.iter().rev().take(CHAT_LINES).map(|(at, from, text)| {
        let player = &world.players[*from];
        let name = markup::coloured(&format!("{}:", player.name), theme::team_text_colour(player.color));
        (*at, format!("{name} {text}"))
    });
    let mut lines: Vec<_> = said.chain(added.iter().rev().cloned()).collect();
    lines.sort_by_key(|&(at, _)| std::cmp::Reverse(at));
    let chat =
        lines.into_iter().take(CHAT_LINES).filter_map(|(at, text)| Some((text, colour(at + CHAT_LASTS)?)));
    let above_chat = stack(painter, column, chat) - 6.0;

    let share = |offset: f32| if offset.is_nan() { 0.0 } else { offset.clamp(0.0, 1.0) };
    let left = column.left() + share(interface.message_offset.x) * (column.width() - WIDTH).max(0.0);
    let bottom = above_chat.min(column.bottom() - share(interface.message_offset.y) * column.height() * 0.6);
    let messages = interface
        .messages
        .iter()
        .rev()
        .filter_map(|message| Some((message.text.clone(), colour(message.until)?)));
    stack(painter, column.with_min_x(left).with_max_y(bottom), messages);
}

/// Paints upwards, newest first, for as long as there is room. Gives the top of the last.
fn stack(painter: &Painter, room: Rect, lines: impl Iterator<Item = (String, Color32)>) -> f32 {
    let mut bottom = room.bottom();
    for (text, colour) in lines {
        let galley = painter.layout_job(markup::wrapped(&text, SIZE, colour, WIDTH));
        let top = bottom - galley.size().y;
        // The newest shows even if it is too tall.
        if top < room.top() && bottom < room.bottom() {
            break;
        }
        let corner = pos2(room.left(), top.max(room.top()));
        // Maps push a message to its place with empty lines, which get no shade.
        let written =
            galley.rows.iter().filter(|row| row.glyphs.iter().any(|glyph| !glyph.chr.is_whitespace()));
        if let Some(plate) = written.map(|row| row.rect().translate(corner.to_vec2())).reduce(Rect::union) {
            let shade = Color32::from_black_alpha(105).gamma_multiply_u8(colour.a());
            painter.rect_filled(plate.expand2(egui::vec2(6.0, 1.5)), 3, shade);
        }
        markup::paint_outlined(painter, corner, galley, colour.a());
        bottom = top - 3.0;
    }
    bottom
}
