//! One member of a game. Its owner polls it, and steps a [`Game`](muster_game::Game) as far as it allows.

mod dial;
mod ending;
mod outbox;
mod play;
mod playout;
mod supply;
mod talk;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use muster_game::{Scenario, Stage};
use muster_sim::UnitId;

use self::dial::{Signal, dial};
use self::ending::Cause;
pub use self::ending::Ended;
use self::play::Play;
pub use self::playout::Playout;
use self::supply::Supply;
pub(crate) use self::supply::{Loaded, Prepared};
use crate::Home;
use crate::link::Link;
use crate::lobby::{Change, Lobby, MemberId};
use crate::protocol::{Audience, Command, Line, Random, Request, Status, Ticket};
use crate::store::KeptTicket;
use crate::wire::Fault;

/// So that a flood from the host still lets the window draw.
const SIGNALS_AT_ONCE: usize = 512;

/// Who joins what.
#[derive(Clone, Debug)]
pub struct Guest {
    pub address: String,
    pub name: String,
    pub password: Option<String>,
    pub observes: bool,
    pub data: Vec<PathBuf>,
    /// Maps, and folders of them, that may spare the download.
    pub maps: Vec<PathBuf>,
    pub home: Home,
    /// How long to keep trying after the connection is lost.
    pub retries_for: Duration,
    /// Where to write a replay.
    pub record: Option<PathBuf>,
}

