//! Research, limits, and counts of what a player owns.

use muster_sim::{Unit, UnitFlags};

use crate::natives::prelude::*;

fn count(env: &Env, player: PlayerId, counts: impl Fn(&Unit) -> bool) -> i32 {
    env.world.living_units(player).filter(|unit| counts(unit)).count() as i32
}

fn unit_count(env: &mut Env, player: PlayerId, _with_incomplete: bool) -> i32 {
    count(env, player, |unit| !unit.is(UnitFlags::STRUCTURE))
}

fn structure_count(env: &mut Env, player: PlayerId, with_incomplete: bool) -> i32 {
    count(env, player, |unit| unit.is(UnitFlags::STRUCTURE) && (with_incomplete || !unit.is_unfinished()))
}

fn typed_count(env: &mut Env, player: PlayerId, name: String, with_incomplete: bool, upgraded: bool) -> i32 {
    let mut kinds = env.world.rules.units.iter();
    let named = kinds.find(|(_, data)| !name.is_empty() && data.script_name.eq_ignore_ascii_case(&name));
    named.map_or(0, |(kind, _)| env.world.tech_count_with(player, kind, upgraded, with_incomplete))
}

/// A hall counts once for each of its tiers.
fn town_hall_count(env: &mut Env, player: PlayerId) -> i32 {
    env.world.living_units(player).map(|unit| env.world.town_hall_tier(unit)).sum()
}

fn tech_count(env: &mut Env, player: PlayerId, tech: Rawcode, specific_only: bool) -> i32 {
    env.world.tech_count(player, tech, !specific_only)
}

fn tech_limit(env: &mut Env, player: PlayerId, tech: Rawcode) -> i32 {
    env.world.players[player].tech_limits.get(&tech).copied().unwrap_or(i32::MAX)
}

/// A negative limit lifts it.
fn set_tech_limit(env: &mut Env, player: PlayerId, tech: Rawcode, limit: i32) {
    let limits = &mut env.world.players[player].tech_limits;
    if limit < 0 {
        limits.remove(&tech);
    } else {
        limits.insert(tech, limit);
    }
    check_growth(env, player);
}

fn set_research(env: &mut Env, player: PlayerId, tech: Rawcode, level: i32) {
    env.sim().set_research(player, tech, level);
    check_growth(env, player);
}

fn change_research(sign: i32) -> impl Fn(&mut Env, PlayerId, Rawcode, i32) {
    move |env, player, tech, levels| {
        let level = env.world.players[player].research.get(&tech).copied().unwrap_or(0);
        set_research(env, player, tech, level.saturating_add(levels.max(0) * sign));
    }
}

fn set_ability_available(env: &mut Env, player: PlayerId, ability: Rawcode, available: bool) {
    let unavailable = &mut env.world.players[player].unavailable_abilities;
    if available {
        unavailable.remove(&ability);
    } else {
        unavailable.insert(ability);
    }
    check_growth(env, player);
}

fn check_growth(env: &mut Env, player: PlayerId) {
    env.check_heap_while_growing(env.world.players[player].tech_entries());
}

natives! {
    pure {
        BlzGetPlayerTownHallCount => town_hall_count,
        GetPlayerStructureCount => structure_count,
        GetPlayerTechCount => tech_count,
        GetPlayerTechMaxAllowed => tech_limit,
        GetPlayerTechResearched => |env: &mut Env, player: PlayerId, tech: Rawcode, specific_only: bool| {
            tech_count(env, player, tech, specific_only) > 0
        },
        GetPlayerTypedUnitCount => typed_count,
        GetPlayerUnitCount => unit_count,
    }
    shared {
        AddPlayerTechResearched => change_research(1),
        BlzDecPlayerTechResearched => change_research(-1),
        SetPlayerAbilityAvailable => set_ability_available,
        SetPlayerTechMaxAllowed => set_tech_limit,
        SetPlayerTechResearched => set_research,
    }
}
