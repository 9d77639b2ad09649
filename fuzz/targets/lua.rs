//! Compiles the input as Lua, runs it briefly, and carries on from a save of the VM.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_fuzz::{seeds, survey};
use muster_lua::{Origin, Step, ThreadId, Value, Vm};

fuzz_target!(init: seeds::plant("lua", own_files()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    let mut vm = Vm::new(None);
    vm.set_heap_limit(4 << 20);
    vm.set_global("print", Value::native(0));
    let Ok(chunk) = vm.load("fuzz.lua", bytes, Origin::User) else { return };
    let thread = vm.spawn(chunk, &[]);
    vm.refill_budget(Some(20_000));
    run(&mut vm, thread, 1);
    vm.collect(&|_| true);
    // A save costs more than most runs.
    if bytes.len().is_multiple_of(8) {
        let mut saved = Vec::new();
        ciborium::into_writer(&vm, &mut saved).unwrap();
        vm = ciborium::from_reader(&saved[..]).expect("the VM refused its own save");
        vm.refill_budget(Some(20_000));
    }
    run(&mut vm, thread, 100);
    if let Some(finaliser) = vm.spawn_finaliser() {
        run(&mut vm, finaliser, 10);
    }
}

fn run(vm: &mut Vm, thread: ThreadId, prints: usize) {
    for _ in 0..prints {
        match vm.resume(thread) {
            Step::Native(_) => vm.args(thread).iter().for_each(|&value| _ = vm.display(value)),
            Step::Fault(fault) => return drop(fault.to_string()),
            Step::Done(_) => return,
        }
    }
}

/// Whole programs, and each of their lines, since most lines try one function of the library.
fn own_files() -> Vec<Vec<u8>> {
    let programs = [seeds::files("lua/tests", "lua"), seeds::files("jass/benches", "lua")].concat();
    let lines = programs.iter().flat_map(|program| program.split(|&byte| byte == b'\n')).map(Vec::from);
    lines.chain(programs.clone()).collect()
}
