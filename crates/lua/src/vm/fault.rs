//! Errors: their wording, their place, and the stacks of threads that they end.

use std::fmt;

use super::calls::Next;
use super::thread::{Activity, CallFrame, Status};
use super::{Position, Step, ThreadId, Vm};
use crate::Value;
use crate::bytecode::{Instruction, Opcode, Origin, Prototype};
use crate::strings::Name;
use crate::value::tag;

/// A longer stack is reported without its outermost calls.
const MOST_FRAMES: usize = 1000;
/// How far back the instruction that filled a register is looked for.
const NAMING_DISTANCE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    /// Innermost first.
    pub stack: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// An error that nothing caught. The other kinds cannot be caught.
    Error,
    Budget,
    Heap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Prototype {
    fn title(&self, strings: &crate::strings::Strings) -> String {
        if self.name.is_string() { strings.lossy(self.name) } else { "anonymous function".into() }
    }
}

impl Vm {
    fn prototype_of(&self, frame: &CallFrame) -> Option<&Prototype> {
        Some(self.functions.get(frame.closure).filter(|_| frame.activity == Activity::Lua)?.1)
    }

    pub(super) fn frame(&self, prototype: &Prototype, line: u32) -> Frame {
        let strings = &self.heap.strings;
        Frame {
            function: prototype.title(strings),
            file: strings.lossy(prototype.file),
            line,
            origin: prototype.origin,
        }
    }

    /// A thread's calls in progress, innermost first, through the coroutines that it has resumed. One that
    /// has not started stands at the top of its function.
    pub fn positions(&self, id: ThreadId) -> impl Iterator<Item = Position> {
        let threads =
            move || self.innermost(id).into_iter().flat_map(|it| self.chain(it)).map(|it| &self.threads[it]);
        let depths = (0..threads().map(|thread| thread.frames.len() as u32).sum()).rev();
        let frames = threads().flat_map(|thread| thread.frames.iter().rev()).zip(depths);
        let started = frames
            .filter(|(frame, _)| frame.activity == Activity::Lua)
            .map(|(frame, depth)| (frame.closure, frame.pc, depth));
        let waiting = threads().filter(|thread| thread.status == Status::Fresh).map(|thread| thread.get(0));
        let unstarted = waiting
            .filter(|function| function.tag() == tag::CLOSURE)
            .map(|function| (function.payload(), 0, 0));
        started.chain(unstarted).filter_map(|(closure, pc, depth)| {
            let (closure, prototype) =
                self.functions.get(closure).filter(|(_, it)| it.origin != Origin::Internal)?;
            Some(Position {
                depth,
                function: closure.prototype,
                instruction: pc.saturating_sub(1),
                line: prototype.line_before(pc),
            })
        })
    }

    /// As [`Vm::positions`], by name.
    pub fn stack(&self, id: ThreadId) -> Vec<Frame> {
        self.positions(id)
            .take(MOST_FRAMES)
            .map(|at| self.frame(&self.functions.prototypes[at.function], at.line))
            .collect()
    }

    /// The number of a Lua function's code; see [`Vm::function`].
    pub fn code_of(&self, function: Value) -> Option<u32> {
        Some(self.functions.get(function.payload()).filter(|_| function.tag() == tag::CLOSURE)?.0.prototype)
    }

    pub fn origin_of(&self, function: Value) -> Option<Origin> {
        Some(self.functions.prototypes[self.code_of(function)?].origin)
    }

    /// Ends a thread, and the coroutines that it has resumed.
    pub fn abort(&mut self, id: ThreadId, message: String) -> Fault {
        let stack = self.stack(id);
        let mut next = self.innermost(id);
        while let Some(coroutine) = next {
            next = self.end_thread(coroutine);
        }
        Fault { kind: FaultKind::Error, message, stack }
    }

    #[cold]
    pub(super) fn fail(&mut self, root: ThreadId, kind: FaultKind, message: String) -> Step {
        if let Some(thread) = self.threads.slots.get_mut(root.0 as usize) {
            thread.innermost = self.current;
        }
        let mut fault = Fault { kind, ..self.abort(root, message) };
        // The stack already gives the place that the message starts with.
        let own = fault.stack.iter().find(|frame| frame.origin == Origin::User);
        if let Some(rest) =
            own.and_then(|frame| fault.message.strip_prefix(&format!("{}:{}: ", frame.file, frame.line)))
        {
            fault.message = rest.to_owned();
        }
        Step::Fault(Box::new(fault))
    }

    pub(super) fn describe(&self, error: Value) -> String {
        let mut text = Vec::new();
        let message = self.heap.get_named(error, "message");
        if self.heap.write_text(error, &mut text) || self.heap.write_text(message, &mut text) {
            return String::from_utf8_lossy(&text).into_owned();
        }
        format!("(error object is a {} value)", error.type_name())
    }

