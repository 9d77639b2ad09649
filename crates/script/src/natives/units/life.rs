//! Creating, killing and removing units.

use muster_sim::UnitFlags;

use super::names::unit_type_named;
use crate::natives::accessors::getter;
use crate::natives::prelude::*;
use crate::values::Cosmetic;

const HAUNTED_GOLD_MINE: Rawcode = Rawcode::new(b"ugol");

fn create_at(env: &mut Env, owner: PlayerId, kind: Rawcode, at: Point, facing: f32) -> Option<UnitId> {
    env.sim().create_unit(owner, kind, at, facing.to_radians())
}

fn create(env: &mut Env, owner: PlayerId, kind: Rawcode, x: f32, y: f32, facing: f32) -> Option<UnitId> {
    create_at(env, owner, kind, Point::new(x, y), facing)
}

fn create_named_at(env: &mut Env, owner: PlayerId, name: Text, at: Point, facing: f32) -> Option<UnitId> {
    let kind = unit_type_named(env, name)?;
    create_at(env, owner, kind, at, facing)
}

fn create_named(env: &mut Env, owner: PlayerId, name: Text, x: f32, y: f32, facing: f32) -> Option<UnitId> {
    create_named_at(env, owner, name, Point::new(x, y), facing)
}

fn create_with_skin(
    env: &mut Env,
    owner: PlayerId,
    kind: Rawcode,
    x: f32,
    y: f32,
    facing: f32,
    Cosmetic(skin): Cosmetic<Rawcode>,
) -> Option<UnitId> {
    let id = create(env, owner, kind, x, y, facing)?;
    if skin != kind && skin.is_printable() {
        env.scripts.presentation.looks.entry(Widget::Unit(id)).or_default().skin = Some(skin);
    }
    Some(id)
}

fn create_corpse(
    env: &mut Env,
    owner: PlayerId,
    kind: Rawcode,
    x: f32,
    y: f32,
    facing: f32,
) -> Option<UnitId> {
    env.world.create_corpse(owner, kind, Point::new(x, y), facing.to_radians())
}

fn create_haunted_mine(env: &mut Env, owner: PlayerId, x: f32, y: f32, facing: f32) -> Option<UnitId> {
    let [gold, ..] = &env.world.rules.abilities.get(muster_sim::GOLD_MINE).level(1).data;
    let gold = gold.number().unwrap_or(0.0) as i32;
    let id = create(env, owner, HAUNTED_GOLD_MINE, x, y, facing)?;
    env.world.units.get_mut(id)?.resources = gold;
    Some(id)
}

fn cancel_timed_life(env: &mut Env, unit: UnitId) -> Option<()> {
    env.world.timed_life_left(unit).map(|_| env.sim().kill(unit, None))
}

natives! {
    pure {
        UnitAlive => getter!(units, |unit| unit.is_alive()),
    }
    shared {
        BlzUnitCancelTimedLife => cancel_timed_life,
        CreateCorpse => create_corpse,
        CreateUnit => create,
        CreateUnitAtLoc => create_at,
        CreateUnitAtLocByName => create_named_at,
        CreateUnitByName => create_named,
        KillUnit => |env: &mut Env, unit: UnitId| env.sim().kill(unit, None),
        RemoveUnit => |env: &mut Env, unit: UnitId| env.sim().remove_unit(unit),
        SetUnitExploded => |env: &mut Env, unit: UnitId, on: bool| env.world.set_flags(unit, UnitFlags::EXPLODES, on),
        UnitApplyTimedLife => |env: &mut Env, unit: UnitId, buff: Rawcode, span: Time| {
            env.world.apply_timed_life(unit, buff, span)
        },
        UnitPauseTimedLife => |env: &mut Env, unit: UnitId, held: bool| env.world.hold_timed_life(unit, held),
        UnitSuspendDecay => |env: &mut Env, unit: UnitId, held: bool| env.world.hold_decay(unit, held),
    }
    partial {
        BlzCreateUnitWithSkin => create_with_skin,
        CreateBlightedGoldmine => create_haunted_mine,
    }
}
