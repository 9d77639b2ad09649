//! Abilities of creeps, mercenaries and tavern heroes, and those that every race shares.

mod channel;
mod cold_arrows;
mod engineering;
mod harvest;
mod inferno;
mod markers;
mod pocket_factory;
mod rain_of_chaos;
mod repair;
mod self_destruct;
mod stealth;
mod storm_earth_and_fire;
mod transport;
mod wander;

pub(crate) use channel::*;
pub(crate) use cold_arrows::*;
pub(crate) use engineering::*;
pub(crate) use harvest::*;
pub(crate) use inferno::*;
pub(crate) use markers::*;
pub(crate) use pocket_factory::*;
pub(crate) use rain_of_chaos::*;
pub(crate) use repair::*;
pub(crate) use self_destruct::*;
pub(crate) use stealth::*;
pub(crate) use storm_earth_and_fire::*;
pub(crate) use transport::*;
pub(crate) use wander::*;