impl Guest {
    pub fn new(address: impl Into<String>, name: impl Into<String>, home: Home) -> Self {
        Self {
            address: address.into(),
            name: name.into(),
            password: None,
            observes: false,
            data: Vec::new(),
            maps: Vec::new(),
            home,
            retries_for: Duration::from_secs(300),
            record: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    Lobby,
    /// Call [`Peer::start_game`].
    Starting,
    Playing,
    /// Call [`Peer::conclude`].
    Ended,
}

/// Dropping it leaves the game for good.
pub struct Peer {
    guest: Guest,
    signals: Receiver<Signal>,
    link: Option<Link>,
    /// On this connection: let in, and being sent turns.
    is_welcome: bool,
    is_following: bool,
    attempts: u32,
    lost_at: Option<Instant>,
    hosting: Option<Random>,
    ticket: Option<Ticket>,
    kept_ticket: Option<KeptTicket>,
    supply: Supply,
    hosted_save: Option<PathBuf>,
    lobby: Option<Lobby>,
    status: Status,
    lines: Vec<Line>,
    play: Option<Play>,
    cause: Option<Cause>,
}

impl Peer {
    /// Returns at once. It takes its old place if it has crashed out of this game.
    pub fn join(guest: Guest) -> Self {
        guest.home.sweep();
        Self {
            signals: dial(&guest.address, Duration::ZERO),
            guest,
            link: None,
            is_welcome: false,
            is_following: false,
            attempts: 0,
            lost_at: None,
            hosting: None,
            ticket: None,
            kept_ticket: None,
            supply: Supply::default(),
            hosted_save: None,
            lobby: None,
            status: Status::default(),
            lines: Vec::new(),
            play: None,
            cause: None,
        }
    }

    pub(crate) fn of_host(guest: Guest, ticket: Ticket, Prepared { inputs, loaded, save }: Prepared) -> Self {
        let mut peer = Self::join(Guest { data: inputs.data, ..guest });
        (peer.ticket, peer.supply, peer.hosted_save) =
            (Some(ticket), Supply::ready(inputs.stage, loaded), save);
        peer
    }

    /// Takes in what has arrived and sends what is due. If nothing has arrived, it waits up to `patience`.
    pub fn poll(&mut self, mut patience: Duration) {
        self.report();
        for _ in 0..SIGNALS_AT_ONCE {
            if self.cause.is_some() {
                return;
            }
            let signal = match self.signals.recv_timeout(std::mem::take(&mut patience)) {
                Ok(signal) => signal,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => Signal::Failed(Fault::Cut("no thread is free".into())),
            };
            if let Err(error) = self.hear(signal) {
                self.stop(Cause::Failed(error));
            }
        }
        let lobby = self.lobby.as_ref().filter(|_| self.play.is_none());
        match lobby.map(|lobby| self.supply.load(lobby.uses_stand_in, &self.guest.data)) {
            Some(Ok(true)) => self.tell_loaded(),
            Some(Err(error)) => self.stop(Cause::Failed(error)),
            _ => {}
        }
    }

    fn send(&self, request: &Request) {
        self.link.iter().filter(|_| self.is_welcome).for_each(|link| link.send(request));
    }

    fn send_in_game(&self, request: &Request) {
        if self.is_following {
            self.send(request);
        }
    }

    pub fn guest(&self) -> &Guest {
        &self.guest
    }

    pub fn id(&self) -> Option<MemberId> {
        self.ticket.as_ref().map(|ticket| ticket.member)
    }

    /// As the host has it.
    pub fn name(&self) -> &str {
        let member = self.lobby.as_ref().zip(self.id()).and_then(|(lobby, id)| lobby.member(id));
        member.map_or(&self.guest.name, |member| &member.name)
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// Once the map is on this computer.
    pub fn stage(&self) -> Option<&Stage> {
        self.supply.stage.as_ref()
    }

    pub fn scenario(&self) -> Option<&Scenario> {
        self.supply.loaded.as_ref().map(|loaded| &loaded.scenario)
    }

    /// The share of the map that has come, while it is coming.
    pub fn fetched(&self) -> Option<f32> {
        self.supply.fetched()
    }

    /// `None` for an observer, and before the game.
    pub fn player(&self) -> Option<u8> {
        self.play.as_ref()?.begin.player
    }

    /// Game time for each second, or `None` for as much as can be had.
    pub fn speed(&self) -> Option<f32> {
        self.play.as_ref()?.begin.speed.filter(|speed| speed.is_finite() && *speed > 0.0)
    }

    /// The game time of the snapshot that the game was made from, if it was.
    pub fn restored_at(&self) -> Option<Duration> {
        self.play.as_ref()?.restored_at
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How long the connection has been lost, if it is.
    pub fn lost_for(&self) -> Option<Duration> {
        self.lost_at.filter(|_| self.lobby.is_some()).map(|at| at.elapsed())
    }

    /// Stops trying to reconnect. The game can then be saved, and the place is kept.
    pub fn give_up(&mut self) {
        if self.lost_for().is_some() {
            self.stop(Cause::Failed(crate::Error::new(
                &self.guest.address,
                "the connection to the host is lost",
            )));
        }
    }

    /// Chat and notices since the last call.
    pub fn take_lines(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.lines)
    }

    pub fn change(&self, change: Change) {
        self.send(&Request::Change(change));
    }

    /// Scripts do not hear this. They hear a chat command.
    pub fn say(&self, text: &str, audience: Audience) {
        self.send(&Request::Say(crate::text::chat(text), audience));
    }

    /// It takes effect when it comes back in a turn, even if the connection is lost in between.
    pub fn command(&mut self, command: Command) {
        self.play.iter_mut().for_each(|play| play.give(command.clone()));
    }

    /// The newest selection that is still on its way.
    pub fn coming_selection(&self) -> Option<&[UnitId]> {
        self.play.as_ref()?.outbox.selection()
    }

    pub fn pause(&self, is_paused: bool) {
        self.send_in_game(&Request::Pause(is_paused));
    }

    /// Has everyone save at the same turn.
    pub fn ask_to_save(&self, name: &str) {
        self.send_in_game(&Request::Save(crate::text::file_stem(name)));
    }

    pub fn vote_to_drop(&self, member: MemberId) {
        self.send_in_game(&Request::VoteToDrop(member));
    }
}
