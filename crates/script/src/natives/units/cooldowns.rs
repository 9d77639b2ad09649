//! The cooldowns that are running on a unit.

use muster_sim::Time;

use crate::natives::prelude::*;

fn left(env: &mut Env, unit: UnitId, ability: Rawcode) -> Option<f32> {
    Some(env.world.cooldown_left(env.world.cast_of(unit, ability)?).seconds())
}

fn start(env: &mut Env, unit: UnitId, ability: Rawcode, seconds: f32) -> Option<()> {
    let cast = env.world.cast_of(unit, ability)?;
    env.world.set_cooldown(cast, Time::from_seconds(seconds));
    Some(())
}

fn end_all(env: &mut Env, unit: UnitId) -> Option<()> {
    let carried: Vec<_> = env.world.units.get(unit)?.abilities().iter().map(|ability| ability.id).collect();
    carried.into_iter().try_for_each(|ability| start(env, unit, ability, 0.0))
}

natives! {
    pure {
        BlzGetUnitAbilityCooldownRemaining => left,
    }
    shared {
        BlzEndUnitAbilityCooldown => |env: &mut Env, unit: UnitId, ability: Rawcode| start(env, unit, ability, 0.0),
        BlzStartUnitAbilityCooldown => start,
        UnitResetCooldown => end_all,
    }
}
