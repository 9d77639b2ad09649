//! The faults that clients' threads have met, each once.

use std::collections::BTreeMap;
use std::time::Duration;

use muster_game::internal;
use muster_script::Finding as Fault;

use crate::clients::Clients;
use crate::finding::{Finding, Kind};
use crate::sources::Sources;

/// A message may hold any text, and so be new every time.
const MOST_PER_LINE: usize = 3;

/// Kind, file, line or thread, and message.
type Key = (&'static str, String, String, String);

#[derive(Default)]
pub(crate) struct Faults {
    first_seen: BTreeMap<Key, (Duration, Fault)>,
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

fn lists(clients: &Clients) -> impl Iterator<Item = impl ExactSizeIterator<Item = &Fault>> {
    clients.members.iter().flat_map(|member| {
        let report = &internal::scripts(&member.game).report;
        [report.faults.iter(), report.failed_assertions.iter()]
    })
}

impl Faults {
    /// Call it after each step.
    pub fn note_new(&mut self, clients: &Clients) {
        self.listed.resize(2 * clients.members.len(), 0);
        for (list, listed) in lists(clients).zip(&mut self.listed) {
            let length = list.len();
            for fault in list.skip(*listed) {
                self.first_seen.entry(key(fault)).or_insert_with(|| (clients.time(), fault.clone()));
            }
            *listed = length;
        }
    }

    /// Call it at the end of each run. A fault's count is the highest that any client has.
    pub fn count(&mut self, clients: &Clients) {
        self.note_new(clients);
        self.listed.clear();
        for list in lists(clients) {
            let mut counts = BTreeMap::<Key, u64>::new();
            list.for_each(|fault| *counts.entry(key(fault)).or_default() += fault.count);
            for (key, count) in counts {
                self.first_seen.entry(key).and_modify(|(_, fault)| fault.count = fault.count.max(count));
            }
        }
    }

    pub fn findings(&self, sources: &Sources) -> Vec<Finding> {
        let all: Vec<_> = self.first_seen.iter().collect();
        let same_line = all.chunk_by(|(a, _), (b, _)| (a.0, &a.1, &a.2) == (b.0, &b.1, &b.2));
        let shown = same_line.flat_map(|faults| faults.iter().take(MOST_PER_LINE));
        shown.map(|(_, (time, fault))| finding(fault, *time, sources)).collect()
    }
}

fn finding(fault: &Fault, time: Duration, sources: &Sources) -> Finding {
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
        label: label.to_owned(),
        help: help.to_owned(),
        ..Finding::new(kind, &fault.message, &fault.frames, time, sources)
    }
}
