//! Generational storage. Its free list is saved, so a loaded game reuses slots in the same order.

use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// Names one object for ever: once that is gone, the id finds nothing.
#[derive(Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)", bound = "")]
pub struct Id<T> {
    slot: u32,
    generation: u32,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// Dense, and shared with earlier and later occupants of the slot.
    pub fn slot(self) -> usize {
        self.slot as usize
    }
}

impl<T> From<(u32, u32)> for Id<T> {
    fn from((slot, generation): (u32, u32)) -> Self {
        Self { slot, generation, kind: PhantomData }
    }
}

impl<T> From<Id<T>> for (u32, u32) {
    fn from(id: Id<T>) -> Self {
        (id.slot, id.generation)
    }
}

// Derives would demand the same traits of `T`.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Eq for Id<T> {}
impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        <(u32, u32)>::from(*self).hash(state);
    }
}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.slot, self.generation).cmp(&(other.slot, other.generation))
    }
}
impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}.{}", self.slot, self.generation)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Arena<T> {
    slots: Vec<(u32, Option<T>)>,
    free: Vec<u32>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }
}

impl<T> Arena<T> {
    pub(crate) fn insert(&mut self, value: T) -> Id<T> {
        if let Some(slot) = self.free.pop()
            && let Some((generation, place)) = self.slots.get_mut(slot as usize)
        {
            *place = Some(value);
            return (slot, *generation).into();
        }
        self.slots.push((0, Some(value)));
        (self.slots.len() as u32 - 1, 0).into()
    }

    pub(crate) fn remove(&mut self, id: Id<T>) -> Option<T> {
        self.get(id)?;
        let (generation, place) = &mut self.slots[id.slot()];
        *generation = generation.wrapping_add(1);
        self.free.push(id.slot);
        place.take()
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        let (generation, place) = self.slots.get(id.slot())?;
        place.as_ref().filter(|_| *generation == id.generation)
    }

    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        let (generation, place) = self.slots.get_mut(id.slot())?;
        place.as_mut().filter(|_| *generation == id.generation)
    }

    /// Whatever occupies a slot now.
    pub(crate) fn occupant(&self, slot: usize) -> Option<(Id<T>, &T)> {
        let (generation, place) = self.slots.get(slot)?;
        Some(((slot as u32, *generation).into(), place.as_ref()?))
    }

    /// In id order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..self.slots.len()).filter_map(|slot| self.occupant(slot))
    }

    pub fn len(&self) -> usize {
        self.slots.len().saturating_sub(self.free.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the free list names each empty slot once, and no other.
    pub(crate) fn is_sound(&self) -> bool {
        let mut free = self.free.clone();
        free.sort_unstable();
        (0..).zip(&self.slots).filter(|(_, (_, place))| place.is_none()).map(|(slot, _)| slot).eq(free)
    }

    /// Whether an id could have come from here, now or earlier.
    pub fn has_slot_of(&self, id: Id<T>) -> bool {
        id.slot() < self.slots.len()
    }

    /// Slots in use or free, times the size of one.
    pub fn bytes(&self) -> usize {
        self.slots.len() * size_of::<(u32, Option<T>)>()
    }
}
