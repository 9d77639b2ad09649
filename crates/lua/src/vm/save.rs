//! Saving and loading. Most references are checked as they are used; the rest are checked here.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::thread::{Thread, WINDOW};
use super::{UNLIMITED, Vm};
use crate::limits::MAX_STACK_VALUES;
use crate::strings::PERMANENT_STRINGS;

impl Serialize for Vm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Vm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut vm = Self::deserialize(deserializer)?;
        if !vm.is_sound() {
            return Err(D::Error::custom("the Lua state is damaged"));
        }
        vm.fuel = UNLIMITED;
        vm.heap.strings.rebuild_lookup();
        vm.heap.tables.slots.iter_mut().for_each(|table| table.rebuild_index());
        let anchors = (0..).zip(&vm.anchors.slots).filter(|(_, value)| !value.is_nil());
        vm.anchor_ids = anchors.map(|(id, &value)| (value, id)).collect();
        Ok(vm)
    }
}

impl Vm {
    fn is_sound(&self) -> bool {
        let (heap, functions) = (&self.heap, &self.functions);
        [heap.strings.arena.is_sound(), heap.tables.is_sound(), heap.cells.is_sound()].iter().all(|&it| it)
            && [functions.closures.is_sound(), functions.prototypes.is_sound()].iter().all(|&it| it)
            && [self.threads.is_sound(), self.anchors.is_sound()].iter().all(|&it| it)
            && heap.strings.arena.len() >= PERMANENT_STRINGS
            && heap.bytes.max(heap.strings.bytes) < usize::MAX / 16
            && self.threads.slots.iter().all(|thread| self.is_sound_thread(thread))
            && self
                .threads
                .free
                .iter()
                .all(|&id| self.threads[id].frames.is_empty() && !self.threads[id].is_root)
            && (0..)
                .zip(&self.threads.slots)
                .all(|(id, thread)| !thread.is_root || self.chain(thread.innermost).last() == Some(id))
    }

    fn is_sound_thread(&self, thread: &Thread) -> bool {
        let size = thread.stack.len();
        let is_thread = |id: u32| (id as usize) < self.threads.len();
        size <= MAX_STACK_VALUES + 2 * WINDOW
            && thread.top as usize <= size
            && thread.resumer.is_none_or(|id| is_thread(id) && !thread.is_root)
            && (!thread.is_root || is_thread(thread.innermost))
            && thread.frames.iter().all(|frame| frame.function < frame.base && frame.base as usize <= size)
    }
}
