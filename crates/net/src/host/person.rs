//! What the host knows of one member, beyond what the lobby shows.

use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use super::lag::Lag;
use crate::allowance::Allowance;
use crate::limits;
use crate::link::Link;
use crate::lobby::MemberId;
use crate::protocol::{Fingerprint, News, Random, Serial};

/// Their median passes over a spike.
const PINGS_KEPT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ConnectionId(pub u64);

pub(super) struct Connection {
    pub id: ConnectionId,
    pub link: Link,
    pub heard_at: Instant,
    pub pinged_at: Option<Instant>,
    /// What they have loaded, and whether with the stand-in set.
    pub loaded: Option<(Fingerprint, bool)>,
    /// The bytes of the map and the turns that they have, once they have asked for the rest.
    pub map_sent: Option<usize>,
    pub turns_sent: Option<u32>,
    pub has_begun: bool,
    pub knows_ending: bool,
}

pub(super) struct Person {
    pub name: String,
    pub is_host: bool,
    pub token: Random,
    pub connection: Option<Connection>,
    /// Their slot, once the game has started.
    pub player: Option<u8>,
    /// Turns. `None` until they have loaded the game.
    pub played: Option<u32>,
    pub live_from: u32,
    pub last_serial: Option<Serial>,
    pub command_bytes: usize,
    pub lag: Lag,
    pub votes_against: BTreeSet<MemberId>,
    pub pauses_left: u8,
    pub chat: Allowance,
    pub saves: Allowance,
    round_trips: VecDeque<Duration>,
}

impl Connection {
    pub fn new(id: ConnectionId, link: Link) -> Self {
        Self {
            id,
            link,
            heard_at: Instant::now(),
            pinged_at: None,
            loaded: None,
            map_sent: None,
            turns_sent: None,
            has_begun: false,
            knows_ending: false,
        }
    }
}

impl Person {
    pub fn new(name: String, is_host: bool, token: Random, patience: Duration) -> Self {
        Self {
            name,
            is_host,
            token,
            connection: None,
            player: None,
            played: None,
            live_from: 0,
            last_serial: None,
            command_bytes: 0,
            lag: Lag::new(patience),
            votes_against: BTreeSet::new(),
            pauses_left: limits::PAUSES,
            chat: Allowance::new(1.0, 8),
            saves: Allowance::new(0.1, 3),
            round_trips: VecDeque::new(),
        }
    }

    pub fn send(&self, news: &News) {
        self.connection.iter().for_each(|connection| connection.link.send(news));
    }

    /// Whether the game keeps to their pace, and their hashes can stop it. Observers get neither.
    pub fn counts(&self) -> bool {
        self.is_host || self.player.is_some()
    }

    pub fn note_round_trip(&mut self, time: Duration) {
        self.round_trips.push_front(time.min(limits::SILENCE));
        self.round_trips.truncate(PINGS_KEPT);
    }

    pub fn round_trip(&self) -> Duration {
        let mut sorted = Vec::from_iter(self.round_trips.iter().copied());
        sorted.sort();
        sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or_default()
    }
}
