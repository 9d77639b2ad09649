//! Which units to look at in which step, so that waiting costs nothing. Derived from each unit's
//! `wake_at`, and rebuilt on load.

use crate::slot_set::SlotSet;

/// Steps that the wheel spans. A longer wait goes round again.
const SPAN: u64 = 128;

/// For each coming step, the slots of units.
pub(crate) struct Alarms {
    wheel: Vec<SlotSet>,
    /// Memory that each step reuses.
    pub ringing: Vec<usize>,
}

impl Default for Alarms {
    fn default() -> Self {
        Self { wheel: vec![SlotSet::default(); SPAN as usize], ringing: Vec::new() }
    }
}

impl Alarms {
    fn of_step(&mut self, step: u64) -> &mut SlotSet {
        &mut self.wheel[(step % SPAN) as usize]
    }

    /// Rings for `slot` in a step after `now` and no later than `due`.
    pub fn set(&mut self, slot: usize, now: u64, due: u64) {
        self.of_step(due.clamp(now + 1, now + SPAN - 1)).insert(slot);
    }

    pub fn cancel(&mut self, slot: usize, step: u64) {
        self.of_step(step).remove(slot);
    }

    /// Takes the slots that ring in step `now`, lowest first.
    pub fn take(&mut self, now: u64) -> Vec<usize> {
        let mut ringing = std::mem::take(&mut self.ringing);
        self.of_step(now).move_to(&mut ringing);
        ringing
    }
}
