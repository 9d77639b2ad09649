//! Why a thread ended early, and where.

use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use super::thread::State;
use super::{ThreadId, Vm};
use crate::limits::{MAX_CALL_DEPTH, MAX_STRING_BYTES};
use crate::optimise::op::Op;
use crate::{FunctionId, Origin};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    /// Innermost first.
    pub stack: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FaultKind {
    Error,
    OpLimit,
    Budget,
    Heap,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    pub file: String,
    pub line: u32,
    pub origin: Origin,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.stack
            .iter()
            .try_for_each(|frame| write!(f, "\n  in {} at {}:{}", frame.function, frame.file, frame.line))
    }
}

impl std::error::Error for Fault {}

/// A fault as the interpreter reports it, without allocating.
#[derive(Clone, Copy)]
pub(super) enum Trap {
    DivisionByZero,
    Unset,
    CallDepth,
    StringLength,
    /// The op limit or the budget.
    OutOfFuel,
    Heap,
    Ended,
}

impl Vm {
    /// A thread's calls in progress, innermost first; empty if it has ended.
    pub fn stack(&self, id: ThreadId) -> Vec<Frame> {
        let Some(thread) = self.threads.get(id) else { return Vec::new() };
        if let State::New(function) = thread.state {
            return vec![self.frame(function, self.program.0.function(function).line)];
        }
        let scope = |index: u32| self.code.scopes[index as usize];
        let inlined =
            |pc: usize| iter::successors(Some(self.code.sites[pc]), move |site| scope(site.scope).caller);
        let sites = thread.frames().rev().flat_map(|(pc, _)| inlined(pc));
        sites.map(|site| self.frame(scope(site.scope).function, site.line)).collect()
    }

    fn frame(&self, function: FunctionId, line: u32) -> Frame {
        let info = self.program.function_info(function);
        let file = self.program.function_location(function).0.to_owned();
        Frame { function: info.name.clone(), file, line, origin: info.origin }
    }

    /// Ends a thread.
    pub fn abort(&mut self, id: ThreadId, message: String) -> Fault {
        let stack = self.stack(id);
        self.threads.release(id, &mut self.memory.heap);
        Fault { kind: FaultKind::Error, message, stack }
    }

    #[cold]
    pub(super) fn fail(&mut self, id: ThreadId, trap: Trap) -> Box<Fault> {
        use FaultKind::*;
        let (kind, message) = match trap {
            Trap::DivisionByZero => (Error, "division by zero".into()),
            Trap::Unset => {
                (Error, format!("`{}` is read before it is set", self.unset_name(id).unwrap_or("?")))
            }
            Trap::CallDepth => {
                (Error, format!("calls are nested too deeply (the limit is {MAX_CALL_DEPTH})"))
            }
            Trap::StringLength => {
                (Error, format!("a string is longer than the limit of {MAX_STRING_BYTES} bytes"))
            }
            Trap::OutOfFuel if self.budget < 0 => {
                (Budget, "scripts used up the work budget of one step".into())
            }
            Trap::OutOfFuel => (OpLimit, format!("the thread reached the op limit of {}", self.op_limit)),
            Trap::Heap => {
                (Heap, format!("scripts hold more than the limit of {} bytes", self.memory.heap.limit))
            }
            Trap::Ended => (Error, "the thread has already ended".into()),
        };
        Box::new(Fault { kind, ..self.abort(id, message) })
    }

    fn unset_name(&self, id: ThreadId) -> Option<&str> {
        let pc = self.threads.get(id)?.pc as usize - 1;
        let tables = &self.program.0;
        match self.code.ops[pc] {
            Op::GetGuardedGlobal { global, .. } => Some(&tables.globals[global as usize].name),
            Op::RequireSet { guard, .. } => {
                Some(&tables.function(self.code.function_at(pc)).guarded[guard as usize])
            }
            _ => None,
        }
    }
}
