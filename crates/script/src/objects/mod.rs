//! The shared objects that only scripts know.

mod dialog;
mod fog_switch;
mod game_cache;
mod group;
mod hashtable;
mod pool;
mod region;
mod timer;
mod trigger;

pub(crate) use dialog::{Button, Dialog};
pub(crate) use fog_switch::FogSwitch;
pub(crate) use game_cache::{Cached, CachedHero, CachedType, CachedUnit, GameCache};
pub(crate) use group::Group;
pub(crate) use hashtable::{Hashtable, Shelf};
pub(crate) use pool::Pool;
pub(crate) use region::Region;
pub(crate) use timer::{SHORTEST_TIMEOUT, Timer};
pub(crate) use trigger::{Action, BoolExpr, Condition, Trigger};

pub(crate) use crate::listeners::Registration;
