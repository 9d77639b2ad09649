//! All that the observer asks of the script's VM.

use std::hash::BuildHasher;

use muster_jass::{FunctionId, ThreadId, Word};
use rustc_hash::FxBuildHasher;

use super::moments::{Deed, Standpoint};
use super::{Frame, Site, Tracing};
use crate::Scripts;

fn standpoint(at: muster_jass::Position) -> Standpoint {
    Standpoint {
        calls: at.depth,
        site: Site { function: at.function.0, line: at.line },
        position: at.instruction,
    }
}

fn deed(deed: muster_jass::Deed) -> Deed {
    use muster_jass::{Deed as Jass, Variable};
    let place = |variable| match variable {
        Variable::Local(function, slot) => FxBuildHasher.hash_one(("local", function, slot)),
        Variable::Global(global, index) => FxBuildHasher.hash_one(("global", global, index)),
    };
    match deed {
        Jass::Line => Deed::Line,
        Jass::Call => Deed::Call,
        Jass::Return(value) => Deed::Return { value },
        Jass::Read(variable, value) => Deed::Read { place: place(variable), value },
        Jass::Write(variable, value) => Deed::Write { place: place(variable), value },
    }
}

impl Scripts {
    pub fn frame_at(&self, site: Site) -> Frame {
        let (program, function) = (self.program(), FunctionId(site.function));
        let (info, (file, _)) = (program.function_info(function), program.function_location(function));
        Frame { function: info.name.clone(), file: file.to_owned(), line: site.line, origin: info.origin }
    }

    /// Where a function is declared.
    pub fn declaration(&self, function: u32) -> Frame {
        self.frame_at(Site { function, line: self.program().function_location(FunctionId(function)).1 })
    }

    /// Every line that holds a statement, in the library too.
    pub fn statement_sites(&self) -> Vec<Site> {
        let program = self.program();
        let lines =
            |(id, _): (FunctionId, _)| program.lines(id).map(move |line| Site { function: id.0, line });
        program.functions().flat_map(lines).collect()
    }

    /// The operations of all threads together, which only ever grows.
    pub(super) fn ops_run(&self) -> u64 {
        self.vm.ops_run()
    }

    pub(super) fn trace(&mut self, tracing: Tracing) {
        self.vm.set_tracing(tracing);
    }

    /// Innermost first.
    pub(super) fn standpoints(&self, thread: ThreadId) -> impl Iterator<Item = Standpoint> {
        self.vm.positions(thread).map(standpoint)
    }

    /// The arguments of the native that the thread waits for, and perhaps more words.
    pub(super) fn arguments(&self, thread: ThreadId) -> &[Word] {
        self.vm.args(thread)
    }

    /// The same on every client for the same function.
    pub(super) fn code_identity(&self, code: Word) -> u64 {
        code.into()
    }

    /// What the running thread has done since the last call.
    pub(super) fn drain_deeds(&mut self) -> impl Iterator<Item = (Standpoint, Deed)> {
        self.vm.drain_events().map(|event| (standpoint(event.at), deed(event.deed)))
    }

    /// Moves the VM's counts of calls, operations and lines to the observer.
    pub(super) fn gather_counts(&mut self) {
        let Some(observer) = &mut self.observer else { return };
        for (function, cost) in self.vm.take_costs() {
            let total = observer.costs.functions.entry(function.0).or_default();
            (total.calls, total.ops) = (total.calls + cost.calls, total.ops + cost.ops);
        }
        for ((function, line), count) in self.vm.take_line_counts() {
            *observer.line_counts.entry(Site { function: function.0, line }).or_default() += count;
        }
    }

    /// Whether the script can turn an integer back into a handle.
    pub(super) fn forges_handles(&self) -> bool {
        self.program().casts_handles()
    }

    /// Every word in the script's own memory that may be a handle.
    pub(super) fn for_each_held_word(&self, mut visit: impl FnMut(Word)) {
        self.vm.for_each_handle(&mut visit);
        if self.forges_handles() {
            self.vm.for_each_integer(visit);
        }
    }
}
