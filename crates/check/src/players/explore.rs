//! Plays a map without knowing it: says what it listens for, clicks what it shows, and orders units about.

use std::collections::BTreeMap;
use std::time::Duration;

use muster_game::{Game, internal};
use muster_script::observe::ChatCommand;
use muster_sim::{Command, Input, PlayerId, Point, Random, Rect};

use super::controls::{Chord, frame_click, frame_name, mouse_click};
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
    Controls,
    Escape,
}

pub(super) struct Explorer {
    random: Random,
    turns: usize,
    times_said: BTreeMap<ChatCommand, usize>,
    /// Choices that have ended the game in an earlier run.
    avoided: Vec<String>,
    /// The command or label of the last action, if it had one.
    pub last_choice: Option<String>,
}

impl Explorer {
    pub fn new(seed: u64, avoided: Vec<String>) -> Self {
        Self { random: Random::new(!seed), turns: 0, times_said: BTreeMap::new(), avoided, last_choice: None }
    }

    pub fn act(&mut self, clients: &mut Clients) -> Option<Deed> {
        let now = clients.time();
        if now < FIRST_ACTION || !(now.as_micros() / Game::STEP.as_micros()).is_multiple_of(STEPS_PER_TURN) {
            return None;
        }
        self.turns += 1;
        self.last_choice = None;
        let turn = match self.turns % 6 {
            0 => Turn::Click,
            2 | 4 => Turn::Chat,
            5 if self.turns % 120 == 119 => Turn::Escape,
            5 => Turn::Controls,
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
            Turn::Controls => people.into_iter().find_map(|player| self.use_controls(clients, player)),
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
        let all = all.filter(|(_, command)| !self.avoided.contains(&command.text));
        let (player, command) = all.min_by_key(|(_, command)| self.times_said.get(command).copied())?;
        let times = self.times_said.entry(command.clone()).or_default();
        *times += 1;
        self.last_choice = Some(command.text.clone());
        let argument = if command.is_exact { "" } else { ARGUMENTS[(*times - 1) % ARGUMENTS.len()] };
        let space = if argument.is_empty() || command.text.is_empty() || command.text.ends_with(' ') {
            ""
        } else {
            " "
        };
        let message = Some(format!("{}{space}{argument}", command.text)).filter(|it| !it.is_empty())?;
        Some(deed(player, Input::Chat(message.clone()), format!("chat {message}")))
    }

    /// Clicks a frame, presses a key or clicks the ground, if the map listens for that.
    fn use_controls(&mut self, clients: &mut Clients, player: PlayerId) -> Option<Deed> {
        let env = clients.of(player).env();
        let (frames, keys) = (env.open_frames(), env.listened_keys(player));
        let count = frames.len() + keys.len() + usize::from(env.listens_for_mouse(player));
        let choice = self.random.between(0, count.checked_sub(1)? as i32) as usize;
        let (actions, words) = if let Some(frame) = frames.get(choice) {
            let namesakes = frames[..choice].iter().filter(|other| frame_name(other) == frame_name(frame));
            (frame_click(frame), format!("frame {} {}", frame_name(frame), namesakes.count()))
        } else if let Some(&(key, modifiers)) = keys.get(choice - frames.len()) {
            let chord = Chord { key, modifiers };
            (chord.actions(), chord.words())
        } else {
            let Rect { min, max } = env.world.bounds();
            let [x, y] = [(min.x, max.x), (min.y, max.y)]
                .map(|(low, high)| self.random.between(low as i32, high as i32));
            (mouse_click(Point::new(x as f32, y as f32)), format!("mouse {x} {y}"))
        };
        Some(Deed { player, actions, words })
    }

    fn click(&mut self, clients: &mut Clients, player: PlayerId) -> Option<Deed> {
        let mut buttons = clients.of(player).env().open_buttons(player);
        buttons.retain(|button| !button.quits && !self.avoided.contains(&button.label));
        let button = self.random.pick(&buttons)?;
        self.last_choice = Some(button.label.clone());
        let label = button.label.lines().next().unwrap_or_default().trim();
        Some(Deed { player, actions: vec![Action::Click(button.serial)], words: format!("click {label}") })
    }
}

fn deed(player: PlayerId, input: Input, words: String) -> Deed {
    Deed { player, actions: vec![Action::Command(Command::Input(input))], words }
}
