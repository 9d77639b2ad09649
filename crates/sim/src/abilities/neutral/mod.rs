//! Abilities of creeps, mercenaries and tavern heroes, and those that every race shares.

mod cold_arrows;
mod inferno;
mod markers;
mod rain_of_chaos;

pub(crate) use cold_arrows::*;
pub(crate) use inferno::*;
pub(crate) use markers::*;
pub(crate) use rain_of_chaos::*;
