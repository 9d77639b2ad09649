//! A script's dialog, in the middle of the screen.

use egui::{Align, Align2, Context, Key, Rect, Sense, vec2};
use muster_script::Scripts;
use muster_script::presentation::{ButtonFace, DialogFace};

use crate::theme::{self, Emphasis, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

const LAYER: &str = "dialog";
const MARGIN: f32 = 26.0;
const GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 34.0;
const MOST_COLUMNS: usize = 3;
/// What scripts pass for the Escape key.
const ESCAPE: i32 = 512;

pub fn topmost(scripts: &Scripts) -> Option<&DialogFace> {
    scripts.presentation.interface.dialogs.values().rev().find(|face| face.is_shown)
}

/// Gives the handle of the button that was pressed.
pub fn show(ctx: &Context, face: &DialogFace) -> Option<u32> {
    let clicked = sheet::cover(ctx, LAYER, 70, |ui, screen| {
        let painter = ui.painter().clone();
        let label_width =
            |button: &ButtonFace| painter.layout_job(markup::job(&button.label, 16.0, PARCHMENT)).size().x;
        let widest = face.buttons.iter().map(label_width).fold(0.0, f32::max);
        let mut message = markup::wrapped(face.message.trim(), 19.0, GOLD, 480.0);
        (message.halign, message.wrap.max_rows) = (Align::Center, 12);
        let message_size = painter.layout_job(message.clone()).size();
        let head = if message.text.is_empty() { 0.0 } else { message_size.y + 24.0 };

        let fitting =
            (((screen.height() - 60.0 - 2.0 * MARGIN - head) / (BUTTON_HEIGHT + GAP)) as usize).max(1);
        let columns = face.buttons.len().div_ceil(fitting).clamp(1, MOST_COLUMNS);
        let rows = face.buttons.len().div_ceil(columns);
        let widest_allowed = (screen.width() - 60.0 - 2.0 * MARGIN) / columns as f32 - GAP;
        let width = (widest + 36.0)
            .max(if columns == 1 { message_size.x.max(290.0) } else { 240.0 })
            .min(widest_allowed)
            .round();
        let grid = vec2(
            (width + GAP) * columns as f32 - GAP,
            ((BUTTON_HEIGHT + GAP) * rows.min(fitting) as f32 - GAP).max(0.0),
        );
        let bar = if rows > fitting { 14.0 } else { 0.0 };
        let inner = Rect::from_center_size(screen.center().round(), grid + vec2(bar, head));

        theme::paint_grand_panel(&painter, inner.expand(MARGIN));
        if head > 0.0 {
            markup::paint_job(&painter, inner.center_top(), Align2::CENTER_TOP, message);
            theme::paint_rule(
                &painter,
                inner.center_top() + vec2(0.0, head - 13.0),
                inner.width().min(420.0),
            );
        }
        sheet::scrolling(ui, inner.with_min_y(inner.top() + head).expand(0.5), "buttons", |ui| {
            let (all, _) = ui.allocate_exact_size(
                vec2(grid.x, ((BUTTON_HEIGHT + GAP) * rows as f32 - GAP).max(0.0)),
                Sense::hover(),
            );
            let mut clicked = None;
            for (index, button) in face.buttons.iter().enumerate() {
                let offset = vec2(
                    (width + GAP) * (index / rows) as f32,
                    (BUTTON_HEIGHT + GAP) * (index % rows) as f32,
                );
                let rect = Rect::from_min_size(all.min + offset, vec2(width, BUTTON_HEIGHT));
                clicked = sheet::button_in(ui, rect, &button.label, Emphasis::Plain, true)
                    .then_some(button)
                    .or(clicked);
            }
            clicked
        })
    });
    // Keys are for whatever lies over the dialog, and for a text field.
    let is_covered = ctx.text_edit_focused()
        || ctx
            .layer_id_at(ctx.content_rect().center())
            .is_some_and(|layer| layer.id != egui::Id::unique(LAYER));
    let is_pressed =
        |button: &&ButtonFace| !is_covered && hotkey(button.hotkey).is_some_and(|key| keys::take(ctx, key));
    clicked.or_else(|| face.buttons.iter().find(is_pressed)).map(|button| button.handle)
}

fn hotkey(code: i32) -> Option<Key> {
    match u8::try_from(code).map(char::from) {
        _ if code == ESCAPE => Some(Key::Escape),
        Ok(letter) if letter.is_ascii_alphanumeric() => Key::from_name(&letter.to_string()),
        _ => None,
    }
}
