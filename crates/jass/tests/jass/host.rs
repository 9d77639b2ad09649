//! A small host: a few natives, and a trace of what the script notes.

use std::collections::BTreeMap;

use muster_jass::{Diagnostics, Fault, Options, Program, Source, Step, ThreadId, Vm, Word, compile};
use proptest::test_runner::{Config, RngSeed};

const NATIVES: &str = "
type widget extends handle
type unit extends widget
type timer extends handle
native BJDebugMsg takes string text returns nothing
native Note takes string text returns nothing
native Int takes integer n returns nothing
native Real takes real r returns nothing
native Bool takes boolean b returns nothing
native Same takes integer n returns integer
native NewUnit takes nothing returns unit
native Run takes code c returns integer
native Ops takes nothing returns nothing
native Sleep takes nothing returns nothing
native I2R takes integer n returns real
native R2I takes real r returns integer
native I2S takes integer n returns string
native StringLength takes string s returns integer
native SubString takes string s, integer from, integer to returns string
type hashtable extends handle
native InitHashtable takes nothing returns hashtable
native SaveInteger takes hashtable t, integer parent, integer child, integer n returns nothing
native LoadInteger takes hashtable t, integer parent, integer child returns integer
";

pub const FIRST_UNIT: Word = 1000;

pub fn try_compile(text: &[u8], options: Options) -> Result<Program, Diagnostics> {
    compile(
        &[Source::library("natives.j", NATIVES.as_bytes()), Source::user("map.j", text.to_vec())],
        options,
    )
}

pub fn program(text: &str) -> Program {
    try_compile(text.as_bytes(), Options::default()).unwrap_or_else(|errors| panic!("{errors}"))
}

/// A script whose `main` has this body.
pub fn main(body: &str) -> String {
    format!("function main takes nothing returns nothing\n{body}\nendfunction\n")
}

pub fn trace(text: &str) -> String {
    Host::new(program(text), Some(3_000_000)).run_main()
}

pub fn save(vm: &Vm) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(vm, &mut bytes).unwrap();
    bytes
}

pub fn load(bytes: &[u8]) -> Vm {
    ciborium::from_reader(bytes).unwrap()
}

pub fn reload(vm: &mut Vm) {
    let bytes = save(vm);
    let loaded = load(&bytes);
    assert!(save(&loaded) == bytes, "a round trip changed the save");
    assert_eq!(loaded.heap_bytes(), vm.heap_bytes());
    *vm = loaded;
}

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub struct Host {
    pub vm: Vm,
    pub notes: Vec<String>,
    pub faults: Vec<Fault>,
    /// Called whenever a thread stops for the host.
    pub at_pause: fn(&mut Vm),
    units: Word,
    table: BTreeMap<(Word, Word), Word>,
}

impl Host {
    pub fn new(program: Program, op_limit: Option<u64>) -> Self {
        Self::of(Vm::new(program, op_limit))
    }

    pub fn of(vm: Vm) -> Self {
        Self { vm, notes: Vec::new(), faults: Vec::new(), at_pause: |_| (), units: 0, table: BTreeMap::new() }
    }

    /// Initialises the globals, then runs `main` until it ends or sleeps.
    pub fn start(&mut self) -> ThreadId {
        for function in self.vm.program().initialisers().to_vec() {
            let thread = self.vm.spawn(function, &[]);
            self.run(thread);
        }
        let thread = self.vm.spawn(self.vm.program().function("main").unwrap(), &[]);
        self.run(thread);
        thread
    }

    pub fn run_main(&mut self) -> String {
        let thread = self.start();
        while self.vm.is_alive(thread) {
            self.run(thread);
        }
        self.notes.join(" ")
    }

    /// Runs a thread until it ends or sleeps.
    pub fn run(&mut self, thread: ThreadId) -> Word {
        loop {
            let step = self.vm.resume(thread);
            (self.at_pause)(&mut self.vm);
            match step {
                Step::Native(id) => {
                    let name = self.vm.program().natives()[id.0 as usize].name.clone();
                    if name == "Sleep" {
                        self.vm.reset_op_count(thread);
                        return 0;
                    }
                    let result = self.native(&name, thread);
                    self.vm.set_result(thread, result);
                    (self.at_pause)(&mut self.vm);
                }
                Step::Stored(global) => {
                    self.notes.push(format!("stored={}", self.vm.global(global).unwrap()))
                }
                Step::Done(value) => return value,
                Step::Fault(fault) => {
                    self.notes.push(format!("[{}]", fault.message));
                    self.faults.push(*fault);
                    return 0;
                }
            }
        }
    }

    fn native(&mut self, name: &str, thread: ThreadId) -> Word {
        let [a, b, c, d] = std::array::from_fn(|index| self.vm.args(thread).get(index).copied().unwrap_or(0));
        let callback = self.vm.program().callback(a);
        let strings = self.vm.strings_mut();
        match name {
            "Note" | "BJDebugMsg" => {
                self.notes.push(String::from_utf8_lossy(strings.get(a).unwrap_or(b"null")).into())
            }
            "Int" => self.notes.push((a as i32).to_string()),
            "Real" => self.notes.push(format!("{:?}", f32::from_bits(a))),
            "Bool" => self.notes.push((a != 0).to_string()),
            "Ops" => self.notes.push(format!("ops={}", self.vm.op_count(thread))),
            "Same" => return a,
            "NewUnit" => {
                self.units += 1;
                return FIRST_UNIT + self.units - 1;
            }
            "Run" if let Some(function) = callback => {
                let child = self.vm.spawn(function, &[]);
                (self.at_pause)(&mut self.vm);
                return self.run(child);
            }
            "I2S" => return strings.intern((a as i32).to_string().as_bytes()),
            "StringLength" => return strings.length(a) as Word,
            "SubString" => return strings.substring(a, b as usize..c as usize),
            "SaveInteger" => _ = self.table.insert((b, c), d),
            "LoadInteger" => return self.table.get(&(b, c)).copied().unwrap_or(0),
            _ => {}
        }
        0
    }
}
