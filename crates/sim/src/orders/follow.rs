//! Keeping near a unit, walking up to something that does not move, or going through a way gate.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use super::attack::Pursuit;
use crate::movement::Travel;
use crate::{CELL, Cx, Time, UnitFlags, Widget};

/// How often a follower that has caught up checks on its leader.
const GLANCE: Time = Time::from_millis(250);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Follow {
    pub target: Widget,
    /// Whether it attacks enemies that it meets.
    pub fights: bool,
}

impl Act for Follow {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        // A worker that is sent to a building may be running for shelter.
        let is_errand = self.target.unit().is_some_and(|it| cx.world.is_building(it))
            && cx.world.units.get(ticket.unit).is_some_and(|unit| !unit.is_threat());
        if self.fights
            && !is_errand
            && let Some(attack) = cx.look_for_fight(ticket, Pursuit::Chosen)
        {
            return Next::Child(attack.into());
        }
        let world = &mut *cx.world;
        if let Some(gate) = self.target.unit().and_then(|gate| world.portal(gate)) {
            return if world.pass_through(ticket.unit, gate) == Travel::Moving {
                Next::Step
            } else {
                Next::Done
            };
        }
        let (Some(unit), Some(outline)) = (world.units.get(ticket.unit), world.outline(self.target)) else {
            return Next::Done;
        };
        let constants = &world.rules.constants;
        let (reach, stays) = match self.target.unit().and_then(|leader| world.units.get(leader)) {
            Some(leader) if !leader.is_alive() || !leader.is_on_map() => return Next::Done,
            Some(leader) if world.is_concealed(unit.owner, leader) => return Next::Done,
            Some(leader) if leader.is(UnitFlags::STRUCTURE) => (constants.structure_follow_range, false),
            Some(leader) => (constants.follow_range - leader.stats.collision - unit.stats.collision, true),
            None => (CELL, false),
        };
        match world.travel(ticket.unit, outline.goal(reach.max(CELL) + unit.stats.collision)) {
            Travel::Moving => Next::Step,
            _ if stays => {
                world.halt(ticket.unit);
                Next::WaitUntil(world.now + GLANCE)
            }
            Travel::Arrived => {
                self.target.unit().into_iter().for_each(|host| cx.announce_visitor(host, ticket.unit));
                Next::Done
            }
            _ => Next::Done,
        }
    }
}
