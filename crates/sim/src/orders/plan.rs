//! Decides what an order comes to for one unit, without changing anything.

use muster_rules::Rawcode;

use super::{Activity, Advance, Attack, Casting, Follow, Hold, Move, Pursuit};
use crate::{Aim, Cast, ItemId, Order, OrderId, Target, Unit, UnitId, Widget, World};

/// What an order comes to for one unit.
pub(super) enum Plan {
    Start(Activity),
    /// One attack, which carries an ability.
    Shoot(Rawcode),
    Toggle {
        ability: Rawcode,
        on: bool,
    },
    Rally,
    CancelConstruction,
    CancelProduction,
    UseAtOnce(Cast),
    MoveItem {
        item: ItemId,
        slot: usize,
    },
    Stop,
    Refuse,
    Unmodelled,
}

impl World {
    pub(super) fn plan(&self, id: UnitId, unit: &Unit, order: Order, item: Option<ItemId>) -> Plan {
        use OrderId as Id;
        if let Some(plan) = self.plan_mining(id, order) {
            return plan;
        }
        if let Some(plan) =
            self.plan_item(id, unit, order, item).or_else(|| self.plan_gathering(id, unit, order))
        {
            return plan;
        }
        if let Some(plan) = self.plan_spell(id, unit, order) {
            return plan;
        }
        if let Some(plan) = self.plan_work(id, unit, order).or_else(|| self.plan_rally(id, unit, order)) {
            return plan;
        }
        if let Some(plan) = self.plan_boarding(id, order) {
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
                | Id::CANCEL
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
            let cast = self.cast_of(id, ability)?.at(order.target);
            let orders = self.orders_now(cast)?;
            if self.behaviour(ability)?.instant_order() == Some(order.id) {
                return Some(self.check_cast(cast).map_or(Plan::Refuse, |()| Plan::UseAtOnce(cast)));
            }
            Some(match orders.autocast {
                Some((on, off)) if [on, off].contains(&order.id) => {
                    Plan::Toggle { ability, on: order.id == on }
                }
                _ if orders.cast != order.id => return None,
                _ if self.check_cast(cast).is_err() => Plan::Refuse,
                _ if orders.aim == Aim::Attack => Plan::Shoot(ability),
                _ => Plan::Start(Casting::new(self.with_own_target(cast), true).into()),
            })
        };
        let plans = unit.abilities.iter().filter(|it| it.item.is_none()).filter_map(|it| plan_for(it.id));
        plans.min_by_key(|plan| matches!(plan, Plan::Refuse))
    }

    pub(super) fn with_own_target(&self, cast: Cast) -> Cast {
        let behaviour = self.behaviour(cast.ability).filter(|_| cast.target == Target::None);
        behaviour.and_then(|it| it.own_target(self, cast)).map_or(cast, |target| cast.on(target))
    }

    fn can_be_ordered_at(&self, id: UnitId, target: Widget) -> bool {
        match target {
            Widget::Unit(other) => other != id && self.units.get(other).is_some_and(Unit::is_on_map),
            _ => self.outline(target).is_some(),
        }
    }

    /// Whether a right click on `target` means an attack.
    pub(super) fn invites_attack(&self, unit: &Unit, target: Widget) -> bool {
        match target {
            Widget::Unit(other) => {
                self.units.get(other).is_some_and(|other| self.players.is_enemy(unit.owner, other.owner))
            }
            Widget::Destructable(_) => true,
            Widget::Item(_) => false,
        }
    }
}
