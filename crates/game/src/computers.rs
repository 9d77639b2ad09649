//! Lets the computer players that the map's script has started take their turns.

use muster_ai::Difficulty;
use muster_sim::{Controller, PlayerId};

use crate::state::State;

impl State {
    pub fn let_computers_think(&mut self) {
        let (world, briefs) = (&self.world, &self.scripts.setup.computers);
        let is_playing = |id: PlayerId| {
            world.players[id].controller == Controller::Computer && world.players[id].outcome.is_none()
        };
        // One a step, which spreads their cost.
        let due = briefs.iter().find(|&(&id, brief)| {
            brief.is_melee && !brief.is_paused && self.computers.is_due(id, world.now()) && is_playing(id)
        });
        let Some((&player, brief)) = due else { return };
        let difficulty = match brief.difficulty {
            Some(0) => Difficulty::Easy,
            Some(2) => Difficulty::Hard,
            _ => Difficulty::Normal,
        };
        let starts = self.scripts.setup.start_locations.values().copied();
        for command in self.computers.think(world, player, difficulty, starts) {
            self.env().sim().command(player, command);
        }
    }
}
