//! What `config` tells the lobby: the map's name, its slots and their start locations.

use std::collections::BTreeMap;

use muster_sim::Controller;

use crate::natives::prelude::*;
use crate::setup::StartPreferences;

const USER_SELECTABLE: u32 = 64;
/// Start locations are numbered like player slots, and there are never more of those.
const START_LOCATIONS: std::ops::Range<i32> = 0..28;

fn define_start(env: &mut Env, start: i32, at: Point) {
    if START_LOCATIONS.contains(&start) {
        env.scripts.setup.start_locations.insert(start, at);
    }
}

fn start_location(env: &mut Env, start: i32) -> Point {
    env.scripts.setup.start_locations.get(&start).copied().unwrap_or_default()
}

fn set_start(env: &mut Env, player: PlayerId, start: i32) {
    env.world.players[player].start_location = Some(start).filter(|start| START_LOCATIONS.contains(start));
}

fn limit_preferences(all: &mut BTreeMap<i32, StartPreferences>, start: i32, count: i32) {
    if let Some(preferences) = all.get_mut(&start) {
        preferences.retain(|&place, _| place < count);
    }
}

fn prefer(all: &mut BTreeMap<i32, StartPreferences>, start: i32, place: i32, preference: (i32, Raw)) {
    if START_LOCATIONS.contains(&start) && START_LOCATIONS.contains(&place) {
        all.entry(start).or_default().insert(place, preference);
    }
}

fn preference(env: &Env, start: i32, place: i32) -> Option<(i32, Raw)> {
    env.scripts.setup.allied_starts.get(&start)?.get(&place).copied()
}

fn set_race_preference(env: &mut Env, player: PlayerId, Raw(race): Raw) {
    let bits = env.scripts.setup.race_preferences.entry(player).or_default();
    *bits = *bits & USER_SELECTABLE | race;
}

fn set_race_selectable(env: &mut Env, player: PlayerId, selectable: bool) {
    let bits = env.scripts.setup.race_preferences.entry(player).or_default();
    *bits = *bits & !USER_SELECTABLE | if selectable { USER_SELECTABLE } else { 0 };
}

fn prefers(env: &mut Env, player: PlayerId, Raw(race): Raw) -> bool {
    env.scripts.setup.race_preferences.get(&player).is_some_and(|bits| bits & race != 0)
}

natives! {
    pure {
        GetGamePlacement => |env: &mut Env| env.scripts.setup.placement,
        GetPlayerController => |env: &mut Env, player: PlayerId| env.world.players[player].controller,
        GetPlayerSelectable => |env: &mut Env, player: PlayerId| prefers(env, player, Raw(USER_SELECTABLE)),
        GetPlayerStartLocation => |env: &mut Env, player: PlayerId| {
            env.world.players[player].start_location.unwrap_or(-1)
        },
        GetPlayerTeam => |env: &mut Env, player: PlayerId| env.world.players[player].team,
        GetPlayers => |env: &mut Env| env.scripts.setup.player_count,
        GetStartLocPrio => |env: &mut Env, start: i32, place: i32| Some(preference(env, start, place)?.1),
        GetStartLocPrioSlot => |env: &mut Env, start: i32, place: i32| Some(preference(env, start, place)?.0),
        GetStartLocationX => |env: &mut Env, start: i32| start_location(env, start).x,
        GetStartLocationY => |env: &mut Env, start: i32| start_location(env, start).y,
        GetTeams => |env: &mut Env| env.scripts.setup.team_count,
        IsPlayerRacePrefSet => prefers,
    }
    shared {
        DefineStartLocation => |env: &mut Env, start: i32, x: f32, y: f32| {
            define_start(env, start, Point::new(x, y))
        },
        DefineStartLocationLoc => define_start,
        ForcePlayerStartLocation => set_start,
        GetStartLocationLoc => start_location,
        SetPlayerController => |env: &mut Env, player: PlayerId, controller: Controller| {
            env.world.players[player].controller = controller
        },
        SetPlayerRacePreference => set_race_preference,
        SetPlayerRaceSelectable => set_race_selectable,
        SetPlayerStartLocation => set_start,
        SetPlayerTeam => |env: &mut Env, player: PlayerId, team: i32| env.world.players[player].team = team,
        SetPlayers => |env: &mut Env, count: i32| env.scripts.setup.player_count = count,
        SetTeams => |env: &mut Env, count: i32| env.scripts.setup.team_count = count,
    }
    // The lobby draws lots for start locations without regard to placement or preferences.
    partial {
        SetEnemyStartLocPrio => |env: &mut Env, start: i32, place: i32, other: i32, priority: Raw| {
            prefer(&mut env.scripts.setup.enemy_starts, start, place, (other, priority))
        },
        SetEnemyStartLocPrioCount => |env: &mut Env, start: i32, count: i32| {
            limit_preferences(&mut env.scripts.setup.enemy_starts, start, count)
        },
        SetGamePlacement => |env: &mut Env, placement: Raw| env.scripts.setup.placement = placement,
        SetMapDescription => |env: &mut Env, text: String| env.scripts.setup.description = text,
        SetMapName => |env: &mut Env, name: String| env.scripts.setup.name = name,
        SetStartLocPrio => |env: &mut Env, start: i32, place: i32, other: i32, priority: Raw| {
            prefer(&mut env.scripts.setup.allied_starts, start, place, (other, priority))
        },
        SetStartLocPrioCount => |env: &mut Env, start: i32, count: i32| {
            limit_preferences(&mut env.scripts.setup.allied_starts, start, count)
        },
    }
}
