//! Dark panels with a brass line, and warm parchment text.

mod fonts;
mod widgets;

use egui::epaint::FontColorTransferFunction;
use egui::style::{HandleShape, ScrollStyle};
use egui::{
    Color32, Context, CornerRadius, Direction, FontId, Frame, Painter, Pos2, Rect, Shadow, Shape, Stroke,
    StrokeKind, Style, TextStyle, Theme, pos2, vec2,
};
use muster_game::internal::teams;

pub use fonts::heading_font;
pub use widgets::button;
pub(crate) use widgets::{Emphasis, checkbox, row, sized_button};

/// Wells, outlines and shadows.
pub const INK: Color32 = hex(0x0c0a08);
pub const PANEL: Color32 = hex(0x211a14);
pub const BRASS: Color32 = hex(0xa8823f);
/// Ordinary text.
pub const PARCHMENT: Color32 = hex(0xf0e2c0);
/// Headings, hotkeys and whatever is chosen.
pub const GOLD: Color32 = hex(0xffcf52);
/// Text that matters less.
pub const DIM: Color32 = hex(0xa89878);
pub const GOOD: Color32 = hex(0x7fd65c);
pub const BAD: Color32 = hex(0xff6a50);
pub const MANA: Color32 = hex(0x62a0ff);
pub(crate) const TARNISH: Color32 = hex(0x574325);

const SHADOW: Shadow = Shadow { offset: [0, 3], blur: 14, spread: 1, color: Color32::from_black_alpha(140) };

pub(crate) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// The colour with this `PLAYER_COLOR_` number.
pub fn team_colour(number: i32) -> Color32 {
    let [red, green, blue] = teams::numbered_colour(number).bytes();
    Color32::from_rgb(red, green, blue)
}

/// A team's colour, pale enough to read on a panel.
pub fn team_text_colour(number: i32) -> Color32 {
    team_colour(number).lerp_to_gamma(Color32::WHITE, 0.3)
}

/// Sets the style and the fonts. Call it once, before anything is drawn.
pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(restyle);
    // The client scales the screen, and the keys belong to the game.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn restyle(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(16.0)),
        (TextStyle::Button, FontId::proportional(16.0)),
        (TextStyle::Heading, heading_font(20.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.2;

    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 6.0), vec2(10.0, 4.0));
    (spacing.interact_size.y, spacing.slider_width, spacing.slider_rail_height) = (24.0, 220.0, 6.0);
    spacing.scroll = ScrollStyle { bar_width: 8.0, foreground_color: false, ..ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    // The built-in face is a light one, and this gives it body.
    visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.5);
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (PANEL, PANEL, INK);
    (visuals.window_stroke, visuals.window_shadow, visuals.popup_shadow) =
        (Stroke::new(1.0, BRASS), SHADOW, SHADOW);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(3), CornerRadius::same(3));
    (visuals.faint_bg_color, visuals.weak_text_color) = (hex(0x2a2119), Some(DIM));
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (GOLD, BAD, MANA);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (hex(0x7a5a22), Stroke::new(1.0, GOLD));
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Rect { aspect_ratio: 0.6 });
    visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
    let widgets = &mut visuals.widgets;
    for (look, fill, line, text) in [
        (&mut widgets.noninteractive, PANEL, TARNISH, PARCHMENT),
        (&mut widgets.inactive, hex(0x3a2d1e), TARNISH, PARCHMENT),
        (&mut widgets.hovered, hex(0x544026), BRASS, GOLD),
        (&mut widgets.active, hex(0x654c28), GOLD, GOLD),
        (&mut widgets.open, hex(0x544026), BRASS, GOLD),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.corner_radius) = (fill, fill, CornerRadius::same(2));
        (look.bg_stroke, look.fg_stroke, look.expansion) =
            (Stroke::new(1.0, line), Stroke::new(1.0, text), 0.0);
    }
}

/// For panels whose size follows their content.
pub fn panel() -> Frame {
    Frame::NONE.fill(PANEL).stroke(Stroke::new(1.5, BRASS)).corner_radius(3).inner_margin(10).shadow(SHADOW)
}

pub fn paint_panel(painter: &Painter, rect: Rect) {
    painter.add(SHADOW.as_shape(rect, 3));
    painter.rect_filled(rect, 3, INK);
    painter.add(Shape::gradient_rect(rect.shrink(2.0), Direction::TopDown, [hex(0x2c2219), hex(0x18130e)]));
    painter.rect_stroke(rect.shrink(1.0), 2, Stroke::new(1.5, BRASS), StrokeKind::Inside);
    painter.rect_stroke(rect.shrink(2.5), 1, Stroke::new(1.0, INK), StrokeKind::Inside);
}

/// A panel with a second line and studded corners, for what fills the middle of the screen.
pub(crate) fn paint_grand_panel(painter: &Painter, rect: Rect) {
    paint_panel(painter, rect);
    let inner = rect.shrink(7.0);
    painter.rect_stroke(inner, 0, Stroke::new(1.0, TARNISH), StrokeKind::Middle);
    for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        paint_stud(painter, corner, 5.0);
    }
}

/// A sunken well for an icon or a list.
pub fn paint_slot(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, 2, hex(0x120e0a));
    let lip = rect.with_max_y(rect.top() + (rect.height() / 4.0).min(8.0));
    painter.add(Shape::gradient_rect(lip, Direction::TopDown, [Color32::BLACK, Color32::TRANSPARENT]));
    painter.rect_stroke(rect, 2, Stroke::new(1.0, TARNISH), StrokeKind::Inside);
}

pub(crate) fn paint_stud(painter: &Painter, centre: Pos2, radius: f32) {
    let points =
        [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| centre + vec2(x, y) * radius);
    painter.add(Shape::convex_polygon(points.to_vec(), BRASS, Stroke::new(1.0, INK)));
}

/// A brass line that fades towards both ends, with a stud in its middle.
pub(crate) fn paint_rule(painter: &Painter, centre: Pos2, width: f32) {
    for (end, colours) in [(-0.5, [Color32::TRANSPARENT, BRASS]), (0.5, [BRASS, Color32::TRANSPARENT])] {
        let half =
            Rect::from_two_pos(centre - vec2(0.0, 0.75), pos2(centre.x + end * width, centre.y + 0.75));
        painter.add(Shape::gradient_rect(half, Direction::LeftToRight, colours));
    }
    paint_stud(painter, centre, 4.5);
}
