//! Abilities of creeps, mercenaries and tavern heroes, and those that every race shares.

mod cold_arrows;
mod inferno;
mod markers;
mod pocket_factory;
mod rain_of_chaos;
mod repair;
mod self_destruct;
mod stealth;
mod storm_earth_and_fire;

pub(crate) use cold_arrows::*;
pub(crate) use inferno::*;
pub(crate) use markers::*;
pub(crate) use pocket_factory::*;
pub(crate) use rain_of_chaos::*;
pub(crate) use repair::*;
pub(crate) use self_destruct::*;
pub(crate) use stealth::*;
pub(crate) use storm_earth_and_fire::*;
