//! Dealing damage, and the numbers that a unit fights with.

use muster_rules::{AttackType, Weapon};
use muster_sim::{Damage, DamageType, Unit, World};

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

fn damage_target(
    env: &mut Env,
    source: UnitId,
    target: Widget,
    amount: f32,
    is_attack: bool,
    _is_ranged: bool,
    attack_type: AttackType,
    Raw(damage_type): Raw,
    Raw(weapon_type): Raw,
) -> bool {
    let damage_type = DamageType(damage_type);
    env.sim().damage(target, Damage { source, amount, attack_type, damage_type, weapon_type, is_attack })
}

fn damage_point(
    env: &mut Env,
    source: UnitId,
    delay: Time,
    radius: f32,
    x: f32,
    y: f32,
    amount: f32,
    is_attack: bool,
    _is_ranged: bool,
    attack_type: AttackType,
    Raw(damage_type): Raw,
    Raw(weapon_type): Raw,
) -> bool {
    let damage_type = DamageType(damage_type);
    let damage = Damage { source, amount, attack_type, damage_type, weapon_type, is_attack };
    env.world.damage_area(delay, Point::new(x, y), radius, damage);
    true
}

/// The setters take totals, so each first works out what attributes and buffs add to the unit's own number.
fn measure(env: &Env, id: UnitId, what: impl FnOnce(&World, &Unit) -> f32) -> Option<f32> {
    Some(what(env.world, env.world.units.get(id)?))
}

fn set_max_life(env: &mut Env, unit: UnitId, total: i32) -> Option<()> {
    let own = measure(env, unit, |world, unit| {
        let handicap = world.players[unit.owner()].handicap();
        (total.max(1) as f32 - unit.bonus().life) / handicap - world.attribute_life(unit)
    })?;
    env.sim().change_stats(unit, |stats| stats.max_life = own);
    Some(())
}

fn set_max_mana(env: &mut Env, unit: UnitId, total: i32) -> Option<()> {
    let own = total.max(0) as f32 - measure(env, unit, World::attribute_mana)?;
    env.sim().change_stats(unit, |stats| stats.max_mana = own);
    Some(())
}

pub(super) fn set_armor(env: &mut Env, unit: UnitId, total: f32) -> Option<()> {
    let own = total - measure(env, unit, |world, unit| world.attribute_armor(unit) + unit.bonus().armor)?;
    env.sim().change_stats(unit, |stats| stats.armor = own);
    Some(())
}

pub(super) fn weapon(env: &Env, unit: UnitId, index: i32) -> Option<Weapon> {
    env.world.units.get(unit)?.stats().weapons.get(usize::try_from(index).ok()?).copied()
}

pub(super) fn change_weapon(
    env: &mut Env,
    unit: UnitId,
    index: i32,
    change: impl FnOnce(&mut Weapon),
) -> Option<()> {
    weapon(env, unit, index)?;
    env.sim().change_stats(unit, |stats| change(&mut stats.weapons[index as usize]));
    Some(())
}

fn base_damage(env: &mut Env, unit: UnitId, index: i32) -> Option<i32> {
    let bonus = measure(env, unit, World::attribute_damage)? as i32;
    Some(weapon(env, unit, index)?.damage.base.saturating_add(bonus))
}

fn set_base_damage(env: &mut Env, unit: UnitId, total: i32, index: i32) -> Option<()> {
    let bonus = measure(env, unit, World::attribute_damage)? as i32;
    change_weapon(env, unit, index, |weapon| weapon.damage.base = total.saturating_sub(bonus))
}

fn set_acquire_range(env: &mut Env, unit: UnitId, range: f32) {
    env.sim().change_stats(unit, |stats| stats.acquire_range = range.max(0.0));
}

natives! {
    pure {
        BlzGetUnitArmor => getter!(units, |world, unit| world.armor(unit)),
        BlzGetUnitAttackCooldown => |env: &mut Env, unit: UnitId, n: i32| Some(weapon(env, unit, n)?.cooldown),
        BlzGetUnitBaseDamage => base_damage,
        BlzGetUnitDiceNumber => |env: &mut Env, unit: UnitId, n: i32| Some(weapon(env, unit, n)?.damage.count),
        BlzGetUnitDiceSides => |env: &mut Env, unit: UnitId, n: i32| Some(weapon(env, unit, n)?.damage.sides),
        BlzGetUnitMaxHP => getter!(units, |world, unit| libm::roundf(world.max_life(unit)) as i32),
        BlzGetUnitMaxMana => getter!(units, |world, unit| libm::roundf(world.max_mana(unit)) as i32),
        GetUnitAcquireRange => getter!(units, |unit| unit.stats().acquire_range),
    }
    shared {
        BlzSetUnitArmor => set_armor,
        BlzSetUnitAttackCooldown => |env: &mut Env, unit: UnitId, seconds: f32, index: i32| {
            change_weapon(env, unit, index, |weapon| weapon.cooldown = seconds)
        },
        BlzSetUnitBaseDamage => set_base_damage,
        BlzSetUnitDiceNumber => |env: &mut Env, unit: UnitId, count: i32, index: i32| {
            change_weapon(env, unit, index, |weapon| weapon.damage.count = count)
        },
        BlzSetUnitDiceSides => |env: &mut Env, unit: UnitId, sides: i32, index: i32| {
            change_weapon(env, unit, index, |weapon| weapon.damage.sides = sides)
        },
        BlzSetUnitMaxHP => set_max_life,
        BlzSetUnitMaxMana => set_max_mana,
        SetUnitAcquireRange => set_acquire_range,
        UnitDamagePoint => damage_point,
        UnitDamageTarget => damage_target,
    }
}
