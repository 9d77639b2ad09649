//! Numbered objects. The free list is saved, so numbers are reused in the same order after a reload.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A free slot holds an empty object, so every number in range is safe to use.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Arena<T> {
    pub slots: Vec<T>,
    #[serde(with = "crate::packed")]
    pub free: Vec<u32>,
}

impl<T: Default> Arena<T> {
    #[inline]
    pub fn insert(&mut self, object: T) -> u32 {
        let id = self.reserve();
        self[id] = object;
        id
    }

    /// A slot as its last user left it.
    #[inline]
    pub fn reserve(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.slots.push(T::default());
            self.slots.len() as u32 - 1
        })
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Empties the slots that are not marked. The lowest is reused first.
    pub fn sweep(&mut self, marked: &[bool]) {
        self.slots.truncate(marked.iter().rposition(|&is_marked| is_marked).map_or(0, |last| last + 1));
        self.free.clear();
        for (index, slot) in self.slots.iter_mut().enumerate().rev().filter(|&(index, _)| !marked[index]) {
            *slot = T::default();
            self.free.push(index as u32);
        }
    }

    pub fn is_sound(&self) -> bool {
        self.free.iter().all(|&id| (id as usize) < self.slots.len())
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: u32) -> &T {
        &self.slots[id as usize]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: u32) -> &mut T {
        &mut self.slots[id as usize]
    }
}
