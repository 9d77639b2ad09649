//! Shop stock and way gates.

use muster_sim::{Goods, Ware};

use crate::natives::prelude::*;

const GOODS: [Goods; 2] = [Goods::Items, Goods::Units];
const ITEMS: usize = 0;
const UNITS: usize = 1;

fn stock<const OF: usize>(env: &mut Env, shop: UnitId, kind: Rawcode, count: i32, most: i32) {
    if kind.is_printable() {
        let ware = Ware { kind, count: count.max(0), most: most.max(0), since: env.world.now() };
        env.world.services.stock(shop, GOODS[OF], ware);
    }
}

fn stock_all<const OF: usize>(env: &mut Env, kind: Rawcode, count: i32, most: i32) {
    for shop in env.world.shops_selling(GOODS[OF]) {
        stock::<OF>(env, shop, kind, count, most);
    }
}

fn unstock<const OF: usize>(env: &mut Env, shop: UnitId, kind: Rawcode) {
    env.world.services.unstock(shop, GOODS[OF], kind);
}

fn unstock_all<const OF: usize>(env: &mut Env, kind: Rawcode) {
    for shop in env.world.shops_selling(GOODS[OF]) {
        unstock::<OF>(env, shop, kind);
    }
}

fn set_slots<const OF: usize>(env: &mut Env, shop: UnitId, slots: i32) {
    env.world.services.set_slots(Some(shop), GOODS[OF], slots);
}

fn set_all_slots<const OF: usize>(env: &mut Env, slots: i32) {
    env.world.services.set_slots(None, GOODS[OF], slots);
}

natives! {
    pure {
        WaygateGetDestinationX => |env: &mut Env, gate: UnitId| Some(env.world.way_gate(gate)?.destination().x),
        WaygateGetDestinationY => |env: &mut Env, gate: UnitId| Some(env.world.way_gate(gate)?.destination().y),
        WaygateIsActive => |env: &mut Env, gate: UnitId| Some(env.world.way_gate(gate)?.is_active),
    }
    shared {
        WaygateActivate => |env: &mut Env, gate: UnitId, on: bool| {
            env.world.way_gate_mut(gate).map(|gate| gate.is_active = on)
        },
        WaygateSetDestination => |env: &mut Env, gate: UnitId, x: f32, y: f32| {
            env.world.way_gate_mut(gate).map(|gate| gate.lead_to(Point::new(x, y)))
        },
        AddItemToAllStock => stock_all::<ITEMS>,
        AddItemToStock => stock::<ITEMS>,
        AddUnitToAllStock => stock_all::<UNITS>,
        AddUnitToStock => stock::<UNITS>,
        RemoveItemFromAllStock => unstock_all::<ITEMS>,
        RemoveItemFromStock => unstock::<ITEMS>,
        RemoveUnitFromAllStock => unstock_all::<UNITS>,
        RemoveUnitFromStock => unstock::<UNITS>,
        SetAllItemTypeSlots => set_all_slots::<ITEMS>,
        SetAllUnitTypeSlots => set_all_slots::<UNITS>,
        SetItemTypeSlots => set_slots::<ITEMS>,
        SetUnitTypeSlots => set_slots::<UNITS>,
    }
}
