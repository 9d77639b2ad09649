//! A map's text, with its colour codes: `|cAARRGGBB`, `|r`, `|n` and `||`.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, TextFormat, vec2};

/// More than a screen holds. A script may hand over megabytes.
const MOST_BYTES: usize = 16 << 10;

/// `colour` is for text outside any code. A code's alpha is ignored, as in the game; that of `colour` applies
/// to all the text.
pub fn job(text: &str, size: f32, colour: Color32) -> LayoutJob {
    heading_job(text, FontId::proportional(size), colour)
}

/// Like [`job`], in any font.
pub fn heading_job(text: &str, font: FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let (mut run, mut current) = (String::new(), colour);
    let mut finish = |run: &mut String, colour| {
        job.append(run, 0.0, TextFormat::simple(font.clone(), colour));
        run.clear();
    };
    let mut rest = &text[..text.floor_char_boundary(MOST_BYTES)];
    while let Some((before, after)) = rest.split_once('|') {
        run.extend(printable(before));
        let (shown, next, skipped) = match after.as_bytes() {
            [b'c' | b'C', code @ ..] if code.get(..8).is_some_and(<[u8]>::is_ascii) => {
                ("", coded_colour(&code[2..8]).gamma_multiply_u8(colour.a()), 9)
            }
            [b'r' | b'R', ..] => ("", colour, 1),
            [b'n' | b'N', ..] => ("\n", current, 1),
            [b'|', ..] => ("|", current, 1),
            _ => ("|", current, 0),
        };
        run.push_str(shown);
        if next != current && !run.is_empty() {
            finish(&mut run, current);
        }
        (current, rest) = (next, &after[skipped..]);
    }
    run.extend(printable(rest));
    finish(&mut run, current);
    job
}

pub fn coloured(text: &str, colour: Color32) -> String {
    let [red, green, blue, _] = colour.to_array();
    format!("|cff{red:02x}{green:02x}{blue:02x}{text}|r")
}

/// Text in which a bar starts no code.
pub fn literal(text: &str) -> String {
    text.replace('|', "||")
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| !letter.is_control() || matches!(letter, '\n' | '\t'))
}

/// What is not a hexadecimal digit counts as 0.
fn coded_colour(digits: &[u8]) -> Color32 {
    let value = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0);
    crate::theme::hex(digits.iter().fold(0, |rgb, &digit| rgb << 4 | value(digit)))
}

/// Breaks lines at `width`.
pub fn wrapped(text: &str, size: f32, colour: Color32, width: f32) -> LayoutJob {
    LayoutJob { wrap: TextWrapping::wrap_at_width(width), ..job(text, size, colour) }
}

/// One line, which ends in an ellipsis if it is wider than `width`.
pub fn clipped(text: &str, size: f32, colour: Color32, width: f32) -> LayoutJob {
    LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job(text, size, colour) }
}

/// Paints with a dark outline, so that it reads over anything.
pub fn paint(painter: &Painter, pos: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
    let galley = painter.layout_job(job(text, size, colour));
    let rect = anchor.anchor_size(pos, galley.size());
    paint_outlined(painter, rect.min, galley, colour.a());
    rect
}

pub(crate) fn paint_outlined(painter: &Painter, pos: Pos2, galley: Arc<Galley>, opacity: u8) {
    let dark = Color32::from_black_alpha(210).gamma_multiply_u8(opacity);
    for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(1.0, 1.5)] {
        painter.galley_with_override_text_color(pos + offset, Arc::clone(&galley), dark);
    }
    painter.galley(pos, galley, Color32::WHITE);
}

/// Paints with a slight shadow, for text on a panel.
pub fn paint_job(painter: &Painter, pos: Pos2, anchor: Align2, job: LayoutJob) -> Rect {
    let galley = painter.layout_job(job);
    let rect = anchor.anchor_size(pos, galley.size());
    // Centred lines lie on both sides of the galley's origin.
    let origin = rect.min - galley.rect.min.to_vec2();
    painter.galley_with_override_text_color(
        origin + vec2(0.0, 1.0),
        Arc::clone(&galley),
        Color32::from_black_alpha(200),
    );
    painter.galley(origin, galley, Color32::WHITE);
    rect
}
