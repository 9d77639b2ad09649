//! Runs a program. The VM never calls a native: it returns a request, so natives may nest threads.

mod fault;
mod frames;
mod interpret;
mod memory;
mod roots;
mod save;
mod thread;
mod trace;

use std::collections::BTreeSet;

use self::fault::Trap;
pub use self::fault::{Fault, FaultKind, Frame};
use self::interpret::Exit;
use self::memory::Memory;
pub use self::save::Snapshot;
pub use self::thread::ThreadId;
use self::thread::{State, Threads};
use self::trace::Tracer;
pub use self::trace::{Cost, Deed, Event, Position, Tracing, Variable};
use crate::optimise::{Code, NARROW_WINDOW, WIDE_WINDOW};
use crate::program::Storage;
use crate::{FunctionId, GlobalId, NativeId, Program, Strings, Word};

/// More ops than any run can use, with room to spare for the arithmetic on them.
const UNLIMITED: i64 = i64::MAX / 4;

fn ops_allowed(limit: Option<u64>) -> i64 {
    limit.map_or(UNLIMITED, |ops| ops.min(UNLIMITED as u64) as i64)
}

/// Why [`Vm::resume`] returned.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    /// The thread waits for this native. Its result is 0 unless one is set before the next resume.
    Native(NativeId),
    /// The thread has just set this watched global.
    Stored(GlobalId),
    Done(Word),
    Fault(Box<Fault>),
}

/// A program with its memory and threads.
#[derive(Clone, Debug)]
pub struct Vm {
    program: Program,
    code: Code,
    memory: Memory,
    threads: Threads,
    op_limit: i64,
    /// Negative once spent.
    budget: i64,
    budget_at_refill: i64,
    ops_before_refill: u64,
    tracer: Box<Tracer>,
}

/// With an empty program.
impl Default for Vm {
    fn default() -> Self {
        Self::new(Program(std::sync::Arc::default()), None)
    }
}

