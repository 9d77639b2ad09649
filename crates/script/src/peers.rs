//! What keeps the scripts of a game's peers alike, although each has a memory of its own.
//!
//! Units, items and new destructables are numbered in the order of their making, and not on first use, which
//! may be in a local branch. A number is recycled only once every peer has said that it no longer holds it.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_sim::{Input, PlayerId, PlayerSet, Time};
use serde::{Deserialize, Serialize};

use crate::collect::Roots;
use crate::handles::{Object, Resident};
use crate::{Env, Scripts};

const ROUND_INTERVAL: Time = Time::from_millis(1000);
/// A peer that has not answered by then is not waited for. A round of recycling is then given up.
const PATIENCE: Time = Time::from_millis(10_000);
/// Bounds an answer, which has a bit for each.
const MOST_CANDIDATES: usize = 1 << 15;

#[derive(Serialize, Deserialize)]
pub(crate) struct Peers {
    /// The players whose clients answer.
    present: PlayerSet,
    round: Option<Round>,
    rounds: u32,
    /// Where the next round's candidates begin, if the last had no room for all.
    resume_at: Word,
    /// The calls of `TriggerSyncReady` so far, and how many of them each peer has reached.
    barriers: u32,
    reached: BTreeMap<PlayerId, u32>,
}

/// A question to all peers: which of these handles do you hold?
#[derive(Serialize, Deserialize)]
struct Round {
    since: Time,
    candidates: Vec<Word>,
    awaited: PlayerSet,
    held: Vec<u8>,
    collect_after: u32,
}

/// What a thread in `TriggerSyncReady` waits for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Barrier {
    number: u32,
    since: Time,
}

impl Scripts {
    /// Whether the game numbers its handles for peers. It does so for good, even if it is resumed alone.
    pub(crate) fn is_lockstep(&self) -> bool {
        self.peers.is_some()
    }

    /// Tells the peers that all that this client has sent so far is on its way. `None` without peers.
    pub(crate) fn raise_barrier(&mut self) -> Option<Barrier> {
        let peers = self.peers.as_mut()?;
        peers.barriers = peers.barriers.wrapping_add(1);
        let number = peers.barriers;
        self.send(Input::SyncReached(number));
        Some(Barrier { number, since: self.now })
    }

    pub(crate) fn is_passed(&self, barrier: Barrier) -> bool {
        let Some(peers) = &self.peers else { return true };
        let has_reached = |player| peers.reached.get(&player).is_some_and(|&last| last >= barrier.number);
        peers.present.iter().all(has_reached) || self.now - barrier.since >= PATIENCE
    }

    pub(crate) fn note_barrier(&mut self, player: PlayerId, number: u32) {
        self.peers.iter_mut().for_each(|peers| _ = peers.reached.insert(player, number.min(peers.barriers)));
    }

    pub(crate) fn note_held(&mut self, player: PlayerId, number: u32, held: &[u8], collect_after: u32) {
        let Some(peers) = self.peers.as_mut().filter(|peers| peers.rounds == number) else { return };
        let is_awaited =
            |round: &&mut Round| round.awaited.contains(player) && round.held.len() == held.len();
        let Some(round) = peers.round.as_mut().filter(is_awaited) else { return };
        round.awaited.set(player, false);
        round.held.iter_mut().zip(held).for_each(|(all, own)| *all |= own);
        round.collect_after = round.collect_after.max(collect_after);
    }

    pub(crate) fn forget_peer(&mut self, player: PlayerId) {
        self.peers.iter_mut().for_each(|peers| peers.present.set(player, false));
    }

    /// Makes a game that had peers one for the local player alone.
    pub fn part_from_peers(&mut self) {
        self.has_peers = false;
        self.is_watching = false;
        self.peers.iter_mut().for_each(|peers| peers.present = PlayerSet::only(self.local_player));
    }
}

