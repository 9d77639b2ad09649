//! `cargo bench -p muster-jass`: the VM on eight scripts, and the costs that a host pays.

use std::fmt::Write;

use divan::Bencher;
use divan::counter::{BytesCount, ItemsCount};
use muster_jass::{Options, Program, Source, Step, Vm, Word, compile};
use rustc_hash::FxHashMap;

fn main() {
    divan::main();
}

/// In the order that [`run`] expects.
const NATIVES: &str = "
type hashtable extends handle
native BJDebugMsg takes string text returns nothing
native I2S takes integer n returns string
native StringLength takes string s returns integer
native SubString takes string s, integer from, integer to returns string
native SaveInteger takes hashtable t, integer parent, integer child, integer n returns nothing
native LoadInteger takes hashtable t, integer parent, integer child returns integer
native InitHashtable takes nothing returns hashtable
native I2R takes integer n returns real
native R2I takes real r returns integer
";

/// Each script with the checksum that it prints.
const SCRIPTS: [(&str, &str, &str); 8] = [
    ("fib", include_str!("scripts/fib.j"), "5732400"),
    ("hashtable", include_str!("scripts/hashtable.j"), "156416"),
    ("projectile", include_str!("scripts/projectile.j"), "57131635"),
    ("sieve", include_str!("scripts/sieve.j"), "2236392"),
    ("sort", include_str!("scripts/sort.j"), "62384"),
    ("states", include_str!("scripts/states.j"), "23805895"),
    ("strings", include_str!("scripts/strings.j"), "6509127"),
    ("structs", include_str!("scripts/structs.j"), "643578"),
];

fn program(text: &str) -> Program {
    let sources = [
        Source::library("natives.j", NATIVES.as_bytes()),
        Source::user("bench.j", text.to_owned().into_bytes()),
    ];
    compile(&sources, Options::default()).expect("the script compiles")
}

/// Runs `main` and returns what it printed.
fn run(program: &Program) -> Vec<u8> {
    let mut vm = Vm::new(program.clone(), None);
    let thread = vm.spawn(program.function("main").expect("the script has a main"), &[]);
    let mut table = FxHashMap::<(Word, Word), Word>::default();
    let (mut printed, mut digits) = (Vec::new(), String::new());
    while let Step::Native(native) = vm.resume(thread) {
        let &[a, b, c, d, ..] = vm.args(thread) else { break };
        let strings = vm.strings_mut();
        let result = match native.0 {
            0 => {
                printed.extend(strings.get(a).unwrap_or_default());
                0
            }
            1 => {
                digits.clear();
                write!(digits, "{}", a as i32).expect("a string can be written to");
                strings.intern(digits.as_bytes())
            }
            2 => strings.length(a) as Word,
            3 => strings.substring(a, b as usize..c as usize),
            4 => table.insert((b, c), d).unwrap_or(0),
            5 => table.get(&(b, c)).copied().unwrap_or(0),
            _ => 1,
        };
        vm.set_result(thread, result);
    }
    printed
}

#[divan::bench(args = SCRIPTS.map(|(name, ..)| name), sample_count = 5)]
fn script(bencher: Bencher, name: &str) {
    let (_, text, checksum) = SCRIPTS.into_iter().find(|script| script.0 == name).expect("a listed script");
    let program = program(text);
    bencher.bench(|| assert_eq!(run(&program), checksum.as_bytes()));
}

#[divan::bench(sample_count = 5)]
fn native_call(bencher: Bencher) {
    let program = program(
        "function main takes nothing returns nothing
            local integer i = 0
            loop
                exitwhen i >= 1000000
                call InitHashtable()
                set i = i + 1
            endloop
        endfunction",
    );
    bencher.counter(ItemsCount::new(1_000_000u32)).bench(|| run(&program));
}

/// What a `ForGroup` pays for each member.
#[divan::bench]
fn short_thread(bencher: Bencher) {
    let program = program("function Even takes integer n returns boolean\nreturn n % 2 == 0\nendfunction");
    let even = program.function("Even").expect("the function exists");
    let mut vm = Vm::new(program, Some(3_000_000));
    bencher.bench_local(|| {
        let thread = vm.spawn(even, &[4]);
        vm.resume(thread)
    });
}

/// Four megabytes: a script repeated under new names.
#[divan::bench(sample_count = 5)]
fn compile_large_script(bencher: Bencher) {
    let template = include_str!("scripts/structs.j");
    let names = ["ROUNDS", "seed", "Buff_", "head", "total", "Rand", "AddTotal", "main"];
    let copy =
        |n| names.iter().fold(template.to_owned(), |text, name| text.replace(name, &format!("n{n}_{name}")));
    let text: String = (0..4_000_000 / copy(1000).len()).map(copy).collect();
    bencher.counter(BytesCount::of_str(&text)).bench(|| program(&text));
}
