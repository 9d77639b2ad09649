//! Turns a glyph's marks into pixels.

use std::f32::consts::PI;

use egui::{Color32, ColorImage};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    Point, Rect, Shader, SpreadMode, Stroke, Transform,
};

use crate::theme::hex;

pub(super) const STEEL: u32 = 0xd5dde6;
pub(super) const IRON: u32 = 0x8794a3;
pub(super) const WOOD: u32 = 0xb0733a;
pub(super) const GILT: u32 = 0xffcb45;
pub(super) const CREAM: u32 = 0xfbf0d0;
pub(super) const RED: u32 = 0xe8412f;
pub(super) const DARK: u32 = 0x1a1210;
/// The width of the dark line around the whole figure.
const OUTLINE: f32 = 3.5;

/// On a square of 100 by 100, with y downwards.
pub(super) struct Drawing {
    backdrop: Option<u32>,
    /// Clockwise about the middle, so that tools can be described upright.
    degrees: f32,
    marks: &'static [Mark],
}

/// Each starts with its colour. A path is `M`, `L`, `Q` and `Z` as in SVG, with spaces between all its words.
pub(super) enum Mark {
    Fill(u32, &'static str),
    /// With its width.
    Line(u32, f32, &'static str),
    /// Centre and radius.
    Disc(u32, [f32; 3]),
    /// Width, then centre and radius.
    Hoop(u32, f32, [f32; 3]),
    /// Points, then centre, outer radius and inner radius.
    Star(u32, u8, [f32; 4]),
}

pub(super) const fn on(backdrop: u32, marks: &'static [Mark]) -> Drawing {
    turned(backdrop, 0.0, marks)
}

pub(super) const fn turned(backdrop: u32, degrees: f32, marks: &'static [Mark]) -> Drawing {
    Drawing { backdrop: Some(backdrop), degrees, marks }
}

pub(super) const fn bare(marks: &'static [Mark]) -> Drawing {
    Drawing { backdrop: None, degrees: 0.0, marks }
}

impl Drawing {
    pub fn image(&self, side: u32) -> ColorImage {
        let Some(mut pixmap) = Pixmap::new(side, side) else {
            return ColorImage::filled([1, 1], Color32::TRANSPARENT);
        };
        let scale = Transform::from_scale(side as f32 / 100.0, side as f32 / 100.0);
        if let Some(tint) = self.backdrop {
            paint_backdrop(&mut pixmap, hex(tint), scale);
        }
        let turn = Transform::from_rotate_at(self.degrees, 50.0, 50.0);
        let shapes: Vec<_> = self.marks.iter().filter_map(|mark| mark.shape(turn)).collect();
        for (path, _, width) in &shapes {
            let paint = Paint { shader: Shader::SolidColor(colour(hex(0x0c0806))), ..Paint::default() };
            pixmap.stroke_path(path, &paint, &pen(width.unwrap_or(0.0) + 2.0 * OUTLINE), scale, None);
        }
        for (path, tint, width) in &shapes {
            let paint = lit_from_above(
                tint.lerp_to_gamma(Color32::WHITE, 0.2),
                tint.lerp_to_gamma(Color32::BLACK, 0.22),
            );
            match width {
                Some(width) => pixmap.stroke_path(path, &paint, &pen(*width), scale, None),
                None => pixmap.fill_path(path, &paint, FillRule::Winding, scale, None),
            }
        }
        ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data())
    }
}

fn paint_backdrop(pixmap: &mut Pixmap, tint: Color32, scale: Transform) {
    let Some(square) = Rect::from_xywh(0.0, 0.0, 100.0, 100.0).map(PathBuilder::from_rect) else { return };
    let fill = lit_from_above(tint, tint.lerp_to_gamma(Color32::BLACK, 0.62));
    pixmap.fill_path(&square, &fill, FillRule::Winding, scale, None);
    let bevel =
        lit_from_above(tint.lerp_to_gamma(Color32::WHITE, 0.25), tint.lerp_to_gamma(Color32::BLACK, 0.8));
    pixmap.stroke_path(&square, &bevel, &pen(6.0), scale, None);
}

fn colour(colour: Color32) -> Color {
    Color::from_rgba8(colour.r(), colour.g(), colour.b(), 255)
}

fn lit_from_above(top: Color32, bottom: Color32) -> Paint<'static> {
    let stops = vec![GradientStop::new(0.0, colour(top)), GradientStop::new(1.0, colour(bottom))];
    let (from, to) = (Point::from_xy(35.0, 10.0), Point::from_xy(65.0, 100.0));
    let gradient = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
    Paint { shader: gradient.unwrap_or(Shader::SolidColor(colour(top))), ..Paint::default() }
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

impl Mark {
    /// Its path and colour, and its width unless it is filled.
    fn shape(&self, turn: Transform) -> Option<(Path, Color32, Option<f32>)> {
        let (path, rgb, width) = match *self {
            Self::Fill(rgb, words) => (parse(words), rgb, None),
            Self::Line(rgb, width, words) => (parse(words), rgb, Some(width)),
            Self::Disc(rgb, [x, y, radius]) => (PathBuilder::from_circle(x, y, radius), rgb, None),
            Self::Hoop(rgb, width, [x, y, radius]) => {
                (PathBuilder::from_circle(x, y, radius), rgb, Some(width))
            }
            Self::Star(rgb, points, measures) => (star(points, measures), rgb, None),
        };
        Some((path?.transform(turn)?, hex(rgb), width))
    }
}

fn star(points: u8, [x, y, outer, inner]: [f32; 4]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(x, y - outer);
    for corner in 1..2 * points {
        let (sin, cos) = (f32::from(corner) * PI / f32::from(points)).sin_cos();
        let radius = if corner % 2 == 0 { outer } else { inner };
        path.line_to(x + radius * sin, y - radius * cos);
    }
    path.close();
    path.finish()
}

fn parse(words: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (mut verb, mut numbers) = ("M", Vec::new());
    for word in words.split_whitespace() {
        match word.parse::<f32>() {
            Ok(number) => numbers.push(number),
            Err(_) if numbers.is_empty() => verb = word,
            Err(_) => return None,
        }
        match (verb, numbers.as_slice()) {
            ("M", &[x, y]) => {
                path.move_to(x, y);
                verb = "L";
            }
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[bend_x, bend_y, x, y]) => path.quad_to(bend_x, bend_y, x, y),
            ("Z", []) => path.close(),
            _ => continue,
        }
        numbers.clear();
    }
    path.finish().filter(|_| numbers.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::glyph::Glyph;

    #[test]
    fn every_mark_is_well_formed_and_no_two_glyphs_look_alike() {
        let mut seen = Vec::new();
        for &glyph in Glyph::ALL {
            let drawing = glyph.drawing();
            assert!(
                drawing.marks.iter().all(|mark| mark.shape(Transform::identity()).is_some()),
                "{glyph:?}"
            );
            let image = drawing.image(18);
            assert_eq!(image[(0, 0)].is_opaque(), drawing.backdrop.is_some(), "{glyph:?}");
            assert!(!seen.contains(&image), "{glyph:?}");
            seen.push(image);
        }
    }
}
