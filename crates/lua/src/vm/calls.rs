//! Calls, returns and errors. Each yields what happens next instead of recursing, so all depth is on the
//! coroutine's own stack, where it can be saved.

use super::interpret::{self, Exit, Machine};
use super::thread::{Activity, CallFrame, Then};
use super::{FaultKind, Step, ThreadId, Vm};
use crate::Value;
use crate::bytecode::{ALL, Opcode, Origin};
use crate::library::{self, Call, Control, Stop};
use crate::strings::Name;
use crate::value::tag;

/// A byte of source takes about as long to compile as this many instructions take to run.
const WORK_PER_SOURCE_BYTE: i64 = 8;

pub(super) enum Next {
    /// The innermost frame is Lua, and goes on.
    Run,
    /// With the function's slot and the count of the arguments above it.
    Call(u32, u32, Then),
    /// `results` are those of the call made at this slot.
    Deliver(u32, Then),
    Throw(Value),
    Native(u32),
    Done,
    Damaged,
}

impl Vm {
    pub(super) fn drive(&mut self, root: ThreadId, mut next: Next) -> Step {
        loop {
            next = match next {
                // Only these can repeat without end, and each has a frame whose line can be named.
                Next::Run | Next::Call(..) if self.fuel < 0 => {
                    return self.fail(
                        root,
                        FaultKind::Budget,
                        "scripts used up the work budget of one step".into(),
                    );
                }
                Next::Run if self.heap.is_collection_due() => {
                    self.collect_garbage(None);
                    if self.heap.total_bytes() > self.heap.limit {
                        let message =
                            format!("scripts hold more than the limit of {} bytes", self.heap.limit);
                        return self.fail(root, FaultKind::Heap, message);
                    }
                    Next::Run
                }
                Next::Run => self.run(),
                Next::Call(function, arguments, then) => self.call(function, arguments, then),
                Next::Deliver(function, then) => self.deliver(function, then),
                Next::Throw(error) => match self.catch(error) {
                    Some(next) => next,
                    None => return self.fail(root, FaultKind::Error, self.describe(error)),
                },
                Next::Native(id) => {
                    self.threads[root.0].innermost = self.current;
                    return Step::Native(id);
                }
                Next::Done => return Step::Done(self.results.first().copied().unwrap_or_default()),
                Next::Damaged => {
                    return self.fail(root, FaultKind::Error, "the saved Lua state is damaged".into());
                }
            };
        }
    }

    fn run(&mut self) -> Next {
        if self.tracer.as_ref().is_some_and(|tracer| tracer.recorder.is_some()) {
            let outer_calls = self.chain(self.current).skip(1).map(|id| self.threads[id].frames.len()).sum();
            self.tracer
                .iter_mut()
                .flat_map(|tracer| &mut tracer.recorder)
                .for_each(|it| it.outer_calls = outer_calls);
        }
        let Self { functions, heap, threads, results, fuel, .. } = self;
        let machine = Machine { functions, heap, thread: &mut threads[self.current], results, fuel };
        let exit = match &mut self.tracer {
            None => interpret::run_plain(machine),
            Some(tracer) => interpret::run_traced(machine, tracer),
        };
        match (exit, self.instruction()) {
            (Exit::CollectionDue | Exit::OutOfFuel, _) => Next::Run,
            (Exit::Unfinished, Some((frame, instruction))) => {
                self.finish(frame, instruction).unwrap_or(Next::Damaged)
            }
            (Exit::Stopped(stop), Some((frame, call))) => {
                self.stopped(*stop, frame.base + u32::from(call.a), call.b.into(), Then::Keep(call.c))
            }
            _ => Next::Damaged,
        }
    }

    /// Calls from above the running function's registers, as for a metamethod.
    pub(super) fn call_above(&mut self, values: &[Value], then: Then) -> Next {
        let slot = self.extent(self.thread());
        if !self.reserve(slot + values.len()) {
            return self.overflow();
        }
        self.thread_mut().stack[slot..slot + values.len()].copy_from_slice(values);
        Next::Call(slot as u32, values.len() as u32 - 1, then)
    }

    pub(super) fn overflow(&mut self) -> Next {
        self.error("stack overflow")
    }

    pub(super) fn call(&mut self, function: u32, arguments: u32, then: Then) -> Next {
        let (first, end) = (function as usize + 1, function as usize + 1 + arguments as usize);
        self.fuel -= 1 + i64::from(arguments);
        if !self.reserve(end) {
            return self.overflow();
        }
        let callee = self.thread().get(function);
        match callee.tag() {
            tag::CLOSURE => self.enter(callee.payload(), first, end, then),
            tag::NATIVE => {
                self.thread_mut().wait(Activity::Native, function, arguments, then);
                Next::Native(callee.payload())
            }
            tag::BUILTIN => {
                let args = &self.threads[self.current].stack[first..end];
                let mut call =
                    Call { heap: &mut self.heap, args, results: &mut self.results, fuel: self.fuel };
                let outcome = call.run(callee);
                self.fuel = call.fuel;
                outcome.map_or_else(
                    |stop| self.stopped(*stop, function, arguments, then),
                    |()| Next::Deliver(function, then),
                )
            }
            tag::WRAPPED => {
                self.resume_coroutine(callee.payload(), Activity::ResumingWrapped, function, first..end, then)
            }
            _ => {
                let method = self.heap.metamethod(callee, Name::Call);
                if !method.is_function() {
                    let call = self
                        .instruction()
                        .filter(|(_, it)| matches!(it.opcode, Opcode::Call | Opcode::TailCall));
                    let name = call.map(|(_, call)| self.name_of_register(call.a)).unwrap_or_default();
                    return self.type_error("call", callee, &name);
                }
                let stack = &mut self.thread_mut().stack;
                stack.copy_within(first - 1..end, first);
                stack[first - 1] = method;
                Next::Call(function, arguments + 1, then)
            }
        }
    }

