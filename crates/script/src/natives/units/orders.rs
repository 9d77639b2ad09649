//! Giving orders. Each native is one way to name who, which order, and at what.

use muster_sim::{Order, OrderId, Queue, Target};

use super::names::unit_type_named;
use crate::natives::accessors::getter;
use crate::natives::prelude::*;
use crate::objects::Group;

/// As many as a player can select.
const GROUP_ORDER_LIMIT: usize = 12;

trait Recipient {
    /// Whether anyone accepted it.
    fn receive(self, env: &mut Env, order: Order) -> bool;
}

impl Recipient for UnitId {
    fn receive(self, env: &mut Env, order: Order) -> bool {
        env.sim().issue(self, order, Queue::Replace)
    }
}

/// A unit that finishes its other orders first.
struct Queued(UnitId);

impl Recipient for Queued {
    fn receive(self, env: &mut Env, order: Order) -> bool {
        env.sim().issue(self.0, order, Queue::Append)
    }
}

/// A shop, and the player who deals with it.
struct Customer(PlayerId, UnitId);

impl Recipient for Customer {
    fn receive(self, env: &mut Env, order: Order) -> bool {
        env.sim().issue_as_customer(self.0, self.1, order)
    }
}

/// A unit, and the order's second target: the item that it is to drop or give.
struct Holding(UnitId, Raw, Queue);

impl Recipient for Holding {
    fn receive(self, env: &mut Env, order: Order) -> bool {
        match env.read::<muster_sim::ItemId>(self.1).filter(|_| order.id == OrderId::DROP_ITEM) {
            Some(item) => env.sim().issue_with_item(self.0, order, Some(item), self.2),
            None => env.sim().issue(self.0, order, self.2),
        }
    }
}

impl Recipient for Handle<Group> {
    fn receive(self, env: &mut Env, order: Order) -> bool {
        let Some(group) = env.get(self) else { return false };
        let is_alive = |&id: &UnitId| env.world.units.get(id).is_some_and(|unit| unit.is_alive());
        let members: Vec<_> = group.members(env.world).filter(is_alive).take(GROUP_ORDER_LIMIT).collect();
        members.into_iter().filter(|unit| unit.receive(env, order)).count() > 0
    }
}

trait Naming {
    fn order_id(self, env: &mut Env) -> Option<OrderId>;
}

impl Naming for OrderId {
    fn order_id(self, _: &mut Env) -> Option<OrderId> {
        Some(self)
    }
}

/// The name of a unit type is the order to make one.
impl Naming for Text {
    fn order_id(self, env: &mut Env) -> Option<OrderId> {
        OrderId::named(env.scripts.bytes(self.0)).or_else(|| Some(OrderId(unit_type_named(env, self)?.0)))
    }
}

fn give(env: &mut Env, who: impl Recipient, name: impl Naming, target: Target) -> bool {
    name.order_id(env).is_some_and(|id| who.receive(env, Order { id, target }))
}

fn immediate<R: Recipient, N: Naming>(env: &mut Env, who: R, name: N) -> bool {
    give(env, who, name, Target::None)
}

fn at_point<R: Recipient, N: Naming>(env: &mut Env, who: R, name: N, x: f32, y: f32) -> bool {
    at_location(env, who, name, Point::new(x, y))
}

fn at_location<R: Recipient, N: Naming>(env: &mut Env, who: R, name: N, point: Point) -> bool {
    give(env, who, name, Target::Point(point))
}

fn at_widget<R: Recipient, N: Naming>(env: &mut Env, who: R, name: N, target: Widget) -> bool {
    give(env, who, name, Target::Widget(target))
}

fn instant_at_point<N: Naming>(env: &mut Env, unit: UnitId, name: N, x: f32, y: f32, item: Raw) -> bool {
    at_point(env, Holding(unit, item, Queue::Replace), name, x, y)
}

fn instant_at_widget<N: Naming>(env: &mut Env, unit: UnitId, name: N, target: Widget, item: Raw) -> bool {
    at_widget(env, Holding(unit, item, Queue::Replace), name, target)
}

fn buy<N: Naming>(env: &mut Env, player: PlayerId, shop: UnitId, name: N) -> bool {
    immediate(env, Customer(player, shop), name)
}

