//! A rate limit that permits bursts.

use std::time::Instant;

pub(crate) struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    at: Instant,
}

impl Allowance {
    pub fn new(per_second: f64, burst: usize) -> Self {
        Self { per_second, most: burst as f64, left: burst as f64, at: Instant::now() }
    }

    pub fn has(&mut self, amount: usize) -> bool {
        let now = Instant::now();
        let earned = (now - std::mem::replace(&mut self.at, now)).as_secs_f64() * self.per_second;
        self.left = (self.left + earned).min(self.most);
        self.left >= amount as f64
    }

    /// Takes nothing if there is not enough.
    pub fn spend(&mut self, amount: usize) -> bool {
        let has_enough = self.has(amount);
        if has_enough {
            self.left -= amount as f64;
        }
        has_enough
    }
}
