//! Abilities as the ids and levels that a unit carries.

use muster_rules::AbilityLevel;
use muster_sim::Ability;

use crate::natives::prelude::*;

fn level(env: &mut Env, unit: UnitId, ability: Rawcode) -> Option<i32> {
    Some(env.world.units.get(unit)?.ability_level(ability))
}

fn adjust_level(env: &mut Env, unit: UnitId, ability: Rawcode, change: i32) -> Option<i32> {
    let level = level(env, unit, ability)?.saturating_add(change);
    Some(env.sim().set_ability_level(unit, ability, level))
}

fn carried<'a>(env: &'a mut Env, unit: UnitId, ability: Rawcode) -> Option<&'a mut Ability> {
    env.world.units.get_mut(unit)?.ability_mut(ability)
}

fn make_permanent(env: &mut Env, unit: UnitId, permanent: bool, ability: Rawcode) -> bool {
    carried(env, unit, ability).map(|ability| ability.is_permanent = permanent).is_some()
}

fn count(times: &mut i32, up: bool) {
    *times = times.saturating_add(if up { 1 } else { -1 });
}

fn hide(env: &mut Env, unit: UnitId, ability: Rawcode, hidden: bool) -> Option<()> {
    carried(env, unit, ability).map(|ability| count(&mut ability.times_hidden, hidden))
}

fn disable(env: &mut Env, unit: UnitId, ability: Rawcode, disabled: bool, hidden: bool) -> Option<()> {
    count(&mut carried(env, unit, ability)?.times_disabled, disabled);
    hide(env, unit, ability, hidden)
}

/// These natives count levels from zero.
fn row<'a>(env: &'a Env, ability: Rawcode, index: i32) -> Option<&'a AbilityLevel> {
    Some(env.world.rules.abilities.find(ability)?.level(index.saturating_add(1)))
}

natives! {
    pure {
        BlzGetAbilityCooldown => |env: &mut Env, id: Rawcode, index: i32| Some(row(env, id, index)?.cooldown),
        BlzGetAbilityManaCost => |env: &mut Env, id: Rawcode, index: i32| Some(row(env, id, index)?.mana_cost),
        GetUnitAbilityLevel => level,
    }
    shared {
        BlzUnitDisableAbility => disable,
        DecUnitAbilityLevel => |env: &mut Env, unit: UnitId, id: Rawcode| adjust_level(env, unit, id, -1),
        IncUnitAbilityLevel => |env: &mut Env, unit: UnitId, id: Rawcode| adjust_level(env, unit, id, 1),
        SetUnitAbilityLevel => |env: &mut Env, unit: UnitId, id: Rawcode, level: i32| {
            env.sim().set_ability_level(unit, id, level)
        },
        UnitAddAbility => |env: &mut Env, unit: UnitId, id: Rawcode| env.sim().add_ability(unit, id),
        UnitMakeAbilityPermanent => make_permanent,
        UnitRemoveAbility => |env: &mut Env, unit: UnitId, id: Rawcode| env.sim().remove_ability(unit, id),
    }
    partial {
        BlzUnitHideAbility => hide,
    }
}
