//! Converts animated values, and leaves none that is not finite.

use glam::{Quat, Vec3, Vec4};
use wc3::model::animation::{self as mdx, Animatable, TrackValue};

use crate::model::{Interpolation, Key, Track};

/// Far beyond any real figure, and small enough that a product of a few stays finite.
const LARGEST: f32 = 1e7;

pub(super) fn tame(number: f32) -> f32 {
    if number.is_finite() { number.clamp(-LARGEST, LARGEST) } else { 0.0 }
}

pub(super) fn vector(numbers: [f32; 3]) -> Vec3 {
    numbers.map(tame).into()
}

/// Keys of colour are stored blue first.
pub(super) fn reversed_colour([blue, green, red]: [f32; 3]) -> Vec3 {
    vector([red, green, blue])
}

#[derive(Clone, Copy)]
pub(super) struct Tracks {
    /// How many the model has.
    pub global_sequences: usize,
}

impl Tracks {
    pub fn number(self, property: &Animatable<f32>) -> Track<f32> {
        self.property(property, tame)
    }

    pub fn visibility(self, track: &Option<mdx::Track<f32>>) -> Track<f32> {
        self.keyed(track.as_ref(), 1.0, tame)
    }

    pub fn vector(self, track: &Option<mdx::Track<[f32; 3]>>, rest: Vec3) -> Track<Vec3> {
        self.keyed(track.as_ref(), rest, vector)
    }

    pub fn rotation(self, track: &Option<mdx::Track<[f32; 4]>>) -> Track<Quat> {
        self.keyed(track.as_ref(), Quat::IDENTITY, |numbers| {
            Vec4::from(numbers).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
        })
    }

    pub fn property<S: TrackValue, T: Copy>(
        self,
        property: &Animatable<S>,
        mut convert: impl FnMut(S) -> T,
    ) -> Track<T> {
        let rest = convert(property.value().copied().unwrap_or_default());
        self.keyed(property.track(), rest, convert)
    }

    pub fn keyed<S: TrackValue, T: Copy>(
        self,
        source: Option<&mdx::Track<S>>,
        rest: T,
        mut convert: impl FnMut(S) -> T,
    ) -> Track<T> {
        let mut track = Track::constant(rest);
        let Some(source) = source else { return track };
        for key in source.step_keys().or(source.linear_keys()).unwrap_or_default() {
            track.push(key.frame, convert(key.value));
        }
        for key in source.hermite_keys().or(source.bezier_keys()).unwrap_or_default() {
            let tangents = [convert(key.in_tangent), convert(key.out_tangent)];
            track.keys.push(Key { time: key.frame, value: convert(key.value), tangents });
        }
        track.interpolation = match source.interpolation() {
            mdx::Interpolation::Step => Interpolation::Step,
            mdx::Interpolation::Linear => Interpolation::Linear,
            mdx::Interpolation::Hermite => Interpolation::Hermite,
            mdx::Interpolation::Bezier => Interpolation::Bezier,
        };
        track.global_sequence =
            source.global_sequence_id().map(|id| id as usize).filter(|&id| id < self.global_sequences);
        track
    }
}
