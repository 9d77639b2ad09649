//! The trace of a step: everything that threads did, in a form that two clients' traces can be aligned by.

use super::{Observer, Site, Tracing};
use crate::Scripts;

/// A step's trace holds no more.
const MOST_MOMENTS: usize = 6 << 20;
/// A nested thread is deeper than any call.
const THREAD_DEPTH_SHIFT: u32 = 22;

/// Where a thread stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Standpoint {
    /// How many are in progress below this one.
    pub calls: u32,
    pub site: Site,
    pub position: u32,
}

/// Places and values are digests, equal on two clients if they mean the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A thread starts or wakes.
    Start,
    Stop,
    Line,
    Call,
    Return {
        value: u64,
    },
    Read {
        place: u64,
        value: u64,
    },
    Write {
        place: u64,
        value: u64,
    },
    /// Changes a part of an object, so an earlier difference in it may remain.
    Amend {
        place: u64,
        value: u64,
    },
    /// A native is called. `logged` is its index in the step's log.
    Native {
        logged: Option<u32>,
    },
    /// It returns, perhaps what `place` holds. `source` names it if it may answer each client differently.
    Answer {
        logged: Option<u32>,
        place: u64,
        value: u64,
        source: Option<&'static &'static str>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Grows with each call and each nested thread.
    pub depth: u32,
    pub site: Site,
    /// Grows through the function's text. Every way out of a function is at `u32::MAX`.
    pub position: u32,
    pub deed: Deed,
}

impl Observer {
    pub(super) fn traces_values(&self) -> bool {
        self.tracing == Tracing::Values
    }

    pub(super) fn note(&mut self, at: Standpoint, deed: Deed) {
        if self.log.moments.len() >= MOST_MOMENTS
            && self.focus.is_some_and(|focus| self.log.calls.len() <= focus + 1)
        {
            self.log.moments.drain(..MOST_MOMENTS / 2);
            self.log.is_beheaded = true;
        }
        if !self.traces_values() || self.log.moments.len() >= MOST_MOMENTS {
            return;
        }
        let calls = if matches!(deed, Deed::Start | Deed::Stop) { 0 } else { at.calls + 1 };
        let position = match deed {
            Deed::Start => 0,
            Deed::Stop | Deed::Return { .. } => u32::MAX,
            _ => at.position,
        };
        let depth = ((self.running.len() as u32) << THREAD_DEPTH_SHIFT) + calls;
        self.log.moments.push(Moment { depth, site: at.site, position, deed });
    }

    /// Takes in what the running thread has done in its VM.
    pub(super) fn catch_up(&mut self, scripts: &mut Scripts) {
        if self.traces_values() {
            scripts.drain_deeds().for_each(|(at, deed)| self.note(at, deed));
        }
    }
}
