//! Lua games. The natives are those of JASS games, and the library is translated from JASS.
//!
//! Such a game keeps a JASS VM that never runs: it declares the natives, and holds the strings that they
//! take and return.

mod program;
mod run;
mod values;

use muster_jass::{Fault, FaultKind, Frame, GlobalId, Origin, Program, Word};
use muster_lua::{Value, Vm};
use serde::{Deserialize, Serialize};

pub use self::program::LuaProgram;
use self::values::Kinds;
use crate::collect::Roots;
use crate::values::{Callback, Raw};
use crate::{Env, Scripts};

/// Functions are released when this many more have been given to natives, at the least.
const LEAST_NEW_ANCHORS: usize = 256;
/// Marking this much of the heap costs about as much as tracing one reference.
const BYTES_PER_REFERENCE: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lua {
    pub vm: Vm,
    /// The numbers in the `globals` table, by [`GlobalId`].
    variables: Vec<(Vec<u8>, f32)>,
    /// The anchor of the function that runs a test and reports its end.
    watcher: u32,
    /// The anchors of the chunks that have still to run.
    library: Vec<u32>,
    chunks: Vec<u32>,
    release_at: usize,
    #[serde(skip)]
    kinds: Kinds,
    /// Of the native that is about to run.
    #[serde(skip)]
    pub arguments: Vec<Word>,
}

impl Lua {
    pub fn derive(&mut self, program: &Program, heap_limit: usize) {
        self.kinds = Kinds::of(program);
        self.vm.set_heap_limit(heap_limit);
    }

    pub fn callback(&mut self, function: Value) -> Callback {
        Callback(self.vm.anchor(function) + 1)
    }

    pub fn function(&self, Callback(word): Callback) -> Value {
        self.vm.anchored(word.wrapping_sub(1))
    }

    /// Adds the variable if it is new.
    pub fn variable_named(&mut self, name: &[u8]) -> GlobalId {
        let known = self.variables.iter().position(|(known, _)| known == name);
        GlobalId(known.unwrap_or_else(|| {
            self.variables.push((name.to_vec(), 0.0));
            self.variables.len() - 1
        }) as u32)
    }

    pub fn variable(&self, GlobalId(id): GlobalId) -> Option<f32> {
        self.variables.get(id as usize).map(|&(_, value)| value)
    }

    pub fn is_release_due(&self) -> bool {
        self.vm.anchor_count() >= self.release_at.max(LEAST_NEW_ANCHORS)
    }

    /// Lets go of the functions that no timer, trigger or expression holds any more.
    pub fn release_functions(&mut self, roots: &Roots, handles: usize) {
        self.vm.retain_anchors(|id| id == self.watcher || roots.holds_callback(Callback(id + 1)));
        self.release_at = 2 * self.vm.anchor_count() + handles / 8;
    }
}

pub(crate) fn frame(muster_lua::Frame { function, file, line, origin }: muster_lua::Frame) -> Frame {
    Frame {
        function,
        file,
        line,
        origin: if origin == muster_lua::Origin::User { Origin::User } else { Origin::Library },
    }
}

pub(crate) fn fault(muster_lua::Fault { kind, message, stack }: muster_lua::Fault) -> Fault {
    let kind = match kind {
        muster_lua::FaultKind::Error => FaultKind::Error,
        muster_lua::FaultKind::Budget => FaultKind::Budget,
        muster_lua::FaultKind::Heap => FaultKind::Heap,
    };
    Fault { kind, message, stack: stack.into_iter().map(frame).collect() }
}

impl Scripts {
    /// The global Lua functions whose names start with `prefix`, and where they are defined.
    pub fn lua_functions(&self, prefix: &str) -> Vec<(String, Frame)> {
        let Some(Lua { vm, .. }) = self.lua.as_deref() else { return Vec::new() };
        let describe = |(name, function)| {
            let name = str::from_utf8(vm.bytes(name)?).ok().filter(|name| name.starts_with(prefix))?;
            Some((name.to_owned(), frame(vm.function(vm.code_of(function)?)?)))
        };
        vm.entries(vm.globals()).filter_map(describe).collect()
    }

    /// Whether the engine gives the same expression for each use of this function. The original does in JASS
    /// only; our helpers rely on it in both languages.
    pub(crate) fn shares_expression_of(&self, callback: Callback) -> bool {
        self.lua
            .as_ref()
            .is_none_or(|lua| lua.vm.origin_of(lua.function(callback)) == Some(muster_lua::Origin::Library))
    }
}

impl Env<'_> {
    /// Constants, and objects that only one client has, are not among the shared handles.
    fn exists(&self, handle: muster_lua::Handle) -> bool {
        self.scripts.handles.get(handle.id).is_none() || self.is_live(handle.id)
    }

    /// Adds the handles that Lua holds. Weak tables lose those whose numbers may now be used again.
    pub(crate) fn collect_lua(&mut self, roots: &mut Roots) {
        let Some(mut lua) = self.scripts.lua.take() else { return };
        lua.vm
            .collect(&|handle| self.exists(handle))
            .into_iter()
            .for_each(|handle| roots.raw(Raw(handle.id)));
        roots.passed_over(lua.vm.heap_bytes() / BYTES_PER_REFERENCE);
        self.scripts.lua = Some(lua);
    }
}
