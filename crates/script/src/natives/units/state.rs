//! A unit's life, mana, owner and switches.

use muster_sim::{UnitFlags, Vital};

use crate::natives::accessors::{getter, setter};
use crate::natives::prelude::*;
use crate::values::Cosmetic;

const LIFE: Raw = Raw(0);
const MAX_LIFE: Raw = Raw(1);
const MANA: Raw = Raw(2);
const MAX_MANA: Raw = Raw(3);

fn state(env: &mut Env, id: UnitId, state: Raw) -> Option<f32> {
    let unit = env.world.units.get(id)?;
    match state {
        LIFE => Some(unit.life()),
        MAX_LIFE => Some(env.world.max_life(unit)),
        MANA => Some(unit.mana()),
        MAX_MANA => Some(env.world.max_mana(unit)),
        _ => None,
    }
}

/// As in the original, the maxima cannot be set this way.
fn set_state(env: &mut Env, unit: UnitId, state: Raw, value: f32) {
    match state {
        LIFE => env.sim().set_vital(unit, Vital::Life, value),
        MANA => env.sim().set_vital(unit, Vital::Mana, value),
        _ => {}
    }
}

fn set_owner(env: &mut Env, unit: UnitId, owner: PlayerId, _recolour: Cosmetic<bool>) {
    env.sim().set_owner(unit, owner);
}

fn is_enemy(env: &mut Env, unit: UnitId, player: PlayerId) -> Option<bool> {
    Some(env.world.players.is_enemy(player, env.world.units.get(unit)?.owner()))
}

fn is_owned_by(env: &mut Env, unit: UnitId, player: PlayerId) -> Option<bool> {
    Some(env.world.units.get(unit)?.owner() == player)
}

fn set_rescuable(env: &mut Env, unit: UnitId, rescuer: PlayerId, rescuable: bool) -> Option<()> {
    env.world.units.get_mut(unit)?.rescuable_by.set(rescuer, rescuable);
    env.world.rouse(unit);
    Some(())
}

fn add_resources(env: &mut Env, unit: UnitId, amount: i32) -> Option<()> {
    env.world.units.get_mut(unit).map(|unit| unit.resources = unit.resources.saturating_add(amount))
}

fn set_guards_post(env: &mut Env, unit: UnitId, guards: bool) {
    env.world.set_flags(unit, UnitFlags::ROAMS, !guards);
}

fn release_all_guards(env: &mut Env, owner: PlayerId) {
    for unit in env.world.players[owner].units().collect::<Vec<_>>() {
        set_guards_post(env, unit, false);
    }
}

natives! {
    pure {
        BlzIsUnitInvulnerable => getter!(units, |unit| unit.is_invulnerable()),
        GetOwningPlayer => getter!(units, |unit| unit.owner()),
        GetResourceAmount => getter!(units, |unit| unit.resources),
        GetUnitState => state,
        GetUnitUserData => getter!(units, |unit| unit.user_data),
        IsUnit => |_: &mut Env, unit: Raw, other: Raw| unit == other,
        IsUnitAlly => |env: &mut Env, unit: UnitId, player: PlayerId| is_enemy(env, unit, player).map(|is| !is),
        IsUnitEnemy => is_enemy,
        IsUnitHidden => getter!(units, |unit| unit.is(UnitFlags::HIDDEN)),
        IsUnitOwnedByPlayer => is_owned_by,
        IsUnitPaused => getter!(units, |unit| unit.is_paused_by_script()),
        UnitCanSleep => getter!(units, |unit| unit.stats().can_sleep),
    }
    shared {
        AddResourceAmount => add_resources,
        BlzPauseUnitEx => |env: &mut Env, unit: UnitId, on: bool| env.sim().set_stunned(unit, on),
        PauseUnit => |env: &mut Env, unit: UnitId, on: bool| env.world.set_paused_by_script(unit, on),
        SetResourceAmount => setter!(units, resources: i32),
        SetUnitCreepGuard => set_guards_post,
        SetUnitInvulnerable => |env: &mut Env, unit: UnitId, on: bool| {
            env.world.set_flags(unit, UnitFlags::INVULNERABLE, on)
        },
        SetUnitOwner => set_owner,
        SetUnitRescuable => set_rescuable,
        SetUnitRescueRange => setter!(units, rescue_range: f32),
        SetUnitState => set_state,
        SetUnitUseFood => |env: &mut Env, unit: UnitId, uses: bool| env.sim().set_uses_food(unit, uses),
        SetUnitUserData => setter!(units, user_data: i32),
        ShowUnit => |env: &mut Env, unit: UnitId, shown: bool| env.sim().set_hidden(unit, !shown),
    }
    partial {
        // These also tell a computer player not to replace the guard, and none does so yet.
        RecycleGuardPosition => |env: &mut Env, unit: UnitId| set_guards_post(env, unit, false),
        RemoveAllGuardPositions => release_all_guards,
        RemoveGuardPosition => |env: &mut Env, unit: UnitId| set_guards_post(env, unit, false),
    }
}
