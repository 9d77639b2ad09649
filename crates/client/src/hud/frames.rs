//! A script's own frames: texts, backdrops and buttons.

use egui::{Align, Align2, Color32, Rect, pos2};
use muster_script::presentation::{FrameBox, FrameId, FramePaint, FrameRect};
use muster_ui::{Pictures, markup, theme};

use super::sheet::WHOLE_TEXTURE;
use super::{Hotspot, Sheet};
use crate::card::Icon;

/// Scripts lay frames out on a 4:3 screen of this size, in the middle of a wider one.
const SCRIPT_SCREEN: egui::Vec2 = egui::vec2(0.8, 0.6);
/// A smaller square with no texture is taken for an icon, and a larger shape for a panel.
const LARGEST_ICON: f32 = 72.0;

fn on_screen(area: FrameBox, screen: Rect) -> Rect {
    let scale = screen.height() / SCRIPT_SCREEN.y;
    let place = |x: f32, y: f32| {
        pos2(screen.center().x + (x - SCRIPT_SCREEN.x / 2.0) * scale, screen.bottom() - y * scale)
    };
    Rect::from_two_pos(place(area.left, area.top), place(area.right, area.bottom))
}

/// Returns the frame whose tooltip is to show next.
pub fn draw(sheet: &mut Sheet, screen: Rect, hovered: Option<FrameId>) -> Option<FrameId> {
    let (shown, mut now_hovered) = (sheet.shown, None);
    for frame in shown.frames.lay_out(hovered) {
        let rect = on_screen(frame.area, screen);
        if !rect.is_finite() || !screen.intersects(rect) {
            continue;
        }
        let colour = Color32::from_rgb(frame.colour.red, frame.colour.green, frame.colour.blue)
            .gamma_multiply(frame.alpha.clamp(0.0, 1.0));
        match frame.kind {
            FramePaint::Text => draw_text(sheet, &frame, rect, colour, screen),
            FramePaint::Backdrop => draw_backdrop(sheet, &frame, rect, colour),
            FramePaint::Button | FramePaint::Other => {}
        }
        if frame.click.is_some_and(|handle| sheet.hotspot(rect, Hotspot::Frame(handle))) {
            sheet.outline(rect.expand(1.5), 1.5, theme::GOLD);
        }
        if frame.has_tooltip && sheet.is_hovered(rect) {
            now_hovered = Some(frame.id);
        }
    }
    now_hovered
}

fn draw_text(sheet: &Sheet, frame: &FrameRect, rect: Rect, colour: Color32, screen: Rect) {
    let anchor =
        Align2(frame.justify.map(|justify| [Align::Min, Align::Center, Align::Max][justify as usize]));
    let size = (frame.font_height * screen.height() / SCRIPT_SCREEN.y).clamp(6.0, 96.0).round();
    // Sizes are worked out without a font, so one line is let overflow and not broken.
    let width = if rect.height() > 2.0 * size { rect.width() } else { f32::INFINITY };
    markup::paint_job(
        &sheet.painter,
        anchor.pos_in_rect(&rect),
        anchor,
        markup::wrapped(frame.text, size, colour, width),
    );
}

fn draw_backdrop(sheet: &mut Sheet, frame: &FrameRect, rect: Rect, colour: Color32) {
    let name = frame.texture.to_lowercase();
    if let Some(texture) = sheet.library.file(frame.texture) {
        sheet.painter.image(texture, rect, WHOLE_TEXTURE, colour);
    } else if name.contains("btn") && rect.size().max_elem() <= LARGEST_ICON {
        sheet.icon(rect, &Icon::guessed(Default::default(), "", frame.texture), colour);
    } else if !name.contains("transparent") && !name.contains("blank") {
        let mut painter = sheet.painter.clone();
        painter.set_opacity(frame.alpha);
        theme::paint_panel(&painter, rect);
    }
}
