//! Move, attack-move and patrol.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use super::attack::Pursuit;
use crate::movement::Travel;
use crate::{Cx, Goal, Point, Time};

/// How long a patrol rests at an end that it could not reach, rather than search for paths in every step.
const BLOCKED_REST: Time = Time::from_millis(500);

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

impl Act for Advance {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        if let Some(attack) = cx.look_for_fight(ticket, Pursuit::Chosen) {
            return Next::Child(attack.into());
        }
        match (cx.world.travel(ticket.unit, Goal::at(self.goal)), self.then) {
            (Travel::Moving, _) => Next::Step,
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
