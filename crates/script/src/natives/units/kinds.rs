//! What sort of thing a unit, or a type of unit, is.

use muster_rules::{Classes, Delivery, MoveType, Targets, UnitStats, UnitType, Weapon};
use muster_sim::{States, Unit, UnitFlags, World};

use crate::natives::accessors::getter;
use crate::natives::prelude::*;

/// The `unittype` numbers that are not classifications.
const HERO: Raw = Raw(0);
const DEAD: Raw = Raw(1);
const STRUCTURE: Raw = Raw(2);
const FLYING: Raw = Raw(3);
const GROUND: Raw = Raw(4);
const ATTACKS_FLYING: Raw = Raw(5);
const ATTACKS_GROUND: Raw = Raw(6);
const MELEE_ATTACKER: Raw = Raw(7);
const RANGED_ATTACKER: Raw = Raw(8);
const STUNNED: Raw = Raw(11);
const RESISTANT: Raw = Raw(24);
const SNARED: Raw = Raw(13);
const POLYMORPHED: Raw = Raw(22);
const ETHEREAL: Raw = Raw(25);
const MAGIC_IMMUNE: Raw = Raw(26);

fn class_of(Raw(number): Raw) -> Option<Classes> {
    Some(match number {
        9 => Classes::GIANT,
        10 => Classes::SUMMONED,
        14 => Classes::UNDEAD,
        15 => Classes::MECHANICAL,
        16 => Classes::WORKER,
        17 => Classes::SAPPER,
        18 => Classes::TOWN_HALL,
        19 => Classes::ANCIENT,
        20 => Classes::TAUREN,
        _ => return None,
    })
}

fn stats_are(stats: &UnitStats, sort: Raw) -> bool {
    let has_weapon = |test: fn(&Weapon) -> bool| stats.weapons.iter().any(|it| it.enabled && test(it));
    match sort {
        FLYING => stats.move_type == MoveType::Fly,
        GROUND => stats.move_type != MoveType::Fly,
        ATTACKS_FLYING => has_weapon(|weapon| weapon.targets.contains(Targets::AIR)),
        ATTACKS_GROUND => has_weapon(|weapon| weapon.targets.contains(Targets::GROUND)),
        MELEE_ATTACKER => has_weapon(|weapon| weapon.delivery == Delivery::Melee),
        RANGED_ATTACKER => has_weapon(|weapon| weapon.delivery != Delivery::Melee),
        _ => class_of(sort).is_some_and(|class| stats.classes.contains(class)),
    }
}

fn unit_is(env: &mut Env, id: UnitId, sort: Raw) -> Option<bool> {
    let unit = env.world.units.get(id)?;
    Some(match sort {
        HERO => unit.hero().is_some() && !unit.is_illusion(),
        DEAD => !unit.is_alive(),
        STRUCTURE => unit.is(UnitFlags::STRUCTURE),
        STUNNED => unit.is_stunned(),
        RESISTANT => unit.has(States::RESISTANT),
        SNARED => unit.has(States::ROOTED),
        POLYMORPHED => unit.has(States::POLYMORPHED),
        ETHEREAL => unit.has(States::ETHEREAL),
        MAGIC_IMMUNE => unit.has(States::SPELL_IMMUNE),
        _ => stats_are(unit.stats(), sort),
    })
}

/// `None` for a number that cannot be an id.
fn type_of<'a>(env: &'a Env, kind: Rawcode) -> Option<&'a UnitType> {
    kind.is_printable().then(|| env.world.rules.units.get(kind))
}

fn type_is(env: &mut Env, kind: Rawcode, sort: Raw) -> Option<bool> {
    if sort == HERO {
        return Some(is_hero_id(env, kind));
    }
    let data = type_of(env, kind)?;
    Some(if sort == STRUCTURE { data.is_structure } else { stats_are(&data.stats, sort) })
}

fn is_hero_id(_: &mut Env, kind: Rawcode) -> bool {
    kind.bytes()[0].is_ascii_uppercase()
}

/// Only classifications can change. False if nothing did.
fn set_class(env: &mut Env, unit: UnitId, sort: Raw, on: bool) -> Option<bool> {
    let class = class_of(sort)?;
    let changes = env.world.units.get(unit)?.stats().classes.contains(class) != on;
    env.sim().change_stats(unit, |stats| stats.classes.set(class, on));
    Some(changes)
}

fn race_of(world: &World, unit: &Unit) -> Raw {
    Raw(world.rules.units.get(unit.kind()).race as u32)
}

fn is_of_race(env: &mut Env, unit: UnitId, race: Raw) -> Option<bool> {
    Some(race_of(env.world, env.world.units.get(unit)?) == race)
}

fn food_used(world: &World, unit: &Unit) -> i32 {
    if unit.is(UnitFlags::USES_NO_FOOD) { 0 } else { world.rules.units.get(unit.kind()).food_used }
}

natives! {
    pure {
        GetFoodMade => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.food_made),
        GetFoodUsed => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.food_used),
        GetUnitFoodMade => getter!(units, |world, unit| world.rules.units.get(unit.kind()).food_made),
        GetUnitFoodUsed => getter!(units, |world, unit| food_used(world, unit)),
        GetUnitLevel => getter!(units, |unit| unit.level()),
        GetUnitPointValue => getter!(units, |unit| unit.stats().point_value),
        GetUnitPointValueByType => |env: &mut Env, kind: Rawcode| Some(type_of(env, kind)?.stats.point_value),
        GetUnitRace => getter!(units, |world, unit| race_of(world, unit)),
        GetUnitTypeId => getter!(units, |unit| unit.kind()),
        IsHeroUnitId => is_hero_id,
        IsUnitIdType => type_is,
        IsUnitIllusion => getter!(units, |unit| unit.is_illusion()),
        IsUnitRace => is_of_race,
        IsUnitType => unit_is,
    }
    shared {
        UnitAddType => |env: &mut Env, unit: UnitId, sort: Raw| set_class(env, unit, sort, true),
        UnitRemoveType => |env: &mut Env, unit: UnitId, sort: Raw| set_class(env, unit, sort, false),
    }
}
