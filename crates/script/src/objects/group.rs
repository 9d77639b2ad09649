//! Sets of units.

use std::collections::VecDeque;

use muster_sim::{UnitId, World};
use serde::{Deserialize, Serialize};

use crate::collect::Trace;

/// Kept in id order. A queue, because scripts usually empty a group from the front.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Group(VecDeque<UnitId>);

impl Trace for Group {}

impl Group {
    /// False if it was there already.
    pub fn add(&mut self, unit: UnitId) -> bool {
        self.0.binary_search(&unit).map_err(|place| self.0.insert(place, unit)).is_err()
    }

    /// False if it was not there.
    pub fn remove(&mut self, unit: UnitId) -> bool {
        self.0.binary_search(&unit).map(|place| self.0.remove(place)).is_ok()
    }

    pub fn contains(&self, unit: UnitId) -> bool {
        self.0.binary_search(&unit).is_ok()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Includes units that have left the game since they were added.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Includes units that have left the game since they were added.
    pub fn get(&self, index: usize) -> Option<UnitId> {
        self.0.get(index).copied()
    }

    /// Those that are still in the game.
    pub fn members<'a>(&'a self, world: &'a World) -> impl Iterator<Item = UnitId> + 'a {
        self.0.iter().copied().filter(|&id| world.units.get(id).is_some_and(|unit| !unit.is_removed()))
    }

    pub fn drop_departed(&mut self, world: &World) {
        self.0.retain(|&id| world.units.get(id).is_some());
    }
}
