//! Values under two integer keys.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use muster_jass::Word;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::collect::{Roots, Trace};
use crate::values::{Raw, Text};

/// Each pair of keys holds one value of each kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Shelf {
    Integer,
    Real,
    Boolean,
    String,
    Handle,
}

type Children = HashMap<(i32, Shelf), Word, FxBuildHasher>;

/// The hash order never shows: tracing does not depend on it, and saves are sorted.
#[derive(Default)]
pub(crate) struct Hashtable {
    parents: HashMap<i32, Children, FxBuildHasher>,
    len: usize,
}

impl Hashtable {
    #[inline]
    pub fn load(&self, parent: i32, child: i32, shelf: Shelf) -> Option<Word> {
        self.parents.get(&parent)?.get(&(child, shelf)).copied()
    }

    /// True if the entry is new.
    #[inline]
    pub fn save(&mut self, parent: i32, child: i32, shelf: Shelf, value: Word) -> bool {
        let is_new = self.parents.entry(parent).or_default().insert((child, shelf), value).is_none();
        self.len += usize::from(is_new);
        is_new
    }

    pub fn remove(&mut self, parent: i32, child: i32, shelf: Shelf) {
        let Some(children) = self.parents.get_mut(&parent) else { return };
        self.len -= usize::from(children.remove(&(child, shelf)).is_some());
        if children.is_empty() {
            self.parents.remove(&parent);
        }
    }

    pub fn flush(&mut self, parent: i32) {
        self.len -= self.parents.remove(&parent).map_or(0, |children| children.len());
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Its memory, in entries. Each parent key has a map of its own, and the first also brings the map of maps.
    pub fn weight(&self) -> usize {
        self.len + 4 * self.parents.len() + 6 * usize::from(self.len > 0)
    }

    pub fn integers(&self) -> impl Iterator<Item = Word> {
        self.entries().filter(|entry| entry.0 == Shelf::Integer).map(|entry| entry.3)
    }

    fn entries(&self) -> impl Iterator<Item = (Shelf, i32, i32, Word)> {
        self.parents.iter().flat_map(|(&parent, children)| {
            children.iter().map(move |(&(child, shelf), &value)| (shelf, parent, child, value))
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
