//! How units get from one place to another. Nothing here runs a script.
//!
//! A unit goes straight if it can. Otherwise it gets a coarse route (`routes`) and walks it in legs that
//! are planned cell by cell (`legs`). Plans ignore other units until a standing one is in the way.
//! `steering` takes each step, and `journey` decides what comes next.

mod bodies;
mod gates;
mod journey;
mod legs;
mod placement;
mod routes;
mod site;
mod steering;
mod turning;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

pub(crate) use bodies::Bodies;
use journey::{Progress, Stage};
use turning::Turn;

use crate::pathing::{Corners, Flood, Gait, Medium};
use crate::{Pathing, Point, Rect, Time, Unit, UnitFlags, UnitId, World};

/// A unit has arrived when its centre is within `reach` of `area`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub area: Rect,
    pub reach: f32,
}

impl Goal {
    pub fn at(point: Point) -> Self {
        Self::near(point, 0.0)
    }

    pub fn near(point: Point, reach: f32) -> Self {
        Self { area: Rect { min: point, max: point }, reach }
    }

    /// How far there is to go in a straight line.
    fn gap(self, from: Point) -> f32 {
        (self.area.distance(from) - self.reach.max(0.0)).max(0.0)
    }

    /// Where a straight walk arrives.
    fn threshold(self, from: Point) -> Point {
        self.area.clamp(from).towards(from, self.reach.max(0.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Moving,
    Arrived,
    /// As near as it can get.
    Blocked,
}

/// A unit's journey.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Motion {
    stage: Stage,
    /// What the plan is for. It stays after the journey, so that latecomers can tell who got there first.
    goal: Goal,
    gait: Option<Gait>,
    /// Where the last step ended. If the unit is elsewhere, a script has moved it.
    left_at: Point,
    /// The way that it wants to go, as a unit vector and as an angle.
    heading: Point,
    bearing: f32,
    /// The coarse route, last point first.
    route: Vec<Point>,
    /// The route was shared with units that go elsewhere, and stops short of the goal.
    is_route_partial: bool,
    /// The corners of the leg under way, last first.
    corners: Corners,
    progress: Progress,
    gate_choice: Option<gates::GateChoice>,
    /// Whether [`Traffic::queue`] lists the unit, which may have changed its mind since.
    is_listed: bool,
}

impl Motion {
    /// Whether the unit is on its way somewhere, even if it is turning or held up just now.
    pub fn is_moving(&self) -> bool {
        self.stage != Stage::Standing
    }
}

/// What journeys share.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Traffic {
    /// Units that wait for a route, in the order in which they asked.
    queue: VecDeque<UnitId>,
    /// Turns that scripts have asked for.
    turns: BTreeMap<UnitId, Turn>,
    /// Spent in this step.
    #[serde(skip)]
    route_work: u32,
    #[serde(skip)]
    leg_work: u32,
    #[serde(skip)]
    flood: Flood,
    #[serde(skip)]
    neighbours: Vec<steering::Neighbour>,
    #[serde(skip)]
    requests: routes::Requests,
}

/// What one step needs to know about the unit that takes it.
#[derive(Clone, Copy)]
struct Mover {
    id: UnitId,
    position: Point,
    gait: Gait,
    /// `None` if it passes through units.
    body: Option<f32>,
    stride: f32,
}

/// What a unit's step may read and change, besides its own [`Motion`].
struct Pilot<'a> {
    now: Time,
    pathing: &'a mut Pathing,
    traffic: &'a mut Traffic,
    bodies: &'a Bodies,
    facing: &'a mut f32,
    turn_per_step: f32,
    propulsion_window: f32,
    /// Where the unit has decided to be next.
    step: Option<Point>,
}

impl Pilot<'_> {
    /// Goes straight through everything.
    fn glide(&mut self, id: UnitId, from: Point, target: Point, stride: f32, motion: &mut Motion) -> Travel {
        if target == from {
            return Travel::Blocked;
        }
        (motion.stage, motion.gait) = (Stage::Unplanned, None);
        if self.head_for(id, motion, target - from) {
            self.step = Some(from.towards(target, stride));
        }
        Travel::Moving
    }
}

impl Unit {
    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// `None` if terrain does not stop it.
    fn gait(&self) -> Option<Gait> {
        let medium = Medium::of(self.stats.move_type).filter(|_| !self.is(UnitFlags::IGNORES_PATHING))?;
        Some(Gait::new(medium, self.stats.collision))
    }

    /// The radius of the circle that blocks other units and is blocked by them, if there is one.
    fn body(&self) -> Option<f32> {
        let is_grounded = Medium::of(self.stats.move_type).is_some_and(|medium| medium != Medium::Air);
        let is_ghost = self.is(UnitFlags::IGNORES_PATHING | UnitFlags::LOCUST | UnitFlags::HIDDEN)
            || self.has(crate::States::PHASED);
        (is_grounded && !is_ghost && self.solid.is_none() && self.stats.collision > 0.0)
            .then_some(self.stats.collision)
    }
}

impl World {
    /// One step of a journey that takes no way gate.
    fn travel_overland(&mut self, id: UnitId, goal: Goal) -> Travel {
        let Some(unit) = self.units.get(id) else { return Travel::Blocked };
        let position = unit.position;
        let stride = self.move_speed(unit) * Time::STEP.seconds();
        let travel = if goal.gap(position) == 0.0 {
            Travel::Arrived
        } else if stride <= 0.0 {
            Travel::Blocked
        } else if unit.stats.propulsion_window <= 0.0 || unit.has(crate::States::ROOTED) {
            // Maps pin a unit down by closing its window. It keeps its order, and stands like any other.
            self.turn_towards(id, position.angle_to(goal.area.clamp(position)));
            self.halt(id);
            return Travel::Moving;
        } else {
            self.take_step(id, stride, goal)
        };
        if travel != Travel::Moving {
            self.halt(id);
        }
        travel
    }

    fn take_step(&mut self, id: UnitId, stride: f32, goal: Goal) -> Travel {
        let Some(unit) = self.units.get_mut(id) else { return Travel::Blocked };
        let (position, gait, body) = (unit.position, unit.gait(), unit.body());
        let mut pilot = Pilot {
            now: self.now,
            pathing: &mut self.pathing,
            traffic: &mut self.traffic,
            bodies: &self.bodies,
            turn_per_step: unit.turn_per_step(),
            propulsion_window: unit.stats.propulsion_window,
            facing: &mut unit.facing,
            step: None,
        };
        let (motion, map) = (&mut unit.motion, self.terrain.standing_room());
        let travel = match gait {
            Some(gait) => pilot.pursue(Mover { id, position, gait, body, stride }, motion, goal),
            None => pilot.glide(id, position, map.clamp(goal.area.clamp(position)), stride, motion),
        };
        let step = pilot.step.map(|to| map.clamp(to));
        motion.left_at = step.unwrap_or(position);
        self.bodies.set_course(id, motion.course());
        if let Some(to) = step {
            self.place(id, to);
        }
        travel
    }

    /// Forgets the unit's path. Cheap if it is standing already.
    pub(crate) fn halt(&mut self, id: UnitId) {
        if let Some(Unit { motion, .. }) = self.units.get_mut(id).filter(|unit| unit.motion.is_moving()) {
            motion.stage = Stage::Standing;
            motion.route.clear();
            motion.corners.clear();
            self.bodies.set_course(id, motion.course());
        }
    }

    /// Once per step, before units act.
    pub(crate) fn plan_paths(&mut self) {
        (self.traffic.route_work, self.traffic.leg_work) = (0, 0);
        self.serve_route_queue();
        self.advance_turns();
    }
}
