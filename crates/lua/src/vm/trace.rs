//! A slower way to run that counts instructions, and can record each statement, read and store. It changes
//! nothing that scripts see.

use std::collections::BTreeMap;

use super::events::{Event, Recorder};
use super::{Frame, Vm};
use crate::bytecode::{Origin, Prototype};

/// Each level records what those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tracing {
    #[default]
    Off,
    /// Calls, instructions and lines.
    Counts,
    /// Every statement, call, read and store, as an [`Event`].
    Values,
}

/// What one function has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    /// See [`Vm::function`].
    pub function: u32,
    pub calls: u64,
    /// Without those of the functions that it calls.
    pub ops: u64,
    /// How often each line's busiest statement ran, for the lines that ran.
    pub lines: BTreeMap<u32, u64>,
}

#[derive(Clone, Default)]
struct Tally {
    calls: u64,
    /// By instruction.
    hits: Vec<u64>,
}

#[derive(Clone, Default)]
pub(super) struct Tracer {
    /// By prototype.
    tallies: Vec<Tally>,
    current: usize,
    pub recorder: Option<Recorder>,
}

impl Tracer {
    /// A function starts, or goes on.
    #[inline]
    pub fn enter(&mut self, id: u32, prototype: &Prototype, pc: usize, calls: usize) {
        self.current = id as usize;
        if self.tallies.len() <= self.current {
            self.tallies.resize_with(self.current + 1, Tally::default);
        }
        let tally = &mut self.tallies[self.current];
        tally.hits.resize(prototype.code.len(), 0);
        tally.calls += u64::from(pc == 0);
        if let Some(recorder) = &mut self.recorder {
            recorder.enter(id, pc, calls);
        }
    }

    #[inline]
    pub fn hit(&mut self, pc: usize) {
        self.tallies[self.current].hits[pc] += 1;
    }

    /// The numbers of freed objects will be used again.
    pub fn forget(&mut self, prototypes: &[bool], tables: &[bool]) {
        self.tallies.truncate(prototypes.len());
        self.tallies
            .iter_mut()
            .zip(prototypes)
            .filter(|(_, is_kept)| !**is_kept)
            .for_each(|(it, _)| *it = Tally::default());
        self.recorder.iter_mut().for_each(|recorder| recorder.forget(prototypes, tables));
    }
}

impl Vm {
    /// Traces are not saved.
    pub fn set_tracing(&mut self, tracing: Tracing) {
        let mut tracer = self.tracer.take().unwrap_or_default();
        tracer.recorder = (tracing == Tracing::Values).then(|| tracer.recorder.take().unwrap_or_default());
        self.tracer = (tracing != Tracing::Off).then_some(tracer);
    }

    /// What the functions that ran have done since the last call, leaving out internal ones.
    pub fn take_counts(&mut self) -> Vec<Counts> {
        let tallies =
            self.tracer.as_mut().map(|tracer| std::mem::take(&mut tracer.tallies)).unwrap_or_default();
        let all = (0..).zip(tallies).zip(&self.functions.prototypes.slots);
        all.filter(|((_, tally), prototype)| !tally.hits.is_empty() && prototype.origin != Origin::Internal)
            .map(|((function, tally), prototype)| {
                let mut lines = BTreeMap::new();
                for (pc, &hits) in tally
                    .hits
                    .iter()
                    .enumerate()
                    .filter(|&(pc, &hits)| hits > 0 && prototype.starts_statement(pc))
                {
                    lines
                        .entry(prototype.line_at(pc))
                        .and_modify(|most| *most = hits.max(*most))
                        .or_insert(hits);
                }
                Counts { function, calls: tally.calls, ops: tally.hits.iter().sum(), lines }
            })
            .collect()
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        let recorder = self.tracer.as_mut().and_then(|tracer| tracer.recorder.as_mut());
        recorder.into_iter().flat_map(|recorder| recorder.events.drain(..))
    }

    /// Where a function is defined. The host's chunks keep their functions' numbers for good; those of a
    /// chunk that a script has loaded are used again once it is collected.
    pub fn function(&self, id: u32) -> Option<Frame> {
        self.functions
            .prototypes
            .slots
            .get(id as usize)
            .map(|prototype| self.frame(prototype, prototype.line))
    }

    /// Each function's number with each line on which one of its statements starts.
    pub fn statement_lines(&self) -> Vec<(u32, u32)> {
        let shown =
            (0..).zip(&self.functions.prototypes.slots).filter(|(_, it)| it.origin != Origin::Internal);
        let mut lines: Vec<_> = shown
            .flat_map(|(id, it)| {
                (0..it.code.len()).filter(|&pc| it.starts_statement(pc)).map(move |pc| (id, it.line_at(pc)))
            })
            .collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
