//! The numbers of one unit's weapons, by field id.

use muster_rules::{AttackType, Weapon};

use super::combat::{change_weapon, weapon};
use super::fields::{kind_bits, with_kind_bits};
use crate::natives::accessors::Field;
use crate::natives::prelude::*;
use crate::natives::unread::Unread;

fn integer_place(weapon: &mut Weapon, field: Field) -> Option<&mut i32> {
    Some(match &field.0 {
        b"ua1b" => &mut weapon.damage.base,
        b"ua1d" => &mut weapon.damage.count,
        b"ua1s" => &mut weapon.damage.sides,
        b"utc1" => &mut weapon.max_targets,
        _ => return None,
    })
}

fn real_place(weapon: &mut Weapon, field: Field) -> Option<&mut f32> {
    Some(match &field.0 {
        b"ubs1" => &mut weapon.backswing,
        b"udp1" => &mut weapon.damage_point,
        b"ua1c" => &mut weapon.cooldown,
        b"udl1" => &mut weapon.damage_loss,
        b"uhd1" => &mut weapon.splash_factors[0],
        b"uqd1" => &mut weapon.splash_factors[1],
        b"usd1" => &mut weapon.spill_distance,
        b"usr1" => &mut weapon.spill_radius,
        b"ua1z" => &mut weapon.missile_speed,
        b"uma1" => &mut weapon.missile_arc,
        b"ua1f" => &mut weapon.splash_radii[0],
        b"ua1h" => &mut weapon.splash_radii[1],
        b"ua1q" => &mut weapon.splash_radii[2],
        b"ua1r" => &mut weapon.range,
        _ => return None,
    })
}

fn boolean_place(weapon: &mut Weapon, field: Field) -> Option<&mut bool> {
    Some(match &field.0 {
        b"uaen" => &mut weapon.enabled,
        b"umh1" => &mut weapon.homing,
        _ => return None,
    })
}

fn store(env: &mut Env, unit: UnitId, index: i32, changed: Weapon) -> Option<bool> {
    change_weapon(env, unit, index, |weapon| *weapon = changed).map(|()| true)
}

fn integer(env: &mut Env, unit: UnitId, field: Field, index: i32) -> Option<i32> {
    let mut weapon = weapon(env, unit, index)?;
    match &field.0 {
        b"ua1t" => Some(weapon.attack_type as i32),
        b"ua1g" => Some(kind_bits(weapon.targets)),
        b"ua1p" => Some(kind_bits(weapon.splash_targets)),
        _ => integer_place(&mut weapon, field).copied(),
    }
    .or_else(|| Unread::of_weapon(unit, field, index).get(env))
}

fn set_integer(env: &mut Env, unit: UnitId, field: Field, index: i32, value: i32) -> Option<bool> {
    let mut weapon = weapon(env, unit, index)?;
    match &field.0 {
        b"ua1t" => weapon.attack_type = env.read::<AttackType>(Raw(value as u32))?,
        b"ua1g" => weapon.targets = with_kind_bits(weapon.targets, value),
        b"ua1p" => weapon.splash_targets = with_kind_bits(weapon.splash_targets, value),
        _ => {
            let Some(place) = integer_place(&mut weapon, field) else {
                return Unread::of_weapon(unit, field, index).set(env, value);
            };
            *place = value;
        }
    }
    store(env, unit, index, weapon)
}

fn real(env: &mut Env, unit: UnitId, field: Field, index: i32) -> Option<f32> {
    let value = real_place(&mut weapon(env, unit, index)?, field).copied();
    value.or_else(|| Unread::of_weapon(unit, field, index).get(env))
}

fn set_real(env: &mut Env, unit: UnitId, field: Field, index: i32, value: f32) -> Option<bool> {
    let mut weapon = weapon(env, unit, index)?;
    let Some(place) = real_place(&mut weapon, field) else {
        return Unread::of_weapon(unit, field, index).set(env, value);
    };
    *place = value;
    store(env, unit, index, weapon)
}

fn boolean(env: &mut Env, unit: UnitId, field: Field, index: i32) -> Option<bool> {
    let value = boolean_place(&mut weapon(env, unit, index)?, field).copied();
    value.or_else(|| Unread::of_weapon(unit, field, index).get(env))
}

fn set_boolean(env: &mut Env, unit: UnitId, field: Field, index: i32, value: bool) -> Option<bool> {
    let mut weapon = weapon(env, unit, index)?;
    let Some(place) = boolean_place(&mut weapon, field) else {
        return Unread::of_weapon(unit, field, index).set(env, value);
    };
    *place = value;
    store(env, unit, index, weapon)
}

natives! {
    pure {
        BlzGetUnitWeaponBooleanField => boolean,
        BlzGetUnitWeaponIntegerField => integer,
        BlzGetUnitWeaponRealField => real,
    }
    shared {
        BlzSetUnitWeaponBooleanField => set_boolean,
        BlzSetUnitWeaponIntegerField => set_integer,
        BlzSetUnitWeaponRealField => set_real,
    }
    pure {
        // A weapon's one string is the art of its missile.
        BlzGetUnitWeaponStringField => |env: &mut Env, unit: UnitId, field: Field, index: i32| {
            Unread::of_weapon(unit, field, index).get::<String>(env)
        },
    }
    local {
        BlzSetUnitWeaponStringField => |env: &mut Env, unit: UnitId, field: Field, index: i32, art: String| {
            weapon(env, unit, index).and_then(|_| Unread::of_weapon(unit, field, index).set(env, art))
        },
    }
}
