//! Abilities of the humans.

mod devotion_aura;
mod heal;
mod inner_fire;
mod slow;
mod storm_bolt;

pub(crate) use devotion_aura::*;
pub(crate) use heal::*;
pub(crate) use inner_fire::*;
pub(crate) use slow::*;
pub(crate) use storm_bolt::*;
