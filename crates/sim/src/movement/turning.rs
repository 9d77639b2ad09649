//! Which way units face.

use serde::{Deserialize, Serialize};

use super::{Motion, Pilot};
use crate::{Point, Time, Unit, UnitId, World, normal_angle, turn_between};

/// Turn rates are given per this many seconds.
const TURN_RATE_PERIOD: f32 = 0.03;
/// A heading that differs by less than this many radians is not worth a new arc tangent.
const SAME_HEADING: f32 = 1e-3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    heading: f32,
    /// Radians.
    per_step: f32,
}

impl Unit {
    /// A unit without a turn rate faces any way at once.
    pub(super) fn turn_per_step(&self) -> f32 {
        let rate = self.stats.turn_rate;
        if rate > 0.0 { rate * Time::STEP.seconds() / TURN_RATE_PERIOD } else { f32::MAX }
    }
}

impl Turn {
    /// Turns for one step, and returns how far `facing` is still off.
    fn apply(self, facing: &mut f32) -> f32 {
        if *facing == self.heading {
            return 0.0;
        }
        let error = turn_between(*facing, self.heading);
        let left = (error.abs() - self.per_step).max(0.0);
        *facing = normal_angle(self.heading - left.copysign(error));
        left
    }
}

impl World {
    /// Has the unit turn by itself: over the given time, or at its turn rate if that time is zero. Walking
    /// or attacking ends the turn.
    pub fn face(&mut self, id: UnitId, heading: f32, over: Time) {
        let Some(unit) = self.units.get(id) else { return };
        let heading = normal_angle(heading);
        let per_step = match over.step_number() {
            0 => unit.turn_per_step(),
            steps => (turn_between(unit.facing, heading).abs() / steps as f32).max(f32::EPSILON),
        };
        self.traffic.turns.insert(id, Turn { heading, per_step });
    }

    pub(super) fn advance_turns(&mut self) {
        let units = &mut self.units;
        self.traffic
            .turns
            .retain(|&id, turn| units.get_mut(id).is_some_and(|unit| turn.apply(&mut unit.facing) > 0.0));
    }

    /// Turns for one step, and returns the new facing.
    pub(crate) fn turn_towards(&mut self, id: UnitId, heading: f32) -> f32 {
        self.traffic.turns.remove(&id);
        let Some(unit) = self.units.get_mut(id) else { return heading };
        Turn { heading: normal_angle(heading), per_step: unit.turn_per_step() }.apply(&mut unit.facing);
        unit.facing
    }
}

impl Pilot<'_> {
    /// Turns for one step. True if the unit now faces nearly enough along `way` to walk.
    pub(super) fn head_for(&mut self, id: UnitId, motion: &mut Motion, way: Point) -> bool {
        let length = way.length();
        if length == 0.0 {
            return true;
        }
        let heading = way * (1.0 / length);
        if !heading.is_within(SAME_HEADING, motion.heading) {
            (motion.heading, motion.bearing) = (heading, normal_angle(libm::atan2f(way.y, way.x)));
        }
        if !self.traffic.turns.is_empty() {
            self.traffic.turns.remove(&id);
        }
        Turn { heading: motion.bearing, per_step: self.turn_per_step }.apply(self.facing)
            < self.propulsion_window
    }
}