    /// With `...`, the fixed parameters are copied above the arguments, and the rest stay below the base.
    fn enter(&mut self, closure: u32, first: usize, end: usize, then: Then) -> Next {
        let Some((_, prototype)) = self.functions.get(closure) else { return Next::Damaged };
        let fixed_end = first + usize::from(prototype.parameters);
        let base = if prototype.has_varargs { end.max(fixed_end) } else { first };
        if !self.reserve(base) {
            return self.overflow();
        }
        let thread = self.thread_mut();
        thread.stack[end.min(fixed_end)..fixed_end].fill(Value::NIL);
        if base != first {
            thread.stack.copy_within(first..fixed_end, base);
        }
        let (base, function) = (base as u32, first as u32 - 1);
        thread.frames.push(CallFrame { closure, pc: 0, base, function, then, activity: Activity::Lua });
        Next::Run
    }

    fn deliver(&mut self, function: u32, then: Then) -> Next {
        let first = self.results.first().copied().unwrap_or_default();
        self.fuel -= 1 + self.results.len() as i64;
        match then {
            Then::Keep(1) => self.thread_mut().set(function, first),
            Then::Keep(wanted) => {
                if wanted != ALL {
                    self.results.resize(wanted.into(), Value::NIL);
                }
                let end = function as usize + self.results.len();
                if !self.reserve(end) {
                    return self.overflow();
                }
                let thread = &mut self.threads[self.current];
                thread.stack[function as usize..end].copy_from_slice(&self.results);
                thread.top = if wanted == ALL { end as u32 } else { 0 };
            }
            Then::Store(register) => {
                let thread = self.thread_mut();
                thread.set(thread.frames.last().map_or(0, |frame| frame.base) + u32::from(register), first);
            }
            Then::Jump(outcome) => return self.jump_if(first.is_truthy() == outcome),
            Then::Up => {
                let Some(frame) = self.thread_mut().frames.pop() else { return self.coroutine_returned() };
                self.results.insert(0, (frame.activity != Activity::Handling).into());
                return Next::Deliver(frame.function, frame.then);
            }
        }
        Next::Run
    }

    /// Unwinds to whatever catches the error. If nothing would, the stack is left for the report.
    fn catch(&mut self, error: Value) -> Option<Next> {
        let catches = |frame: &CallFrame| {
            matches!(
                frame.activity,
                Activity::Pcall | Activity::Xpcall | Activity::Handling | Activity::Resuming
            )
        };
        let (id, position) = self
            .chain(self.current)
            .find_map(|id| Some((id, self.threads[id].frames.iter().rposition(catches)?)))?;
        while self.current != id {
            self.current = self.end_thread(self.current)?;
        }
        let thread = self.thread_mut();
        let frame = *thread.frames.get(position)?;
        thread.frames.truncate(position);
        thread.top = 0;
        if frame.activity == Activity::Xpcall {
            // Without a debug library, a handler cannot tell that the stack was unwound first.
            thread.wait(Activity::Handling, frame.function, 0, frame.then);
            thread.set(frame.function + 1, thread.get(frame.function));
            thread.set(frame.function + 2, error);
            return Some(Next::Call(frame.function + 1, 1, Then::Up));
        }
        Some(self.answer(&[Value::FALSE, error], frame.function, frame.then))
    }

    pub(super) fn answer(&mut self, values: &[Value], function: u32, then: Then) -> Next {
        self.results.clear();
        self.results.extend_from_slice(values);
        Next::Deliver(function, then)
    }

    /// Does what a builtin asked for.
    fn stopped(&mut self, stop: Stop, function: u32, arguments: u32, then: Then) -> Next {
        match stop {
            Stop::Message(message) => self.error(&message),
            Stop::Argument(position, problem) => {
                let name = library::name_of(self.thread().get(function));
                self.error(&format!("bad argument #{} to '{name}' ({problem})", position + 1))
            }
            Stop::Throw(error, level) if error.is_string() && level > 0 => {
                let message = self.heap.strings.get(error).to_vec();
                Next::Throw(self.locate(&message, level as usize))
            }
            Stop::Throw(error, _) => Next::Throw(error),
            Stop::Delegate(name) => {
                let delegate = self.heap.get_named(self.heap.internals, name);
                self.thread_mut().set(function, delegate);
                Next::Call(function, arguments, then)
            }
            Stop::Metamethod(method) => {
                self.thread_mut().set(function, method);
                Next::Call(function, 1, then)
            }
            Stop::OutOfFuel => Next::Run,
            Stop::Control(Control::Pcall) => {
                self.thread_mut().wait(Activity::Pcall, function, 0, then);
                Next::Call(function + 1, arguments.saturating_sub(1), Then::Up)
            }
            Stop::Control(Control::Xpcall) => {
                let thread = self.thread_mut();
                thread.set(function, thread.get(function + 2));
                thread.set(function + 2, thread.get(function + 1));
                thread.wait(Activity::Xpcall, function, 0, then);
                Next::Call(function + 2, arguments.saturating_sub(2), Then::Up)
            }
            Stop::Load { source, name, environment } => {
                let source = self.heap.strings.get(source).to_vec();
                self.fuel -= WORK_PER_SOURCE_BYTE * source.len() as i64;
                match self.load_in(environment, &name, &source, Origin::User) {
                    Ok(chunk) => self.answer(&[chunk], function, then),
                    Err(error) => {
                        let message = self.string(error.to_string().as_bytes());
                        self.answer(&[Value::NIL, message], function, then)
                    }
                }
            }
            Stop::Control(control) => self.control_coroutine(control, function, arguments, then),
        }
    }
}
