//! The orders that concern items.

use super::hand_over::HandOver;
use super::{Casting, PickUp, Plan};
use crate::{
    Cx, INVENTORY_SLOTS, ItemId, Order, OrderId, Target, Unit, UnitEvent, UnitFlags, UnitId, Widget, World,
};

/// Which slot an order names, if it is one of the six that start at `first`.
fn slot_named(order: OrderId, first: OrderId) -> Option<usize> {
    order.0.checked_sub(first.0).map(|slot| slot as usize).filter(|&slot| slot < INVENTORY_SLOTS)
}

impl World {
    /// `None` unless the order is about an item. `held` is the item that it is to drop or give.
    pub(super) fn plan_item(
        &self,
        id: UnitId,
        unit: &Unit,
        order: Order,
        held: Option<ItemId>,
    ) -> Option<Plan> {
        let plan = if let Some(slot) = slot_named(order.id, OrderId::use_slot(0)) {
            let is_awake = !unit.is(UnitFlags::PAUSED) && !unit.is_stunned();
            self.check_item_use(id, slot, order.target).ok().and_then(|cast| match self.is_instant(cast) {
                true => is_awake.then_some(Plan::UseAtOnce(cast)),
                false => Some(Plan::Start(Casting::new(cast, true).into())),
            })
        } else if let Some(slot) = slot_named(order.id, OrderId::move_to_slot(0)) {
            let Target::Widget(Widget::Item(item)) = order.target else { return Some(Plan::Refuse) };
            let is_possible = unit.inventory.contains(&Some(item)) && slot < self.inventory_size(unit);
            is_possible.then_some(Plan::MoveItem { item, slot })
        } else {
            match (order.id, order.target) {
                (OrderId::DROP_ITEM, target) => held
                    .filter(|&item| self.check_hand_over(id, item, target).is_ok())
                    .map(|item| Plan::Start(HandOver { item, target }.into())),
                (OrderId::SMART | OrderId::GET_ITEM, Target::Widget(Widget::Item(item)))
                    if self.inventory_rights(unit).takes && !unit.is_illusion() =>
                {
                    let lies_about = self.items.get(item).is_some_and(|item| item.lies_about());
                    lies_about.then_some(Plan::Start(PickUp { item }.into()))
                }
                (OrderId::GET_ITEM, _) => None,
                _ => return None,
            }
        };
        Some(plan.unwrap_or(Plan::Refuse))
    }
}

impl Cx<'_> {
    /// Carries out a plan that interrupts nothing. The order's event may have changed what is possible.
    pub(super) fn handle_item(&mut self, id: UnitId, order: Order, plan: Plan) {
        self.fire_unit(id, UnitEvent::Ordered(order));
        match plan {
            Plan::UseAtOnce(cast) if cast.item.is_none() => {
                if let Some(behaviour) = self.world.behaviour(cast.ability)
                    && self.world.check_cast(cast).is_ok()
                {
                    self.pay_for(cast);
                    behaviour.effect(self, cast);
                }
            }
            Plan::UseAtOnce(cast) if self.world.check_cast(cast).is_ok() => _ = self.use_item_at_once(cast),
            Plan::MoveItem { item, slot } => _ = self.swap_item(id, item, slot),
            _ => {}
        }
    }
}
