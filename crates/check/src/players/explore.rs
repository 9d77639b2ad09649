//! Plays a map without knowing it: says what it listens for, clicks what it shows, and orders units about.

use std::collections::BTreeMap;
use std::time::Duration;

use muster_game::{Game, internal};
use muster_script::observe::ChatCommand;
use muster_sim::{Command, Input, PlayerId, Random};

use super::{Action, Deed, orders};
use crate::clients::Clients;

/// Maps set themselves up in their first moments, which no person is quick enough to disturb.
const FIRST_ACTION: Duration = Duration::from_secs(2);
const STEPS_PER_TURN: u128 = 4;
/// What follows a chat command that takes more, in turn.
const ARGUMENTS: &[&str] = &["1", "2", "", "100", "red", "5"];

enum Turn {
    Chat,
    Click,
    Order,
    Escape,
}

pub(super) struct Explorer {
    random: Random,
    turns: usize,
    times_said: BTreeMap<ChatCommand, usize>,
}

impl Explorer {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(!seed), turns: 0, times_said: BTreeMap::new() }
    }

    pub fn act(&mut self, clients: &mut Clients) -> Option<Deed> {
        let now = clients.time();
        if now < FIRST_ACTION || !(now.as_micros() / Game::STEP.as_micros()).is_multiple_of(STEPS_PER_TURN) {
            return None;
        }
        self.turns += 1;
        let turn = match self.turns % 5 {
            0 => Turn::Click,
            2 if self.turns % 100 == 97 => Turn::Escape,
            2 | 4 => Turn::Chat,
            _ => Turn::Order,
        };
        // What is left to a player with a result is to leave the game.
        let world = internal::world(&clients.members[0].game);
        let mut people: Vec<_> =
            clients.seats.iter().copied().filter(|&id| world.players[id].outcome.is_none()).collect();
        let first = self.random.between(0, people.len().checked_sub(1)? as i32);
        people.rotate_left(first as usize);
        match turn {
            Turn::Chat => self.chat(clients, &people),
            Turn::Click => people.into_iter().find_map(|player| self.click(clients, player)),
            Turn::Order => people.into_iter().find_map(|player| orders::any(world, player, &mut self.random)),
            Turn::Escape => {
                let player = people.into_iter().find(|&id| clients.leader().env().listens_for_escape(id))?;
                Some(deed(player, Input::Escape, "escape".to_owned()))
            }
        }
    }

    /// Says the command that has been said least.
    fn chat(&mut self, clients: &mut Clients, people: &[PlayerId]) -> Option<Deed> {
        let env = clients.leader().env();
        let all = people.iter().flat_map(|&id| env.chat_commands(id).into_iter().map(move |it| (id, it)));
        let (player, command) = all.min_by_key(|(_, command)| self.times_said.get(command).copied())?;
        let times = self.times_said.entry(command.clone()).or_default();
        *times += 1;
        let argument = if command.is_exact { "" } else { ARGUMENTS[(*times - 1) % ARGUMENTS.len()] };
        let space = if argument.is_empty() || command.text.is_empty() || command.text.ends_with(' ') {
            ""
        } else {
            " "
        };
        let message = Some(format!("{}{space}{argument}", command.text)).filter(|it| !it.is_empty())?;
        Some(deed(player, Input::Chat(message.clone()), format!("chat {message}")))
    }

    fn click(&mut self, clients: &mut Clients, player: PlayerId) -> Option<Deed> {
        let mut buttons = clients.of(player).env().open_buttons(player);
        buttons.retain(|button| !button.quits);
        let button = self.random.pick(&buttons)?;
        let label = button.label.lines().next().unwrap_or_default().trim();
        Some(Deed { player, actions: vec![Action::Click(button.serial)], words: format!("click {label}") })
    }
}

fn deed(player: PlayerId, input: Input, words: String) -> Deed {
    Deed { player, actions: vec![Action::Command(Command::Input(input))], words }
}
