//! Abilities of the night elves.

mod mana_flare;
mod moon_well;

pub(crate) use mana_flare::*;
pub(crate) use moon_well::*;
