//! Orders: what a unit has been told, and the stack of activities that carries it out.

mod activity;
mod attack;
mod autocast;
mod boarding;
mod build;
mod camp;
mod casting;
mod follow;
mod gather;
mod guard;
mod hand_over;
mod id;
mod instinct;
mod items;
mod mining;
mod names;
mod pick_up;
mod plan;
mod rally;
mod travel;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use activity::{Activity, Ticket};
use attack::{Attack, Pursuit};
use casting::Casting;
use follow::Follow;
use guard::Hold;
pub use id::OrderId;
use pick_up::PickUp;
use plan::Plan;
use travel::{Advance, Move};

use muster_rules::Rawcode;

use crate::{Cx, ItemId, Point, Time, Unit, UnitEvent, UnitId, Widget, World};

const QUEUE_LIMIT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub id: OrderId,
    pub target: Target,
}

impl Order {
    pub fn immediate(id: OrderId) -> Self {
        Self { id, target: Target::None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    None,
    Point(Point),
    Widget(Widget),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Queue {
    Replace,
    /// After the orders that the unit has already.
    Append,
}

/// What most steps read comes first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Orders {
    /// Counts replacements, so that an activity can tell that it has been cancelled.
    epoch: u32,
    /// Its leash has snapped, so it ignores enemies until it is back.
    retreating: bool,
    current: Option<Order>,
    /// When it next looks for a target.
    scan_at: Time,
    /// When it next looks for a target for autocast.
    autocast_at: Time,
    /// The last one runs, and those below it wait for it.
    stack: smallvec::SmallVec<[Activity; 2]>,
    /// Each with the item that it hands over.
    queue: VecDeque<(Order, Option<ItemId>)>,
    /// Where the unit goes back to after a fight that it chose itself.
    post: Point,
    /// A target that it could not get to.
    shunned: Option<UnitId>,
    /// An ability that it has been ordered to use with its attack.
    rider: Option<Rawcode>,
    /// A target that autocast could not get to, and until when it is passed over. New orders keep this.
    unreachable: Option<(UnitId, Time)>,
    /// Where the units that it makes are to go.
    rally: Option<Target>,
}

impl Orders {
    /// The part that is read whenever the unit acts.
    pub const BUSY_BYTES: usize = std::mem::offset_of!(Self, queue);
}

impl Unit {
    pub fn current_order(&self) -> Option<Order> {
        self.orders.current
    }

    /// The cast that it is in the middle of.
    pub fn casting(&self) -> Option<crate::Cast> {
        self.casting
    }

    /// Where it is now becomes the place that it goes back to after a fight.
    pub(crate) fn take_post(&mut self) {
        self.orders.post = self.position;
    }

    pub fn queued_orders(&self) -> impl ExactSizeIterator<Item = &Order> {
        self.orders.queue.iter().map(|(order, _)| order)
    }
}

impl World {
    /// Cancels everything in one move, and runs no script.
    pub(crate) fn clear_orders(&mut self, id: UnitId) {
        self.drop_swing(id);
        self.abandon_cast(id);
        self.halt(id);
        let Some(unit) = self.units.get_mut(id) else { return };
        let orders = &mut unit.orders;
        orders.epoch = orders.epoch.wrapping_add(1);
        (orders.current, orders.post, orders.retreating, orders.shunned) = (None, unit.position, false, None);
        orders.rider = None;
        orders.stack.clear();
        orders.queue.clear();
        self.wake(id);
    }
}

impl Cx<'_> {
    /// Drops the order that the unit is carrying out, those that are queued, or both. No order event follows.
    pub fn drop_orders(&mut self, id: UnitId, current: bool, queued: bool) -> Option<()> {
        let queue =
            std::mem::take(&mut self.world.units.get_mut(id).filter(|it| it.is_alive())?.orders.queue);
        if current {
            self.world.clear_orders(id);
        }
        if !queued {
            self.world.units.get_mut(id)?.orders.queue = queue;
        }
        self.report_pending();
        Some(())
    }

    /// False if the unit cannot carry the order out, in which case it goes on as before.
    pub fn issue(&mut self, id: UnitId, order: Order, queue: Queue) -> bool {
        let Some(owner) = self.world.units.get(id).map(Unit::owner) else { return false };
        self.trade(owner, id, order).unwrap_or_else(|| self.issue_with_item(id, order, None, queue))
    }

    /// `item` is what the order [`OrderId::DROP_ITEM`] hands over.
    pub fn issue_with_item(
        &mut self,
        id: UnitId,
        mut order: Order,
        item: Option<ItemId>,
        queue: Queue,
    ) -> bool {
        let Some(unit) = self.world.units.get(id).filter(|unit| unit.is_alive()) else { return false };
        if let Target::Point(point) = &mut order.target {
            *point = self.world.on_map(*point);
        }
        let waits = queue == Queue::Append && unit.orders.current.is_some();
        match self.world.plan(id, unit, order, item) {
            Plan::Refuse => false,
            Plan::Unmodelled => {
                self.world.unmodelled.orders.insert(order.id);
                false
            }
            Plan::Toggle { ability, on } => self.toggle_autocast(id, order, ability, on),
            Plan::Rally => {
                self.set_rally(id, order);
                true
            }
            Plan::CancelConstruction => {
                self.cancel_construction(id);
                true
            }
            Plan::CancelProduction => {
                self.cancel_last_production(id);
                true
            }
            plan @ (Plan::UseAtOnce(_) | Plan::MoveItem { .. }) if !waits => {
                self.handle_item(id, order, plan);
                true
            }
            _ if waits => self.world.units.get_mut(id).is_some_and(|unit| {
                let has_room = unit.orders.queue.len() < QUEUE_LIMIT;
                unit.orders.queue.extend(has_room.then_some((order, item)));
                has_room
            }),
            // Maps repeat attack orders from timers, often faster than a swing can land.
            _ if order.id == OrderId::ATTACK && unit.orders.current == Some(order) => {
                self.world.units.get_mut(id).into_iter().for_each(|unit| unit.orders.queue.clear());
                self.fire_unit(id, UnitEvent::Ordered(order));
                true
            }
            plan => {
                let is_instant =
                    matches!(plan, Plan::Start(Activity::Casting(it)) if it.is_instant(self.world));
                self.world.clear_orders(id);
                let ticket = self.world.units.get(id).map(|unit| Ticket::of(id, unit));
                self.begin(id, order, plan);
                if is_instant && ticket.is_some_and(|ticket| self.world.orders_for(ticket).is_some()) {
                    self.act(id);
                    self.report_pending();
                }
                true
            }
        }
    }

    fn begin(&mut self, id: UnitId, order: Order, plan: Plan) {
        let Some(unit) = self.world.units.get_mut(id) else { return };
        match plan {
            Plan::Start(activity) => {
                unit.orders.current = Some(order);
                unit.orders.stack.push(activity);
            }
            Plan::Shoot(ability) => {
                (unit.orders.current, unit.orders.rider) = (Some(order), Some(ability));
                unit.orders.stack.push(Attack::new(order.target, Pursuit::Once).into());
            }
            Plan::Stop => {}
            Plan::UseAtOnce(_) | Plan::MoveItem { .. } => return self.handle_item(id, order, plan),
            Plan::Rally | Plan::CancelConstruction | Plan::CancelProduction => return,
            Plan::Toggle { .. } | Plan::Refuse | Plan::Unmodelled => return,
        }
        self.report_pending();
        self.fire_unit(id, UnitEvent::Ordered(order));
    }
}
