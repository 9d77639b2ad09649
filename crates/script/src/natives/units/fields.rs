//! One unit's own numbers, by field id.

use muster_rules::{Attribute, Classes, DefenseType, MoveType, RegenType, Targets, UnitStats};
use muster_sim::Vital;

use super::{combat, names, position};
use crate::natives::accessors::Field;
use crate::natives::prelude::*;
use crate::natives::unread::Unread;

/// Each in the order of its numbers in scripts.
const DEFENSES: [DefenseType; 8] = {
    use DefenseType::*;
    [Light, Medium, Heavy, Fortified, Normal, Hero, Divine, Unarmored]
};
const REGENERATIONS: [RegenType; 5] =
    [RegenType::None, RegenType::Always, RegenType::Blight, RegenType::Day, RegenType::Night];
/// From 1.
const PRIMARIES: [Attribute; 3] = [Attribute::Strength, Attribute::Intelligence, Attribute::Agility];
const MOVE_TYPES: [(MoveType, i32); 7] = {
    use MoveType::*;
    [(None, 0), (Foot, 1), (Fly, 2), (Horse, 4), (Hover, 8), (Float, 16), (Amphibious, 32)]
};

fn numbered<T: Copy>(all: &[T], number: i32) -> Option<T> {
    all.get(usize::try_from(number).ok()?).copied()
}

/// Scripts keep the lowest bit for "none". Only the kinds of target have documented bits.
pub(super) fn kind_bits(targets: Targets) -> i32 {
    ((targets & Targets::KINDS).bits() << 1) as i32
}

pub(super) fn with_kind_bits(targets: Targets, bits: i32) -> Targets {
    let kinds = Targets::from_bits_truncate(bits as u32 >> 1) & Targets::KINDS;
    let others = targets - Targets::KINDS - Targets::NOTHING;
    others | if kinds.is_empty() { Targets::NOTHING } else { kinds }
}

fn attribute_of(field: Field) -> Option<Attribute> {
    match &field.0 {
        b"ustc" | b"ustm" | b"ustb" => Some(Attribute::Strength),
        b"uagc" | b"uagm" | b"uagb" => Some(Attribute::Agility),
        b"uinc" | b"uinm" | b"uinb" => Some(Attribute::Intelligence),
        _ => None,
    }
}

fn integer_place(stats: &mut UnitStats, field: Field) -> Option<&mut i32> {
    Some(match &field.0 {
        b"ulev" => &mut stats.level,
        b"ubba" => &mut stats.gold_bounty.base,
        b"ubdi" => &mut stats.gold_bounty.count,
        b"ubsi" => &mut stats.gold_bounty.sides,
        b"ulba" => &mut stats.lumber_bounty.base,
        b"ulbd" => &mut stats.lumber_bounty.count,
        b"ulbs" => &mut stats.lumber_bounty.sides,
        _ => return None,
    })
}

fn real_place(stats: &mut UnitStats, field: Field) -> Option<&mut f32> {
    Some(match &field.0 {
        b"uhpr" => &mut stats.life_regen,
        b"umpr" => &mut stats.mana_regen,
        b"udtm" => &mut stats.death_time,
        b"umvr" => &mut stats.turn_rate,
        b"umvc" => &mut stats.speed,
        b"uacq" => &mut stats.acquire_range,
        b"uamn" => &mut stats.min_range,
        b"ucbs" => &mut stats.cast_backswing,
        b"ucpt" => &mut stats.cast_point,
        _ => return None,
    })
}

fn boolean_place(stats: &mut UnitStats, field: Field) -> Option<&mut bool> {
    Some(match &field.0 {
        b"urai" => &mut stats.can_be_raised,
        b"udec" => &mut stats.decays,
        _ => return None,
    })
}

/// A copy, so that getters and setters can share one list of places.
fn stats_of(env: &Env, unit: UnitId) -> Option<UnitStats> {
    Some(env.world.units.get(unit)?.stats().clone())
}

fn store(env: &mut Env, unit: UnitId, changed: UnitStats) -> Option<bool> {
    env.sim().change_stats(unit, |stats| *stats = changed);
    Some(true)
}

fn integer(env: &mut Env, id: UnitId, field: Field) -> Option<i32> {
    let (hero, mut stats) = (env.world.units.get(id)?.hero(), stats_of(env, id)?);
    if let Some(attribute) = attribute_of(field) {
        return Some(hero?.attribute(attribute));
    }
    match &field.0 {
        b"udty" => Some(stats.defense_type as i32),
        b"uhrt" => Some(stats.regen_type as i32),
        b"umvt" => MOVE_TYPES.into_iter().find(|it| it.0 == stats.move_type).map(|it| it.1),
        b"utar" => Some(kind_bits(stats.targeted_as)),
        b"utyp" => Some(stats.classes.bits().into()),
        b"upra" => (1..).zip(PRIMARIES).find(|it| Some(it.1) == hero.map(|it| it.primary)).map(|it| it.0),
        _ => integer_place(&mut stats, field).copied().or_else(|| Unread::of_unit(id, field).get(env)),
    }
}

