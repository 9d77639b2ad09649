//! Poses models, runs their emitters and builds the stand-in art.
//!
//! Internal to Muster: this crate's API may change in any release.

mod emit;
mod portrait;
mod pose;
mod sequence;
pub mod stand_in;

pub use emit::{Emitters, PARTICLE_LIMIT, Sprite};
pub use portrait::{Canvas, portrait};
pub use pose::{LayerState, Moment, Pose, bounds, depends_on_instance};
pub use sequence::{attachment, choose_sequence};
