//! The filter over the world, the letterbox and transmissions.

use egui::{Align2, Color32, Painter, Rect, Vec2, lerp, pos2, vec2};
use muster_script::presentation::{Cinematic, Colour, Filter, Scene};
use muster_sim::Time;

use crate::glyph::{self, Glyph};
use crate::theme::{self, GOLD, INK, PARCHMENT};
use crate::{Pictures, markup};

/// `BLEND_MODE_` constants.
const ADDITIVE: u32 = 3;
const MODULATE: u32 = 4;
const MODULATE_TWICE: u32 = 5;
const TOP_BAR: f32 = 64.0;
const BOTTOM_BAR: f32 = 164.0;
/// How much of the screen a missing texture is taken to cover, unless its name says that it is a plain one.
const GUESSED_COVER: f32 = 0.35;

fn progress(since: Time, span: Time, now: Time) -> f32 {
    if now - since >= span { 1.0 } else { (now - since).seconds() / span.seconds() }
}

pub fn filter(painter: &Painter, filter: &Filter, now: Time, pictures: &mut dyn Pictures) {
    let Some(since) = filter.shown_since else { return };
    let along = progress(since, filter.span, now);
    let channels = |colour: Colour| [colour.red, colour.green, colour.blue, colour.alpha].map(f32::from);
    let (start, end) = (channels(filter.start.colour), channels(filter.end.colour));
    let [red, green, blue, alpha] =
        [0, 1, 2, 3].map(|channel| lerp(start[channel]..=end[channel], along).round() as u8);
    let colour = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
    let screen = painter.ctx().content_rect();
    if matches!(filter.blend_mode, MODULATE | MODULATE_TWICE) {
        // Blending here cannot multiply, so the world is darkened by as much as that would.
        let gain = if filter.blend_mode == MODULATE { 1 } else { 2 };
        let brightness = (gain * (u32::from(red) + u32::from(green) + u32::from(blue)) / 3).min(255) as u8;
        painter.rect_filled(screen, 0, Color32::from_black_alpha(255 - brightness).gamma_multiply_u8(alpha));
        return;
    }
    let blended = |colour: Color32| if filter.blend_mode == ADDITIVE { colour.additive() } else { colour };
    if let Some(texture) = pictures.file(&filter.texture) {
        let corner = |start: muster_sim::Point, end: muster_sim::Point| {
            pos2(start.x, start.y).lerp(pos2(end.x, end.y), along)
        };
        let (start, end) = (filter.start.area, filter.end.area);
        let part = Rect::from_min_max(corner(start.min, end.min), corner(start.max, end.max));
        let is_set = part.is_finite() && part.area() != 0.0;
        painter.image(texture, screen, if is_set { part } else { crate::WHOLE_TEXTURE }, blended(colour));
        return;
    }
    let name = filter.texture.to_ascii_lowercase();
    let plain = match () {
        () if name.contains("black") => Color32::from_black_alpha(alpha),
        () if name.contains("white") || name.is_empty() => colour,
        () => colour.gamma_multiply(GUESSED_COVER),
    };
    painter.rect_filled(screen, 0, blended(plain));
}

/// While it is on, gives the screen between its bars.
pub fn letterbox(
    painter: &Painter,
    cinematic: &Cinematic,
    now: Time,
    pictures: &mut dyn Pictures,
) -> Option<Rect> {
    let letterbox = &cinematic.letterbox;
    let along = progress(letterbox.since, letterbox.fade, now);
    let extent = if letterbox.is_on { along } else { 1.0 - along };
    let screen = painter.ctx().content_rect();
    if extent > 0.0 {
        let (top, bottom) = (screen.top() + TOP_BAR * extent, screen.bottom() - BOTTOM_BAR * extent);
        for (bar, edge) in [(screen.with_max_y(top), top), (screen.with_min_y(bottom), bottom)] {
            painter.rect_filled(bar, 0, INK);
            theme::paint_rule(painter, pos2(screen.center().x, edge), screen.width());
        }
    }
    if !letterbox.is_on {
        return None;
    }
    if let Some(scene) = playing(cinematic, now) {
        let centre = screen.center_bottom() - vec2(0.0, BOTTOM_BAR / 2.0);
        speech(
            painter,
            Rect::from_center_size(centre, vec2(940.0, BOTTOM_BAR - 36.0)),
            scene,
            19.0,
            pictures,
        );
    }
    Some(screen.with_min_y(screen.top() + TOP_BAR).with_max_y(screen.bottom() - BOTTOM_BAR))
}

/// A scene outside the letterbox, at the foot of `area`. Gives the room above it.
pub fn transmission(
    painter: &Painter,
    area: Rect,
    cinematic: &Cinematic,
    now: Time,
    pictures: &mut dyn Pictures,
) -> Rect {
    let Some(scene) = playing(cinematic, now).filter(|scene| !scene.text.is_empty()) else { return area };
    let rect = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom() - vec2(0.0, 48.0), vec2(680.0, 112.0));
    theme::paint_panel(painter, rect);
    speech(painter, rect.shrink(10.0), scene, 16.0, pictures);
    area.with_max_y(area.bottom() - rect.height())
}

fn playing(cinematic: &Cinematic, now: Time) -> Option<&Scene> {
    cinematic.scene.as_ref().filter(|scene| now < scene.until)
}

fn speech(painter: &Painter, rect: Rect, scene: &Scene, size: f32, pictures: &mut dyn Pictures) {
    let frame = Rect::from_min_size(rect.min, Vec2::splat(rect.height()));
    theme::paint_slot(painter, frame);
    let portrait = scene
        .portrait
        .is_printable()
        .then(|| pictures.unit(scene.portrait, scene.player_colour.cast_signed()));
    match portrait.flatten() {
        Some(texture) => _ = painter.image(texture, frame.shrink(2.0), crate::WHOLE_TEXTURE, Color32::WHITE),
        None => glyph::paint(painter, frame.shrink(2.0), Glyph::Scroll),
    }
    let room = rect.with_min_x(frame.right() + 16.0);
    let mut speaker = markup::heading_job(&scene.speaker, theme::heading_font(size + 1.0), GOLD);
    speaker.wrap = egui::text::TextWrapping::truncate_at_width(room.width());
    let top = markup::paint_job(painter, room.min, Align2::LEFT_TOP, speaker).bottom() + 3.0;
    // A long speech is set smaller, and cut only if that is not enough.
    let set = |size| markup::wrapped(&scene.text, size, PARCHMENT, room.width());
    let fits = |&size: &f32| painter.layout_job(set(size)).size().y <= room.bottom() - top + 4.0;
    let size = [size, size - 2.0].into_iter().find(fits).unwrap_or(13.0);
    markup::paint_job(
        &painter.with_clip_rect(room.expand(6.0)),
        pos2(room.left(), top),
        Align2::LEFT_TOP,
        set(size),
    );
}
