//! Who the players are, what they hold, and how they stand with each other.

use muster_sim::{Alliance, PlayerState};

use crate::natives::prelude::*;
use crate::values::Cosmetic;

const HIGHEST_HANDICAP: f32 = 100.0;

/// The number of a neutral player, counted from neutral hostile.
fn neutral(offset: i32) -> impl Fn(&mut Env) -> i32 {
    move |env| i32::from(env.world.players.neutral_hostile().number()) + offset
}

fn grants(env: &mut Env, player: PlayerId, other: PlayerId, alliance: Alliance) -> bool {
    env.world.players[player].grants(alliance).contains(other)
}

fn set_alliance(env: &mut Env, player: PlayerId, other: PlayerId, alliance: Alliance, granted: bool) {
    env.sim().set_alliance(player, other, alliance, granted);
}

fn set_state(env: &mut Env, player: PlayerId, state: PlayerState, value: i32) {
    env.sim().set_player_state(player, state, value);
}

fn set_tax(env: &mut Env, player: PlayerId, other: PlayerId, resource: PlayerState, percent: i32) {
    env.world.players[player].taxes.insert((other, resource), percent.clamp(0, 100));
}

fn tax(env: &mut Env, player: PlayerId, other: PlayerId, resource: PlayerState) -> Option<i32> {
    env.world.players[player].taxes.get(&(other, resource)).copied()
}

natives! {
    pure {
        GetBJMaxPlayerSlots => |env: &mut Env| i32::from(env.world.players.slots()),
        GetBJMaxPlayers => |env: &mut Env| env.world.players.playable().len() as i32,
        GetBJPlayerNeutralExtra => neutral(2),
        GetBJPlayerNeutralVictim => neutral(1),
        GetLocalPlayer => |env: &mut Env| env.scripts.local_player,
        GetPlayerAlliance => grants,
        GetPlayerColor => |env: &mut Env, player: PlayerId| Raw(env.world.players[player].color as u32),
        GetPlayerHandicap => |env: &mut Env, player: PlayerId| env.world.players[player].handicap(),
        GetPlayerHandicapDamage => |env: &mut Env, player: PlayerId| env.world.players[player].damage_handicap,
        GetPlayerHandicapReviveTime => |env: &mut Env, id: PlayerId| env.world.players[id].revival_handicap,
        GetPlayerHandicapXP => |env: &mut Env, player: PlayerId| env.world.players[player].experience_rate,
        GetPlayerId => |_: &mut Env, player: PlayerId| i32::from(player.number()),
        GetPlayerName => |env: &mut Env, player: PlayerId| env.world.players[player].name.clone(),
        GetPlayerNeutralAggressive => neutral(0),
        GetPlayerNeutralPassive => neutral(3),
        GetPlayerRace => |env: &mut Env, player: PlayerId| Raw(env.world.players[player].race as u32),
        GetPlayerSlotState => |env: &mut Env, player: PlayerId| env.world.players[player].slot_state,
        GetPlayerState => |env: &mut Env, id: PlayerId, state: PlayerState| env.world.players[id].state(state),
        GetPlayerTaxRate => tax,
        IsPlayerAlly => |env: &mut Env, id: PlayerId, other: PlayerId| !env.world.players.is_enemy(id, other),
        IsPlayerEnemy => |env: &mut Env, id: PlayerId, other: PlayerId| env.world.players.is_enemy(id, other),
        IsPlayerObserver => |env: &mut Env, id: PlayerId| env.world.players[id].state(PlayerState::Observer) != 0,
        Player => |env: &mut Env, number: i32| env.world.players.get(number),
    }
    shared {
        SetPlayerAlliance => set_alliance,
        SetPlayerColor => |env: &mut Env, id: PlayerId, color: Raw| env.world.players[id].color = color.0 as i32,
        SetPlayerHandicap => |env: &mut Env, player: PlayerId, share: f32| env.sim().set_handicap(player, share),
        SetPlayerHandicapDamage => |env: &mut Env, player: PlayerId, share: f32| {
            env.world.players[player].damage_handicap = share.clamp(0.0, HIGHEST_HANDICAP)
        },
        SetPlayerHandicapXP => |env: &mut Env, player: PlayerId, share: f32| {
            env.world.players[player].experience_rate = share.clamp(0.0, HIGHEST_HANDICAP)
        },
        SetPlayerName => |env: &mut Env, id: PlayerId, name: Cosmetic<String>| env.world.players[id].name = name.0,
        SetPlayerState => set_state,
        SetPlayerHandicapReviveTime => |env: &mut Env, player: PlayerId, share: f32| {
            env.world.players[player].revival_handicap = share.clamp(0.0, HIGHEST_HANDICAP)
        },
        SetPlayerTaxRate => set_tax,
    }
    partial {
        SetPlayerOnScoreScreen => |env: &mut Env, player: PlayerId, shown: bool| {
            env.scripts.setup.off_score_screen.set(player, !shown)
        },
    }
}
