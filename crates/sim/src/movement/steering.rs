//! One step among other units.
//!
//! A standing unit is solid. So is one that is under way, until it and the mover have held each other up
//! for a moment: then they squeeze past each other, which is why crowds do not jam.
//!
//! Neighbours come in no stable order, so nothing here may depend on it.

use super::{Motion, Mover, Pilot};
use crate::pathing::ring;
use crate::{CELL, Point, Rect, UnitId};

/// Circles that overlap by less than this only touch.
pub(super) const SLACK: f32 = 0.05;
/// Circles that overlap by more than this were put there, or were squeezing past each other.
const DEEP: f32 = 2.0;
/// Steps without progress after which a mover squeezes past those that it has the right of way over,
const SQUEEZE_AFTER: u16 = 8;
/// past all that go another way,
const SHOVE_AFTER: u16 = 60;
/// and past all that are not standing.
const BARGE_AFTER: u16 = 400;
/// How many cells a unit may go to get off another.
const ELBOW_RINGS: i32 = 10;
/// The cosine and sine of each angle by which a step may veer.
const VEERS: [(f32, f32); 4] = [(0.94, 0.341), (0.766, 0.642), (0.5, 0.866), (0.0, 1.0)];

#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    id: UnitId,
    position: Point,
    /// The sum of its radius and the mover's.
    clearance: f32,
    is_standing: bool,
    /// It has been where the mover is going, or as near as it could get.
    shares_goal: bool,
    /// The mover may overlap it.
    yields: bool,
}

impl Neighbour {
    /// A step may always lead out of an overlap.
    fn bars_step(&self, from: Point, to: Point) -> bool {
        let (before, after) = (from - self.position, to - self.position);
        let least = self.clearance - SLACK;
        !self.yields && after.dot(after) < before.dot(before).min(least * least)
    }

    /// Whether it stands squarely across a line. Steps veer round one that the line only grazes.
    pub fn bars_walk(&self, from: Point, to: Point) -> bool {
        let (way, offset) = (to - from, self.position - from);
        let nearest = from + way * (way.dot(offset) / way.dot(way).max(1.0)).clamp(0.0, 1.0);
        self.is_standing && !self.is_stood_on(from) && nearest.is_within(self.clearance - DEEP, self.position)
    }

    fn is_stood_on(&self, from: Point) -> bool {
        self.is_standing && from.is_within(self.clearance - DEEP, self.position)
    }
}

/// What is in front of a mover that makes no headway.
#[derive(Clone, Copy, Default)]
pub(super) struct Obstruction {
    pub standing: bool,
    pub moving: bool,
    /// One of those that stand there was going to the same place.
    pub forerunner: bool,
}

impl Pilot<'_> {
    /// Lists the bodies whose edges are within `range` of the mover's.
    pub(super) fn survey(&mut self, mover: Mover, motion: &Motion, range: f32) {
        let neighbours = &mut self.traffic.neighbours;
        neighbours.clear();
        let Some(radius) = mover.body else { return };
        let (here, stalled) = (mover.position, motion.progress.stalled);
        let is_near = |centre, other: f32| here.is_within(radius + range + other, centre);
        self.bodies.for_each_where(Rect::around(here, radius + range), mover.id, is_near, |other| {
            let (id, position, clearance) = (other.id, other.position, radius + other.radius);
            let (is_standing, theirs) = (other.course.is_standing, other.course.heading);
            let yields = if is_standing {
                stalled >= SQUEEZE_AFTER && here.is_within(clearance - DEEP, position)
            } else {
                let (offset, agreement) = (position - here, motion.heading.dot(theirs));
                // Of two that converge, the one that is further ahead goes first.
                let lead = -offset.dot(motion.heading + theirs);
                let has_right_of_way = agreement < 0.0 || lead > 0.0 || lead == 0.0 && mover.id < id;
                let is_squeezing = here.is_within(clearance - 2.0 * SLACK, position);
                has_right_of_way && (stalled >= SQUEEZE_AFTER || is_squeezing)
                    || agreement < 0.7 && stalled >= SHOVE_AFTER
                    || stalled >= BARGE_AFTER
            };
            let shares_goal = other.course.goal.is_within(2.0 * CELL, motion.goal.area.centre());
            neighbours.push(Neighbour { id, position, clearance, is_standing, shares_goal, yields });
        });
    }

    /// After a survey: whether the mover can be at `to` next.
    #[inline]
    pub(super) fn can_step(&self, mover: Mover, to: Point) -> bool {
        !self.traffic.neighbours.iter().any(|other| other.bars_step(mover.position, to))
            && self.pathing.passage(mover.gait).is_clear(mover.position, to)
    }

    /// After a survey: `straight` if that is free, or else the step that veers least from it.
    pub(super) fn steer(&self, mover: Mover, straight: Point) -> Option<Point> {
        if self.can_step(mover, straight) {
            return Some(straight);
        }
        let (here, way) = (mover.position, straight - mover.position);
        let in_the_way = self.traffic.neighbours.iter().filter(|other| other.bars_step(here, straight));
        let nearest = in_the_way.min_by_key(|other| (other.position.distance(here).to_bits(), other.id));
        // Away from the nearest. Two that meet head on both keep right.
        let side =
            if nearest.is_some_and(|other| way.cross(other.position - here) < 0.0) { 1.0 } else { -1.0 };
        let aside = Point::new(-way.y, way.x) * side;
        let veers = VEERS.iter().flat_map(|&(cos, sin)| [(cos, sin), (cos, -sin)]);
        // Square to the other side too would have it shuffle from foot to foot.
        let mut steps = veers.take(2 * VEERS.len() - 1).map(|(cos, sin)| here + way * cos + aside * sin);
        steps.find(|&to| self.can_step(mover, to))
    }

    /// If the mover overlaps a standing unit: the nearest free spot, with no stranger in the way.
    pub(super) fn elbow_room(&mut self, mover: Mover, motion: &Motion) -> Option<Point> {
        let here = mover.position;
        self.survey(mover, motion, 0.0);
        if !self.traffic.neighbours.iter().any(|other| other.is_stood_on(here)) {
            return None;
        }
        self.survey(mover, motion, ELBOW_RINGS as f32 * CELL * std::f32::consts::SQRT_2);
        let is_free = |&spot: &Point| {
            let is_in_the_way = |other: &Neighbour| {
                spot.is_within(other.clearance, other.position)
                    || !other.shares_goal && other.bars_walk(here, spot)
            };
            !self.traffic.neighbours.iter().any(is_in_the_way)
                && self.pathing.passage(mover.gait).is_clear(here, spot)
        };
        (1..=ELBOW_RINGS)
            .flat_map(ring)
            .map(|(x, y)| here + Point::new(x as f32, y as f32) * CELL)
            .find(is_free)
    }

    /// After a survey.
    pub(super) fn obstruction(&self, mover: Mover, heading: Point) -> Obstruction {
        let mut found = Obstruction::default();
        for other in &self.traffic.neighbours {
            if (other.position - mover.position).dot(heading) > 0.0 {
                found.standing |= other.is_standing;
                found.moving |= !other.is_standing;
                found.forerunner |= other.is_standing && other.shares_goal;
            }
        }
        found
    }
}
