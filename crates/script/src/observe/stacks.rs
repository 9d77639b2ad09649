//! Places in a script, and call stacks that are stored once however often they occur.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::{Frame, Observer, Origin};
use crate::Scripts;
use crate::threads::Thread;

/// Deeper frames are left out, so that recursion does not make every stack a new one.
const MOST_FRAMES: usize = 24;

/// A line of a function. [`Scripts::frame_at`] names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub function: u32,
    pub line: u32,
}

/// Means something only to the game that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StackId(u32);

/// The calls of a native whose stacks begin with these sites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muted {
    pub native: &'static str,
    pub innermost: Vec<Site>,
}

struct Stack {
    sites: Vec<Site>,
    has_own_frame: bool,
    /// Named at once in Lua, where code that a script has loaded may be gone by the end.
    frames: Option<Vec<Frame>>,
}

#[derive(Default)]
pub(super) struct Stacks {
    ids: HashMap<Vec<Site>, StackId, FxBuildHasher>,
    all: Vec<Stack>,
    scratch: Vec<Site>,
}

impl Stacks {
    /// Adds a thread's calls to those gathered so far.
    fn extend_and_intern(&mut self, scripts: &Scripts, thread: Thread) -> StackId {
        let room = MOST_FRAMES - self.scratch.len();
        self.scratch.extend(scripts.standpoints(thread).map(|at| at.site).take(room));
        *self.ids.entry_ref(self.scratch.as_slice()).or_insert_with(|| {
            let frames: Vec<_> = self.scratch.iter().map(|&site| scripts.frame_at(site)).collect();
            self.all.push(Stack {
                sites: self.scratch.clone(),
                has_own_frame: frames.iter().any(|frame| frame.origin == Origin::User),
                frames: scripts.is_lua().then_some(frames),
            });
            StackId(self.all.len() as u32 - 1)
        })
    }
}

impl Observer {
    /// Of the innermost running thread. That of a helper's own callback goes on into the thread that runs it.
    pub(super) fn stack_of(&mut self, scripts: &Scripts, thread: Thread) -> StackId {
        self.stacks.scratch.clear();
        let mut stack = self.stacks.extend_and_intern(scripts, thread);
        for (run, &outer) in self.running.iter().rev().zip(scripts.running.iter().rev().skip(1)) {
            if !run.is_callback || self.stacks.all[stack.0 as usize].has_own_frame {
                break;
            }
            stack = self.stacks.extend_and_intern(scripts, outer);
        }
        stack
    }

    pub(super) fn is_muted(&mut self, scripts: &Scripts, native: &str, thread: Thread) -> bool {
        if !self.muted().iter().any(|call| call.native == native) {
            return false;
        }
        let StackId(id) = self.stack_of(scripts, thread);
        let sites = &self.stacks.all[id as usize].sites;
        self.muted().iter().any(|call| call.native == native && sites.starts_with(&call.innermost))
    }

    fn muted(&self) -> &[Muted] {
        self.client.as_ref().map_or(&[], |client| &client.muted)
    }
}

impl Scripts {
    fn stored_stack(&self, StackId(id): StackId) -> Option<&Stack> {
        self.observer()?.stacks.all.get(id as usize)
    }

    /// Innermost first.
    pub fn sites_of(&self, stack: StackId) -> &[Site] {
        self.stored_stack(stack).map_or(&[], |stack| &stack.sites)
    }

    /// Innermost first.
    pub fn frames_of(&self, stack: StackId) -> Vec<Frame> {
        let named = self.stored_stack(stack).and_then(|stack| stack.frames.clone());
        named.unwrap_or_else(|| self.sites_of(stack).iter().map(|&site| self.frame_at(site)).collect())
    }
}
