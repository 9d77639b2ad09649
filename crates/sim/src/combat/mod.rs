//! Blows: who may be hit, how a weapon's damage gets there, and what it does.

mod damage;
mod missile;
mod reactions;
mod splash;
mod targeting;

pub use damage::{Damage, DamageType};
pub use missile::Missile;
pub(crate) use reactions::Swing;
pub(crate) use splash::PendingBlast;
