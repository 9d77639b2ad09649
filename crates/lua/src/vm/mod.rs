//! Runs chunks. The VM never calls a native: it returns a request, so natives may nest threads.

mod access;
mod calls;
mod collect;
mod coroutines;
mod events;
mod fault;
mod interpret;
mod operators;
mod save;
mod thread;
mod trace;

use rustc_hash::FxHashMap;

use self::calls::Next;
pub use self::events::{Deed, Event, Position};
pub use self::fault::{Fault, FaultKind, Frame};
use self::thread::{Activity, Status, Then, Thread};
use self::trace::Tracer;
pub use self::trace::{Counts, Tracing};
use crate::arena::Arena;
use crate::bytecode::{Closure, Functions, Origin};
use crate::compile::{SyntaxError, compile};
use crate::heap::{Heap, Variation};
use crate::value::tag;
use crate::{Value, library};

/// More work than any run can do, with room to spare for the arithmetic on it.
const UNLIMITED: i64 = i64::MAX / 4;

/// A thread that the host started, with the coroutines that it has resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct ThreadId(pub u32);

/// Why [`Vm::resume`] returned.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    /// The thread waits for this native, which returns nothing unless a result is set before the next resume.
    Native(u32),
    /// With the first result. A thread that yields is done too, and goes on if a script resumes it.
    Done(Value),
    Fault(Box<Fault>),
}

/// All of a Lua state. Serialising it between resumes and reading it back changes nothing that follows.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
#[serde(remote = "Self")]
pub struct Vm {
    heap: Heap,
    functions: Functions,
    threads: Arena<Thread>,
    /// Values that the host holds by number.
    anchors: Arena<Value>,
    /// The prototypes of the host's chunks, which are never collected.
    chunks: Vec<u32>,
    /// Unreachable tables whose `__gc` has still to run, the next one last.
    doomed: Vec<Value>,
    #[serde(skip)]
    anchor_ids: FxHashMap<Value, u32>,
    /// The coroutine that is running.
    #[serde(skip)]
    current: u32,
    /// Values on their way from a callee to its caller.
    #[serde(skip)]
    results: Vec<Value>,
    /// Negative once spent.
    #[serde(skip)]
    fuel: i64,
    #[serde(skip)]
    ops_run: u64,
    #[serde(skip)]
    tracer: Option<Box<Tracer>>,
}

impl Vm {
    /// With the standard library, less `print` and `math.random`, which are the host's to define.
    pub fn new(variation: Option<Variation>) -> Self {
        let mut vm = Self {
            heap: Heap::new(),
            functions: Functions::default(),
            threads: Arena::default(),
            anchors: Arena::default(),
            chunks: Vec::new(),
            doomed: Vec::new(),
            anchor_ids: FxHashMap::default(),
            current: 0,
            results: Vec::new(),
            fuel: UNLIMITED,
            ops_run: 0,
            tracer: None,
        };
        library::install(&mut vm.heap);
        let prelude = vm.load("library", library::PRELUDE, Origin::Internal).expect("the prelude compiles");
        let thread = vm.spawn(prelude, &[vm.heap.internals]);
        assert_eq!(vm.resume(thread), Step::Done(Value::NIL));
        vm.vary(variation.unwrap_or_default());
        vm
    }

    /// Exempts one aspect from [`Vm::vary`], to learn whether a difference comes from it. This is not saved.
    pub fn steady(&mut self, aspect: crate::Aspect) {
        self.heap.is_steady[aspect as usize] = true;
    }

    /// Keys that tables already have keep their order.
    pub fn vary(&mut self, variation: Variation) {
        if std::mem::replace(&mut self.heap.variation, variation) != variation {
            self.heap.schedule_collection();
        }
    }

    /// Compiles a chunk to a function. Spawn, store or anchor it before anything else runs.
    pub fn load(&mut self, file: &str, source: &[u8], origin: Origin) -> Result<Value, SyntaxError> {
        let chunk = self.load_in(self.heap.globals, file, source, origin)?;
        self.chunks.push(self.functions.closures[chunk.payload()].prototype);
        Ok(chunk)
    }

