//! The size of a model. The extents that files state are often stale, and take in glows and corpses.

use glam::Vec3;
use muster_formats::model::{Blend, Layer, Model, TextureSource};

use super::{LayerState, Moment, Playhead, Pose};
use crate::choose_sequence;

/// The lowest and highest corners of the box round what is visible and solid in the standing pose.
///
/// If nothing is, it is the box of all geosets, then of the emitters' reach, and then a point at the origin.
pub fn bounds(model: &Model) -> (Vec3, Vec3) {
    let sequence = choose_sequence(model, "stand", "", 0).or((!model.sequences.is_empty()).then_some(0));
    let moment = Moment { sequence, ..Moment::default() };
    let pose = Pose::new(model, moment, None);
    let is_visible = |_: &Layer, state: &LayerState| state.colour.w > 0.1;
    let is_solid = |layer: &Layer, state: &LayerState| {
        is_visible(layer, state)
            && matches!(layer.blend, Blend::Opaque | Blend::Cutout | Blend::Alpha)
            && model.textures[state.texture as usize].source != TextureSource::TeamGlow
    };
    geoset_box(model, &pose, is_solid)
        .or_else(|| geoset_box(model, &pose, is_visible))
        .or_else(|| geoset_box(model, &pose, |_, _| true))
        .or_else(|| emitter_box(model, &pose, &Playhead::new(model, moment)))
        .unwrap_or_default()
}

fn geoset_box(
    model: &Model,
    pose: &Pose,
    counts: impl Fn(&Layer, &LayerState) -> bool,
) -> Option<(Vec3, Vec3)> {
    let mut states = pose.layers.iter();
    let geosets = model.geosets.iter().filter(|geoset| {
        let layers = model.materials[geoset.material].layers.iter().zip(states.by_ref());
        layers.filter(|(layer, state)| counts(layer, state)).count() > 0
    });
    enclose(geosets.flat_map(|geoset| &geoset.vertices).map(|vertex| pose.skin(vertex)))
}

fn emitter_box(model: &Model, pose: &Pose, playhead: &Playhead) -> Option<(Vec3, Vec3)> {
    let particles = model.particle_emitters.iter().map(|emitter| {
        let size = emitter.stages.iter().map(|stage| stage.size).fold(0.0, f32::max);
        let side = playhead.read(&emitter.width).max(playhead.read(&emitter.length));
        // Particles have mostly faded by the second half of their flight.
        (emitter.node, size + (side + playhead.read(&emitter.speed).abs() * emitter.lifespan) / 2.0)
    });
    let ribbons = model.ribbon_emitters.iter().map(|emitter| {
        (emitter.node, playhead.read(&emitter.height_above).max(playhead.read(&emitter.height_below)))
    });
    enclose(particles.chain(ribbons).flat_map(|(node, reach)| {
        let middle = Vec3::from(pose.frame(model, node).translation);
        [middle - reach, middle + reach]
    }))
}

/// None if the points are all one, as those of a model that starts shrunk to nothing are.
fn enclose(points: impl Iterator<Item = Vec3>) -> Option<(Vec3, Vec3)> {
    let (low, high) = points
        .filter(|point| point.is_finite())
        .fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
    low.cmplt(high).any().then_some((low, high))
}
