//! All that the observer asks of the script's VM, in either language.

use std::hash::BuildHasher;

use muster_jass::{FunctionId, Word};
use rustc_hash::FxBuildHasher;

use super::moments::{Deed, Standpoint};
use super::{Frame, Origin, Site, Tracing};
use crate::threads::Thread;
use crate::{Callback, Scripts, lua};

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

fn lua_standpoint(at: muster_lua::Position) -> Standpoint {
    Standpoint {
        calls: at.depth,
        site: Site { function: at.function, line: at.line },
        position: at.instruction,
    }
}

fn lua_deed(deed: muster_lua::Deed) -> Deed {
    use muster_lua::Deed as Lua;
    match deed {
        Lua::Statement => Deed::Line,
        Lua::Call => Deed::Call,
        Lua::Return { value } => Deed::Return { value },
        Lua::Read { place, value } => Deed::Read { place, value },
        Lua::Write { place, value } => Deed::Write { place, value },
    }
}

impl Scripts {
    pub fn frame_at(&self, site: Site) -> Frame {
        Frame { line: site.line, ..self.declaration(site.function) }
    }

    /// Where a function is declared.
    pub fn declaration(&self, function: u32) -> Frame {
        if let Some(lua) = &self.lua {
            let unloaded = || Frame {
                function: "?".into(),
                file: "(unloaded chunk)".into(),
                line: 0,
                origin: Origin::Library,
            };
            return lua.vm.function(function).map_or_else(unloaded, lua::frame);
        }
        let (program, function) = (self.program(), FunctionId(function));
        let (info, (file, line)) = (program.function_info(function), program.function_location(function));
        Frame { function: info.name.clone(), file: file.to_owned(), line, origin: info.origin }
    }

    /// Every line that holds a statement, in the library too.
    pub fn statement_sites(&self) -> Vec<Site> {
        if let Some(lua) = &self.lua {
            return lua
                .vm
                .statement_lines()
                .into_iter()
                .map(|(function, line)| Site { function, line })
                .collect();
        }
        let program = self.program();
        let lines =
            |(id, _): (FunctionId, _)| program.lines(id).map(move |line| Site { function: id.0, line });
        program.functions().flat_map(lines).collect()
    }

    /// The operations of all threads together, which only ever grows.
    pub(super) fn ops_run(&self) -> u64 {
        self.lua.as_ref().map_or_else(|| self.vm.ops_run(), |lua| lua.vm.ops_run())
    }

    pub(super) fn trace(&mut self, tracing: Tracing) {
        match (&mut self.lua, tracing) {
            (None, _) => self.vm.set_tracing(tracing),
            (Some(lua), Tracing::Off) => lua.vm.set_tracing(muster_lua::Tracing::Off),
            (Some(lua), Tracing::Costs | Tracing::Lines) => lua.vm.set_tracing(muster_lua::Tracing::Counts),
            (Some(lua), Tracing::Values) => lua.vm.set_tracing(muster_lua::Tracing::Values),
        }
    }

    /// Gives a client its own order of `pairs`, moments of collection and clocks. Client 0 keeps the usual ones.
    pub(super) fn vary_language(&mut self, client: &super::Client) {
        let Some(lua) = self.lua.as_mut() else { return };
        client.steadied.iter().for_each(|&aspect| lua.vm.steady(aspect));
        if client.number > 0 {
            lua.vm.vary(muster_lua::Variation { seed: client.number as u64, moves_strings: true });
        }
    }

    /// Whether clients differ in any [`Aspect`](super::Aspect).
    pub fn is_lua(&self) -> bool {
        self.lua.is_some()
    }

    /// Adds what Lua holds, counting only the callbacks in `found`: one that holds its own lost timer is lost too.
    pub(super) fn list_lua_handles(&self, found: &mut crate::collect::Roots) {
        let Some(mut lua) = self.lua.clone() else { return };
        lua.release_functions(found, 0);
        let names: Vec<_> = self.program().handle_type_names().map(super::census::may_hold_object).collect();
        let held = lua.vm.collect(&|_| true).into_iter();
        held.filter(|it| names.get(usize::from(it.kind)) != Some(&false))
            .for_each(|it| found.raw(crate::values::Raw(it.id)));
    }

    /// Innermost first.
    pub(super) fn standpoints(&self, thread: Thread) -> impl Iterator<Item = Standpoint> {
        let (jass, lua) = match thread {
            Thread::Jass(thread) => (Some(self.vm.positions(thread)), None),
            Thread::Lua(thread) => (None, self.lua.as_ref().map(|lua| lua.vm.positions(thread))),
        };
        jass.into_iter().flatten().map(standpoint).chain(lua.into_iter().flatten().map(lua_standpoint))
    }

    /// The arguments of the native that the thread waits for, and perhaps more words.
    pub(super) fn arguments(&self, thread: Thread) -> &[Word] {
        match thread {
            Thread::Jass(thread) => self.vm.args(thread),
            Thread::Lua(_) => self.lua.as_ref().map_or(&[], |lua| &lua.arguments),
        }
    }

    /// The same on every client for the same function.
    pub(super) fn code_identity(&self, code: Word) -> u64 {
        let Some(lua) = &self.lua else { return code.into() };
        let definition = lua.vm.code_of(lua.function(Callback(code))).and_then(|id| lua.vm.function(id));
        FxBuildHasher.hash_one(definition.map(|it| (it.file, it.line, it.function)))
    }

    /// What the running thread has done since the last call.
    pub(super) fn drain_deeds(&mut self) -> impl Iterator<Item = (Standpoint, Deed)> {
        let lua = self.lua.iter_mut().flat_map(|lua| lua.vm.drain_events());
        let jass = self.vm.drain_events().map(|event| (standpoint(event.at), deed(event.deed)));
        jass.chain(lua.map(|event| (lua_standpoint(event.at), lua_deed(event.deed))))
    }

    /// Moves the VM's counts of calls, operations and lines to the observer.
    pub(super) fn gather_counts(&mut self) {
        let Some(observer) = &mut self.observer else { return };
        for muster_lua::Counts { function, calls, ops, lines } in
            self.lua.iter_mut().flat_map(|lua| lua.vm.take_counts())
        {
            let total = observer.costs.functions.entry(function).or_default();
            (total.calls, total.ops) = (total.calls + calls, total.ops + ops);
            for (line, count) in lines {
                *observer.line_counts.entry(Site { function, line }).or_default() += count;
            }
        }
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
        self.vm.for_each_handle_of(super::census::may_hold_object, &mut visit);
        if self.forges_handles() {
            self.vm.for_each_integer(visit);
        }
    }
}
