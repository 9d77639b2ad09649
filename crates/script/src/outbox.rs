//! What this client's scripts have to tell all clients. It takes effect only when it comes back as a command.

use muster_sim::{Command, Input};
use serde::{Deserialize, Serialize};

use crate::{Env, Scripts};

/// Between one step and the next.
const MOST_WAITING: usize = 1 << 14;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Outbox(Vec<Command>);

impl Scripts {
    /// False if the outbox is full.
    pub(crate) fn send(&mut self, input: Input) -> bool {
        let has_room = self.outbox.0.len() < MOST_WAITING;
        self.outbox.0.extend(has_room.then_some(Command::Input(input)));
        has_room
    }

    /// What the local player has to send. Give each command to every client, this one included, in one order.
    pub fn take_commands(&mut self) -> Vec<Command> {
        let mut commands = std::mem::take(&mut self.outbox.0);
        commands.extend(self.presentation.interface.wanted_selection.take().map(Command::Select));
        if self.is_watching { Vec::new() } else { commands }
    }
}

impl Env<'_> {
    /// What a client without peers does between steps.
    pub fn deliver_own_commands(&mut self) {
        if self.scripts.has_peers {
            return;
        }
        let player = self.scripts.local_player;
        for command in self.scripts.take_commands() {
            self.sim().command(player, command);
        }
    }
}
