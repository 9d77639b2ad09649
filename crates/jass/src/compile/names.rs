//! What each name means. Types, variables and callables have separate namespaces.

use rustc_hash::FxHashMap;

use crate::{FunctionId, GlobalId, NativeId, Origin};

/// One namespace, in which the library and the user may each define a name.
pub(super) struct Namespace<'a, T>(FxHashMap<&'a [u8], [Option<T>; 2]>);

impl<T> Default for Namespace<'_, T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<'a, T: Copy> Namespace<'a, T> {
    /// The meaning for code from `origin`: that side's own, or else the other's.
    pub fn get(&self, name: &[u8], origin: Origin) -> Option<T> {
        let meanings = self.0.get(name)?;
        meanings[origin as usize].or(meanings[1 - origin as usize])
    }

    /// Returns what the same side meant by the name until now.
    pub fn define(&mut self, name: &'a [u8], origin: Origin, meaning: T) -> Option<T> {
        self.0.entry(name).or_default()[origin as usize].replace(meaning)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Function(FunctionId),
    Native(NativeId),
}

#[derive(Clone, Copy)]
pub(super) struct Callable {
    pub target: Target,
    pub constant: bool,
}

#[derive(Clone, Copy)]
pub(super) struct GlobalName {
    pub id: GlobalId,
    pub constant: bool,
}
