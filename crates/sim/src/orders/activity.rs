//! Runs the activity on top of a unit's stack.
//!
//! An activity works on a copy of itself, and the copy is written back only if the unit's orders have not
//! been replaced meanwhile. So no activity can harm the order that a trigger gave while it ran.

use serde::{Deserialize, Serialize};

use super::boarding::Boarding;
use super::build::Build;
use super::gather::Gather;
use super::guard::Guard;
use super::hand_over::HandOver;
use super::mining::Mining;
use super::{Advance, Attack, Casting, Follow, Hold, Move, Orders, PickUp};
use crate::{Cx, States, Time, Unit, UnitFlags, UnitId, World};

/// Bounds the activities that may start and end for one unit in one step.
const MOST_TRANSITIONS: usize = 6;

pub(super) trait Act {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next;
}

pub(super) enum Next {
    /// Act again in the next step.
    Step,
    WaitUntil(Time),
    /// Run this first, and then carry on.
    Child(Activity),
    Done,
}

/// An activity's right to its unit.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    pub unit: UnitId,
    epoch: u32,
}

impl Ticket {
    pub fn of(id: UnitId, unit: &Unit) -> Self {
        Self { unit: id, epoch: unit.orders.epoch }
    }
}

macro_rules! activities {
    ($($name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, Serialize, Deserialize)]
        pub(super) enum Activity { $($name($name)),* }

        impl Act for Activity {
            fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
                match self { $(Self::$name(activity) => activity.act(cx, ticket)),* }
            }
        }

        $(impl From<$name> for Activity {
            fn from(activity: $name) -> Self { Self::$name(activity) }
        })*
    };
}

activities![
    Advance, Attack, Boarding, Build, Casting, Follow, Gather, Guard, HandOver, Hold, Mining, Move, PickUp
];

impl World {
    /// `None` once the ticket's orders have been replaced. Check this after running any script.
    pub(super) fn orders_for(&mut self, ticket: Ticket) -> Option<&mut Orders> {
        self.units
            .get_mut(ticket.unit)
            .map(|unit| &mut unit.orders)
            .filter(|orders| orders.epoch == ticket.epoch)
    }
}

impl Cx<'_> {
    pub(crate) fn act(&mut self, id: UnitId) {
        let Some(unit) = self.world.units.get(id) else { return };
        let ticket = Ticket::of(id, unit);
        if unit.is(UnitFlags::PAUSED) || unit.has(States::STUNNED) {
            return self.world.wake_at(id, Time::NEVER);
        }
        self.world.wake(id);
        self.try_autocast(ticket);
        for _ in 0..MOST_TRANSITIONS {
            let Some(orders) = self.world.orders_for(ticket) else { return };
            let mut running = orders.stack.last().copied();
            let next = match &mut running {
                Some(activity) => activity.act(self, ticket),
                None if self.take_next_order(ticket) => continue,
                None => self.idle(ticket),
            };
            let Some(orders) = self.world.orders_for(ticket) else { return };
            if let (Some(top), Some(running)) = (orders.stack.last_mut(), running) {
                *top = running;
            }
            match next {
                Next::Step => return,
                Next::WaitUntil(time) => {
                    let next_look = Some(orders.autocast_at).filter(|&at| at > self.world.now);
                    // Only a unit that has halted is solid.
                    self.world.halt(id);
                    self.world.alarms.cancel(id.slot(), self.world.now.step_number() + 1);
                    return self.world.wake_at(id, next_look.map_or(time, |at| at.min(time)));
                }
                Next::Child(child) => orders.stack.push(child),
                Next::Done => _ = orders.stack.pop(),
            }
            self.world.halt(id);
        }
    }

    /// Closes the order that has just been carried out. False if none is queued.
    fn take_next_order(&mut self, ticket: Ticket) -> bool {
        let Some(unit) = self.world.units.get_mut(ticket.unit) else { return false };
        if unit.orders.current.take().is_some() {
            (unit.orders.post, unit.orders.rider) = (unit.position, None);
        }
        let Some((order, item)) = unit.orders.queue.pop_front() else { return false };
        if let Some(unit) = self.world.units.get(ticket.unit) {
            self.begin(ticket.unit, order, self.world.plan(ticket.unit, unit, order, item));
        }
        true
    }
}
