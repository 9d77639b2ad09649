//! The theme, the menus and what a map's script puts on the screen.
//!
//! Internal to Muster: this crate's API may change in any release.

pub mod glyph;
mod keys;
pub mod markup;
mod menu;
pub mod outcome;
mod overlays;
mod pictures;
mod replay_bar;
mod settings;
mod sheet;
pub mod theme;

pub use menu::{Choice, GameChoice, GameMenu, MainMenu};
pub use overlays::Overlays;
pub use pictures::Pictures;
pub use replay_bar::{ReplayBar, ReplayControl, ReplayStatus};
pub use settings::{Quality, Settings};

const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
