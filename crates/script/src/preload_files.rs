//! Runs a preload file. Its JASS has a VM of its own, and sees the natives and nothing of the map's script.

use muster_jass::{Options, Source, Step, Vm, Word};

use crate::binding::{Arguments, Shape};
use crate::{Env, library, natives};

const OP_LIMIT: u64 = 300_000;
const HEAP_LIMIT: usize = 16 << 20;
/// Each run compiles the file, which costs the calling thread no operations.
const MOST_RUNS_PER_STEP: u32 = 512;
const DEEPEST: u32 = 8;

/// Splits a file into its JASS and the Lua between `//! beginusercode` and `//! endusercode`. Both keep their
/// line numbers.
fn split_languages(file: &[u8]) -> [Vec<u8>; 2] {
    let (mut parts, mut is_lua) = ([Vec::new(), Vec::new()], false);
    for line in file.split(|&byte| byte == b'\n') {
        match line.trim_ascii().strip_prefix(b"//!").map(<[u8]>::trim_ascii) {
            Some(b"beginusercode") => is_lua = true,
            Some(b"endusercode") => is_lua = false,
            _ => parts[usize::from(is_lua)].extend_from_slice(line),
        }
        parts.iter_mut().for_each(|part| part.push(b'\n'));
    }
    parts
}

impl Env<'_> {
    pub(crate) fn run_preload_file(&mut self, path: &str, script: Vec<u8>) {
        let (disk, step) = (&mut self.scripts.presentation.disk, self.world.now().step_number());
        disk.runs = (step, if disk.runs.0 == step { disk.runs.1.saturating_add(1) } else { 1 });
        if disk.runs.1 > MOST_RUNS_PER_STEP || disk.depth >= DEEPEST {
            return self.fail(format!(
                "over {MOST_RUNS_PER_STEP} preload files run at once, or over {DEEPEST} nest"
            ));
        }
        disk.depth += 1;
        let [jass, lua] =
            if self.scripts.lua.is_some() { split_languages(&script) } else { [script, Vec::new()] };
        let outcome = self.run_lua_text(path, &lua).and_then(|()| self.run_apart(Source::user(path, jass)));
        self.scripts.presentation.disk.depth -= 1;
        if let Err(cause) = outcome {
            self.warn(format!("Preloader cannot run \"{path}\": {cause}"));
        }
    }

    fn run_apart(&mut self, file: Source) -> Result<(), String> {
        let sources = [library::api(), vec![file]].concat();
        let program =
            muster_jass::compile(&sources, Options::default()).map_err(|errors| errors.to_string())?;
        let entry =
            program.function("PreloadFiles").filter(|&it| program.function_info(it).parameters.is_empty());
        let (entry, bindings) = (entry.ok_or("it has no PreloadFiles function")?, natives::bind(&program));
        let mut vm = Vm::new(program.clone(), Some(OP_LIMIT));
        vm.set_heap_limit(HEAP_LIMIT);
        for &function in program.initialisers().iter().chain([&entry]) {
            let thread = vm.spawn(function, &[]);
            loop {
                match vm.resume(thread) {
                    Step::Native(id) => {
                        let arguments = vm.args(thread).to_vec();
                        let result = match bindings.get(id.0 as usize) {
                            Some(Some(native)) => self.call_for(&mut vm, native, &arguments)?,
                            _ => {
                                return Err(format!(
                                    "{} is not modelled",
                                    program.natives()[id.0 as usize].name
                                ));
                            }
                        };
                        vm.set_result(thread, result);
                    }
                    Step::Done(_) => break,
                    Step::Fault(fault) => return Err(fault.message),
                    Step::Stored(_) => {}
                }
                // A wait or a fault strikes the map's thread, and the rest of the file is lost.
                if self.scripts.interrupt.is_some() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Each VM numbers its strings in its own way.
    fn call_for(&mut self, vm: &mut Vm, native: &crate::Native, arguments: &[Word]) -> Result<Word, String> {
        let signature = (native.signature)();
        let translate = |(&shape, &word): (&Shape, &Word)| match shape {
            Shape::Code => Err(format!("a preload file cannot give its functions to {}", native.name)),
            Shape::String => {
                Ok(vm.strings().get(word).filter(|_| word != 0).map_or(0, |text| self.intern(text).0))
            }
            _ => Ok(word),
        };
        let arguments: Vec<_> =
            signature.parameters.iter().zip(arguments).map(translate).collect::<Result<_, _>>()?;
        let result = (native.call)(self, Arguments::Given(&arguments));
        let is_text = signature.returns == Shape::String && result != 0;
        Ok(if is_text { vm.strings_mut().intern(self.scripts.bytes(result)) } else { result })
    }
}
