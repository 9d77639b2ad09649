//! Bounds the memory that no running total covers: copies of text, and lists such as a leaderboard's rows.
//!
//! Natives keep those in too many places to count. So this counts what they may have kept, and weighs the whole
//! state when that becomes much.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use muster_sim::World;

use crate::{Env, Scripts};

/// What a native that changes something may add, apart from text.
const BYTES_PER_CHANGE: u64 = 64;
const WEIGHINGS_PER_LIMIT: usize = 4;
const LEAST_BYTES_BETWEEN_WEIGHINGS: usize = 16 << 20;

/// Not saved: it decides only how soon a game that is over its limit stops.
#[derive(Default)]
pub struct Scales {
    /// The size of the state as it would be saved.
    weigh: Option<fn(&World, &Scripts) -> usize>,
    /// Bytes of text. Atomic only because arguments are read through a shared reference.
    copied: AtomicU64,
    changes: u64,
    /// What [`Self::maybe_kept`] was at the last weighing.
    weighed_at: u64,
}

impl Scales {
    pub fn new(weigh: fn(&World, &Scripts) -> usize) -> Self {
        Self { weigh: Some(weigh), ..Self::default() }
    }

    pub(crate) fn note_copy(&self, bytes: usize) {
        self.copied.store(self.copied() + bytes as u64, Relaxed);
    }

    #[inline]
    pub(crate) fn copied(&self) -> u64 {
        self.copied.load(Relaxed)
    }

    #[inline]
    fn maybe_kept(&self) -> u64 {
        self.copied() + self.changes * BYTES_PER_CHANGE
    }
}

impl Env<'_> {
    /// Call after each native that may have changed something.
    #[inline]
    pub(crate) fn weigh_if_due(&mut self) {
        let Scripts { scales, settings, .. } = self.scripts;
        scales.changes += 1;
        let interval = LEAST_BYTES_BETWEEN_WEIGHINGS.max(settings.heap_limit / WEIGHINGS_PER_LIMIT);
        if scales.maybe_kept() - scales.weighed_at > interval as u64 {
            self.weigh();
        }
    }

    #[cold]
    fn weigh(&mut self) {
        self.scripts.scales.weighed_at = self.scripts.scales.maybe_kept();
        let weight = self.scripts.scales.weigh.map_or(0, |weigh| weigh(self.world, self.scripts));
        let garbage = self.scripts.lua.as_ref().map_or(0, |lua| lua.vm.heap_bytes() / 2);
        self.stop_if_over_limit(weight.saturating_sub(garbage));
    }
}
