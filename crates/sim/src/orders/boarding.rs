//! Getting into a transport, and one passenger getting out.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use super::{Casting, Plan};
use crate::abilities::{set_down, take_aboard};
use crate::movement::Travel;
use crate::{CELL, Cx, Order, OrderId, Queue, Target, UnitId, Widget, World};

/// The least that a hold reaches, between edges.
const REACH: f32 = 2.0 * CELL;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Boarding {
    /// The unit walks to this transport.
    Enter(UnitId),
    /// The unit sets this passenger down.
    Release(UnitId),
}

impl World {
    /// `None` unless the order concerns a ride. A right click works from either side.
    pub(super) fn plan_boarding(&self, id: UnitId, order: Order) -> Option<Plan> {
        let Target::Widget(Widget::Unit(other)) = order.target else { return None };
        let start = |is_possible: bool, boarding: Boarding| is_possible.then(|| Plan::Start(boarding.into()));
        let enter = || start(self.check_boarding(other, id).is_ok(), Boarding::Enter(other));
        match order.id {
            OrderId::BOARD => enter().or(Some(Plan::Refuse)),
            OrderId::UNLOAD => {
                start(self.transport_of(other) == Some(id), Boarding::Release(other)).or(Some(Plan::Refuse))
            }
            OrderId::SMART if !self.is_building(other) => enter().or_else(|| {
                let fetch = self.cast_with_code(id, muster_rules::Rawcode::new(b"Aloa"))?.on(other);
                let can_fetch = !self.is_building(id) && self.check_cast(fetch).is_ok();
                can_fetch.then(|| Plan::Start(Casting::new(fetch, true).into()))
            }),
            OrderId::SMART if self.miners_at(other).is_none() => enter(),
            _ => None,
        }
    }
}

fn enter(cx: &mut Cx, id: UnitId, transport: UnitId) -> Option<Next> {
    let hold = cx.world.check_boarding(transport, id).ok()?;
    let reach = cx.world.row(hold).range.max(REACH) + cx.world.units.get(id)?.stats.collision;
    match cx.world.travel(id, cx.world.outline(Widget::Unit(transport))?.by_footprint().goal(reach)) {
        Travel::Moving => return Some(Next::Step),
        Travel::Arrived => take_aboard(cx, hold),
        // It lies out of a walker's reach, so it has to come over.
        Travel::Blocked if !cx.world.is_building(transport) => {
            cx.issue(transport, Order { id: OrderId::LOAD, target: hold.target }, Queue::Append);
        }
        Travel::Blocked => {}
    }
    None
}

impl Act for Boarding {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        match *self {
            Self::Enter(transport) => enter(cx, ticket.unit, transport).unwrap_or(Next::Done),
            Self::Release(passenger) => {
                let spot = cx.world.units.get(ticket.unit).map(|transport| transport.position);
                let is_aboard = cx.world.transport_of(passenger) == Some(ticket.unit);
                if let Some(spot) = spot.filter(|&spot| is_aboard && cx.world.can_land(ticket.unit, spot)) {
                    set_down(cx, passenger, spot);
                }
                Next::Done
            }
        }
    }
}
