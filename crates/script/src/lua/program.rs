//! Compiles a Lua game's scripts, once for any number of games.

use muster_jass::{Program, Source};
use muster_lua::{Origin, Step, SyntaxError, Value, Vm};

use super::Lua;
use super::run::{TEST_RETURNED, VARIABLE_SET};
use super::values::Kinds;

const HOST: &[u8] = include_bytes!("host.lua");

/// A Lua state in which the natives are defined, and neither the library nor the map has run.
#[derive(Clone)]
pub struct LuaProgram(pub(crate) Box<Lua>);

impl LuaProgram {
    /// `library` is the JASS that declares the natives and defines the helpers.
    pub fn compile(library: &Program, sources: &[Source]) -> Result<Self, SyntaxError> {
        let mut vm = Vm::new(None);
        vm.set_handle_names(Kinds::names(library));
        (0..).zip(library.natives()).for_each(|(id, native)| vm.set_global(&native.name, Value::native(id)));
        let host = vm.load("host", HOST, Origin::Internal)?;
        let thread = vm.spawn(host, &[VARIABLE_SET, TEST_RETURNED].map(Value::native));
        let Step::Done(watcher) = vm.resume(thread) else {
            unreachable!("the host's chunk only defines functions")
        };
        let watcher = vm.anchor(watcher);
        let mut load =
            |name: &str, text: &[u8], origin| vm.load(name, text, origin).map(|chunk| vm.anchor(chunk));
        let library = library
            .to_lua(muster_jass::Origin::Library)
            .into_iter()
            .chain(library.to_lua(muster_jass::Origin::User))
            .map(|(name, text)| load(&name, text.as_bytes(), Origin::Library))
            .collect::<Result<_, _>>()?;
        let chunks = sources
            .iter()
            .map(|source| load(&source.name, &source.text, Origin::User))
            .collect::<Result<_, _>>()?;
        let (variables, release_at, kinds, arguments) = Default::default();
        Ok(Self(Box::new(Lua { vm, variables, watcher, library, chunks, release_at, kinds, arguments })))
    }
}
