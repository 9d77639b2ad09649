//! The faults that clients' threads have met, each once.

use std::collections::BTreeMap;
use std::time::Duration;

use muster_game::{Game, internal};
use muster_script::Finding as Fault;

use crate::clients::Clients;
use crate::finding::{Finding, Kind};
use crate::sources::Sources;

/// A message may hold any text, and so be new every time.
const MOST_PER_LINE: usize = 3;

/// Kind, file, line or thread, and message.
type Key = (&'static str, String, String, String);

struct Seen {
    fault: Fault,
    time: Duration,
    is_by_player: bool,
}

#[derive(Default)]
pub(crate) struct Faults {
    first_seen: BTreeMap<Key, Seen>,
    /// How many faults each client of this run had listed.
    listed: Vec<usize>,
}

fn key(fault: &Fault) -> Key {
    // One runaway thread may be stopped on any of its lines.
    match fault.frames.last().filter(|_| fault.kind == Kind::OpLimit.name()) {
        Some(entry) => (fault.kind, entry.file.clone(), entry.function.clone(), fault.message.clone()),
        None => (fault.kind, fault.file.clone(), fault.line.to_string(), fault.message.clone()),
    }
}

/// Each list of each client, and how much of it was there once the players' actions had been answered.
fn lists(clients: &Clients) -> impl Iterator<Item = (&[Fault], usize)> {
    clients.members.iter().flat_map(|member| {
        let report = &internal::scripts(&member.game).report;
        [(&report.faults[..], member.faults_before_step), (&report.failed_assertions, 0)]
    })
}

impl Faults {
    /// Call it after each step.
    pub fn note_new(&mut self, clients: &Clients) {
        self.listed.resize(2 * clients.members.len(), 0);
        for ((list, by_players), listed) in lists(clients).zip(&mut self.listed) {
            for (index, fault) in list.iter().enumerate().skip(*listed) {
                let seen =
                    || Seen { fault: fault.clone(), time: clients.time(), is_by_player: index < by_players };
                self.first_seen.entry(key(fault)).or_insert_with(seen);
            }
            *listed = list.len();
        }
    }

    /// Call it at the end of each run. A fault's count is the highest that any client has.
    pub fn count(&mut self, clients: &Clients) {
        self.note_new(clients);
        self.listed.clear();
        for (list, _) in lists(clients) {
            let mut counts = BTreeMap::<Key, u64>::new();
            list.iter().for_each(|fault| *counts.entry(key(fault)).or_default() += fault.count);
            for (key, count) in counts {
                self.first_seen
                    .entry(key)
                    .and_modify(|Seen { fault, .. }| fault.count = fault.count.max(count));
            }
        }
    }

    pub fn findings(&self, sources: &Sources) -> Vec<Finding> {
        let all: Vec<_> = self.first_seen.iter().collect();
        let same_line = all.chunk_by(|(a, _), (b, _)| (a.0, &a.1, &a.2) == (b.0, &b.1, &b.2));
        let shown = same_line.flat_map(|faults| faults.iter().take(MOST_PER_LINE));
        shown.map(|(_, seen)| finding(seen, sources)).collect()
    }
}

fn finding(&Seen { ref fault, time, is_by_player }: &Seen, sources: &Sources) -> Finding {
    let kind = fault.kind.parse().unwrap_or(Kind::DeadThread);
    let (label, help) = match kind {
        Kind::OpLimit => (
            "the thread is stopped here",
            "check that the loop can end, or split the work with ExecuteFunc or a timer",
        ),
        Kind::Assertion => ("the condition is false", ""),
        Kind::BadCall => ("the call does nothing", ""),
        _ => ("the thread ends here", "the game says nothing, and skips the rest of the thread"),
    };
    Finding {
        message: fault.message.clone(),
        count: fault.count,
        action_time: time.checked_sub(Game::STEP).filter(|_| is_by_player),
        label: label.to_owned(),
        help: help.to_owned(),
        ..Finding::new(kind, &fault.message, &fault.frames, time, sources)
    }
}
