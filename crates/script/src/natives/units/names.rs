//! The names of units, of object types and of orders.

use muster_sim::{OrderId, Unit, World};

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

/// What the original answers for an id that it does not know.
const NO_NAME: &str = "Default string";

pub(in crate::natives) fn unit_type_named(env: &mut Env, name: Text) -> Option<Rawcode> {
    let name = Some(env.scripts.bytes(name.0)).filter(|name| !name.is_empty())?;
    if let Some(id) = name.strip_prefix(b"custom_") {
        return Some(Rawcode::new(id.try_into().ok()?));
    }
    let mut types = env.world.rules.units.iter();
    types.find(|(_, data)| data.script_name.as_bytes().eq_ignore_ascii_case(name)).map(|(id, _)| id)
}

fn script_name(env: &mut Env, kind: Rawcode) -> Option<String> {
    env.world.rules.units.find(kind).map(|data| data.script_name.clone()).filter(|name| !name.is_empty())
}

pub(super) fn name_of(world: &World, unit: &Unit) -> String {
    unit.name.as_ref().unwrap_or(&world.rules.units.get(unit.kind()).name).clone()
}

pub(super) fn set_name(env: &mut Env, unit: UnitId, name: String) -> Option<()> {
    env.world.units.get_mut(unit).map(|unit| unit.name = Some(name))
}

pub(super) fn proper_name(env: &mut Env, unit: UnitId) -> Option<String> {
    Some(env.world.units.get(unit)?.hero()?.proper_name.clone())
}

pub(super) fn set_proper_name(env: &mut Env, unit: UnitId, name: String) -> Option<()> {
    env.world.units.get_mut(unit)?.hero_mut().map(|hero| hero.proper_name = name)
}

natives! {
    pure {
        GetHeroProperName => proper_name,
        GetObjectName => |env: &mut Env, id: Rawcode| env.world.rules.object_name(id).unwrap_or(NO_NAME).to_owned(),
        GetUnitName => getter!(units, |world, unit| name_of(world, unit)),
        OrderId => |env: &mut Env, name: Text| OrderId::named(env.scripts.bytes(name.0)),
        OrderId2String => |env: &mut Env, order: OrderId| order.name().map(|name| env.intern(name.as_bytes())),
        UnitId => unit_type_named,
        UnitId2String => script_name,
    }
    shared {
        BlzSetHeroProperName => set_proper_name,
        BlzSetUnitName => set_name,
    }
}
