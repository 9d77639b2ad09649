//! Reads a model's tracks at a moment.

use glam::{Quat, Vec3};
use muster_formats::model::{Interpolation, Key, Model, Track};

/// A point in a model's animation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// With none, only global sequences move the model.
    pub sequence: Option<usize>,
    /// Milliseconds since the sequence's start. It wraps if the sequence loops, and otherwise holds the end.
    pub time: f32,
    /// Milliseconds, for global sequences.
    pub clock: f32,
}

/// A sequence or a global sequence, and how far into it a moment is.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub start: i64,
    pub end: i64,
    pub loops: bool,
    /// Kept apart from `start`, since timelines grow too long for an `f32`.
    elapsed: f32,
}

impl Span {
    fn new(start: u32, end: u32, loops: bool, time: f32) -> Self {
        let length = end.saturating_sub(start) as f32;
        let time = if time.is_nan() { 0.0 } else { time.clamp(0.0, f32::MAX) };
        let elapsed = if loops && length > 0.0 { time % length } else { time.min(length) };
        Self { start: start.into(), end: end.max(start).into(), loops, elapsed }
    }

    pub fn holds<T>(&self, key: &Key<T>) -> bool {
        (self.start..=self.end).contains(&key.time.into())
    }

    pub fn offset<T>(&self, key: &Key<T>) -> f32 {
        (i64::from(key.time) - self.start) as f32
    }

    pub fn length(&self) -> f32 {
        (self.end - self.start) as f32
    }
}

/// A moment, placed on one model's timeline.
pub(crate) struct Playhead<'a> {
    sequence: Option<Span>,
    clock: f32,
    periods: &'a [u32],
}

impl<'a> Playhead<'a> {
    pub fn new(model: &'a Model, moment: Moment) -> Self {
        let sequence = moment.sequence.and_then(|index| model.sequences.get(index));
        Self {
            sequence: sequence.map(|it| Span::new(it.start, it.end, it.loops, moment.time)),
            clock: moment.clock,
            periods: &model.global_sequences,
        }
    }

    pub fn span<T>(&self, track: &Track<T>) -> Option<Span> {
        match track.global_sequence {
            Some(index) => self.periods.get(index).map(|&period| Span::new(0, period, true, self.clock)),
            None => self.sequence,
        }
    }

    #[inline]
    pub fn read<T: Animated>(&self, track: &Track<T>) -> T {
        if track.keys.is_empty() {
            return track.rest;
        }
        self.read_keys(track).unwrap_or(match track.global_sequence {
            // Modellers fix a value for all sequences with one key, and put it anywhere.
            Some(_) => track.keys[0].value,
            None => track.rest,
        })
    }

    fn read_keys<T: Animated>(&self, track: &Track<T>) -> Option<T> {
        let (span, keys) = (self.span(track)?, &track.keys[..]);
        let now = span.start + span.elapsed as i64;
        let next = keys.partition_point(|key| i64::from(key.time) <= now);
        let before = keys[..next].last().filter(|key| span.holds(key));
        let after = keys.get(next).filter(|key| span.holds(key));
        let steps = track.interpolation == Interpolation::Step;
        // Outside its keys, a track runs from the last of them round to the first.
        let (from, to, from_time, to_time) = match (before, after) {
            (None, None) => return None,
            (Some(from), Some(to)) => (from, to, span.offset(from), span.offset(to)),
            (Some(key), None) if steps || !span.loops => return Some(key.value),
            (None, Some(key)) if !steps && !span.loops => return Some(key.value),
            (Some(from), None) => {
                let to = keys.get(keys.partition_point(|key| i64::from(key.time) < span.start))?;
                (from, to, span.offset(from), span.offset(to) + span.length())
            }
            (None, Some(to)) => {
                let from = keys[..keys.partition_point(|key| i64::from(key.time) <= span.end)].last()?;
                (from, to, span.offset(from) - span.length(), span.offset(to))
            }
        };
        if steps || to_time <= from_time || std::ptr::eq(from, to) {
            return Some(from.value);
        }
        let share = (span.elapsed - from_time) / (to_time - from_time);
        let points = [from.value, from.tangents[1], to.tangents[0], to.value];
        Some(match track.interpolation {
            Interpolation::Hermite => T::curve(points, hermite_weights(share), share),
            Interpolation::Bezier => T::curve(points, bezier_weights(share), share),
            Interpolation::Step | Interpolation::Linear => from.value.between(to.value, share),
        })
    }
}

fn hermite_weights(t: f32) -> [f32; 4] {
    let arrived = t * t * (3.0 - 2.0 * t);
    [1.0 - arrived, t * (1.0 - t) * (1.0 - t), t * t * (t - 1.0), arrived]
}

fn bezier_weights(t: f32) -> [f32; 4] {
    let left = 1.0 - t;
    [left * left * left, 3.0 * t * left * left, 3.0 * t * t * left, t * t * t]
}

/// What a track can hold.
pub(crate) trait Animated: Copy {
    fn between(self, other: Self, share: f32) -> Self;

    /// `points` are a value, its way out, the next value's way in and that value.
    fn curve(points: [Self; 4], weights: [f32; 4], share: f32) -> Self;
}

impl Animated for f32 {
    fn between(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    fn curve(points: [Self; 4], weights: [f32; 4], _: f32) -> Self {
        points.into_iter().zip(weights).map(|(point, weight)| point * weight).sum()
    }
}

impl Animated for Vec3 {
    fn between(self, other: Self, share: f32) -> Self {
        self.lerp(other, share)
    }

    fn curve(points: [Self; 4], weights: [f32; 4], _: f32) -> Self {
        points.into_iter().zip(weights).map(|(point, weight)| point * weight).sum()
    }
}

impl Animated for Quat {
    fn between(self, other: Self, share: f32) -> Self {
        // Under 36 degrees, the cheap way is within a twentieth of a degree of the exact one.
        if self.dot(other).abs() > 0.95 { self.lerp(other, share) } else { self.slerp(other, share) }
    }

    /// A rotation's tangents are control points on the sphere, whichever curve the track names.
    fn curve([from, way_out, way_in, to]: [Self; 4], _: [f32; 4], share: f32) -> Self {
        from.between(to, share).between(way_out.between(way_in, share), 2.0 * share * (1.0 - share))
    }
}

/// Indices only ever step.
impl Animated for u32 {
    fn between(self, _: Self, _: f32) -> Self {
        self
    }

    fn curve(points: [Self; 4], _: [f32; 4], _: f32) -> Self {
        points[0]
    }
}
