//! How units get from one place to another. Nothing here runs a script.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect, Time, UnitId, World, normal_angle, turn_between};

/// A unit has arrived when its centre is within `reach` of `area`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub area: Rect,
    pub reach: f32,
}

impl Goal {
    pub fn at(point: Point) -> Self {
        Self::near(point, 0.0)
    }

    pub fn near(point: Point, reach: f32) -> Self {
        Self { area: Rect::new(point, point), reach }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Moving,
    Arrived,
    /// As near as it can get.
    Blocked,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Motion {}

impl World {
    /// Takes the unit one step towards `goal`, which may differ from call to call.
    pub(crate) fn travel(&mut self, id: UnitId, goal: Goal) -> Travel {
        let Some(unit) = self.units.get(id) else { return Travel::Blocked };
        if goal.area.distance(unit.position) <= goal.reach {
            return Travel::Arrived;
        }
        let stride = self.move_speed(unit) * Time::STEP.seconds();
        self.place(id, unit.position.towards(goal.area.clamp(unit.position), stride));
        Travel::Moving
    }

    /// Forgets the unit's path. Cheap if it is standing already.
    pub(crate) fn halt(&mut self, _id: UnitId) {}

    /// Turns for one step, and returns the new facing.
    pub(crate) fn turn_towards(&mut self, id: UnitId, heading: f32) -> f32 {
        let Some(unit) = self.units.get_mut(id) else { return heading };
        unit.facing = normal_angle(unit.facing + turn_between(unit.facing, heading));
        unit.facing
    }

    /// Once per step, before units act.
    pub(crate) fn plan_paths(&mut self) {}

    /// The nearest spot on the map where the unit fits. The unit need not be in the index yet.
    pub(crate) fn free_spot_for(&self, _id: UnitId, near: Point) -> Point {
        self.on_map(near)
    }

    /// For items, which ignore units.
    pub(crate) fn nearest_walkable(&self, near: Point) -> Point {
        near
    }
}
