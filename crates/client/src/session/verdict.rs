//! Victory, defeat and the end of the game.

use egui::Context;
use muster_game::internal;
use muster_sound::Cue;
use muster_ui::{GameChoice, outcome};

use super::Session;

/// The verdict waits this long, so that the player sees what decided it.
const VERDICT_DELAY_SECONDS: f64 = 2.0;

impl Session {
    pub(super) fn is_verdict_due(&self) -> bool {
        self.decided_at.is_some_and(|at| self.now - at >= VERDICT_DELAY_SECONDS)
    }

    pub(super) fn show_verdict(&mut self, ctx: &Context) {
        let result = self.world().players[self.player()].outcome;
        if result.is_none() && !self.game.is_over() || self.keeps_watching {
            return;
        }
        if self.decided_at.is_none() {
            self.feedback.cue(if result == Some(muster_sim::Outcome::Victory) {
                Cue::Victory
            } else {
                Cue::Defeat
            });
        }
        self.decided_at.get_or_insert(self.now);
        // A map's own last words come first.
        if self.is_verdict_due()
            && (self.game.is_over() || !self.overlays.is_modal(internal::scripts(&self.game)))
        {
            let seconds = self.game.time().as_secs_f32();
            match outcome::show(ctx, self.world(), self.player(), seconds, self.together.is_none()) {
                Some(outcome::Next::KeepWatching) => self.keeps_watching = true,
                Some(outcome::Next::Restart) => self.choice = Some(GameChoice::Restart),
                Some(outcome::Next::Leave) => self.choice = Some(GameChoice::Leave),
                None => {}
            }
        }
    }
}
