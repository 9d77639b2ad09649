//! Working a haunted mine from its ring, or an entangled one from inside. Neither carries a load.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::activity::{Act, Activity, Next, Ticket};
use crate::economy::{ENTANGLED, HAUNTED};
use crate::magic::Number;
use crate::movement::Travel;
use crate::{CELL, Cx, Order, OrderId, PlayerSet, Target, Time, Unit, UnitId, Widget, World};

const ACOLYTE_HARVEST: Rawcode = Rawcode::new(b"Aaha");
const WISP_HARVEST: Rawcode = Rawcode::new(b"Awha");
/// Of the haunted mine's row, from its centre.
const RING_RADIUS: Number = Number('D');

/// From the worker's edge.
const REACH: f32 = 2.0 * CELL;
const REST: Time = Time::from_millis(500);
const MOST_RESTS: u8 = 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Mining {
    mine: UnitId,
    is_at_work: bool,
    rests: u8,
}

impl World {
    fn may_work(&self, worker: UnitId, mine: UnitId) -> bool {
        let pair = self.units.get(worker).zip(self.units.get(mine));
        let suits = |(skill, kind)| {
            self.cast_with_code(mine, kind).is_some()
                && self.cast_with_code(worker, skill).is_some_and(|cast| self.check_ready(cast).is_ok())
        };
        pair.is_some_and(|(worker, mine)| worker.owner == mine.owner && mine.is_alive())
            && [(ACOLYTE_HARVEST, HAUNTED), (WISP_HARVEST, ENTANGLED)].into_iter().any(suits)
    }

    /// How far from the mine's edge its workers stand.
    fn ring_of(&self, mine: UnitId) -> Option<f32> {
        let half_side = self.units.get(mine)?.solid.map_or(0.0, |solid| (solid.max.x - solid.min.x) / 2.0);
        let ring = self.cast_with_code(mine, HAUNTED).map_or(0.0, |cast| self.row(cast).number(RING_RADIUS));
        Some((ring - half_side).max(REACH))
    }

    pub(crate) fn acolytes_at(&self, mine: UnitId) -> usize {
        let (Some(building), Some(ring)) = (self.units.get(mine), self.ring_of(mine)) else { return 0 };
        let radius = 2.0 * ring + building.solid.map_or(0.0, |solid| solid.min.distance(solid.max));
        let is_at_it = |unit: &Unit| matches!(unit.orders.stack.last(), Some(Activity::Mining(it)) if it.mine == mine && it.is_at_work);
        let near =
            self.unit_index.living_unordered(building.position, radius, PlayerSet::only(building.owner));
        near.filter(|near| self.units.get(near.id).is_some_and(is_at_it)).count()
    }

    /// `None` unless the order sends a worker to a mine of its kind.
    pub(super) fn plan_mining(&self, id: UnitId, order: Order) -> Option<Plan> {
        let Target::Widget(Widget::Unit(mine)) = order.target else { return None };
        let is_to_work = [OrderId::SMART, OrderId::HARVEST].contains(&order.id) && self.may_work(id, mine);
        is_to_work.then(|| Plan::Start(Mining { mine, is_at_work: false, rests: 0 }.into()))
    }
}

impl Mining {
    fn advance(&mut self, cx: &mut Cx, id: UnitId) -> Option<Next> {
        let (rest, world) = (Next::WaitUntil(cx.world.now + REST), &mut *cx.world);
        let worker = world.units.get(id).filter(|_| world.may_work(id, self.mine))?;
        let reach = world.ring_of(self.mine)? + worker.stats.collision;
        let travel = world.travel(id, world.outline(Widget::Unit(self.mine))?.by_footprint().goal(reach));
        self.is_at_work &= travel == Travel::Arrived;
        match travel {
            Travel::Moving => return Some(Next::Step),
            Travel::Blocked => {
                self.rests += 1;
                return (self.rests <= MOST_RESTS).then_some(rest);
            }
            Travel::Arrived if self.is_at_work || world.units.get(self.mine)?.is_unfinished() => {
                return Some(rest);
            }
            Travel::Arrived => {}
        }
        world.miners_at(self.mine).filter(|(miners, places)| miners < places)?;
        if let Some(hold) = world.cast_with_code(self.mine, ENTANGLED) {
            crate::abilities::take_aboard(cx, hold.on(id));
            return None;
        }
        self.is_at_work = true;
        Some(rest)
    }
}

impl Act for Mining {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        self.advance(cx, ticket.unit).unwrap_or(Next::Done)
    }
}
