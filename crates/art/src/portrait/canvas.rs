//! A small software rasteriser.

use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles, Vec4};
use muster_formats::model::{Blend, Model, TextureSource};
use muster_formats::tga::Image;

use crate::{Emitters, Pose};

/// Samples along each side of a pixel.
const SAMPLES: u32 = 3;
const MAX_SIDE: u32 = 1024;
/// Towards the light, from above the viewer's left shoulder.
const SUN: Vec3 = Vec3::new(-0.45, 0.6, 0.66);
const SUNLIGHT: Vec3 = Vec3::new(0.52, 0.47, 0.38);
const SHADE: Vec3 = Vec3::new(0.58, 0.6, 0.68);

/// Finds the pictures of textures that are files or are supplied by the wearer.
pub type Textures<'a> = &'a mut dyn FnMut(&TextureSource) -> Option<Arc<Image>>;

/// A square picture in the making, seen without perspective.
pub struct Canvas {
    side: u32,
    /// To x right and y up, each from -1 to 1, and z towards the viewer.
    view: Affine3A,
    team: Vec3,
    /// Multiplied by their alpha.
    colours: Vec<Vec4>,
    depths: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Point {
    place: Vec3,
    colour: Vec4,
    uv: Vec2,
}

struct Brush<'a> {
    source: &'a TextureSource,
    image: Option<Arc<Image>>,
    wraps: [bool; 2],
    blend: Blend,
    is_two_sided: bool,
}

impl Canvas {
    /// The columns of `axes` are the viewer's right, its up and the way towards it. It sees `reach` about `centre`.
    pub fn new(side: u32, axes: Mat3, centre: Vec3, reach: f32, team: [u8; 3]) -> Self {
        let side = side.clamp(1, MAX_SIDE) * SAMPLES;
        let view = Affine3A::from_mat3(axes.transpose() / reach) * Affine3A::from_translation(-centre);
        let count = (side * side) as usize;
        Self {
            side,
            view,
            team: shares(team),
            colours: vec![Vec4::ZERO; count],
            depths: vec![f32::MIN; count],
        }
    }

    pub fn draw(&mut self, model: &Model, pose: &Pose, textures: Textures) {
        let layers = model.geosets.iter().flat_map(|geoset| {
            model.materials[geoset.material].layers.iter().map(move |layer| (geoset, layer))
        });
        let mut layers: Vec<_> = layers.zip(&pose.layers).filter(|(_, state)| state.colour.w > 0.0).collect();
        layers
            .sort_by_key(|((geoset, _), _)| model.materials[geoset.material].layers[0].blend > Blend::Cutout);
        for ((geoset, layer), state) in layers {
            let brush = brush(model, state.texture as usize, layer.blend, layer.is_two_sided, textures);
            let points = geoset.vertices.iter().map(|vertex| {
                let bone = pose.bones.get(usize::from(vertex.bones[0])).copied().unwrap_or_default();
                let normal = (self.view * bone).transform_vector3(vertex.normal).normalize_or_zero();
                let light =
                    if layer.is_unshaded { Vec3::ONE } else { SHADE + SUNLIGHT * normal.dot(SUN).max(-0.2) };
                let team = Vec3::ONE.lerp(self.team, f32::from(vertex.team_share) / 255.0);
                Point {
                    place: self.view.transform_point3(pose.skin(vertex)),
                    colour: (shares(vertex.colour) * team * light).extend(1.0) * state.colour,
                    uv: state.uv.transform_point2(vertex.uv),
                }
            });
            let points: Vec<_> = points.collect();
            for triangle in &geoset.triangles {
                self.fill(triangle.map(|index| points[index as usize]), &brush);
            }
        }
    }

    pub fn draw_particles(&mut self, model: &Model, emitters: &Emitters, textures: Textures) {
        let axes = self.view.matrix3.transpose();
        let [right, up] = [axes.x_axis, axes.y_axis].map(|axis| Vec3::from(axis).normalize_or_zero());
        emitters.sprites(model, right, up, &mut |sprite| {
            let brush = brush(model, sprite.texture, sprite.blend, true, textures);
            for triangle in [[0, 1, 2], [0, 2, 3]] {
                let point = |index: usize| Point {
                    place: self.view.transform_point3(sprite.corners[index]),
                    colour: sprite.colour,
                    uv: sprite.uvs[index],
                };
                self.fill(triangle.map(point), &brush);
            }
        });
    }

