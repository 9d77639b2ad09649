//! Where a unit is, which way it faces and how it moves.

use muster_rules::UnitStats;
use muster_sim::{Unit, UnitFlags, World, normal_angle};

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

/// The original's slowest turn, in radians per update.
const LEAST_TURN_RATE: f32 = 0.001;

fn defaults<'a>(world: &'a World, unit: &Unit) -> &'a UnitStats {
    &world.rules.units.get(unit.kind()).stats
}

fn set_x(env: &mut Env, unit: UnitId, x: f32) -> Option<()> {
    let y = env.world.units.get(unit)?.position().y;
    env.sim().shift(unit, Point::new(x, y));
    Some(())
}

fn set_y(env: &mut Env, unit: UnitId, y: f32) -> Option<()> {
    let x = env.world.units.get(unit)?.position().x;
    env.sim().shift(unit, Point::new(x, y));
    Some(())
}

fn turn(env: &mut Env, unit: UnitId, degrees: f32) {
    env.world.face(unit, degrees.to_radians(), Time::ZERO);
}

fn turn_at_once(env: &mut Env, unit: UnitId, degrees: f32) -> Option<()> {
    env.world.units.get_mut(unit)?.facing = normal_angle(degrees.to_radians());
    // Replaces any turn that was under way.
    turn(env, unit, degrees);
    Some(())
}

/// Neither makes a unit immobile nor an immobile one move.
pub(super) fn set_speed(env: &mut Env, unit: UnitId, speed: f32) {
    env.sim().change_stats(unit, |stats| {
        if stats.speed > 0.0 {
            stats.speed = speed.max(f32::MIN_POSITIVE);
        }
    });
}

fn set_turn_rate(env: &mut Env, unit: UnitId, rate: f32) {
    env.sim().change_stats(unit, |stats| stats.turn_rate = rate.max(LEAST_TURN_RATE));
}

fn set_propulsion_window(env: &mut Env, unit: UnitId, radians: f32) {
    env.sim().change_stats(unit, |stats| stats.propulsion_window = radians.max(0.0));
}

/// Measured to the unit's edge.
fn is_near(env: &mut Env, id: UnitId, point: Point, range: f32) -> Option<bool> {
    let unit = env.world.units.get(id)?;
    Some(unit.position().distance(point) <= range + unit.stats().collision)
}

fn is_near_unit(env: &mut Env, unit: UnitId, other: UnitId, range: f32) -> Option<bool> {
    let (centre, radius) = env.world.units.get(other).map(|it| (it.position(), it.stats().collision))?;
    is_near(env, unit, centre, range + radius)
}

natives! {
    pure {
        BlzGetLocalUnitZ => getter!(units, |world, unit| world.terrain.surface_height(unit.position())),
        BlzGetUnitCollisionSize => getter!(units, |unit| unit.stats().collision),
        BlzGetUnitZ => getter!(units, |world, unit| world.terrain.surface_height(unit.position())),
        GetUnitDefaultAcquireRange => getter!(units, |world, unit| defaults(world, unit).acquire_range),
        GetUnitDefaultFlyHeight => getter!(units, |world, unit| defaults(world, unit).fly_height),
        GetUnitDefaultMoveSpeed => getter!(units, |world, unit| defaults(world, unit).speed),
        // In degrees, unlike the other two.
        GetUnitDefaultPropWindow => {
            getter!(units, |world, unit| defaults(world, unit).propulsion_window.to_degrees())
        },
        GetUnitDefaultTurnSpeed => getter!(units, |world, unit| defaults(world, unit).turn_rate),
        GetUnitFacing => getter!(units, |unit| unit.facing.to_degrees()),
        GetUnitFlyHeight => getter!(units, |world, unit| world.fly_height(unit)),
        GetUnitLoc => getter!(units, |unit| unit.position()),
        GetUnitMoveSpeed => getter!(units, |world, unit| world.move_speed(unit)),
        GetUnitPropWindow => getter!(units, |unit| unit.stats().propulsion_window),
        GetUnitTurnSpeed => getter!(units, |unit| unit.stats().turn_rate),
        GetUnitX => getter!(units, |unit| unit.position().x),
        GetUnitY => getter!(units, |unit| unit.position().y),
        IsUnitInRange => is_near_unit,
        IsUnitInRangeLoc => is_near,
        IsUnitInRangeXY => |env: &mut Env, unit: UnitId, x: f32, y: f32, range: f32| {
            is_near(env, unit, Point::new(x, y), range)
        },
    }
    shared {
        BlzSetUnitFacingEx => turn_at_once,
        SetUnitFacing => turn,
        SetUnitFacingTimed => |env: &mut Env, unit: UnitId, degrees: f32, over: Time| {
            env.world.face(unit, degrees.to_radians(), over)
        },
        SetUnitFlyHeight => |env: &mut Env, unit: UnitId, height: f32, rate: f32| {
            env.world.set_fly_height(unit, height, rate)
        },
        SetUnitMoveSpeed => set_speed,
        SetUnitPathing => |env: &mut Env, unit: UnitId, on: bool| {
            env.world.set_flags(unit, UnitFlags::IGNORES_PATHING, !on)
        },
        SetUnitPosition => |env: &mut Env, unit: UnitId, x: f32, y: f32| env.sim().teleport(unit, Point::new(x, y)),
        SetUnitPositionLoc => |env: &mut Env, unit: UnitId, to: Point| env.sim().teleport(unit, to),
        SetUnitPropWindow => set_propulsion_window,
        SetUnitTurnSpeed => set_turn_rate,
        SetUnitX => set_x,
        SetUnitY => set_y,
    }
}
