//! What comes of a finished job.

use std::f32::consts::PI;

use super::production::Job;
use super::{OfferKind, WorkStage};
use crate::{Cx, Order, OrderId, Point, Queue, Target, UnitId, World};

/// Units without a rally point come out on the south side.
const DOOR_SIDE: f32 = 1.5 * PI;

impl World {
    /// Where a unit steps out of a building towards `goal`, and which way it then faces.
    pub(super) fn door_of(&self, id: UnitId, goal: Option<Target>) -> Option<(Point, f32)> {
        let building = self.units.get(id)?;
        let goal = match goal {
            Some(Target::Point(point)) => Some(point),
            Some(Target::Widget(widget)) => self.outline(widget).map(|outline| outline.centre),
            _ => None,
        };
        let side = goal.map_or(DOOR_SIDE, |goal| building.position.angle_to(goal));
        let door = match building.solid {
            Some(solid) => solid.clamp(building.position + Point::polar(side, solid.min.distance(solid.max))),
            None => building.position + Point::polar(side, building.stats.collision),
        };
        Some((door, side))
    }
}

impl Cx<'_> {
    pub(super) fn deliver_product(&mut self, id: UnitId, job: Job) -> Option<()> {
        let (door, facing) = self.world.door_of(id, self.world.rally_of(id))?;
        match job.kind {
            OfferKind::Research => {
                let level = self.world.research_level(job.payer, job.id).max(job.level);
                self.set_research(job.payer, job.id, level);
                self.announce_job(id, job, WorkStage::Finished, None);
            }
            OfferKind::Upgrade => {
                self.change_kind(id, job.id)?;
                self.announce_job(id, job, WorkStage::Finished, None);
            }
            OfferKind::Revive => {
                let hero = job.hero.filter(|&hero| self.revive(hero, door))?;
                self.send_to_rally(id, hero);
            }
            _ => {
                let recruit = self.create_unit(job.payer, job.id, door, facing)?;
                self.announce_job(id, job, WorkStage::Finished, Some(recruit));
                self.send_to_rally(id, recruit);
            }
        }
        Some(())
    }

    /// An order that a trigger has given the unit stands.
    pub(super) fn send_to_rally(&mut self, building: UnitId, id: UnitId) {
        if let Some(target) = self.world.rally_of(building)
            && self.world.units.get(id).is_some_and(|unit| unit.current_order().is_none())
        {
            self.issue(id, Order { id: OrderId::SMART, target }, Queue::Replace);
        }
    }
}
