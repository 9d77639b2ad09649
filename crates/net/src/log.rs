//! Every turn of a game so far. With it anyone can work out the game as any player has it.

use std::time::Duration;

use muster_game::Game;

use crate::limits::BATCH_BYTES;
use crate::protocol::{Random, Serial, Turn};
use crate::wire;

/// Names a game and its turns up to some point. Games that are resumed from one save soon differ in it.
pub(crate) type History = [u8; 16];

/// The totals before some turn.
#[derive(Clone, Copy)]
struct Sums {
    steps: u64,
    bytes: usize,
    history: History,
}

pub(crate) struct Log {
    turns: Vec<Turn>,
    /// One more than there are turns.
    sums: Vec<Sums>,
}

fn digest(before: &[u8], bytes: &[u8]) -> History {
    let mut history = History::default();
    blake3::Hasher::new().update(before).update(bytes).finalize_xof().fill(&mut history);
    history
}

pub(crate) fn time_of(steps: u64) -> Duration {
    Game::STEP * steps.try_into().unwrap_or(u32::MAX)
}

pub(crate) fn steps_in(time: Duration) -> u64 {
    time.as_micros().div_ceil(Game::STEP.as_micros()).try_into().unwrap_or(u64::MAX)
}

impl Log {
    pub fn new(game: &Random) -> Self {
        Self { turns: Vec::new(), sums: vec![Sums { steps: 0, bytes: 0, history: digest(&game.0, &[]) }] }
    }

    pub fn push(&mut self, turn: Turn) {
        let (last, bytes) = (self.before(self.len()), wire::encode(&turn));
        self.sums.push(Sums {
            steps: last.steps + u64::from(turn.steps),
            bytes: last.bytes + bytes.len(),
            history: digest(&last.history, &bytes),
        });
        self.turns.push(turn);
    }

    pub fn len(&self) -> u32 {
        self.turns.len() as u32
    }

    pub fn get(&self, turn: u32) -> Option<&Turn> {
        self.turns.get(turn as usize)
    }

    fn before(&self, turn: u32) -> Sums {
        self.sums[turn.min(self.len()) as usize]
    }

    pub fn first(&self, count: u32) -> &[Turn] {
        &self.turns[..count.min(self.len()) as usize]
    }

    pub fn steps_before(&self, turn: u32) -> u64 {
        self.before(turn).steps
    }

    pub fn steps(&self) -> u64 {
        self.steps_before(self.len())
    }

    pub fn bytes(&self) -> usize {
        self.before(self.len()).bytes
    }

    pub fn history_before(&self, turn: u32) -> Option<History> {
        self.sums.get(turn as usize).map(|sums| sums.history)
    }

    /// As many as suit one message.
    pub fn batch(&self, from: u32) -> &[Turn] {
        let (start, from) = (self.before(from).bytes, from.min(self.len()) as usize);
        let end = self.sums.partition_point(|sums| sums.bytes < start + BATCH_BYTES).min(self.turns.len());
        &self.turns[from..end]
    }

    /// The player's last command.
    pub fn last_serial(&self, player: u8) -> Option<Serial> {
        let actions = self.turns.iter().flat_map(|turn| &turn.actions);
        actions.rev().filter(|stamped| stamped.player == player).find_map(|stamped| stamped.serial)
    }
}
