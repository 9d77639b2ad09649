//! The bundled match, played out behind the menu.

use egui::Context;
use glam::{Quat, Vec3};
use muster_game::{Error, Game, Inputs, Options, Scenario, internal};
use muster_render::{Scene, View};

use crate::stage::{Guides, Stage};

/// By now the armies are about to meet.
const HEAD_START: std::time::Duration = std::time::Duration::from_secs(14);

#[derive(Default)]
pub struct Backdrop {
    /// With the real time at which it began.
    running: Option<(Game, Stage, f64)>,
}

fn start() -> Result<Game, Error> {
    let mut options = Options::default();
    options.computers = true;
    let mut game = Game::start(&Scenario::load(&Inputs::new(muster_game::Stage::Bundled))?, &options)?;
    game.run_for(HEAD_START)?;
    Ok(game)
}

impl Backdrop {
    pub fn draw(&mut self, ctx: &Context, scene: &mut Scene) {
        let now = ctx.input(|input| input.time);
        if self.running.as_ref().is_none_or(|(game, ..)| game.is_over()) {
            self.running =
                start().ok().map(|game| (Stage::new(&game), game)).map(|(stage, game)| (game, stage, now));
        }
        let Some((game, stage, since)) = &mut self.running else { return };
        let owed =
            |game: &Game, since: f64| now - since - (game.time().as_secs_f64() - HEAD_START.as_secs_f64());
        // A stall is skipped, not played through.
        *since += (owed(game, *since) - 0.5).max(0.0);
        _ = internal::with_env(game, |env| {
            (env.world.vision.is_fog_off, env.world.vision.is_mask_off) = (true, true)
        });
        while owed(game, *since) >= Game::STEP.as_secs_f64() {
            stage.before_step(game);
            if game.step().is_err() {
                return;
            }
            game.take_messages();
            let happenings = internal::take_happenings(game);
            stage.after_step(game, &happenings);
        }
        let turn = Quat::from_rotation_z(1.3 + 0.5 * (now * 0.04).sin() as f32) * Quat::from_rotation_y(0.66);
        // The menu stands on the left, so the ford is put on the right.
        let target = (turn * Vec3::Y * 260.0).with_z(0.0);
        let view = View::new(target, turn, 1750.0, 0.62, ctx.content_rect().aspect_ratio(), 7000.0, 0.0);
        let share_of_step = (owed(game, *since) / Game::STEP.as_secs_f64()).clamp(0.0, 1.0);
        stage.draw(scene, game, view, share_of_step as f32, &Guides::default());
    }
}
