//! Threads, and the pool that reuses their stacks.

use serde::{Deserialize, Serialize};

use super::memory::Heap;
use crate::optimise::NARROW_WINDOW;
use crate::optimise::op::Register;
use crate::{FunctionId, Word};

/// A stack that grew beyond this many words is not kept for the next thread.
const MAX_POOLED_WORDS: usize = 4096;

/// Names a thread until it ends, and nothing afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThreadId(pub(super) u32, pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Free,
    /// Spawned and not yet resumed. The arguments are at the bottom of the stack.
    New(FunctionId),
    /// Just after a `Native` or `Stored` op.
    Suspended,
}

/// A call in progress, as its caller needs it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Caller {
    pub pc: u32,
    pub base: u32,
    pub result: Register,
}

#[derive(Clone, Debug)]
pub(super) struct Thread {
    pub generation: u32,
    pub state: State,
    /// Always reaches a whole window beyond `base`.
    pub stack: Vec<Word>,
    pub callers: Vec<Caller>,
    pub arrays: Vec<Vec<Word>>,
    /// The next op.
    pub pc: u32,
    pub base: u32,
    pub wide: bool,
    /// Where on the stack the pending native's arguments start. The heap counts the words below.
    pub arguments: u32,
    /// The pending native's result, and where on the stack it goes.
    pub result: Word,
    pub result_slot: u32,
    pub ops: i64,
}

impl Thread {
    /// What the heap is charged for any live thread.
    pub const OVERHEAD_WORDS: usize = NARROW_WINDOW;

    pub fn free(generation: u32) -> Self {
        Self {
            generation,
            state: State::Free,
            stack: Vec::new(),
            callers: Vec::new(),
            arrays: Vec::new(),
            pc: 0,
            base: 0,
            wide: false,
            arguments: 0,
            result: 0,
            result_slot: 0,
            ops: 0,
        }
    }

    #[inline]
    pub fn reserve(&mut self, words: usize) {
        if self.stack.len() < words {
            self.stack.resize(words, 0);
        }
    }

    /// The op at which each frame stands and where its slots start, outermost first.
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let callers = self.callers.iter().map(|caller| (caller.pc, caller.base));
        callers.chain([(self.pc, self.base)]).map(|(next, base)| (next as usize - 1, base as usize))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Threads {
    pub slots: Vec<Thread>,
    /// Saved, since it decides the ids of later threads.
    pub free: Vec<u32>,
}

impl Threads {
    #[inline]
    pub fn get(&self, ThreadId(index, generation): ThreadId) -> Option<&Thread> {
        self.slots.get(index as usize).filter(|it| it.generation == generation && it.state != State::Free)
    }

    #[inline]
    pub fn get_mut(&mut self, ThreadId(index, generation): ThreadId) -> Option<&mut Thread> {
        self.slots.get_mut(index as usize).filter(|it| it.generation == generation && it.state != State::Free)
    }

    #[inline]
    pub fn allocate(&mut self, function: FunctionId, heap: &mut Heap) -> (ThreadId, &mut Thread) {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Thread::free(0));
            self.slots.len() as u32 - 1
        });
        heap.words += Thread::OVERHEAD_WORDS;
        let thread = &mut self.slots[index as usize];
        thread.state = State::New(function);
        (ThreadId(index, thread.generation), thread)
    }

    #[inline]
    pub fn release(&mut self, id: ThreadId, heap: &mut Heap) {
        let Some(thread) = self.get_mut(id) else { return };
        heap.words -= Thread::OVERHEAD_WORDS + thread.arguments as usize;
        if !thread.arrays.is_empty() {
            heap.close_arrays(&mut thread.arrays, 0);
        }
        if thread.stack.len() > MAX_POOLED_WORDS {
            thread.stack = Vec::new();
        }
        thread.callers.clear();
        thread.generation = thread.generation.wrapping_add(1);
        (thread.state, thread.wide) = (State::Free, false);
        (thread.base, thread.arguments, thread.result, thread.ops) = (0, 0, 0, 0);
        self.free.push(id.0);
    }
}
