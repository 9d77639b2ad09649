//! The types of one kind of object.

use rustc_hash::FxHashMap;

use crate::Rawcode;
use crate::fields::Object;

#[derive(Clone, Debug)]
pub struct Catalog<T> {
    /// Hashed, since the simulation looks types up in every step. Its order must never show.
    pub(crate) known: FxHashMap<Rawcode, T>,
    /// The keys of `known` in order, once loading has finished.
    pub(crate) ids: Vec<Rawcode>,
    /// Never empty.
    pub(crate) generics: Vec<T>,
    /// Picks one of `generics` from the letters of an id.
    pub(crate) guess: fn(Rawcode) -> usize,
}

impl<T: Default> Default for Catalog<T> {
    fn default() -> Self {
        Self { known: FxHashMap::default(), ids: Vec::new(), generics: vec![T::default()], guess: |_| 0 }
    }
}

impl<T> Catalog<T> {
    /// The type, or if nothing defines it, the generic one that suits the letters of its id.
    pub fn get(&self, id: Rawcode) -> &T {
        self.find(id).unwrap_or_else(|| &self.generics[(self.guess)(id)])
    }

    pub fn find(&self, id: Rawcode) -> Option<&T> {
        self.known.get(&id)
    }

    /// In id order.
    pub fn iter(&self) -> impl Iterator<Item = (Rawcode, &T)> {
        self.ids.iter().filter_map(|&id| Some((id, self.find(id)?)))
    }

    /// The type to change, which starts as a generic one if the id is new.
    pub(crate) fn define(&mut self, id: Rawcode) -> &mut T
    where
        T: Object,
    {
        self.known.entry(id).or_insert_with(|| {
            let mut object = self.generics[(self.guess)(id)].clone();
            *object.origin().0 = id;
            object
        })
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.known.values_mut().chain(&mut self.generics)
    }
}