    /// Puts before a message the place of the call at `level`, where 1 is the innermost.
    pub(super) fn locate(&mut self, message: &[u8], level: usize) -> Value {
        let frames = self
            .thread()
            .frames
            .iter()
            .rev()
            .take(MOST_FRAMES)
            .map(|frame| (self.prototype_of(frame), frame.pc));
        let mut text =
            match frames.filter(|(it, _)| it.is_none_or(|it| it.origin == Origin::User)).nth(level - 1) {
                Some((Some(prototype), pc)) => {
                    format!("{}:{}: ", self.heap.strings.lossy(prototype.file), prototype.line_before(pc))
                        .into_bytes()
                }
                _ => Vec::new(),
            };
        text.extend_from_slice(message);
        self.fuel -= 100 + crate::library::work_for_bytes(text.len()) as i64;
        self.string(&text)
    }

    #[cold]
    pub(super) fn error(&mut self, message: &str) -> Next {
        Next::Throw(self.locate(message.as_bytes(), 1))
    }

    #[cold]
    pub(super) fn type_error(&mut self, action: &str, value: Value, name: &str) -> Next {
        self.error(&format!("attempt to {action} a {} value{name}", self.heap.kind_name(value)))
    }

    fn name_in_message(
        &self,
        name: impl FnOnce(&Prototype, usize) -> Option<(&'static str, Value)>,
    ) -> String {
        let found = self.thread().frames.last().and_then(|frame| {
            let prototype = self.prototype_of(frame).filter(|it| it.origin != Origin::Internal)?;
            name(prototype, (frame.pc as usize).checked_sub(1)?)
        });
        let text = |name: Value| if name.is_string() { self.heap.strings.lossy(name) } else { "?".into() };
        found.map(|(kind, name)| format!(" ({kind} '{}')", text(name))).unwrap_or_default()
    }

    /// Such as ` (global 'x')`, or nothing if it has no name.
    pub(super) fn name_of_register(&self, register: u8) -> String {
        self.name_in_message(|prototype, pc| source_of(prototype, pc, register))
    }

    pub(super) fn name_of_upvalue(&self, index: u8) -> String {
        self.name_in_message(|prototype, _| upvalue(prototype, index))
    }
}

fn upvalue(prototype: &Prototype, index: u8) -> Option<(&'static str, Value)> {
    Some(("upvalue", prototype.captures.get(usize::from(index))?.name))
}

fn local(prototype: &Prototype, pc: usize, register: u8) -> Option<(&'static str, Value)> {
    let started = prototype.locals.partition_point(|local| local.start as usize <= pc);
    let mut nearby = prototype.locals[..started].iter().rev().take(NAMING_DISTANCE);
    nearby
        .find(|local| local.register == register && pc < local.end as usize)
        .map(|local| ("local", local.name))
}

/// Finds the instruction that last filled a register, and names what it read.
fn source_of(prototype: &Prototype, pc: usize, register: u8) -> Option<(&'static str, Value)> {
    use Opcode::*;
    if let Some(local) = local(prototype, pc, register) {
        return Some(local);
    }
    let is_store = |opcode| {
        matches!(
            opcode,
            SetCell | SetUpvalueCell | SetIndex | SetField | SetUpvalueIndex | SetUpvalueField | Jump
        )
    };
    let mut earlier = prototype.code.get(..pc)?.iter().enumerate().rev().take(NAMING_DISTANCE);
    let (at, &Instruction { opcode, b, d, .. }) =
        earlier.find(|(_, it)| it.a == register && !is_store(it.opcode))?;
    // After `and` or `or`, either side may have filled it.
    if earlier.any(|(from, it)| {
        it.opcode == Test
            && it.a == register
            && (at + 1..=pc).contains(&(from + 1).wrapping_add_signed(it.d as isize))
    }) {
        return None;
    }
    let constant = prototype.constants.get(d as usize).copied();
    let field = |table: Option<(&str, Value)>| {
        Some((
            if table.is_some_and(|(_, name)| name == Name::Environment.into()) { "global" } else { "field" },
            constant?,
        ))
    };
    match opcode {
        Move | GetCell => local(prototype, at, b),
        GetUpvalue | GetUpvalueCell => upvalue(prototype, b),
        GetField => field(local(prototype, at, b)),
        GetUpvalueField => field(upvalue(prototype, b)),
        GetIndex | GetUpvalueIndex => Some(("field", Value::NIL)),
        Method => Some(("method", constant?)),
        _ => None,
    }
}