impl Vm {
    /// Globals have their values only after the program's initialisers have been run.
    pub fn new(program: Program, op_limit: Option<u64>) -> Self {
        Self {
            code: Code::new(&program.0, BTreeSet::new()),
            memory: Memory::new(&program.0),
            threads: Threads::default(),
            op_limit: ops_allowed(op_limit),
            budget: UNLIMITED,
            budget_at_refill: UNLIMITED,
            ops_before_refill: 0,
            tracer: Box::default(),
            program,
        }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Makes a thread that will call `function` when first resumed. Missing arguments are 0.
    ///
    /// # Panics
    /// If the program has no such function; see [`Program::callback`].
    #[inline]
    pub fn spawn(&mut self, function: FunctionId, args: &[Word]) -> ThreadId {
        let parameters = self.program.function_info(function).parameters.len();
        let (id, thread) = self.threads.allocate(function, &mut self.memory.heap);
        thread.reserve(parameters.max(NARROW_WINDOW));
        for (index, slot) in thread.stack[..parameters].iter_mut().enumerate() {
            *slot = args.get(index).copied().unwrap_or(0);
        }
        id
    }

    /// Runs a thread until it needs its host. It is freed on `Done` and `Fault`.
    #[inline]
    pub fn resume(&mut self, id: ThreadId) -> Step {
        match self.enter(id) {
            Exit::Native(native) => Step::Native(native),
            exit => self.finish_resume(id, exit),
        }
    }

    #[inline(always)]
    fn enter(&mut self, id: ThreadId) -> Exit {
        let Some(thread) = self.threads.get_mut(id) else { return Exit::Trap(Trap::Ended) };
        if self.budget < 0 {
            return Exit::Trap(Trap::OutOfFuel);
        }
        if self.memory.heap.is_exhausted(&self.memory.strings) {
            return Exit::Trap(Trap::Heap);
        }
        if let State::New(function) = thread.state {
            (thread.state, thread.pc) = (State::Suspended, self.code.body(&self.program.0, function).start);
        } else {
            thread.stack[thread.result_slot as usize] = thread.result;
        }
        self.interpret(id)
    }

    #[inline(always)]
    fn interpret(&mut self, id: ThreadId) -> Exit {
        let thread = &mut self.threads.slots[id.0 as usize];
        let allowed = self.budget.min(self.op_limit - thread.ops);
        let mut fuel = allowed;
        let exit = match thread.wide {
            false => interpret::run::<NARROW_WINDOW>(&self.code.ops, &mut self.memory, thread, &mut fuel),
            true => interpret::run::<WIDE_WINDOW>(&self.code.ops, &mut self.memory, thread, &mut fuel),
        };
        thread.ops += allowed - fuel;
        self.budget -= allowed - fuel;
        exit
    }

    /// Handles the exits that are rarer than a native call.
    fn finish_resume(&mut self, id: ThreadId, mut exit: Exit) -> Step {
        loop {
            match exit {
                Exit::Native(native) => return Step::Native(native),
                Exit::Stored(global) => return Step::Stored(global),
                Exit::Done(value) => {
                    self.threads.release(id, &mut self.memory.heap);
                    return Step::Done(value);
                }
                Exit::Trap(trap) => return Step::Fault(self.fail(id, trap)),
                Exit::Mark => {
                    self.record_mark(id);
                    exit = self.interpret(id);
                    continue;
                }
                Exit::Link | Exit::Widen => {}
            }
            let thread = &mut self.threads.slots[id.0 as usize];
            if matches!(exit, Exit::Link) {
                thread.pc -= 1;
                self.code.link(&self.program.0, thread.pc as usize);
            } else {
                thread.wide = true;
                thread.reserve(thread.base as usize + WIDE_WINDOW);
            }
            exit = self.interpret(id);
        }
    }

    /// The arguments of the pending native call, followed by words that mean nothing.
    #[inline]
    pub fn args(&self, id: ThreadId) -> &[Word] {
        self.threads.get(id).map_or(&[], |thread| &thread.stack[thread.arguments as usize..])
    }

    #[inline]
    pub fn set_result(&mut self, id: ThreadId, result: Word) {
        if let Some(thread) = self.threads.get_mut(id) {
            thread.result = result;
        }
    }

    pub fn is_alive(&self, id: ThreadId) -> bool {
        self.threads.get(id).is_some()
    }

    /// The original's instructions that a thread has run since it started or last slept.
    pub fn op_count(&self, id: ThreadId) -> u64 {
        self.threads.get(id).map_or(0, |thread| thread.ops.max(0) as u64)
    }

    /// Gives a thread a fresh count, as a sleep does.
    pub fn reset_op_count(&mut self, id: ThreadId) {
        if let Some(thread) = self.threads.get_mut(id) {
            thread.ops = 0;
        }
    }

    /// Sets how many ops all threads together may run from now on.
    pub fn refill_budget(&mut self, ops: Option<u64>) {
        self.ops_before_refill = self.ops_run();
        self.budget = ops_allowed(ops);
        self.budget_at_refill = self.budget;
    }

    /// Takes the host's own work from the budget. Neither the op limit nor [`Vm::ops_run`] counts it.
    #[inline]
    pub fn charge(&mut self, ops: u32) {
        self.budget -= i64::from(ops);
        self.budget_at_refill -= i64::from(ops);
    }

    /// Negative once it is overdrawn.
    pub fn budget_left(&self) -> i64 {
        self.budget
    }

    /// `None` for an array, or a global that has no value yet.
    pub fn global(&self, GlobalId(id): GlobalId) -> Option<Word> {
        let is_array = self.program.0.globals.get(id as usize)?.storage == Storage::Array;
        (!is_array && !self.memory.unset[id as usize]).then(|| self.memory.scalars[id as usize])
    }

    /// An element of a global array; 0 if it was never set.
    pub fn element(&self, GlobalId(id): GlobalId, index: usize) -> Word {
        self.memory.arrays.get(id as usize).and_then(|array| array.get(index)).copied().unwrap_or(0)
    }

    /// From now on a store to this scalar yields [`Step::Stored`], also in threads already running.
    pub fn watch(&mut self, global: GlobalId) {
        if !self.code.watched.contains(&global) {
            self.reoptimise(|watched| _ = watched.insert(global));
        }
    }

    #[inline]
    pub fn strings(&self) -> &Strings {
        &self.memory.strings
    }

    #[inline]
    pub fn strings_mut(&mut self) -> &mut Strings {
        &mut self.memory.strings
    }

    /// What arrays, strings and stacks hold.
    pub fn heap_bytes(&self) -> usize {
        self.memory.heap.bytes(&self.memory.strings)
    }

    pub fn set_heap_limit(&mut self, bytes: usize) {
        self.memory.heap.limit = bytes;
    }
}
