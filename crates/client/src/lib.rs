//! The window, the controls and the HUD. It reads a `World` and emits `Command`s.
//!
//! Only [`run_window`] and the pictures need a GPU: a [`Session`] takes egui's input and fills in a scene.
//!
//! Internal to Muster: this crate's API may change in any release.

mod app;
mod assets;
mod backdrop;
mod camera;
pub mod card;
mod colours;
mod gathering;
pub mod hud;
mod pictures;
mod restart;
mod session;
mod stage;
mod window;

pub use app::{App, Note, Start};
pub use muster_sound::Mixer;
pub use muster_ui::Settings;
pub use pictures::{ModelShot, screenshot};
pub use session::{Session, Surroundings};
pub use window::run_window;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "no window can be opened ({0}). Run Muster on a desktop, or use `muster run` or `muster play --screenshot FILE`"
    )]
    NoDisplay(String),
    #[error(transparent)]
    Gpu(#[from] muster_render::Error),
    #[error(transparent)]
    Game(#[from] muster_game::Error),
    #[error("{0}")]
    Picture(String),
}