impl Env<'_> {
    /// Call it before any script runs. `present` are the players who have a client.
    pub fn join_peers(&mut self, present: PlayerSet) {
        self.scripts.has_peers = true;
        let reached = BTreeMap::new();
        self.scripts.peers =
            Some(Peers { present, round: None, rounds: 0, resume_at: 0, barriers: 0, reached });
        let players = &self.world.players;
        for player in players.playable().chain(players.neutrals().iter()) {
            self.scripts.handles.of_resident(Resident::Player(player));
        }
        self.scripts.handles.sets_aside = true;
        self.world.newcomers = Some(Vec::new());
    }

    /// Must come before any other handle is made, so that it does not matter when a client first asks.
    #[inline]
    pub fn number_newcomers(&mut self) {
        if let Some(newcomers) = &mut self.world.newcomers {
            newcomers.drain(..).for_each(|widget| self.scripts.handles.welcome(Resident::Widget(widget)));
        }
    }

    /// Opens or closes a round of recycling, at moments that depend on shared state alone.
    pub(crate) fn recycle_with_peers(&mut self) {
        self.number_newcomers();
        let now = self.world.now();
        let is_due = now.is_beat_of(ROUND_INTERVAL) && self.scripts.handles_are_due();
        let Some(peers) = &mut self.scripts.peers else { return };
        peers.round.take_if(|round| now - round.since >= PATIENCE);
        if let Some(round) = peers.round.take_if(|round| !round.awaited.meets(peers.present)) {
            self.close_round(&round);
        } else if is_due && peers.round.is_none() && peers.present != PlayerSet::NONE {
            self.open_round();
        }
    }

    /// What nothing refers to stays so, and the answers therefore hold however late they come.
    fn open_round(&mut self) {
        self.retire_orphaned_registrations();
        // A stale id would otherwise lead a script back to its old handle.
        self.scripts.handles.sweep(self.world, |_| true);
        let mut roots = self.find_roots();
        self.collect_lua(&mut roots);
        let candidates = self.candidates();
        let byte =
            |words: &[Word]| words.iter().rfold(0, |bits, &word| bits << 1 | u8::from(roots.holds(word)));
        let held: Vec<u8> = candidates.chunks(8).map(byte).collect();
        let Some(peers) = &mut self.scripts.peers else { return };
        peers.rounds = peers.rounds.wrapping_add(1);
        peers.resume_at = candidates.get(MOST_CANDIDATES - 1).map_or(0, |last| last + 1);
        let (since, awaited, round) = (self.world.now(), peers.present, peers.rounds);
        peers.round = Some(Round { since, candidates, awaited, held: vec![0; held.len()], collect_after: 0 });
        self.scripts.handles.created = 0;
        let collect_after = roots.creations_worth_tracing().try_into().unwrap_or(u32::MAX);
        self.scripts.send(Input::HeldHandles { round, held, collect_after });
    }

    /// The objects that are gone, and the sounds, which go once no script can reach them.
    fn candidates(&self) -> Vec<Word> {
        let first = self.scripts.peers.as_ref().map_or(0, |peers| peers.resume_at);
        let sounds = &self.scripts.presentation.audio.sounds;
        let taken = self.scripts.handles.iter().filter(|(_, object)| !matches!(object, Object::Free));
        let words = taken.map(|(word, _)| word).filter(|&word| word >= first);
        words.filter(|word| !self.is_live(*word) || sounds.contains_key(word)).take(MOST_CANDIDATES).collect()
    }

    fn close_round(&mut self, round: &Round) {
        let is_held =
            |place: usize| round.held.get(place / 8).is_none_or(|bits| bits >> (place % 8) & 1 != 0);
        let unheld = round.candidates.iter().enumerate().filter(|&(place, _)| !is_held(place));
        let created = self.scripts.handles.created;
        self.sweep_handles(&Roots::all_but(self.scripts.handles.len(), unheld.map(|(_, &word)| word)));
        self.scripts.handles.created = created;
        self.scripts.handles.collect_after = round.collect_after as usize;
    }

    /// Ends this client's game. One that only watches does not leave with the player whose seat it shares.
    pub(crate) fn end_own_game(&mut self) {
        let has_finished = self.world.players[self.scripts.local_player].outcome.is_some();
        self.scripts.ended |= !(self.scripts.is_watching && has_finished);
    }
}

impl Scripts {
    /// Numbers that all peers agree on: which handles are taken, and the state of timers and triggers.
    pub fn shared_figures(&self) -> impl Iterator<Item = [u64; 3]> {
        self.handles.iter().map(|(_, object)| match object {
            Object::Free => [0; 3],
            Object::Timer(timer) => {
                [1 + u64::from(timer.is_running()), timer.timeout.0, timer.remaining(self.now).0]
            }
            Object::Trigger(it) => {
                [3 + u64::from(it.disabled), it.actions.len() as u64, it.conditions.len() as u64]
            }
            _ => [5, 0, 0],
        })
    }
}
