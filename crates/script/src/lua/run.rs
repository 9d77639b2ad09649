//! Runs Lua threads, as `threads` runs those of JASS.

use std::mem;

use muster_jass::{NativeId, Word};
use muster_lua::{Step, ThreadId};

use super::Lua;
use crate::binding::{Arguments, MOST_PARAMETERS};
use crate::threads::{Ending, Thread};
use crate::values::Callback;
use crate::{Env, Watched};

/// The natives that only `host.lua` can call.
pub(super) const VARIABLE_SET: u32 = u32::MAX;
pub(super) const TEST_RETURNED: u32 = u32::MAX - 1;

impl Lua {
    pub fn spawn(&mut self, callback: Callback) -> Thread {
        Thread::Lua(self.vm.spawn(self.function(callback), &[]))
    }

    pub fn spawn_watched(&mut self, test: Callback) -> Thread {
        Thread::Lua(self.vm.spawn(self.vm.anchored(self.watcher), &[self.function(test)]))
    }
}

impl Env<'_> {
    /// Defines the library's functions and variables.
    pub(crate) fn run_lua_library(&mut self) {
        self.run_chunks(|lua| &mut lua.library);
    }

    /// Runs the top level of each of the user's Lua files. It does nothing in a JASS game, or a second time.
    pub fn run_lua_files(&mut self) {
        self.run_chunks(|lua| &mut lua.chunks);
    }

    fn run_chunks(&mut self, list: fn(&mut Lua) -> &mut Vec<u32>) {
        let anchors = self.scripts.lua.as_deref_mut().map(list).map(mem::take);
        anchors.into_iter().flatten().for_each(|anchor| self.run(Callback(anchor + 1)));
    }

    /// Runs a chunk among the map's globals, on a thread of its own.
    pub(crate) fn run_lua_text(&mut self, name: &str, text: &[u8]) -> Result<(), String> {
        let Some(lua) = self.scripts.lua.as_mut().filter(|_| !text.trim_ascii().is_empty()) else {
            return Ok(());
        };
        let chunk = lua.vm.load_as_script(name, text).map_err(|error| error.to_string())?;
        let callback = lua.callback(chunk);
        self.run(callback);
        Ok(())
    }

    /// Runs the `__gc` functions that are due.
    pub(crate) fn run_finalisers(&mut self) {
        while self.scripts.report.exhausted.is_none()
            && let Some(thread) = self.scripts.lua.as_mut().and_then(|lua| lua.vm.spawn_finaliser())
        {
            self.finish(Thread::Lua(thread));
        }
    }

    pub(crate) fn drive_lua(&mut self, thread: ThreadId) -> Ending {
        loop {
            let Some(lua) = &mut self.scripts.lua else { return Ending::Died };
            lua.vm.set_clock(self.scripts.now.0 / 1000);
            match lua.vm.resume(thread) {
                Step::Native(VARIABLE_SET) => self.lua_variable_set(thread),
                Step::Native(TEST_RETURNED) => self.scripts.report.watched = Watched::Returned,
                Step::Native(id) => self.call_from_lua(thread, id),
                Step::Done(value) => return Ending::Returned(value.is_truthy().into()),
                Step::Fault(fault) => return self.died(Thread::Lua(thread), super::fault(*fault)),
            }
            if let Some(ending) = self.take_interrupt(Thread::Lua(thread)) {
                return ending;
            }
        }
    }

    fn call_from_lua(&mut self, thread: ThreadId, id: u32) {
        let converted = self.scripts.convert_arguments(thread, id);
        let Some(lua) = &mut self.scripts.lua else { return };
        if let Err(message) = converted {
            return lua.vm.set_error(thread, &message);
        }
        // A native may run other threads, which make calls of their own.
        let mut words = [0 as Word; MOST_PARAMETERS];
        words.iter_mut().zip(&lua.arguments).for_each(|(word, &argument)| *word = argument);
        let result = match self.scripts.bindings.get(id as usize) {
            Some(&Some(native)) => {
                let call = |env: &mut Self| {
                    env.with_toll(id, |_| words[0], |env| (native.call)(env, Arguments::Given(&words)))
                };
                if self.scripts.observer.is_some() {
                    self.observe_native(native, Thread::Lua(thread), call)
                } else {
                    call(self)
                }
            }
            _ => self.note_unmodelled(NativeId(id)),
        };
        self.scripts.deliver_result(thread, id, result);
    }

    fn lua_variable_set(&mut self, thread: ThreadId) {
        let Some(lua) = &mut self.scripts.lua else { return };
        let &[name, value] = lua.vm.args(thread) else { return };
        let Some((name, value)) = lua.vm.bytes(name).zip(value.to_float().filter(|it| !it.is_nan())) else {
            return;
        };
        let name = name.to_vec();
        let global = lua.variable_named(&name);
        lua.variables[global.0 as usize].1 = value;
        if self.scripts.listeners.variables.contains_key(&global) {
            self.variable_changed(global);
        }
    }
}