    /// As the `load` function does: the code is collected once nothing uses it.
    pub fn load_as_script(&mut self, file: &str, source: &[u8]) -> Result<Value, SyntaxError> {
        self.load_in(self.heap.globals, file, source, Origin::User)
    }

    fn load_in(
        &mut self,
        environment: Value,
        file: &str,
        source: &[u8],
        origin: Origin,
    ) -> Result<Value, SyntaxError> {
        let Heap { strings, bytes, .. } = &mut self.heap;
        let chunk = compile(file, source, origin, strings, &mut self.functions.prototypes, bytes)?;
        let environment =
            if chunk.assigns_environment { self.heap.new_cell(environment) } else { environment };
        Ok(self.new_closure(Closure { prototype: chunk.prototype, upvalues: vec![environment] }))
    }

    fn new_closure(&mut self, closure: Closure) -> Value {
        self.heap.bytes += closure.bytes();
        Value::new(tag::CLOSURE, self.functions.closures.insert(closure))
    }

    /// Makes a thread that will call `function` when first resumed.
    pub fn spawn(&mut self, function: Value, args: &[Value]) -> ThreadId {
        let id = self.new_thread(function);
        let thread = &mut self.threads[id];
        (thread.is_root, thread.innermost, thread.top) = (true, id, 1 + args.len() as u32);
        thread.stack.extend_from_slice(args);
        ThreadId(id)
    }

    fn innermost(&self, ThreadId(id): ThreadId) -> Option<u32> {
        self.threads.slots.get(id as usize).filter(|thread| thread.is_root).map(|thread| thread.innermost)
    }

    pub fn is_alive(&self, id: ThreadId) -> bool {
        self.innermost(id).is_some()
    }

    /// Runs a thread until it needs its host. It is freed on `Done` and `Fault`. To make it sleep, with
    /// all the coroutines that it has resumed, just resume it later.
    pub fn resume(&mut self, id: ThreadId) -> Step {
        let Some(innermost) = self.innermost(id) else {
            return Step::Fault(Box::new(self.abort(id, "the thread has already ended".into())));
        };
        self.current = innermost;
        let fuel = self.fuel;
        let thread = &mut self.threads[innermost];
        let next =
            match thread.frames.pop_if(|frame| frame.activity == Activity::Native && !thread.is_failing) {
                Some(frame) => {
                    self.results.clear();
                    self.results.extend(thread.reply.take());
                    Next::Deliver(frame.function, frame.then)
                }
                None if thread.status == Status::Fresh => {
                    thread.status = Status::Active;
                    let arguments = std::mem::take(&mut thread.top).saturating_sub(1);
                    self.call(0, arguments, Then::Up)
                }
                None => {
                    thread.is_failing = false;
                    Next::Throw(thread.reply.take().unwrap_or_default())
                }
            };
        let step = self.drive(id, next);
        self.ops_run = self.ops_run.wrapping_add(fuel.abs_diff(self.fuel));
        step
    }

    /// The arguments of the pending native call.
    #[inline]
    pub fn args(&self, id: ThreadId) -> &[Value] {
        let thread = self.innermost(id).map(|innermost| &self.threads[innermost]);
        let args = thread.and_then(|thread| {
            let frame = thread.frames.last().filter(|frame| frame.activity == Activity::Native)?;
            thread.stack.get(frame.function as usize + 1..frame.base as usize)
        });
        args.unwrap_or_default()
    }

    #[inline]
    pub fn set_result(&mut self, id: ThreadId, result: Value) {
        if let Some(innermost) = self.innermost(id) {
            self.threads[innermost].reply = Some(result);
        }
    }

    /// Makes the pending native call raise an error, which the script may catch.
    pub fn set_error(&mut self, id: ThreadId, message: &str) {
        let Some(innermost) = self.innermost(id) else { return };
        self.current = innermost;
        self.thread_mut().frames.pop_if(|frame| frame.activity == Activity::Native);
        let error = self.locate(message.as_bytes(), 1);
        let thread = self.thread_mut();
        (thread.reply, thread.is_failing) = (Some(error), true);
    }

