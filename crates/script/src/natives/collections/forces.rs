//! Forces: sets of players.

use muster_sim::{Alliance, PlayerSet};

use crate::context::Member;
use crate::natives::prelude::*;
use crate::objects::BoolExpr;

type Force = Handle<PlayerSet>;
type Filter = Option<Handle<BoolExpr>>;

fn set_member<const MEMBER: bool>(env: &mut Env, force: Force, player: PlayerId) -> Option<()> {
    env.get_mut(force).map(|force| force.set(player, MEMBER))
}

/// Replaces the members with at most `limit` of the candidates that pass the filter. Neutrals never count.
fn fill(env: &mut Env, force: Force, candidates: PlayerSet, filter: Filter, limit: i32) -> Option<()> {
    *env.get_mut(force)? = PlayerSet::NONE;
    let mut room = limit;
    for player in env.world.players.playable().filter(|&player| candidates.contains(player)) {
        if room > 0 && env.passes(filter, Member::Player, player) {
            set_member::<true>(env, force, player);
            room -= 1;
        }
    }
    Some(())
}

/// The slots that the map defines, whether or not anyone plays them.
fn defined(env: &Env) -> PlayerSet {
    let mut defined = PlayerSet::NONE;
    for player in env.world.players.playable() {
        defined.set(player, env.world.players[player].controller != muster_sim::Controller::None);
    }
    defined
}

fn enum_players(env: &mut Env, force: Force, filter: Filter, limit: i32) -> Option<()> {
    fill(env, force, defined(env), filter, limit)
}

fn enum_allies(env: &mut Env, force: Force, player: PlayerId, filter: Filter) -> Option<()> {
    fill(env, force, env.world.players[player].grants(Alliance::Passive), filter, i32::MAX)
}

fn enum_enemies(env: &mut Env, force: Force, player: PlayerId, filter: Filter) -> Option<()> {
    fill(
        env,
        force,
        defined(env).without(env.world.players[player].grants(Alliance::Passive)),
        filter,
        i32::MAX,
    )
}

fn for_force(env: &mut Env, force: Force, callback: Callback) -> Option<()> {
    env.get(force)?.iter().for_each(|player| env.visit(callback, Member::Player, player));
    Some(())
}

fn has_player(env: &mut Env, force: Force, player: PlayerId) -> Option<bool> {
    Some(env.get(force)?.contains(player))
}

natives! {
    pure {
        BlzForceHasPlayer => has_player,
        IsPlayerInForce => |env: &mut Env, player, force| has_player(env, force, player),
        IsUnitInForce => |env: &mut Env, unit: UnitId, force| has_player(env, force, env.world.units.get(unit)?.owner()),
    }
    shared {
        CreateForce => |env: &mut Env| env.create(PlayerSet::NONE),
        DestroyForce => |env: &mut Env, force: Force| env.destroy(force).map(drop),
        ForForce => for_force,
        ForceAddPlayer => set_member::<true>,
        ForceClear => |env: &mut Env, force: Force| env.get_mut(force).map(|force| *force = PlayerSet::NONE),
        ForceEnumAllies => enum_allies,
        ForceEnumEnemies => enum_enemies,
        ForceEnumPlayers => |env: &mut Env, force, filter| enum_players(env, force, filter, i32::MAX),
        ForceEnumPlayersCounted => enum_players,
        ForceRemovePlayer => set_member::<false>,
    }
}
