//! Move, attack-move and patrol.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use super::attack::Pursuit;
use crate::movement::Travel;
use crate::{Cx, Goal, PlayerSet, Point, Time, UnitId, World};

/// How long a unit that is blocked rests, rather than search for paths in every step.
const BLOCKED_REST: Time = Time::from_millis(500);
/// A fight this near may be what blocks an attack-move, which then waits for it to end.
const FIGHT_RANGE: f32 = 1000.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    goal: Point,
}

impl Move {
    pub fn to(goal: Point) -> Self {
        Self { goal }
    }
}

impl Act for Move {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        match cx.world.travel(ticket.unit, Goal::at(self.goal)) {
            Travel::Moving => Next::Step,
            Travel::Arrived | Travel::Blocked => Next::Done,
        }
    }
}

/// Goes to a point, and fights what it meets on the way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Advance {
    goal: Point,
    /// The other end of a patrol.
    then: Option<Point>,
}

impl Advance {
    pub fn to(goal: Point) -> Self {
        Self { goal, then: None }
    }

    pub fn patrol(from: Point, to: Point) -> Self {
        Self { goal: to, then: Some(from) }
    }
}

impl World {
    fn is_near_fight(&self, id: UnitId) -> bool {
        let Some(unit) = self.units.get(id) else { return false };
        let near = self.unit_index.living_unordered(unit.position, FIGHT_RANGE, PlayerSet::ALL);
        near.filter_map(|entry| self.units.get(entry.id))
            .any(|other| other.reloaded_at + BLOCKED_REST > self.now)
    }
}

impl Act for Advance {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        if let Some(attack) = cx.look_for_fight(ticket, Pursuit::Chosen) {
            return Next::Child(attack.into());
        }
        match (cx.world.travel(ticket.unit, Goal::at(self.goal)), self.then) {
            (Travel::Moving, _) => Next::Step,
            (Travel::Blocked, None) if cx.world.is_near_fight(ticket.unit) => {
                Next::WaitUntil(cx.world.now + BLOCKED_REST)
            }
            (_, None) => Next::Done,
            (travel, Some(other_end)) => {
                *self = Self::patrol(self.goal, other_end);
                cx.world.halt(ticket.unit);
                if travel == Travel::Blocked {
                    Next::WaitUntil(cx.world.now + BLOCKED_REST)
                } else {
                    Next::Step
                }
            }
        }
    }
}
