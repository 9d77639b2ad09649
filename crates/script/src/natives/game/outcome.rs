//! Victory, defeat and the end of the game.

use muster_sim::{Outcome, SlotState};

use crate::listeners::{EventId, Topic};
use crate::natives::prelude::*;

const GAME_VICTORY: EventId = EventId(0);
const PLAYER_DEFEAT: EventId = EventId(13);
const PLAYER_VICTORY: EventId = EventId(14);

/// A player's first outcome stands. The thread goes on after the game has ended, so that it can give the
/// others theirs.
fn remove_player(env: &mut Env, id: PlayerId, outcome: Outcome) {
    let player = &mut env.world.players[id];
    if player.slot_state == SlotState::Empty || player.outcome.is_some() {
        return;
    }
    player.outcome = Some(outcome);
    if outcome != Outcome::Victory {
        player.slot_state = SlotState::Left;
    }
    let topics: &[Topic] = match outcome {
        Outcome::Victory => &[Topic::Player(id, PLAYER_VICTORY), Topic::Game(GAME_VICTORY)],
        Outcome::Defeat => &[Topic::Player(id, PLAYER_DEFEAT)],
        Outcome::Tie | Outcome::Neutral => &[],
    };
    topics.iter().for_each(|&topic| env.raise(topic, |env| env.about_player(id)));
    env.scripts.ended |= env.world.players.are_all_finished();
}

fn end_game(env: &mut Env, _shows_scores: bool) {
    env.end_own_game();
}

fn winner(env: &mut Env) -> Option<Raw> {
    let context = &env.scripts.context;
    (context.event == Some(GAME_VICTORY)).then_some(context.player)
}

natives! {
    pure {
        GetWinningPlayer => winner,
    }
    shared {
        RemovePlayer => remove_player,
    }
    // These end the game of whichever clients call them. No score screen or next game follows.
    local {
        ChangeLevel => |env: &mut Env, _map: Text, shows_scores: bool| end_game(env, shows_scores),
        EndGame => end_game,
        RestartGame => end_game,
    }
}
