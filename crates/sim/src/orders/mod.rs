//! Orders: what a unit has been told, and the stack of activities that carries it out.

mod activity;
mod attack;
mod autocast;
mod build;
mod casting;
mod follow;
mod guard;
mod hand_over;
mod id;
mod names;
mod pick_up;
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
use travel::{Advance, Move};

use muster_rules::Rawcode;

use crate::{Aim, Cx, Point, Time, Unit, UnitEvent, UnitId, Widget, World};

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
    stack: smallvec::SmallVec<[Activity; 2]>,
    queue: VecDeque<Order>,
    /// Where the unit goes back to after a fight that it chose itself.
    post: Point,
    /// Its leash has snapped, so it ignores enemies until it is back.
    retreating: bool,
    /// When it next looks for a target.
    scan_at: Time,
    /// A target that it could not get to.
    shunned: Option<UnitId>,
    /// When it next looks for a target for autocast.
    autocast_at: Time,
    /// An ability that it has been ordered to use with its attack.
    rider: Option<Rawcode>,
    /// A target that autocast could not get to, and until when it is passed over. New orders keep this.
    unreachable: Option<(UnitId, Time)>,
    /// Where the units that it makes are to go.
    rally: Option<Target>,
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
        self.orders.queue.iter()
    }
}

/// What an order comes to for one unit.
enum Plan {
    Start(Activity),
    /// One attack, which carries an ability.
    Shoot(Rawcode),
    Toggle {
        ability: Rawcode,
        on: bool,
    },
    Rally,
    CancelConstruction,
    Stop,
    Refuse,
    Unmodelled,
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

    fn plan(&self, id: UnitId, unit: &Unit, order: Order) -> Plan {
        use OrderId as Id;
        if let Some(plan) = self.plan_spell(id, unit, order) {
            return plan;
        }
        if let Some(plan) = self.plan_work(id, unit, order).or_else(|| self.plan_rally(id, unit, order)) {
            return plan;
        }
        let moving = |activity: Activity| if unit.can_move() { Plan::Start(activity) } else { Plan::Refuse };
        let can_attack = |target| self.weapon_against(id, target).is_some();
        match (order.id, order.target) {
            (_, Target::Widget(target)) if !self.can_be_ordered_at(id, target) => Plan::Refuse,
            (_, Target::Widget(target)) if self.conceals(unit.owner, target) => Plan::Refuse,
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
            _ if order.id.exists() && !crate::abilities::is_modelled_order(order.id) => Plan::Unmodelled,
            _ => Plan::Refuse,
        }
    }

    /// `None` unless the unit carries an ability that answers to the order. The first that can obey does.
    fn plan_spell(&self, id: UnitId, unit: &Unit, order: Order) -> Option<Plan> {
        if order.id <= OrderId::HOLD_POSITION {
            return None;
        }
        let plan_for = |ability: Rawcode| {
            let (orders, cast) = (self.spell_orders(ability)?, self.cast_of(id, ability)?.at(order.target));
            Some(match orders.autocast {
                Some((on, off)) if [on, off].contains(&order.id) => {
                    Plan::Toggle { ability, on: order.id == on }
                }
                _ if orders.cast != order.id => return None,
                _ if self.check_cast(cast).is_err() => Plan::Refuse,
                _ if orders.aim == Aim::Attack => Plan::Shoot(ability),
                _ => Plan::Start(Casting::new(cast, true).into()),
            })
        };
        let plans = unit.abilities.iter().filter_map(|ability| plan_for(ability.id));
        plans.min_by_key(|plan| matches!(plan, Plan::Refuse))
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
            Plan::Toggle { ability, on } => self.toggle_autocast(id, order, ability, on),
            Plan::Rally => {
                self.set_rally(id, order);
                true
            }
            Plan::CancelConstruction => {
                self.cancel_construction(id);
                true
            }
            _ if waits => self.world.units.get_mut(id).is_some_and(|unit| {
                let has_room = unit.orders.queue.len() < QUEUE_LIMIT;
                unit.orders.queue.extend(has_room.then_some(order));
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
            Plan::Rally | Plan::CancelConstruction => return,
            Plan::Toggle { .. } | Plan::Refuse | Plan::Unmodelled => return,
        }
        self.report_pending();
        self.fire_unit(id, UnitEvent::Ordered(order));
    }
}