fn deal_at_point<N: Naming>(env: &mut Env, player: PlayerId, shop: UnitId, name: N, x: f32, y: f32) -> bool {
    at_point(env, Customer(player, shop), name, x, y)
}

fn deal_at_widget<N: Naming>(env: &mut Env, player: PlayerId, shop: UnitId, name: N, target: Widget) -> bool {
    at_widget(env, Customer(player, shop), name, target)
}

fn order_count(unit: &muster_sim::Unit) -> i32 {
    i32::from(unit.current_order().is_some()) + unit.queued_orders().len() as i32
}

type Units = Handle<Group>;

natives! {
    pure {
        BlzGetUnitOrderCount => getter!(units, |unit| order_count(unit)),
        GetUnitCurrentOrder => getter!(units, |unit| unit.current_order().map(|order| order.id)),
    }
    shared {
        BlzQueueBuildOrderById => |env: &mut Env, unit: UnitId, id: OrderId, x: f32, y: f32| {
            at_point(env, Queued(unit), id, x, y)
        },
        BlzQueueImmediateOrderById => |env: &mut Env, unit: UnitId, id: OrderId| immediate(env, Queued(unit), id),
        BlzQueuePointOrderById => |env: &mut Env, unit: UnitId, id: OrderId, x: f32, y: f32| {
            at_point(env, Queued(unit), id, x, y)
        },
        BlzQueueTargetOrderById => |env: &mut Env, unit: UnitId, id: OrderId, target: Widget| {
            at_widget(env, Queued(unit), id, target)
        },
        GroupImmediateOrder => immediate::<Units, Text>,
        GroupImmediateOrderById => immediate::<Units, OrderId>,
        GroupPointOrder => at_point::<Units, Text>,
        GroupPointOrderById => at_point::<Units, OrderId>,
        GroupPointOrderByIdLoc => at_location::<Units, OrderId>,
        GroupPointOrderLoc => at_location::<Units, Text>,
        GroupTargetOrder => at_widget::<Units, Text>,
        GroupTargetOrderById => at_widget::<Units, OrderId>,
        IssueBuildOrder => at_point::<UnitId, Text>,
        IssueBuildOrderById => at_point::<UnitId, OrderId>,
        IssueImmediateOrder => immediate::<UnitId, Text>,
        IssueImmediateOrderById => immediate::<UnitId, OrderId>,
        IssuePointOrder => at_point::<UnitId, Text>,
        IssuePointOrderById => at_point::<UnitId, OrderId>,
        IssuePointOrderByIdLoc => at_location::<UnitId, OrderId>,
        IssuePointOrderLoc => at_location::<UnitId, Text>,
        IssueTargetOrder => at_widget::<UnitId, Text>,
        IssueTargetOrderById => at_widget::<UnitId, OrderId>,
        BlzQueueInstantPointOrderById => |env: &mut Env, unit: UnitId, id: OrderId, x: f32, y: f32, item: Raw| {
            at_point(env, Holding(unit, item, Queue::Append), id, x, y)
        },
        BlzQueueInstantTargetOrderById => |env: &mut Env, unit: UnitId, id: OrderId, target: Widget, item: Raw| {
            at_widget(env, Holding(unit, item, Queue::Append), id, target)
        },
        // A sale takes no time, so there is nothing for it to wait behind.
        BlzQueueNeutralImmediateOrderById => buy::<OrderId>,
        BlzQueueNeutralPointOrderById => deal_at_point::<OrderId>,
        BlzQueueNeutralTargetOrderById => deal_at_widget::<OrderId>,
        IssueNeutralImmediateOrder => buy::<Text>,
        IssueNeutralImmediateOrderById => buy::<OrderId>,
        IssueNeutralPointOrder => deal_at_point::<Text>,
        IssueNeutralPointOrderById => deal_at_point::<OrderId>,
        IssueNeutralTargetOrder => deal_at_widget::<Text>,
        IssueNeutralTargetOrderById => deal_at_widget::<OrderId>,
        IssueInstantPointOrder => instant_at_point::<Text>,
        IssueInstantPointOrderById => instant_at_point::<OrderId>,
        IssueInstantTargetOrder => instant_at_widget::<Text>,
        IssueInstantTargetOrderById => instant_at_widget::<OrderId>,
    }
}