fn set_integer(env: &mut Env, id: UnitId, field: Field, value: i32) -> Option<bool> {
    let mut stats = stats_of(env, id)?;
    if let Some(attribute) = attribute_of(field) {
        env.world.units.get(id)?.hero()?;
        env.sim().set_attribute(id, attribute, value);
        return Some(true);
    }
    match &field.0 {
        b"udty" => stats.defense_type = numbered(&DEFENSES, value)?,
        b"uhrt" => stats.regen_type = numbered(&REGENERATIONS, value)?,
        b"umvt" => stats.move_type = MOVE_TYPES.into_iter().find(|it| it.1 == value)?.0,
        b"utar" => stats.targeted_as = with_kind_bits(stats.targeted_as, value),
        b"utyp" => stats.classes = Classes::from_bits_truncate(value as u16),
        b"upra" => {
            env.world.units.get_mut(id)?.hero_mut()?.primary = numbered(&PRIMARIES, value.checked_sub(1)?)?
        }
        _ => {
            let Some(place) = integer_place(&mut stats, field) else {
                return Unread::of_unit(id, field).set(env, value);
            };
            *place = value;
        }
    }
    store(env, id, stats)
}

fn real(env: &mut Env, id: UnitId, field: Field) -> Option<f32> {
    let (world, mut stats) = (&*env.world, stats_of(env, id)?);
    let unit = world.units.get(id)?;
    match &field.0 {
        b"uhpc" => Some(unit.life()),
        b"umpc" => Some(unit.mana()),
        b"udfc" => Some(world.armor(unit)),
        b"ufyh" => Some(world.fly_height(unit)),
        b"upri" => Some(stats.priority as f32),
        b"usir" => Some(if world.is_day() { stats.day_sight } else { stats.night_sight }),
        b"ustp" => Some(unit.hero()?.growth(Attribute::Strength)),
        b"uagp" => Some(unit.hero()?.growth(Attribute::Agility)),
        b"uinp" => Some(unit.hero()?.growth(Attribute::Intelligence)),
        _ => real_place(&mut stats, field).copied().or_else(|| Unread::of_unit(id, field).get(env)),
    }
}

fn set_real(env: &mut Env, id: UnitId, field: Field, value: f32) -> Option<bool> {
    let mut stats = stats_of(env, id)?;
    match &field.0 {
        b"uhpc" => env.sim().set_vital(id, Vital::Life, value),
        b"umpc" => env.sim().set_vital(id, Vital::Mana, value),
        b"udfc" => combat::set_armor(env, id, value)?,
        b"ufyh" => env.world.set_fly_height(id, value, 0.0),
        b"umvc" => position::set_speed(env, id, value),
        b"upri" => env.sim().change_stats(id, |stats| stats.priority = value as i32),
        b"usir" => env.sim().change_stats(id, |stats| (stats.day_sight, stats.night_sight) = (value, value)),
        b"ustp" => env.world.units.get_mut(id)?.hero_mut()?.set_growth(Attribute::Strength, value),
        b"uagp" => env.world.units.get_mut(id)?.hero_mut()?.set_growth(Attribute::Agility, value),
        b"uinp" => env.world.units.get_mut(id)?.hero_mut()?.set_growth(Attribute::Intelligence, value),
        _ => {
            let Some(place) = real_place(&mut stats, field) else {
                return Unread::of_unit(id, field).set(env, value);
            };
            *place = value;
            return store(env, id, stats);
        }
    }
    Some(true)
}

fn boolean(env: &mut Env, id: UnitId, field: Field) -> Option<bool> {
    if &field.0 == b"ubdg" {
        return Some(env.world.units.get(id)?.is(muster_sim::UnitFlags::STRUCTURE));
    }
    let value = boolean_place(&mut stats_of(env, id)?, field).copied();
    value.or_else(|| Unread::of_unit(id, field).get(env))
}

fn set_boolean(env: &mut Env, id: UnitId, field: Field, value: bool) -> Option<bool> {
    let mut stats = stats_of(env, id)?;
    let Some(place) = boolean_place(&mut stats, field) else {
        return Unread::of_unit(id, field).set(env, value);
    };
    *place = value;
    store(env, id, stats)
}

fn string(env: &mut Env, id: UnitId, field: Field) -> Option<String> {
    match &field.0 {
        b"unam" => Some(names::name_of(env.world, env.world.units.get(id)?)),
        b"upro" => names::proper_name(env, id),
        _ => Unread::of_unit(id, field).get(env),
    }
}

fn set_string(env: &mut Env, id: UnitId, field: Field, value: String) -> bool {
    match &field.0 {
        b"unam" => names::set_name(env, id, value),
        b"upro" => names::set_proper_name(env, id, value),
        _ => Unread::of_unit(id, field).set(env, value).map(drop),
    }
    .is_some()
}

natives! {
    pure {
        BlzGetUnitBooleanField => boolean,
        BlzGetUnitIntegerField => integer,
        BlzGetUnitRealField => real,
        BlzGetUnitStringField => string,
    }
    shared {
        BlzSetUnitBooleanField => set_boolean,
        BlzSetUnitIntegerField => set_integer,
        BlzSetUnitRealField => set_real,
        BlzSetUnitStringField => set_string,
    }
}
