//! How a sound's place changes what is heard.

use std::f32::consts::FRAC_PI_2;

use muster_sim::Point;

/// The camera's distance in ordinary play.
const USUAL_DISTANCE: f32 = 1650.0;
/// Nothing is wholly in one ear.
const WIDEST_PAN: f32 = 0.8;
/// The share of the way to the cut-off over which a sound dies away.
const EDGE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// The point on the ground that the camera looks at.
    pub position: Point,
    /// Radians; the way the camera looks.
    pub facing: f32,
    /// From the camera to `position`.
    pub distance: f32,
}

impl Default for Listener {
    fn default() -> Self {
        Self { position: Point::default(), facing: FRAC_PI_2, distance: USUAL_DISTANCE }
    }
}

/// How far a sound carries.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// It is at full volume within this distance, then falls in proportion as far as `far`.
    pub near: f32,
    pub far: f32,
    pub cutoff: f32,
}

impl Reach {
    pub const USUAL: Self = Self { near: 600.0, far: 10_000.0, cutoff: 3000.0 };
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Heard {
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Heard {
    pub const AHEAD: Self = Self { gain: 1.0, pan: 0.0 };
}

impl Listener {
    /// Nothing beyond the cut-off.
    pub(crate) fn hear(self, at: Point, reach: Reach) -> Option<Heard> {
        let offset = at - self.position;
        let (distance, zoom) = (offset.length(), self.distance.max(USUAL_DISTANCE / 4.0));
        let near = reach.near.max(1.0);
        let falloff = near / distance.min(reach.far).max(near);
        let edge = ((reach.cutoff - distance) / (EDGE * reach.cutoff)).min(1.0);
        let gain = falloff * edge * (USUAL_DISTANCE / zoom).min(1.0).sqrt();
        // The screen is about as wide as the camera is far.
        let across = offset.dot(Point::polar(self.facing - FRAC_PI_2, 1.0)) / zoom;
        (distance < reach.cutoff && across.is_finite())
            .then(|| Heard { gain, pan: across.clamp(-WIDEST_PAN, WIDEST_PAN) })
    }
}
