//! Abilities of the humans.

mod avatar;
mod blizzard;
mod devotion_aura;
mod heal;
mod inner_fire;
mod invisibility;
mod slow;
mod spell_steal;
mod storm_bolt;

pub(crate) use avatar::*;
pub(crate) use blizzard::*;
pub(crate) use devotion_aura::*;
pub(crate) use heal::*;
pub(crate) use inner_fire::*;
pub(crate) use invisibility::*;
pub(crate) use slow::*;
pub(crate) use spell_steal::*;
pub(crate) use storm_bolt::*;
