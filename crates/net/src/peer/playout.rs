//! Spreads turns, which arrive unevenly, evenly over real time.

use muster_game::Game;

/// In steps.
const LEAST_CUSHION: f32 = 1.0;
const MOST_CUSHION: f32 = 16.0;
/// With this many more in hand, the game runs as fast as it can.
const FAR_BEHIND: f32 = 40.0;
/// Seconds over which the steps in hand are watched.
const WINDOW: f32 = 1.0;
/// What a window adds to the cushion if the steps ran out in it, and takes away if not.
const THICKENING: f32 = 1.0;
const THINNING: f32 = 0.1;

/// Keeps just enough steps in hand not to run dry: more on a jittery line, and fewer on a calm one.
#[derive(Debug)]
pub struct Playout {
    owed: f32,
    cushion: f32,
    rate: f32,
    /// The fewest steps in hand during this window, and its age.
    lowest: (f32, f32),
    has_run_dry: bool,
}

impl Default for Playout {
    fn default() -> Self {
        Self { owed: 0.0, cushion: LEAST_CUSHION, rate: 1.0, lowest: (f32::MAX, 0.0), has_run_dry: false }
    }
}

impl Playout {
    /// `seconds` is the game time that has passed by the host's clock.
    pub fn steps_due(&mut self, seconds: f32, in_hand: u64) -> u64 {
        let (step, available) = (Game::STEP.as_secs_f32(), in_hand as f32);
        let wanted = self.owed + seconds * self.rate / step;
        if available > wanted + self.cushion + FAR_BEHIND {
            (self.lowest, self.rate) = ((f32::MAX, 0.0), 1.0);
            return in_hand - self.cushion as u64;
        }
        let due = wanted.floor().min(available);
        self.has_run_dry |= wanted.floor() > available;
        self.owed = (wanted - due).min(1.0);
        self.lowest = (self.lowest.0.min(available - due), self.lowest.1 + seconds);
        if self.lowest.1 >= WINDOW {
            // Half of the surplus goes in the next window.
            let surplus = self.lowest.0 - (self.cushion - LEAST_CUSHION);
            self.rate = (1.0 + surplus * step / (2.0 * WINDOW)).clamp(0.9, 1.5);
            let change = if std::mem::take(&mut self.has_run_dry) { THICKENING } else { -THINNING };
            self.cushion = (self.cushion + change).clamp(LEAST_CUSHION, MOST_CUSHION);
            self.lowest = (f32::MAX, 0.0);
        }
        due as u64
    }

    /// How far the picture is from the step before last to the last.
    pub fn share_of_step(&self) -> f32 {
        self.owed
    }
}
