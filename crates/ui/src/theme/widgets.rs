//! Buttons, list rows and check boxes.

use egui::text::TextWrapping;
use egui::{
    Align2, Color32, Direction, Painter, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::{BRASS, GOLD, INK, PARCHMENT, TARNISH, heading_font, hex, paint_slot};
use crate::markup;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    /// What most players came for.
    Primary,
    /// The tab that is open.
    Chosen,
}

/// As wide as its text, which may hold colour codes.
pub fn button(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    let text = text.as_ref();
    let width = ui.painter().layout_job(markup::job(text, 16.0, PARCHMENT)).size().x;
    sized_button(ui, text, vec2((width + 28.0).max(64.0), 30.0), Emphasis::Plain)
}

pub(crate) fn sized_button(ui: &mut Ui, text: &str, size: Vec2, emphasis: Emphasis) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), text));
    paint_button(ui.painter(), &response, emphasis);
    let colour = if is_lit(&response) || emphasis != Emphasis::Plain { GOLD } else { PARCHMENT };
    let mut job = match size.y {
        ..36.0 => markup::job(text, 16.0, colour),
        _ => markup::heading_job(text, heading_font((size.y * 0.44).min(24.0)), colour),
    };
    job.wrap = TextWrapping::truncate_at_width(size.x - 12.0);
    let sunk = vec2(0.0, f32::from(response.is_pointer_button_down_on()));
    markup::paint_job(ui.painter(), rect.center() + sunk, Align2::CENTER_CENTER, job);
    response
}

fn is_lit(response: &Response) -> bool {
    response.enabled() && (response.hovered() || response.has_focus())
}

fn paint_button(painter: &Painter, response: &Response, emphasis: Emphasis) {
    let rect = response.rect;
    let mut shades = match emphasis {
        Emphasis::Plain => [hex(0x4a3925), hex(0x281e14)],
        Emphasis::Primary => [hex(0xa3301f), hex(0x561510)],
        Emphasis::Chosen => [hex(0x785826), hex(0x49341a)],
    };
    if is_lit(response) {
        shades = shades.map(|shade| shade.lerp_to_gamma(GOLD, 0.14));
    }
    if response.is_pointer_button_down_on() {
        shades.reverse();
    }
    painter.rect_filled(rect, 3, INK);
    painter.add(Shape::gradient_rect(rect.shrink(2.0), Direction::TopDown, shades));
    painter.hline(
        rect.shrink(3.0).x_range(),
        rect.top() + 3.0,
        Stroke::new(1.0, Color32::from_white_alpha(22)),
    );
    let line = match emphasis {
        _ if is_lit(response) => GOLD,
        Emphasis::Plain => BRASS.lerp_to_gamma(TARNISH, 0.4),
        Emphasis::Primary | Emphasis::Chosen => BRASS.lerp_to_gamma(GOLD, 0.4),
    };
    painter.rect_stroke(rect.shrink(1.0), 2, Stroke::new(1.0, line), StrokeKind::Inside);
}

/// A line of a list, across the whole width. The caller paints its content.
pub(crate) fn row(ui: &mut Ui, name: &str, height: f32, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_chosen, name));
    if is_chosen {
        ui.painter().add(Shape::gradient_rect(rect, Direction::LeftToRight, [hex(0x654a20), hex(0x2e2314)]));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 2.0), 0, GOLD);
    } else if is_lit(&response) {
        ui.painter().rect_filled(rect, 0, hex(0x2e2418));
    }
    response
}

pub(crate) fn checkbox(ui: &mut Ui, value: &mut bool, text: &str) -> Response {
    let width = ui.painter().layout_job(markup::job(text, 16.0, PARCHMENT)).size().x;
    let (rect, mut response) = ui.allocate_exact_size(vec2(width + 30.0, 24.0), Sense::click());
    if response.clicked() {
        *value = !*value;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *value, text));
    let well = Rect::from_center_size(pos2(rect.left() + 10.0, rect.center().y), Vec2::splat(20.0));
    paint_slot(ui.painter(), well);
    if *value {
        let tick = [(-5.0, 0.0), (-1.5, 4.5), (5.5, -5.0)].map(|(x, y)| well.center() + vec2(x, y));
        ui.painter().line(tick.to_vec(), Stroke::new(2.5, GOLD));
    }
    let colour = if is_lit(&response) { GOLD } else { PARCHMENT };
    let job = markup::job(text, 16.0, colour);
    markup::paint_job(ui.painter(), well.right_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, job);
    response
}
