//! Which units to look at in which step, so that waiting costs nothing. Derived from each unit's
//! `wake_at`, and rebuilt on load.

/// Steps that the wheel spans. A longer wait goes round again.
const SPAN: u64 = 128;

/// For each coming step, a bit per unit slot.
pub(crate) struct Alarms {
    wheel: Vec<Vec<u64>>,
}

impl Default for Alarms {
    fn default() -> Self {
        Self { wheel: vec![Vec::new(); SPAN as usize] }
    }
}

impl Alarms {
    /// Rings for `slot` in a step after `now` and no later than `due`.
    pub fn set(&mut self, slot: usize, now: u64, due: u64) {
        let words = &mut self.wheel[(due.clamp(now + 1, now + SPAN - 1) % SPAN) as usize];
        if words.len() <= slot / 64 {
            words.resize(slot / 64 + 1, 0);
        }
        words[slot / 64] |= 1 << (slot % 64);
    }

    /// Takes the lowest slot, from `first` up, that rings in step `now`.
    pub fn take_next(&mut self, now: u64, first: usize) -> Option<usize> {
        let words = self.wheel[(now % SPAN) as usize].iter_mut().enumerate();
        let (index, word) = words.skip(first / 64).find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * 64 + bit)
    }
}
