//! What maps ask of computer players. No AI script runs: `StartMeleeAI` starts a player of our own.

use muster_sim::Controller;

use crate::natives::prelude::*;
use crate::setup::ComputerBrief;

const MOST_COMMANDS: usize = 1024;

fn brief<'a>(env: &'a mut Env, player: PlayerId) -> &'a mut ComputerBrief {
    env.scripts.setup.computers.entry(player).or_default()
}

fn starts(is_melee: bool) -> impl Fn(&mut Env, PlayerId, String) {
    move |env, player, script| {
        let brief = brief(env, player);
        (brief.script, brief.is_melee) = (Some(script), is_melee);
    }
}

fn command(env: &mut Env, player: PlayerId, command: i32, data: i32) {
    let commands = &mut brief(env, player).commands;
    commands.extend((commands.len() < MOST_COMMANDS).then_some((command, data)));
}

/// A computer plays at the normal level unless the lobby has said otherwise.
fn difficulty(env: &mut Env, player: PlayerId) -> Option<Raw> {
    const NORMAL: u32 = 1;
    let chosen = env.scripts.setup.computers.get(&player).and_then(|brief| brief.difficulty);
    (env.world.players[player].controller == Controller::Computer).then_some(Raw(chosen.unwrap_or(NORMAL)))
}

natives! {
    pure {
        GetAIDifficulty => difficulty,
    }
    shared {
        PauseCompAI => |env: &mut Env, player: PlayerId, paused: bool| brief(env, player).is_paused = paused,
        StartMeleeAI => starts(true),
    }
    partial {
        CommandAI => command,
        StartCampaignAI => starts(false),
    }
}
