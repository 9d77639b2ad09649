//! Compiles the input as JASS, runs every function briefly, and carries on from a save of the VM.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_fuzz::{seeds, survey};
use muster_jass::{Options, Origin, Source, Step, Vm, compile};

/// Enough for the benchmarks. The `game` target has the whole library.
const NATIVES: &[u8] = b"
type unit extends handle
type hashtable extends handle
native BJDebugMsg takes string text returns nothing
native I2R takes integer n returns real
native R2I takes real r returns integer
native I2S takes integer n returns string
native StringLength takes string s returns integer
native SubString takes string s, integer from, integer to returns string
native InitHashtable takes nothing returns hashtable
native SaveInteger takes hashtable t, integer parent, integer child, integer n returns nothing
native LoadInteger takes hashtable t, integer parent, integer child returns integer
native Run takes code c returns unit
";

fuzz_target!(init: seeds::plant("jass", seeds::files("jass", "j")), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    let sources = [Source::library("natives.j", NATIVES), Source::user("fuzz.j", bytes.to_vec())];
    match compile(&sources, Options { strict: bytes.len().is_multiple_of(8) }) {
        Ok(program) => {
            program.to_lua(Origin::User);
            run(Vm::new(program, Some(2000)));
        }
        Err(errors) => assert!(errors.to_string().contains(".j:")),
    }
}

fn run(mut vm: Vm) {
    vm.set_heap_limit(4 << 20);
    let functions: Vec<_> = vm.program().functions().map(|(id, _)| id).take(20).collect();
    let threads: Vec<_> = functions.into_iter().map(|function| vm.spawn(function, &[1, 2])).collect();
    for _ in 0..2 {
        vm.refill_budget(Some(20_000));
        for &thread in threads.iter().cycle().take(60) {
            if let Step::Native(_) = vm.resume(thread) {
                vm.set_result(thread, vm.args(thread).first().copied().unwrap_or(1));
            }
            vm.stack(thread);
        }
        vm.collect_strings([].into_iter());
        let mut saved = Vec::new();
        ciborium::into_writer(&vm, &mut saved).unwrap();
        vm = ciborium::from_reader(&saved[..]).expect("the VM refused its own save");
    }
}
