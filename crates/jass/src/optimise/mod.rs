//! Turns bytecode into register code, a function at a time, when it first runs.
//!
//! The result depends only on the program, the watched globals and the tracing, never on what ran earlier.
//! Wherever a thread can be suspended, its registers hold exactly the bytecode's frame, and its op count is exact.

mod arithmetic;
mod branch;
mod emitter;
mod flow;
mod inline;
mod marks;
pub(crate) mod op;
mod translate;

use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) use self::marks::Mark;
use self::op::Op;
use crate::program::Tables;
use crate::{FunctionId, GlobalId, Tracing};

/// Frames up to this size run with one-byte register numbers.
pub(crate) const NARROW_WINDOW: usize = 1 << 8;
pub(crate) const WIDE_WINDOW: usize = 1 << 16;

/// Where an op came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    /// Index into [`Code::scopes`].
    pub scope: u32,
    pub line: u32,
    /// Index of the bytecode instruction in its function.
    pub instruction: u32,
}

/// A function's own body, or a copy of it inlined at `caller`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub function: FunctionId,
    pub caller: Option<Site>,
}

/// All the register code so far. A cache: it can be thrown away and rebuilt.
#[derive(Clone, Debug)]
pub(crate) struct Code {
    pub ops: Vec<Op>,
    /// Parallel to `ops`.
    pub sites: Vec<Site>,
    pub scopes: Vec<Scope>,
    pub watched: BTreeSet<GlobalId>,
    pub tracing: Tracing,
    /// By function; empty until it is optimised.
    bodies: Vec<Range<u32>>,
    /// By function, once known.
    inlined_slots: Vec<Option<Option<u16>>>,
}

impl Code {
    pub fn new(tables: &Tables, watched: BTreeSet<GlobalId>) -> Self {
        let count = tables.functions.len();
        Self {
            ops: Vec::new(),
            sites: Vec::new(),
            scopes: Vec::new(),
            watched,
            tracing: Tracing::Off,
            bodies: vec![0..0; count],
            inlined_slots: vec![None; count],
        }
    }

    #[inline]
    pub fn body(&mut self, tables: &Tables, function: FunctionId) -> Range<u32> {
        if self.bodies[function.0 as usize].is_empty() {
            let start = self.ops.len() as u32;
            translate::function(tables, self, function);
            self.bodies[function.0 as usize] = start..self.ops.len() as u32;
        }
        self.bodies[function.0 as usize].clone()
    }

    /// Optimises the callee of the `Link` at `pc`, and makes that a direct call.
    pub fn link(&mut self, tables: &Tables, pc: usize) {
        if let Op::Link { to, arguments, function, cost } = self.ops[pc] {
            self.ops[pc] = Op::Call { to, arguments, entry: self.body(tables, function).start, cost };
        }
    }

    /// The op at which a thread waits, given the bytecode instruction.
    pub fn suspension(&mut self, tables: &Tables, function: FunctionId, instruction: u32) -> Option<usize> {
        let mut pcs = self.body(tables, function).map(|pc| pc as usize);
        pcs.find(|&pc| self.sites[pc].instruction == instruction && self.ops[pc].suspends())
    }

    /// The function that the op at `pc` was written in.
    pub fn function_at(&self, pc: usize) -> FunctionId {
        self.scopes[self.sites[pc].scope as usize].function
    }
}
