//! Sleeping, riding in transports, alarms, and breaking off orders.

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

fn set_sleeps_always(env: &mut Env, unit: UnitId, sleeps: bool) -> Option<()> {
    env.world.units.get_mut(unit).map(|unit| unit.slumber.is_perpetual = sleeps)
}

fn ignore_alarms(env: &mut Env, unit: UnitId, ignores: bool) -> bool {
    env.scripts.presentation.looks.entry(Widget::Unit(unit)).or_default().ignores_alarms = ignores;
    ignores
}

fn ignores_alarms(env: &mut Env, unit: UnitId) -> Option<bool> {
    Some(env.scripts.presentation.looks.get(&Widget::Unit(unit))?.ignores_alarms)
}

fn hand_over_units(env: &mut Env, player: PlayerId, new_owner: i32) -> Option<()> {
    let new_owner = env.world.players.get(new_owner)?;
    let units: Vec<_> = env.world.players[player].units().collect();
    units.into_iter().for_each(|unit| env.sim().set_owner(unit, new_owner));
    Some(())
}

natives! {
    pure {
        BlzIsUnitSelectable => getter!(units, |unit| unit.is_alive() && unit.is_on_map()),
        IsUnitInTransport => |env: &mut Env, unit: UnitId, transport: UnitId| env.world.transport_of(unit) == Some(transport),
        IsUnitLoaded => |env: &mut Env, unit: UnitId| env.world.transport_of(unit).is_some(),
        UnitCanSleepPerm => getter!(units, |unit| unit.slumber.is_perpetual),
        UnitIgnoreAlarmToggled => ignores_alarms,
        UnitIsSleeping => getter!(units, |world, unit| world.is_asleep(unit)),
    }
    shared {
        BlzUnitClearOrders => |env: &mut Env, unit: UnitId, only_queued: bool| env.sim().drop_orders(unit, !only_queued, true),
        BlzUnitForceStopOrder => |env: &mut Env, unit: UnitId, queued: bool| env.sim().drop_orders(unit, true, queued),
        BlzUnitInterruptAttack => |env: &mut Env, unit: UnitId| env.world.drop_swing(unit),
        SetPlayerUnitsOwner => hand_over_units,
        UnitAddSleep => |env: &mut Env, unit: UnitId, can: bool| env.sim().change_stats(unit, |it| it.can_sleep = can),
        UnitAddSleepPerm => set_sleeps_always,
        UnitWakeUp => |env: &mut Env, unit: UnitId| env.world.wake_from_sleep(unit),
    }
    private {
        UnitIgnoreAlarm => ignore_alarms,
    }
}
