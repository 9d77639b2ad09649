//! The items that units carry.

use muster_sim::{ItemId, Order, OrderId, Queue, Target};

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

fn has(env: &mut Env, unit: UnitId, item: ItemId) -> bool {
    env.world.items.get(item).is_some_and(|item| item.carrier() == Some(unit))
}

fn in_slot(env: &mut Env, unit: UnitId, slot: i32) -> Option<ItemId> {
    *env.world.units.get(unit)?.inventory().get(usize::try_from(slot).ok()?)?
}

fn add(env: &mut Env, unit: UnitId, item: ItemId) -> bool {
    has(env, unit, item) || env.sim().give_item(unit, item, None)
}

/// An item that finds no slot stays where this puts it.
fn create_at_feet(env: &mut Env, unit: UnitId, kind: Rawcode) -> Option<ItemId> {
    let feet = env.world.units.get(unit)?.position();
    env.world.create_item(kind, feet)
}

fn add_new(env: &mut Env, unit: UnitId, kind: Rawcode) -> Option<ItemId> {
    create_at_feet(env, unit, kind).filter(|&item| env.sim().give_item(unit, item, None))
}

fn add_new_to_slot(env: &mut Env, unit: UnitId, kind: Rawcode, slot: i32) -> Option<bool> {
    let item = create_at_feet(env, unit, kind)?;
    Some(env.sim().give_item(unit, item, Some(usize::try_from(slot).ok()?)))
}

fn remove(env: &mut Env, unit: UnitId, item: ItemId) {
    if has(env, unit, item) {
        env.sim().take_from_carrier(item);
    }
}

fn remove_from_slot(env: &mut Env, unit: UnitId, slot: i32) -> Option<ItemId> {
    in_slot(env, unit, slot).inspect(|&item| env.sim().take_from_carrier(item))
}

fn move_to_slot(env: &mut Env, unit: UnitId, item: ItemId, slot: i32) -> bool {
    let Some(slot) = usize::try_from(slot).ok().filter(|&slot| slot < muster_sim::INVENTORY_SLOTS) else {
        return false;
    };
    let order = Order { id: OrderId::move_to_slot(slot), target: Target::Widget(Widget::Item(item)) };
    env.sim().issue(unit, order, Queue::Replace)
}

fn use_item(env: &mut Env, unit: UnitId, item: ItemId, target: Target) -> Option<bool> {
    let slot = env.world.units.get(unit)?.inventory().iter().position(|&held| held == Some(item))?;
    Some(env.sim().issue(unit, Order { id: OrderId::use_slot(slot), target }, Queue::Replace))
}

natives! {
    pure {
        UnitHasItem => has,
        UnitInventorySize => getter!(units, |world, unit| world.inventory_size(unit) as i32),
        UnitItemInSlot => in_slot,
    }
    shared {
        BlzItemAddAbility => |env: &mut Env, item: ItemId, id: Rawcode| env.sim().add_item_ability(item, id),
        BlzItemRemoveAbility => |env: &mut Env, item: ItemId, id: Rawcode| env.sim().remove_item_ability(item, id),
        UnitAddItem => add,
        UnitAddItemById => add_new,
        UnitAddItemToSlotById => add_new_to_slot,
        UnitDropItemPoint => |env: &mut Env, unit: UnitId, item: ItemId, x: f32, y: f32| {
            env.sim().order_hand_over(unit, item, Target::Point(Point::new(x, y)))
        },
        UnitDropItemSlot => move_to_slot,
        UnitDropItemTarget => |env: &mut Env, unit: UnitId, item: ItemId, taker: Widget| {
            env.sim().order_hand_over(unit, item, Target::Widget(taker))
        },
        UnitRemoveItem => remove,
        UnitRemoveItemFromSlot => remove_from_slot,
        UnitUseItem => |env: &mut Env, unit: UnitId, item: ItemId| use_item(env, unit, item, Target::None),
        UnitUseItemPoint => |env: &mut Env, unit: UnitId, item: ItemId, x: f32, y: f32| {
            use_item(env, unit, item, Target::Point(Point::new(x, y)))
        },
        UnitUseItemTarget => |env: &mut Env, unit: UnitId, item: ItemId, target: Widget| {
            use_item(env, unit, item, Target::Widget(target))
        },
    }
}
