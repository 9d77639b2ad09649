//! The items that units carry.

use muster_sim::{ItemId, Target};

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
    usize::try_from(slot).ok().and_then(|slot| env.sim().swap_item(unit, item, slot)).is_some()
}

natives! {
    pure {
        UnitHasItem => has,
        UnitInventorySize => getter!(units, |world, unit| world.inventory_size(unit) as i32),
        UnitItemInSlot => in_slot,
    }
    shared {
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
    }
}
