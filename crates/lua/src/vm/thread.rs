//! A coroutine: its values, and its calls in progress.

use serde::{Deserialize, Serialize};

use super::Vm;
use crate::Value;
use crate::limits::MAX_STACK_VALUES;
use crate::table::BYTES_PER_VALUE;

/// Every call sees this many registers, so that using one needs no check.
pub(super) const WINDOW: usize = 256;
const SPARE_VALUES: usize = 32;

/// What becomes of a call's results.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Then {
    /// This many take the place of the function and its arguments.
    Keep(u8),
    /// The first goes to this register.
    Store(u8),
    /// The caller's test jumps if the truth of the first is this.
    Jump(bool),
    /// They are also the results of the frame below, or of the coroutine.
    Up,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Activity {
    Lua,
    Native,
    Pcall,
    /// Its handler is where its function was.
    Xpcall,
    Handling,
    Resuming,
    ResumingWrapped,
    Yielding,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct CallFrame {
    pub closure: u32,
    pub pc: u32,
    /// Where its registers start; or, outside Lua, where its arguments end.
    pub base: u32,
    /// Where the function was called.
    pub function: u32,
    pub then: Then,
    pub activity: Activity,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Status {
    #[default]
    Dead,
    Fresh,
    Suspended,
    /// Running, or waiting for a native or for a coroutine that it resumed.
    Active,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Thread {
    /// Stale values are saved too, because the collector may see them.
    #[serde(with = "crate::packed")]
    pub stack: Vec<Value>,
    pub frames: Vec<CallFrame>,
    /// The end of a list of unknown length, until the next instruction uses it.
    pub top: u32,
    pub status: Status,
    pub resumer: Option<u32>,
    /// How many resumers there are.
    pub depth: u8,
    /// Whether it belongs to the host.
    pub is_root: bool,
    /// For a root: the coroutine to go on with.
    pub innermost: u32,
    /// Whether a script has had it as a value. If not, it is freed as soon as it ends.
    pub has_escaped: bool,
    /// The pending native's result, or its error.
    pub reply: Option<Value>,
    pub is_failing: bool,
}

impl Thread {
    pub fn bytes(&self) -> usize {
        128 + self.stack.len() * BYTES_PER_VALUE
    }

    #[inline]
    pub fn get(&self, slot: u32) -> Value {
        self.stack.get(slot as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn set(&mut self, slot: u32, value: Value) {
        if let Some(slot) = self.stack.get_mut(slot as usize) {
            *slot = value;
        }
    }

    #[inline]
    pub fn values(&self, first: u32, count: u32) -> &[Value] {
        self.stack.get(first as usize..first as usize + count as usize).unwrap_or_default()
    }

    #[inline]
    pub fn wait(&mut self, activity: Activity, function: u32, arguments: u32, then: Then) {
        self.frames.push(CallFrame {
            closure: 0,
            pc: 0,
            base: function + 1 + arguments,
            function,
            then,
            activity,
        });
    }
}

impl Vm {
    #[inline]
    pub(super) fn thread(&self) -> &Thread {
        &self.threads[self.current]
    }

    #[inline]
    pub(super) fn thread_mut(&mut self) -> &mut Thread {
        &mut self.threads[self.current]
    }

    pub(super) fn new_thread(&mut self, function: Value) -> u32 {
        let id = self.threads.reserve();
        let thread = &mut self.threads[id];
        thread.stack.clear();
        thread.stack.push(function);
        thread.status = Status::Fresh;
        self.heap.bytes += thread.bytes();
        id
    }

    /// Makes room for a call at `end`, unless that would overflow the stack.
    #[inline]
    pub(super) fn reserve(&mut self, end: usize) -> bool {
        let stack = &mut self.threads[self.current].stack;
        if stack.len() >= end + WINDOW {
            return true;
        }
        if end > MAX_STACK_VALUES {
            return false;
        }
        let size = (2 * end).min(MAX_STACK_VALUES) + SPARE_VALUES + WINDOW;
        self.heap.bytes += (size - stack.len()) * BYTES_PER_VALUE;
        stack.resize(size, Value::NIL);
        true
    }

    /// Returns the coroutine that had resumed it.
    pub(super) fn end_thread(&mut self, id: u32) -> Option<u32> {
        let thread = &mut self.threads[id];
        let (is_free, bytes) = (thread.is_root && !thread.has_escaped, thread.bytes());
        let Thread { mut stack, mut frames, resumer, .. } = std::mem::take(thread);
        if is_free && stack.len() < 4 * WINDOW {
            stack.clear();
            frames.clear();
            (thread.stack, thread.frames) = (stack, frames);
        }
        if is_free {
            self.threads.free.push(id);
            self.heap.bytes = self.heap.bytes.saturating_sub(bytes);
        }
        resumer
    }
}
