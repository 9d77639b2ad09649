//! The game's speed, difficulty, type, flags and cheats.

use crate::natives::prelude::*;
use crate::setup::Cheat;

const MELEE: Raw = Raw(1);
const USE_MAP_SETTINGS: Raw = Raw(4);

fn set_bits(bits: &mut u32, Raw(which): Raw, on: bool) {
    *bits = if on { *bits | which } else { *bits & !which };
}

fn game_type(env: &mut Env) -> Raw {
    if env.scripts.settings.facts.is_melee { MELEE } else { USE_MAP_SETTINGS }
}

fn version(env: &mut Env) -> Raw {
    Raw(env.scripts.settings.facts.is_expansion.into())
}

fn integer_state<'a>(env: &'a mut Env, Raw(state): Raw) -> Option<&'a mut i32> {
    env.scripts.setup.integer_states.get_mut(state as usize)
}

/// Entering a cheat again turns it off. Other cheats than these two do nothing.
fn cheat(env: &mut Env, code: String) {
    let cheat = match code.to_ascii_lowercase().as_str() {
        "itvexesme" => Cheat::NoVictory,
        "strengthandhonor" => Cheat::NoDefeat,
        _ => return,
    };
    if !env.scripts.setup.cheats.remove(&cheat) {
        env.scripts.setup.cheats.insert(cheat);
    }
}

natives! {
    pure {
        GetCreatureDensity => |env: &mut Env| env.scripts.setup.creature_density,
        GetDefaultDifficulty => |env: &mut Env| env.scripts.setup.default_difficulty,
        GetGameDifficulty => |env: &mut Env| env.scripts.setup.difficulty,
        GetGameSpeed => |env: &mut Env| env.scripts.setup.speed,
        GetGameTypeSelected => game_type,
        GetIntegerGameState => |env: &mut Env, state: Raw| integer_state(env, state).copied(),
        GetResourceDensity => |env: &mut Env| env.scripts.setup.resource_density,
        IsGameTypeSupported => |env: &mut Env, kind: Raw| env.scripts.setup.supported_types & kind.0 != 0,
        IsMapFlagSet => |env: &mut Env, flag: Raw| env.scripts.setup.flags & flag.0 != 0,
        IsNoDefeatCheat => |env: &mut Env| env.scripts.setup.cheats.contains(&Cheat::NoDefeat),
        IsNoVictoryCheat => |env: &mut Env| env.scripts.setup.cheats.contains(&Cheat::NoVictory),
        VersionCompatible => |env: &mut Env, other: Raw| other <= version(env),
        VersionGet => version,
        VersionSupported => |env: &mut Env, other: Raw| other <= version(env),
    }
    shared {
        SetCreatureDensity => |env: &mut Env, density: Raw| env.scripts.setup.creature_density = density,
        SetDefaultDifficulty => |env: &mut Env, level: Raw| env.scripts.setup.default_difficulty = level,
        SetGameDifficulty => |env: &mut Env, level: Raw| env.scripts.setup.difficulty = level,
        SetGameTypeSupported => |env: &mut Env, kind: Raw, on: bool| {
            set_bits(&mut env.scripts.setup.supported_types, kind, on)
        },
        SetIntegerGameState => |env: &mut Env, state: Raw, value: i32| {
            integer_state(env, state).map(|state| *state = value)
        },
        SetResourceDensity => |env: &mut Env, density: Raw| env.scripts.setup.resource_density = density,
    }
    partial {
        Cheat => cheat,
        PauseGame => |env: &mut Env, paused: bool| env.scripts.setup.is_paused = paused,
        SetGameSpeed => |env: &mut Env, speed: Raw| env.scripts.setup.speed = speed,
        SetMapFlag => |env: &mut Env, flag: Raw, on: bool| set_bits(&mut env.scripts.setup.flags, flag, on),
    }
}
