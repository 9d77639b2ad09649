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
        self.slot == other.slot && self.generation == other.generation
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

/// Each variant starts with its generation. The layout is fixed so that checking an id reads the same
/// cache line as the object's first fields.
#[derive(Serialize, Deserialize)]
#[repr(u8, align(64))]
enum Slot<T> {
    Free(u32),
    Taken(u32, T),
}

#[derive(Serialize, Deserialize)]
pub struct Arena<T> {
    slots: Vec<Slot<T>>,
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
            && let Some(&Slot::Free(generation)) = self.slots.get(slot as usize)
        {
            self.slots[slot as usize] = Slot::Taken(generation, value);
            return (slot, generation).into();
        }
        self.slots.push(Slot::Taken(0, value));
        (self.slots.len() as u32 - 1, 0).into()
    }

    pub(crate) fn remove(&mut self, id: Id<T>) -> Option<T> {
        self.get(id)?;
        self.free.push(id.slot);
        match std::mem::replace(&mut self.slots[id.slot()], Slot::Free(id.generation.wrapping_add(1))) {
            Slot::Taken(_, value) => Some(value),
            Slot::Free(_) => None,
        }
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        match self.slots.get(id.slot())? {
            Slot::Taken(generation, value) if *generation == id.generation => Some(value),
            _ => None,
        }
    }

    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        match self.slots.get_mut(id.slot())? {
            Slot::Taken(generation, value) if *generation == id.generation => Some(value),
            _ => None,
        }
    }

    /// Whatever occupies a slot now.
    pub(crate) fn occupant(&self, slot: usize) -> Option<(Id<T>, &T)> {
        let Slot::Taken(generation, value) = self.slots.get(slot)? else { return None };
        Some(((slot as u32, *generation).into(), value))
    }

    /// Prefetches some of the bytes of a slot's occupant.
    #[inline]
    pub(crate) fn request(&self, slot: usize, bytes: std::ops::Range<usize>) {
        // The tag and the generation come first.
        const HEADER: usize = 8;
        if let Some(slot) = self.slots.get(slot) {
            crate::prefetch::request(slot, HEADER + bytes.start..HEADER + bytes.end);
        }
    }

    /// In id order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..self.slots.len()).filter_map(|slot| self.occupant(slot))
    }

    /// In id order.
    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots
            .iter_mut()
            .filter_map(|slot| if let Slot::Taken(_, value) = slot { Some(value) } else { None })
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
        (0..).zip(&self.slots).filter(|(_, it)| matches!(it, Slot::Free(_))).map(|(slot, _)| slot).eq(free)
    }

    /// Whether an id could have come from here, now or earlier.
    pub fn has_slot_of(&self, id: Id<T>) -> bool {
        id.slot() < self.slots.len()
    }

    /// Slots in use or free, times the size of one.
    pub fn bytes(&self) -> usize {
        self.slots.len() * size_of::<Slot<T>>()
    }
}
