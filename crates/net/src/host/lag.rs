//! Decides when the game waits for someone.
//!
//! It slows down for a slow computer, and waits for one that is catching up. Waiting for someone who gets
//! nowhere uses up their share of patience, which returns slowly. Then the game goes on without them.

use std::time::Duration;

use crate::log::time_of;

const SAMPLE: Duration = Duration::from_secs(1);
/// Under this share of real time, someone is getting nowhere.
const CRAWL: u32 = 4;
/// Patience returns at this share of real time.
const RECOVERY: u32 = 10;
/// A shorter hitch is not worth a panel.
const NOTICED_AFTER: Duration = Duration::from_secs(1);
/// Nobody can be voted out sooner, so a dropped line is no way to win.
const GRACE: Duration = Duration::from_secs(15);

/// How someone is doing now.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// Steps played.
    pub steps: u64,
    /// Too far behind, not connected, or not loaded.
    pub is_behind: bool,
    pub is_well_up: bool,
}

pub(super) struct Lag {
    whole_patience: Duration,
    patience: Duration,
    is_behind: bool,
    is_left_behind: bool,
    is_crawling: bool,
    /// Since they were last well up with the game, if they have fallen behind.
    trouble: Duration,
    /// How long they have got nowhere.
    stuck: Duration,
    /// The steps played when it began, and its age.
    sample: (u64, Duration),
}

impl Lag {
    pub fn new(patience: Duration) -> Self {
        Self {
            whole_patience: patience,
            patience,
            is_behind: true,
            is_left_behind: false,
            is_crawling: false,
            trouble: Duration::ZERO,
            stuck: Duration::ZERO,
            sample: (0, Duration::ZERO),
        }
    }

    /// `keeps_others_waiting` is whether any other player could go on.
    pub fn update(&mut self, elapsed: Duration, pace: Pace, keeps_others_waiting: bool) {
        self.is_behind = pace.is_behind;
        let (from, age) = (self.sample.0, self.sample.1 + elapsed);
        if age >= SAMPLE || !pace.is_behind {
            self.is_crawling = pace.is_behind && time_of(pace.steps.saturating_sub(from)) < age / CRAWL;
            self.sample = (pace.steps, Duration::ZERO);
        } else {
            self.sample.1 = age;
        }
        self.stuck = if self.is_crawling { self.stuck.saturating_add(elapsed) } else { Duration::ZERO };
        if pace.is_well_up {
            (self.is_left_behind, self.trouble) = (false, Duration::ZERO);
            self.patience = self.patience.saturating_add(elapsed / RECOVERY).min(self.whole_patience);
        } else if pace.is_behind || !self.trouble.is_zero() {
            self.trouble += elapsed;
        }
        if self.is_crawling && keeps_others_waiting {
            self.patience = self.patience.saturating_sub(elapsed);
            self.is_left_behind |= self.patience.is_zero();
        }
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn is_left_behind(&self) -> bool {
        self.is_left_behind
    }

    pub fn is_crawling(&self) -> bool {
        self.is_crawling
    }

    pub fn is_noticed(&self) -> bool {
        self.is_left_behind || self.trouble >= NOTICED_AFTER
    }

    pub fn may_be_dropped(&self) -> bool {
        self.is_left_behind || self.is_noticed() && self.trouble >= GRACE
    }

    pub fn patience(&self) -> Duration {
        self.patience
    }

    pub fn stuck(&self) -> Duration {
        self.stuck
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICK: Duration = Duration::from_millis(100);

    /// Plays `steps_a_tick` while behind, and gives the lag after `seconds`.
    fn behind(seconds: u64, steps_a_tick: u64, keeps_others_waiting: bool) -> Lag {
        let mut lag = Lag::new(Duration::from_secs(30));
        for tick in 0..seconds * 10 {
            let pace = Pace { steps: tick * steps_a_tick, is_behind: true, is_well_up: false };
            lag.update(TICK, pace, keeps_others_waiting);
        }
        lag
    }

    #[test]
    fn someone_who_gets_nowhere_is_waited_for_only_so_long() {
        let early = behind(5, 0, true);
        assert!(early.is_noticed() && !early.may_be_dropped() && !early.is_left_behind());
        assert!(behind(20, 0, true).may_be_dropped() && !behind(20, 0, true).is_left_behind());
        assert!(behind(32, 0, true).is_left_behind());
    }

    #[test]
    fn a_slow_computer_or_a_lone_player_is_never_left_behind() {
        let slow = behind(300, 2, true);
        assert!(slow.may_be_dropped() && !slow.is_left_behind() && slow.stuck().is_zero());
        assert!(!behind(300, 0, false).is_left_behind());
    }

    #[test]
    fn catching_up_does_not_bring_all_the_patience_back() {
        let mut lag = behind(40, 0, true);
        (0..100)
            .for_each(|_| lag.update(TICK, Pace { steps: 1600, is_behind: false, is_well_up: true }, true));
        assert!(!lag.is_left_behind() && !lag.is_noticed());
        assert_eq!(lag.patience(), Duration::from_secs(1));
    }
}
