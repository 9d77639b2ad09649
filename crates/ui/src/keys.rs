//! Keys that act once.

use egui::{Context, Event, Key};

/// Whether the key was pressed by itself. If so, nothing that is drawn later sees it.
pub fn take(ctx: &Context, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key == wanted && modifiers.is_none());
    ctx.input_mut(|input| input.events.extract_if(.., |event| is_wanted(event)).count() > 0)
}

/// An open drop-down list has the first claim on Escape.
pub fn take_escape(ctx: &Context) -> bool {
    !egui::Popup::is_any_open(ctx) && take(ctx, Key::Escape)
}
