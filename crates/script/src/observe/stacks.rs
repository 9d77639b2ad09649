//! Places in a script, and call stacks that are stored once however often they occur.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::Frame;
use crate::Scripts;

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

#[derive(Default)]
pub(super) struct Stacks {
    ids: HashMap<Vec<Site>, StackId, FxBuildHasher>,
    all: Vec<Vec<Site>>,
    scratch: Vec<Site>,
}

impl Stacks {
    pub fn intern(&mut self, innermost_first: impl Iterator<Item = Site>) -> StackId {
        self.scratch.clear();
        self.scratch.extend(innermost_first.take(MOST_FRAMES));
        *self.ids.entry_ref(self.scratch.as_slice()).or_insert_with(|| {
            self.all.push(self.scratch.clone());
            StackId(self.all.len() as u32 - 1)
        })
    }
}

impl Scripts {
    /// Innermost first.
    pub fn frames_of(&self, StackId(id): StackId) -> Vec<Frame> {
        let sites = self.observer().and_then(|observer| observer.stacks.all.get(id as usize));
        sites.into_iter().flatten().map(|&site| self.frame_at(site)).collect()
    }
}