    /// Sets how many instructions all threads together may run from now on.
    pub fn refill_budget(&mut self, ops: Option<u64>) {
        self.fuel = ops.map_or(UNLIMITED, |ops| ops.min(UNLIMITED as u64) as i64);
        self.rest_clock();
    }

    /// Takes the host's own work from the budget. The clocks count it, and [`Vm::ops_run`] does not.
    #[inline]
    pub fn charge(&mut self, ops: u32) {
        self.fuel -= i64::from(ops);
    }

    /// Negative once it is overdrawn.
    pub fn budget_left(&self) -> i64 {
        self.fuel
    }

    /// Instructions since this state was made or loaded, with an allowance for work in the library.
    pub fn ops_run(&self) -> u64 {
        self.ops_run
    }

    pub fn heap_bytes(&self) -> usize {
        self.heap.total_bytes()
    }

    pub fn set_heap_limit(&mut self, bytes: usize) {
        self.heap.limit = bytes;
        self.heap.collect_at = self.heap.collect_at.min(bytes);
    }

    /// What `os.clock` and `os.time` count from.
    pub fn set_clock(&mut self, milliseconds: u64) {
        self.heap.clock.set(milliseconds);
    }

    /// Work takes no time from now until a clock is next read. Call it wherever the state may be saved.
    pub fn rest_clock(&mut self) {
        self.heap.clock.rest();
    }

    /// By kind: what `tostring` and messages call handles.
    pub fn set_handle_names(&mut self, names: Vec<String>) {
        self.heap.handle_names = names;
    }

    pub fn globals(&self) -> Value {
        self.heap.globals
    }

    /// Without metamethods, as are the other accesses here.
    pub fn global(&self, name: &str) -> Value {
        self.field(self.heap.globals, name)
    }

    pub fn set_global(&mut self, name: &str, value: Value) {
        self.set_field(self.heap.globals, name, value);
    }

    pub fn field(&self, table: Value, name: &str) -> Value {
        self.heap.get_named(table, name)
    }

    pub fn set_field(&mut self, table: Value, name: &str, value: Value) {
        self.heap.set_named(table, name, value);
    }

    /// Keys and values, in the order of `pairs`.
    pub fn entries(&self, table: Value) -> impl Iterator<Item = (Value, Value)> {
        let advance = move |cursor: i32| self.heap.table(table)?.advance(cursor);
        std::iter::successors(advance(0), move |&(cursor, ..)| advance(cursor))
            .map(|(_, key, value)| (key, value))
    }

    pub fn string(&mut self, bytes: &[u8]) -> Value {
        self.heap.strings.intern(bytes)
    }

    #[inline]
    pub fn bytes(&self, value: Value) -> Option<&[u8]> {
        value.is_string().then(|| self.heap.strings.get(value))
    }

    /// A number, or a string that spells one.
    #[inline]
    pub fn to_number(&self, value: Value) -> Option<Value> {
        self.heap.to_number(value)
    }

    /// What `tostring` gives when there is no `__tostring`.
    pub fn display(&self, value: Value) -> Vec<u8> {
        let mut text = Vec::new();
        self.heap.write_any(value, &mut text);
        text
    }

    /// What messages call the value's type.
    pub fn kind_name(&self, value: Value) -> String {
        self.heap.kind_name(value)
    }

    /// Keeps a value alive until [`Vm::retain_anchors`] drops it. The same value gets the same number.
    pub fn anchor(&mut self, value: Value) -> u32 {
        *self.anchor_ids.entry(value).or_insert_with(|| self.anchors.insert(value))
    }

    /// Nil for a number that is not in use.
    #[inline]
    pub fn anchored(&self, id: u32) -> Value {
        self.anchors.slots.get(id as usize).copied().unwrap_or_default()
    }

    pub fn anchor_count(&self) -> usize {
        self.anchor_ids.len()
    }

    pub fn retain_anchors(&mut self, is_held: impl Fn(u32) -> bool) {
        let held: Vec<_> =
            (0..self.anchors.len() as u32).map(|id| is_held(id) && !self.anchors[id].is_nil()).collect();
        self.anchors.sweep(&held);
        self.anchor_ids.retain(|_, id| held.get(*id as usize) == Some(&true));
    }
}
