//! Values that differ by level.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

/// The stock levels, the last of which goes on for ever, and the single levels that a map changes.
/// A high level count therefore takes no room.
#[derive(Clone, Debug, PartialEq)]
pub struct Levels<T> {
    /// From level 1; never empty.
    stock: Vec<T>,
    changed: BTreeMap<i32, T>,
}

/// One level, and which layer writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Every stock level.
    All,
    /// Counted from zero.
    Stock(usize),
    /// Counted from one.
    Changed(i32),
}

impl Slot {
    /// Counted from zero.
    pub(crate) fn index(self) -> usize {
        match self {
            Self::All => 0,
            Self::Stock(index) => index,
            Self::Changed(level) => (level.max(1) - 1) as usize,
        }
    }
}

impl<T: Default> Default for Levels<T> {
    fn default() -> Self {
        Self { stock: vec![T::default()], changed: BTreeMap::new() }
    }
}

impl<T: Clone> Levels<T> {
    /// Counted from 1; anything lower is level 1.
    pub fn get(&self, level: i32) -> &T {
        let level = level.max(1);
        self.changed.get(&level).unwrap_or_else(|| &self.stock[(level as usize).min(self.stock.len()) - 1])
    }

    /// The levels that have values of their own, in order.
    pub fn iter(&self) -> impl Iterator<Item = (i32, &T)> {
        let last_stock = self.stock.len() as i32;
        let beyond = self.changed.keys().copied().filter(move |&level| level > last_stock);
        (1..=last_stock).chain(beyond).map(|level| (level, self.get(level)))
    }

    pub(crate) fn edit(&mut self, slot: Slot, mut change: impl FnMut(&mut T)) {
        match slot {
            Slot::All => self.stock.iter_mut().for_each(change),
            Slot::Stock(index) => {
                if index >= self.stock.len() {
                    self.stock.resize(index + 1, self.stock[self.stock.len() - 1].clone());
                }
                change(&mut self.stock[index]);
            }
            Slot::Changed(level) => {
                let mut values = self.get(level).clone();
                change(&mut values);
                self.changed.insert(level.max(1), values);
            }
        }
    }
}

impl<T: Clone + Serialize> Serialize for Levels<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(level, values)| (level.to_string(), values)))
    }
}
