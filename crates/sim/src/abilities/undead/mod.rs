//! Abilities of the undead.

mod blight_growth;

pub(crate) use blight_growth::*;
