//! Orders: what a unit has been told, and the stack of activities that carries it out.

mod activity;
mod attack;
mod follow;
mod guard;
mod id;
mod names;
mod pick_up;
mod travel;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use activity::Activity;
use attack::{Attack, Pursuit};
use follow::Follow;
use guard::Hold;
pub use id::OrderId;
use pick_up::PickUp;
use travel::{Advance, Move};

use crate::{Cx, Point, Time, Unit, UnitEvent, UnitId, Widget, World};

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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Orders {
    /// Counts replacements, so that an activity can tell that it has been cancelled.
    epoch: u32,
    current: Option<Order>,
    /// The last one runs, and those below it wait for it.
    stack: Vec<Activity>,
    queue: VecDeque<Order>,
    /// Where the unit goes back to after a fight that it chose itself.
    post: Point,
    /// Its leash has snapped, so it ignores enemies until it is back.
    retreating: bool,
    /// When it next looks for a target.
    scan_at: Time,
    /// A target that it could not get to.
    shunned: Option<UnitId>,
}

impl Unit {
    pub fn current_order(&self) -> Option<Order> {
        self.orders.current
    }

    pub fn queued_orders(&self) -> impl ExactSizeIterator<Item = &Order> {
        self.orders.queue.iter()
    }
}

/// What an order comes to for one unit.
enum Plan {
    Start(Activity),
    Stop,
    Refuse,
    Unmodelled,
}

impl World {
    /// Cancels everything in one move, and runs no script.
    pub(crate) fn clear_orders(&mut self, id: UnitId) {
        self.halt(id);
        let Some(unit) = self.units.get_mut(id) else { return };
        let orders = &mut unit.orders;
        orders.epoch = orders.epoch.wrapping_add(1);
        (orders.current, orders.post, orders.retreating, orders.shunned) = (None, unit.position, false, None);
        orders.stack.clear();
        orders.queue.clear();
        self.wake(id);
    }

    fn plan(&self, id: UnitId, unit: &Unit, order: Order) -> Plan {
        use OrderId as Id;
        let moving = |activity: Activity| if unit.can_move() { Plan::Start(activity) } else { Plan::Refuse };
        let can_attack = |target| self.weapon_against(id, target).is_some();
        match (order.id, order.target) {
            (_, Target::Widget(target)) if !self.can_be_ordered_at(id, target) => Plan::Refuse,
            (Id::STOP, Target::None) => Plan::Stop,
            (Id::HOLD_POSITION, Target::None) => moving(Hold.into()),
            (Id::MOVE | Id::AI_MOVE | Id::SMART, Target::Point(goal)) => moving(Move::to(goal).into()),
            (Id::ATTACK, Target::Point(goal)) => moving(Advance::to(goal).into()),
            (Id::PATROL, Target::Point(goal)) => moving(Advance::patrol(unit.position, goal).into()),
            (Id::ATTACK_GROUND, target @ Target::Point(_)) | (Id::ATTACK, target @ Target::Widget(_))
                if can_attack(target) =>
            {
                Plan::Start(Attack::new(target, Pursuit::Ordered).into())
            }
            (Id::ATTACK_ONCE, target @ Target::Widget(_)) if can_attack(target) => {
                Plan::Start(Attack::new(target, Pursuit::Once).into())
            }
            (Id::SMART, Target::Widget(Widget::Item(item))) if self.inventory_size(unit) > 0 => {
                moving(PickUp { item }.into())
            }
            (Id::SMART, target @ Target::Widget(widget))
                if self.invites_attack(unit, widget) && can_attack(target) =>
            {
                Plan::Start(Attack::new(target, Pursuit::Ordered).into())
            }
            (Id::MOVE | Id::AI_MOVE, Target::Widget(target)) => {
                moving(Follow { target, fights: false }.into())
            }
            (Id::SMART | Id::PATROL, Target::Widget(target)) => {
                moving(Follow { target, fights: true }.into())
            }
            (
                Id::STOP
                | Id::HOLD_POSITION
                | Id::MOVE
                | Id::AI_MOVE
                | Id::SMART
                | Id::PATROL
                | Id::ATTACK
                | Id::ATTACK_GROUND
                | Id::ATTACK_ONCE,
                _,
            ) => Plan::Refuse,
            _ if order.id.exists() => Plan::Unmodelled,
            _ => Plan::Refuse,
        }
    }

    fn can_be_ordered_at(&self, id: UnitId, target: Widget) -> bool {
        match target {
            Widget::Unit(other) => other != id && self.units.get(other).is_some_and(Unit::is_on_map),
            _ => self.outline(target).is_some(),
        }
    }

    /// Whether a right click on `target` means an attack.
    fn invites_attack(&self, unit: &Unit, target: Widget) -> bool {
        match target {
            Widget::Unit(other) => {
                self.units.get(other).is_some_and(|other| self.players.is_enemy(unit.owner, other.owner))
            }
            Widget::Destructable(_) => true,
            Widget::Item(_) => false,
        }
    }
}

impl Cx<'_> {
    /// False if the unit cannot carry the order out, in which case it goes on as before.
    pub fn issue(&mut self, id: UnitId, mut order: Order, queue: Queue) -> bool {
        let Some(unit) = self.world.units.get(id).filter(|unit| unit.is_alive()) else { return false };
        if let Target::Point(point) = &mut order.target {
            *point = self.world.on_map(*point);
        }
        let waits = queue == Queue::Append && unit.orders.current.is_some();
        match self.world.plan(id, unit, order) {
            Plan::Refuse => false,
            Plan::Unmodelled => {
                self.world.unmodelled.orders.insert(order.id);
                false
            }
            _ if waits => self.world.units.get_mut(id).is_some_and(|unit| {
                let has_room = unit.orders.queue.len() < QUEUE_LIMIT;
                unit.orders.queue.extend(has_room.then_some(order));
                has_room
            }),
            plan => {
                self.world.clear_orders(id);
                self.begin(id, order, plan);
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
            Plan::Stop => {}
            Plan::Refuse | Plan::Unmodelled => return,
        }
        self.fire_unit(id, UnitEvent::Ordered(order));
    }
}