    pub fn finish(self) -> Image {
        let side = self.side / SAMPLES;
        let pixel = |index: u32| {
            let (left, top) = (index % side * SAMPLES, index / side * SAMPLES);
            let sample =
                |at: u32| self.colours[((top + at / SAMPLES) * self.side + left + at % SAMPLES) as usize];
            let mean = (0..SAMPLES * SAMPLES).map(sample).sum::<Vec4>() / (SAMPLES * SAMPLES) as f32;
            let straight = (mean.truncate() / mean.w.max(1e-4)).extend(mean.w);
            straight.to_array().map(|share| (share * 255.0).round() as u8)
        };
        Image { width: side, height: side, pixels: (0..side * side).map(pixel).collect() }
    }

    fn fill(&mut self, points: [Point; 3], brush: &Brush) {
        let side = self.side as f32;
        let [a, b, c] = points.map(|point| (point.place.xy() * Vec2::new(0.5, -0.5) + 0.5) * side);
        let area = (b - a).perp_dot(c - a);
        if !area.is_normal() || (area > 0.0 && !brush.is_two_sided) {
            return;
        }
        let [low, high] = [a.min(b).min(c), a.max(b).max(c) + 1.0]
            .map(|at| at.max(Vec2::ZERO).min(Vec2::splat(side)).as_uvec2());
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let [u, v, w] = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(at - from) / area);
            let depth = points[0].place.z * u + points[1].place.z * v + points[2].place.z * w;
            let index = (y * self.side + x) as usize;
            if u < 0.0 || v < 0.0 || w < 0.0 || depth < self.depths[index] {
                continue;
            }
            let texel = self.sample(brush, points[0].uv * u + points[1].uv * v + points[2].uv * w);
            let colour =
                ((points[0].colour * u + points[1].colour * v + points[2].colour * w) * texel).saturate();
            let (under, solid) = (self.colours[index], colour.with_w(1.0));
            self.colours[index] = match brush.blend {
                Blend::Cutout if colour.w < 0.75 => continue,
                Blend::Opaque | Blend::Cutout => {
                    self.depths[index] = depth;
                    solid
                }
                Blend::Alpha => under.lerp(solid, colour.w),
                // Over nothing, light is as opaque as it is bright.
                Blend::Add => (under + colour.with_w(colour.truncate().max_element()) * colour.w).saturate(),
                Blend::Multiply => under * solid,
                Blend::MultiplyTwice => (under * (solid * 2.0).with_w(1.0)).saturate(),
            };
        }
    }

    fn sample(&self, brush: &Brush, uv: Vec2) -> Vec4 {
        match (brush.source, &brush.image) {
            (TextureSource::White, _) => Vec4::ONE,
            (TextureSource::Dot, _) => {
                Vec3::ONE.extend((1.0 - (uv * 2.0 - 1.0).length_squared()).max(0.0).powi(2))
            }
            (TextureSource::TeamColour, _) => self.team.extend(1.0),
            (_, Some(image)) => {
                let texel = |share: f32, wraps: bool, side: u32| {
                    let share = if wraps { share.rem_euclid(1.0) } else { share };
                    ((share * side as f32) as usize).min((side as usize).saturating_sub(1))
                };
                let (x, y) =
                    (texel(uv.x, brush.wraps[0], image.width), texel(uv.y, brush.wraps[1], image.height));
                let pixel = image.pixels.get(y * image.width as usize + x).copied().unwrap_or_default();
                Vec4::from(pixel.map(f32::from)) / 255.0
            }
            // A missing picture leaves solid things grey, and the rest unseen.
            _ if brush.blend <= Blend::Cutout => Vec4::new(0.6, 0.6, 0.6, 1.0),
            _ if brush.blend >= Blend::Multiply => Vec4::ONE,
            _ => Vec4::ZERO,
        }
    }
}

fn brush<'a>(
    model: &'a Model,
    texture: usize,
    blend: Blend,
    is_two_sided: bool,
    textures: Textures,
) -> Brush<'a> {
    let (source, wraps) = model
        .textures
        .get(texture)
        .map_or((&TextureSource::White, [false; 2]), |own| (&own.source, own.wraps));
    let image =
        matches!(source, TextureSource::File(_) | TextureSource::Replaceable(_)).then(|| textures(source));
    Brush { source, image: image.flatten(), wraps, blend, is_two_sided }
}

fn shares(colour: [u8; 3]) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0
}
