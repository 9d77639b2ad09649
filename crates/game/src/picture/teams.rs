//! The colours of players.

use muster_sim::{PlayerId, Players};

use super::colour::{Colour, hex};

/// In the order of the `PLAYER_COLOR_` constants, from red and blue to snow, emerald and peanut.
const TEAMS: [u32; 24] = [
    0xf02828, 0x2860ff, 0x20e0b8, 0x7420b4, 0xfcf028, 0xfc8c18, 0x30cc20, 0xe860b0, 0x98989c, 0x84c4f4,
    0x146848, 0x603410, 0x9c0c0c, 0x1414c0, 0x14e8fc, 0xbc18fc, 0xecd08c, 0xf8a48c, 0xc0fc84, 0xdcbcec,
    0x343438, 0xecf0fc, 0x087c24, 0xa47038,
];
const HOSTILE: Colour = hex(0x5a4a56);
const PASSIVE: Colour = hex(0xd8ccb0);

/// By the number of a `PLAYER_COLOR_` constant.
pub fn numbered_colour(number: i32) -> Colour {
    usize::try_from(number).ok().and_then(|number| TEAMS.get(number)).map_or(HOSTILE, |&team| hex(team))
}

pub fn team_colour(players: &Players, player: PlayerId) -> Colour {
    let number = players[player].color;
    // On maps of 12 slots, the neutral players' own numbers are those of ordinary colours.
    let is_neutral = player >= players.neutral_hostile() && number == i32::from(player.number());
    match usize::try_from(number).ok().and_then(|number| TEAMS.get(number)) {
        Some(&team) if !is_neutral => hex(team),
        _ if player == players.neutral_hostile() => HOSTILE,
        _ => PASSIVE,
    }
}
