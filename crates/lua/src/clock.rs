//! The time that `os` shows: the host's, plus what the work since the last reading would have taken.

use serde::{Deserialize, Serialize};

use crate::heap::Variation;

const NANOSECONDS_PER_INSTRUCTION: u64 = 20;
/// A varied clock also stalls at each reading, for this long times its skew, as a busy computer's may.
const NANOSECONDS_PER_STALL: u64 = 250;
/// A steady clock ignores work, which differs between clients, but must still end a loop that waits for it.
const NANOSECONDS_PER_STEADY_READING: u64 = 1000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    host_milliseconds: u64,
    /// In nanoseconds. No later reading is less.
    last_reading: u64,
    #[serde(skip)]
    fuel_at_last_reading: Option<i64>,
}

impl Clock {
    #[inline]
    pub fn set(&mut self, milliseconds: u64) {
        if std::mem::replace(&mut self.host_milliseconds, milliseconds) != milliseconds {
            self.rest();
        }
    }

    pub fn rest(&mut self) {
        self.fuel_at_last_reading = None;
    }

    /// In nanoseconds. A varied clock starts earlier and runs faster, so that its differences vary too.
    pub fn read(&mut self, fuel: i64, variation: Variation, is_steady: bool) -> u64 {
        let (host, skew) = (self.host_milliseconds.min(1 << 40), u64::from(variation.skew()));
        let floor = (host + skew * 1013 + host * skew / 2000) * 1_000_000;
        let spent = match self.fuel_at_last_reading.replace(fuel) {
            None => 0,
            Some(_) if is_steady => NANOSECONDS_PER_STEADY_READING,
            Some(before) => {
                let work = before.abs_diff(fuel).min(1 << 40) * NANOSECONDS_PER_INSTRUCTION;
                work + work * skew / 64 + skew * NANOSECONDS_PER_STALL
            }
        };
        self.last_reading = self.last_reading.max(floor).saturating_add(spent);
        self.last_reading
    }
}
