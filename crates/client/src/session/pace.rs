//! Turns real time into steps.

use std::time::Duration;

use muster_sim::Time;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 1.5, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// After a longer stall the game falls behind, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.5;
/// A game that cannot keep up slows down, so that the window still answers.
pub const LONGEST_STEPPING: Duration = Duration::from_millis(120);

pub struct Pace {
    pub is_paused: bool,
    /// Stopped without saying so.
    pub is_held: bool,
    speed: usize,
    /// Steps that are owed: always less than one between frames.
    owed: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { is_paused: false, is_held: false, speed: USUAL_SPEED, owed: 0.0 }
    }
}

impl Pace {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    pub fn steps_due(&mut self, elapsed: f32) -> u32 {
        if self.is_paused || self.is_held {
            return 0;
        }
        let owed =
            self.owed + elapsed.clamp(0.0, LONGEST_FRAME_SECONDS) * self.speed() / Time::STEP.seconds();
        self.owed = owed.fract();
        owed as u32
    }

    /// For a game whose time is kept by a host.
    pub fn follow(&mut self, share_of_step: f32, is_paused: bool) {
        (self.owed, self.is_paused) = (share_of_step, is_paused);
    }

    /// How far the picture is from the step before last to the last.
    pub fn share_of_step(&self) -> f32 {
        if self.is_held { 1.0 } else { self.owed }
    }
}
