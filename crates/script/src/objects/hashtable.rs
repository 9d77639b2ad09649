//! Values under two integer keys.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use muster_jass::Word;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::collect::{Roots, Trace};
use crate::values::{Raw, Text};

/// Each pair of keys holds one value of each kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Shelf {
    Integer,
    Real,
    Boolean,
    String,
    Handle,
}

const SHELVES: [Shelf; 5] = [Shelf::Integer, Shelf::Real, Shelf::Boolean, Shelf::String, Shelf::Handle];

/// One parent's values of one kind. Maps mostly count their child keys from zero, so those index an array.
#[derive(Default)]
struct Children {
    /// A bit for each element of `low` that holds a value.
    present: u32,
    low: Vec<Word>,
    others: HashMap<i32, Word, FxBuildHasher>,
}

/// The bit of a key that indexes the array.
#[inline]
fn low_bit(child: i32) -> Option<u32> {
    1_u32.checked_shl(child as u32)
}

impl Children {
    #[inline]
    fn get(&self, child: i32) -> Option<Word> {
        match low_bit(child) {
            Some(bit) => self.low.get(child as usize).filter(|_| self.present & bit != 0).copied(),
            None => self.others.get(&child).copied(),
        }
    }

    /// True if the entry is new.
    #[inline]
    fn insert(&mut self, child: i32, value: Word) -> bool {
        let Some(bit) = low_bit(child) else { return self.others.insert(child, value).is_none() };
        if self.low.len() <= child as usize {
            self.low.resize((child as usize + 1).next_power_of_two(), 0);
        }
        self.low[child as usize] = value;
        let is_new = self.present & bit == 0;
        self.present |= bit;
        is_new
    }

    fn remove(&mut self, child: i32) {
        match low_bit(child) {
            Some(bit) => self.present &= !bit,
            None => _ = self.others.remove(&child),
        }
    }

    fn len(&self) -> usize {
        self.present.count_ones() as usize + self.others.len()
    }

    fn iter(&self) -> impl Iterator<Item = (i32, Word)> {
        let low = (0..).zip(self.low.iter().copied()).filter(|(child, _)| self.present >> child & 1 != 0);
        low.chain(self.others.iter().map(|(&child, &value)| (child, value)))
    }
}

/// The hash order never shows: tracing does not depend on it, and saves are sorted.
#[derive(Default)]
pub(crate) struct Hashtable {
    /// By [`Shelf`], then by parent key.
    shelves: [HashMap<i32, Children, FxBuildHasher>; SHELVES.len()],
    len: usize,
}

impl Hashtable {
    #[inline(always)]
    pub fn load(&self, parent: i32, child: i32, shelf: Shelf) -> Option<Word> {
        self.shelves[shelf as usize].get(&parent)?.get(child)
    }

    /// True if the entry is new.
    #[inline]
    pub fn save(&mut self, parent: i32, child: i32, shelf: Shelf, value: Word) -> bool {
        let is_new = self.shelves[shelf as usize].entry(parent).or_default().insert(child, value);
        self.len += usize::from(is_new);
        is_new
    }

    pub fn remove(&mut self, parent: i32, child: i32, shelf: Shelf) {
        let parents = &mut self.shelves[shelf as usize];
        let Some(children) = parents.get_mut(&parent).filter(|it| it.get(child).is_some()) else { return };
        children.remove(child);
        self.len -= 1;
        if children.len() == 0 {
            parents.remove(&parent);
        }
    }

    pub fn flush(&mut self, parent: i32) {
        for parents in &mut self.shelves {
            self.len -= parents.remove(&parent).map_or(0, |children| children.len());
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Its memory, in entries. Each parent key on a shelf has a map of its own, and the first brings the map of maps.
    pub fn weight(&self) -> usize {
        let parents: usize = self.shelves.iter().map(HashMap::len).sum();
        self.len + 4 * parents + 6 * usize::from(self.len > 0)
    }

    pub fn integers(&self) -> impl Iterator<Item = Word> {
        self.entries().filter(|entry| entry.0 == Shelf::Integer).map(|entry| entry.3)
    }

    fn entries(&self) -> impl Iterator<Item = (Shelf, i32, i32, Word)> {
        SHELVES.into_iter().zip(&self.shelves).flat_map(|(shelf, parents)| {
            parents.iter().flat_map(move |(&parent, children)| {
                children.iter().map(move |(child, value)| (shelf, parent, child, value))
            })
        })
    }
}

impl Trace for Hashtable {
    fn trace(&self, roots: &mut Roots) {
        roots.passed_over(self.len);
        for (shelf, _, _, value) in self.entries() {
            match shelf {
                Shelf::Handle => roots.raw(Raw(value)),
                Shelf::String => roots.text(Text(value)),
                Shelf::Integer | Shelf::Real | Shelf::Boolean => {}
            }
        }
    }
}

type Saved = BTreeMap<Shelf, Vec<(i32, i32, Word)>>;

impl Serialize for Hashtable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut saved = Saved::new();
        for (shelf, parent, child, value) in self.entries() {
            saved.entry(shelf).or_default().push((parent, child, value));
        }
        saved.values_mut().for_each(|entries| entries.sort_unstable());
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hashtable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        for (shelf, entries) in Saved::deserialize(deserializer)? {
            entries
                .into_iter()
                .for_each(|(parent, child, value)| _ = table.save(parent, child, shelf, value));
        }
        Ok(table)
    }
}
