//! What a run has shown and what has gone wrong in it. This is output, not state.

use std::collections::BTreeSet;

use muster_jass::{Frame, Origin};

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Shown to the local player, without colour codes.
    pub messages: Vec<String>,
    /// Each distinct fault once.
    pub faults: Vec<Finding>,
    pub unmodelled_natives: BTreeSet<String>,
    pub failed_assertions: Vec<Finding>,
    /// Why the run cannot go on.
    pub exhausted: Option<String>,
    pub(crate) watched: Watched,
}

#[derive(Clone, Debug, Default)]
pub enum Watched {
    #[default]
    Running,
    Returned,
    Faulted(Finding),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: &'static str,
    pub message: String,
    pub file: String,
    pub line: u32,
    /// Function names, innermost first.
    pub stack: Vec<String>,
    /// The same calls, with their places.
    pub frames: Vec<Frame>,
    pub count: u64,
}

impl Finding {
    /// Points at the map's own innermost line, since that is what its maker can change.
    pub(crate) fn new(kind: &'static str, message: String, stack: Vec<Frame>) -> Self {
        let site = stack.iter().find(|frame| frame.origin == Origin::User).or(stack.first());
        let (file, line) = site.map(|frame| (frame.file.clone(), frame.line)).unwrap_or_default();
        Self {
            kind,
            message,
            file,
            line,
            stack: stack.iter().map(|frame| frame.function.clone()).collect(),
            frames: stack,
            count: 1,
        }
    }

    pub(crate) fn add_to(self, findings: &mut Vec<Self>) {
        let key = (self.line, self.kind, &self.file, &self.message);
        match findings.iter_mut().find(|known| (known.line, known.kind, &known.file, &known.message) == key) {
            Some(known) => known.count += 1,
            None => findings.push(self),
        }
    }
}
