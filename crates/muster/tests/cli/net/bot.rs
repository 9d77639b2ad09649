//! A peer that the test plays.

use std::time::Duration;

use muster_game::Game;
use muster_game::internal::{self, lockstep};
use muster_net::lobby::{Change, Lobby};
use muster_net::protocol::{Command, Line};
use muster_net::{Guest, Home, Peer, Phase};
use muster_sim::{Order, OrderId, Queue, Target, Unit, UnitId};

use super::until;
use crate::support::Folder;

pub struct Bot {
    pub peer: Peer,
    pub game: Option<Game>,
    pub lines: Vec<Line>,
    pub messages: Vec<String>,
}

impl Bot {
    pub fn guest(folder: &Folder, address: &str, name: &str) -> Guest {
        Guest::new(address, name, Home(folder.path(name)))
    }

    pub fn of(peer: Peer) -> Self {
        let mut bot = Self { peer, game: None, lines: Vec::new(), messages: Vec::new() };
        bot.wait("the lobby", |bot| bot.peer.lobby().is_some());
        bot
    }

    pub fn enter(folder: &Folder, address: &str, name: &str) -> Self {
        Self::of(Peer::join(Self::guest(folder, address, name)))
    }

    pub fn ready(folder: &Folder, address: &str, name: &str) -> Self {
        let bot = Self::enter(folder, address, name);
        bot.peer.change(Change::Ready(true));
        bot
    }

    /// Plays what it has been sent, up to a game time.
    pub fn advance(&mut self, to: Duration) {
        self.peer.poll(Duration::from_millis(5));
        self.lines.extend(self.peer.take_lines());
        if self.peer.phase() == Phase::Starting {
            self.game = Some(self.peer.start_game().unwrap());
        }
        if let Some(game) = &mut self.game {
            internal::with_deep_stack(|| while game.time() < to && self.peer.step(game).unwrap() {});
            self.messages.extend(game.take_messages());
        }
    }

    #[track_caller]
    fn advance_until(&mut self, to: Duration, what: &str, is_met: impl Fn(&Self) -> bool) {
        until(what, || {
            self.advance(to);
            let is_over = self.peer.phase() == Phase::Ended;
            assert!(is_met(self) || !is_over, "no {what}: {:?}", self.peer.conclude(None));
            is_met(self)
        });
    }

    /// Without playing.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) {
        self.advance_until(Duration::ZERO, what, is_met);
    }

    #[track_caller]
    pub fn play_until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) {
        self.advance_until(Duration::MAX, what, is_met);
    }

    #[track_caller]
    pub fn play_to(&mut self, seconds: u64) {
        let to = Duration::from_secs(seconds);
        self.advance_until(to, "a game time", |bot| bot.game.as_ref().is_some_and(|game| game.time() >= to));
    }

    /// Gives the last hash.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        self.play_until("the end", |bot| bot.peer.phase() == Phase::Ended);
        lockstep::shared_hash(self.game()).map(|byte| format!("{byte:02x}")).concat()
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().unwrap()
    }

    pub fn lobby(&self) -> &Lobby {
        self.peer.lobby().unwrap()
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.lines.iter().any(|line| line.text.contains(text))
    }

    pub fn units(&self, player: u8, kind: &str) -> Vec<(UnitId, &Unit)> {
        let is_wanted = |unit: &Unit| {
            unit.is_alive() && unit.owner().number() == player && unit.kind().to_string() == kind
        };
        internal::world(self.game()).units.iter().filter(|(_, unit)| is_wanted(unit)).collect()
    }

    pub fn order(&mut self, player: u8, kind: &str, id: OrderId, target: Target) {
        let units = self.units(player, kind).into_iter().map(|(id, _)| id).collect();
        self.peer.command(Command::Order { units, order: Order { id, target }, queue: Queue::Replace });
    }
}
