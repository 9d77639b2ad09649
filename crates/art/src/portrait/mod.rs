//! Icons that are renders of models.

mod canvas;

use std::sync::Arc;

use glam::{Affine3A, Mat3, Vec3};
use muster_formats::model::{Blend, Model, TextureSource};
use muster_formats::tga::Image;

pub use canvas::Canvas;

use crate::{Emitters, Moment, Pose, choose_sequence};

/// Degrees round from the model's front, and above the horizon.
const AZIMUTH: f32 = -28.0;
const ELEVATION: f32 = 20.0;
/// Emitters run for this many steps first, so that an effect has something to show.
const WARM_UP_STEPS: u32 = 8;
const STEP_SECONDS: f32 = 0.05;

/// A three-quarter view on a transparent square: the head and chest of a tall figure, and the whole of anything else.
pub fn portrait(
    model: &Model,
    team: [u8; 3],
    side: u32,
    texture: &mut dyn FnMut(&TextureSource) -> Option<Arc<Image>>,
) -> Image {
    let towards =
        Mat3::from_rotation_z(AZIMUTH.to_radians()) * Mat3::from_rotation_y(-ELEVATION.to_radians());
    let axes = towards * Mat3::from_cols(Vec3::Y, Vec3::Z, Vec3::X);
    let moment = Moment { sequence: choose_sequence(model, "stand", "", 0), ..Moment::default() };
    let pose = Pose::new(model, moment, Some(glam::Quat::from_mat3(&towards)));
    let (centre, reach) = frame(model, &pose, axes);
    let mut canvas = Canvas::new(side, axes, centre, reach, team);
    canvas.draw(model, &pose, texture);
    let mut emitters = Emitters::default();
    for step in 1..=WARM_UP_STEPS {
        let time = step as f32 * STEP_SECONDS * 1000.0;
        emitters.advance(model, &pose, Affine3A::IDENTITY, Moment { time, ..moment }, STEP_SECONDS);
    }
    canvas.draw_particles(model, &emitters, texture);
    canvas.finish()
}

/// The point to look at, and how far about it to show.
fn frame(model: &Model, pose: &Pose, axes: Mat3) -> (Vec3, f32) {
    let solid = visible_places(model, pose, |blend| blend <= Blend::Alpha);
    let places = if solid.is_empty() { visible_places(model, pose, |_| true) } else { solid };
    if places.is_empty() {
        return (Vec3::Z * 30.0, 60.0);
    }
    let seen = places.iter().map(|&place| axes.transpose() * place);
    let (low, high) =
        seen.fold((Vec3::MAX, Vec3::MIN), |(low, high), place| (low.min(place), high.max(place)));
    let reach = ((high - low).truncate().max_element() * 0.53).max(1.0);
    let named = |start: &str| {
        let node = model
            .nodes
            .iter()
            .position(|node| node.is_attachment && node.name.to_ascii_lowercase().starts_with(start))?;
        Some(Vec3::from(pose.frame(model, node).translation))
    };
    // A figure is upright if its head is over its chest. That leaves out beasts and buildings.
    match (named("head"), named("chest"), named("hand")) {
        (Some(head), Some(chest), Some(_)) if head.z - chest.z > (head - chest).truncate().length() => {
            (head.lerp(chest, 0.05), (head.distance(chest) * 1.45).clamp(reach * 0.35, reach))
        }
        _ => (axes * (low + high) / 2.0, reach),
    }
}

fn visible_places(model: &Model, pose: &Pose, counts: fn(Blend) -> bool) -> Vec<Vec3> {
    let layers = model
        .geosets
        .iter()
        .flat_map(|geoset| model.materials[geoset.material].layers.iter().map(move |layer| (geoset, layer)));
    let shown =
        layers.zip(&pose.layers).filter(|((_, layer), state)| state.colour.w > 0.0 && counts(layer.blend));
    let places = shown.flat_map(|((geoset, _), _)| &geoset.vertices).map(|vertex| pose.skin(vertex));
    places.filter(|place| place.is_finite()).collect()
}
