//! Rings, patches and bands, made of quads.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};
use muster_formats::model::Blend;
use muster_formats::texture::Image;
use muster_render::Quad;
use muster_sim::{Point, Rect};

use super::Frame;

const WHOLE_IMAGE: [Vec2; 4] = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];
/// Clears the ground's facets.
const LIFT: Vec3 = Vec3::new(0.0, 0.0, 6.0);

fn plain(corners: [Vec3; 4], colour: Vec4) -> Quad {
    Quad { corners, uvs: WHOLE_IMAGE, colour, image: None, blend: Blend::Alpha, is_unshaded: true }
}

/// `side` is half of its width.
pub fn band(
    [from, to]: [Vec3; 2],
    side: Vec3,
    colour: Vec4,
    image: Option<Arc<Image>>,
    blend: Blend,
) -> Quad {
    Quad { image, blend, ..plain([from - side, from + side, to + side, to - side], colour) }
}

/// It follows the ground, and stays at least as high as `centre`.
pub fn ring(frame: &mut Frame, centre: Vec3, radius: f32, width: f32, colour: Vec4) {
    let count = (radius / 6.0).clamp(20.0, 64.0) as u32;
    let spoke = |frame: &Frame, number: u32| {
        [radius - width, radius].map(|reach| {
            let at = frame.on_surface(
                Point::new(centre.x, centre.y) + Point::polar(TAU * number as f32 / count as f32, reach),
            );
            at.with_z(at.z.max(centre.z)) + LIFT
        })
    };
    let mut last = spoke(frame, 0);
    for number in 1..=count {
        let next = spoke(frame, number);
        frame.canvas.scene.quads.push(plain([last[0], last[1], next[1], next[0]], colour));
        last = next;
    }
}

/// Draped over the ground, unless it has a `height` of its own.
pub fn patch(frame: &mut Frame, area: Rect, height: Option<f32>, colour: Vec4, image: Option<&Arc<Image>>) {
    let size = area.max - area.min;
    let count = if height.is_some() { 1 } else { (size.x.max(size.y) / 48.0).ceil().clamp(1.0, 16.0) as u32 };
    for (column, row) in (0..count).flat_map(|column| (0..count).map(move |row| (column, row))) {
        let shares = [(0, 0), (1, 0), (1, 1), (0, 1)]
            .map(|(x, y)| Vec2::new((column + x) as f32, (row + y) as f32) / count as f32);
        let corners = shares.map(|share| {
            let at = frame.on_ground(area.min + Point::new(size.x * share.x, size.y * share.y));
            height.map_or(at + LIFT, |height| at.with_z(height))
        });
        let uvs = shares.map(|share| Vec2::new(share.x, 1.0 - share.y));
        frame.canvas.scene.quads.push(Quad { uvs, image: image.cloned(), ..plain(corners, colour) });
    }
}
