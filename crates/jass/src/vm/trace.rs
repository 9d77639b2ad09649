//! Records what threads do, for profiles, coverage and the search for a desync's cause.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::mem;

use rustc_hash::FxBuildHasher;

use super::thread::State;
use super::{ThreadId, Vm};
use crate::optimise::Mark;
use crate::optimise::op::Op;
use crate::{FunctionId, Type, Word};

/// Events beyond this many are lost, unless the host takes the earlier ones first.
const MOST_EVENTS: usize = 4 << 20;

/// Each level records what those before it do. Any but `Off` stops inlining; none changes an op count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tracing {
    #[default]
    Off,
    /// Each function's calls and operations.
    Costs,
    /// How often each line runs.
    Lines,
    /// Every line, call, read and store, as an [`Event`].
    Values,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub calls: u64,
    /// Without those of the functions that it calls.
    pub ops: u64,
}

/// Where a thread stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// How many calls are in progress below this one.
    pub depth: u32,
    pub function: FunctionId,
    /// Grows through the function's text.
    pub instruction: u32,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Local(FunctionId, u32),
    /// With its index, which is 0 for a scalar.
    Global(u32, Word),
}

/// Values are digests, equal in two VMs if they mean the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Line,
    Call,
    Return(u64),
    Read(Variable, u64),
    Write(Variable, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Position,
    pub deed: Deed,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tracer {
    /// By function.
    costs: Vec<Cost>,
    line_counts: BTreeMap<(FunctionId, u32), u64>,
    events: Vec<Event>,
    /// The function that has been running since the VM had done `charged` operations.
    current: Option<FunctionId>,
    charged: u64,
}

impl Tracer {
    fn cost(&mut self, FunctionId(id): FunctionId) -> &mut Cost {
        if self.costs.len() <= id as usize {
            self.costs.resize(id as usize + 1, Cost::default());
        }
        &mut self.costs[id as usize]
    }

    fn switch_to(&mut self, function: Option<FunctionId>, ops_run: u64) {
        let ops = ops_run - mem::replace(&mut self.charged, ops_run);
        if let Some(previous) = mem::replace(&mut self.current, function) {
            self.cost(previous).ops += ops;
        }
    }
}

impl Vm {
    /// Also applies to threads that are already running.
    pub fn set_tracing(&mut self, tracing: Tracing) {
        if self.code.tracing != tracing {
            self.code.tracing = tracing;
            self.reoptimise(|_| ());
        }
    }

    /// The operations of all threads since the VM was made or loaded.
    pub fn ops_run(&self) -> u64 {
        self.ops_before_refill + (self.budget_at_refill - self.budget).max(0) as u64
    }

    /// What the functions that ran have cost since the last call.
    pub fn take_costs(&mut self) -> impl Iterator<Item = (FunctionId, Cost)> + use<> {
        self.tracer.switch_to(self.tracer.current, self.ops_run());
        let costs = (0..).map(FunctionId).zip(mem::take(&mut self.tracer.costs));
        costs.filter(|(_, cost)| *cost != Cost::default())
    }

    /// How often each line of each function has run since the last call.
    pub fn take_line_counts(&mut self) -> BTreeMap<(FunctionId, u32), u64> {
        mem::take(&mut self.tracer.line_counts)
    }

    pub fn drain_events(&mut self) -> impl ExactSizeIterator<Item = Event> {
        self.tracer.events.drain(..)
    }

    /// A thread's calls in progress, innermost first. It knows of no inlined call, unlike [`Vm::stack`].
    pub fn positions(&self, id: ThreadId) -> impl Iterator<Item = Position> {
        let thread = self.threads.get(id);
        let unstarted = thread.and_then(|thread| match thread.state {
            State::New(function) => Some(Position {
                depth: 0,
                function,
                instruction: 0,
                line: self.program.0.function(function).line,
            }),
            _ => None,
        });
        let started = thread.filter(|_| unstarted.is_none()).into_iter().flat_map(|thread| {
            let depths = (0..=thread.callers.len() as u32).rev();
            thread.frames().rev().zip(depths).map(|((pc, _), depth)| self.position(pc, depth))
        });
        unstarted.into_iter().chain(started)
    }

    fn position(&self, pc: usize, depth: u32) -> Position {
        let site = self.code.sites[pc];
        Position {
            depth,
            function: self.code.function_at(pc),
            instruction: site.instruction,
            line: site.line,
        }
    }

    /// Calls `mark` with every non-zero integer variable, for programs that cast handles to integers.
    pub fn for_each_integer(&self, mark: impl FnMut(Word)) {
        self.for_each_root(|ty| ty == Type::Integer, mark);
    }

    /// Handles the [`Op::Mark`] that the thread has just passed.
    #[cold]
    pub(super) fn record_mark(&mut self, id: ThreadId) {
        let thread = &self.threads.slots[id.0 as usize];
        let pc = thread.pc as usize - 1;
        let Op::Mark { mark, top, operand } = self.code.ops[pc] else { return };
        let at = self.position(pc, thread.callers.len() as u32);
        match mark {
            Mark::Enter | Mark::Resume => {
                self.tracer.switch_to(Some(at.function), self.ops_run());
                self.tracer.cost(at.function).calls += u64::from(mark == Mark::Enter);
                return;
            }
            Mark::Line if self.code.tracing == Tracing::Lines => {
                return *self.tracer.line_counts.entry((at.function, at.line)).or_default() += 1;
            }
            _ => {}
        }
        let deed = self.deed(mark, at.function, &thread.stack[thread.base as usize..], top.into(), operand);
        if self.tracer.events.len() < MOST_EVENTS {
            self.tracer.events.push(Event { at, deed });
        }
    }

    fn deed(&self, mark: Mark, id: FunctionId, frame: &[Word], top: usize, operand: u32) -> Deed {
        let (tables, index) = (&*self.program.0, operand as usize);
        let function = tables.function(id);
        let digest = |ty: Option<Type>, word: Word| match ty {
            Some(Type::String) => FxBuildHasher.hash_one(self.memory.strings.get(word)),
            _ => u64::from(word),
        };
        let local = |word| digest(function.variable_type(index), word);
        let global = |word| digest(Some(tables.globals[index].ty), word);
        match mark {
            Mark::Enter | Mark::Resume | Mark::Line => Deed::Line,
            Mark::Call => Deed::Call,
            Mark::Return => Deed::Return(digest(Some(function.info.returns), frame[top])),
            Mark::ReturnNothing => Deed::Return(0),
            Mark::ReadLocal => Deed::Read(Variable::Local(id, operand), local(frame[index])),
            Mark::WriteLocal => Deed::Write(Variable::Local(id, operand), local(frame[top])),
            Mark::ReadGlobal => Deed::Read(Variable::Global(operand, 0), global(self.memory.scalars[index])),
            Mark::WriteGlobal => Deed::Write(Variable::Global(operand, 0), global(frame[top])),
            Mark::ReadElement => {
                let element = self.memory.arrays[index].get(frame[top] as usize).copied().unwrap_or(0);
                Deed::Read(Variable::Global(operand, frame[top]), global(element))
            }
            Mark::WriteElement => Deed::Write(Variable::Global(operand, frame[top - 1]), global(frame[top])),
        }
    }
}
