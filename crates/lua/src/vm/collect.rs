//! The tracing collector. It runs when the account of the heap passes a mark, so its moments depend on
//! state alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::thread::{Activity, Thread};
use super::{ThreadId, Vm};
use crate::strings::{Name, PERMANENT_STRINGS};
use crate::table::{BYTES_PER_VALUE, Entry, Table};
use crate::value::tag;
use crate::{Handle, Value};

/// Says which handles stay in weak tables even when nothing else refers to them.
type Outlives<'a> = Option<&'a dyn Fn(Handle) -> bool>;

struct Marker<'a> {
    vm: &'a Vm,
    /// By tag, then by number.
    marks: [Vec<bool>; tag::PROTOTYPE as usize + 1],
    pending: Vec<Value>,
    outlives: Outlives<'a>,
    /// Gathered only with `outlives`.
    handles: FxHashSet<Value>,
    /// Values of weak-keyed entries, by the key that they wait for.
    waiting: FxHashMap<Value, Vec<Value>>,
    /// Tables with weak parts or with cleared entries.
    untidy: Vec<(u32, Weakness)>,
    bytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Weakness {
    keys: bool,
    values: bool,
}

/// A wrapped coroutine is marked as its thread.
fn identity(value: Value) -> Value {
    if value.tag() == tag::WRAPPED { Value::new(tag::THREAD, value.payload()) } else { value }
}

impl<'a> Marker<'a> {
    fn from_roots(vm: &'a Vm, outlives: Outlives<'a>) -> Self {
        let heap = &vm.heap;
        let marks = std::array::from_fn(|kind| {
            vec![
                false;
                match kind as u32 {
                    tag::STRING => heap.strings.arena.len(),
                    tag::TABLE => heap.tables.len(),
                    tag::CLOSURE => vm.functions.closures.len(),
                    tag::THREAD => vm.threads.len(),
                    tag::CELL => heap.cells.len(),
                    tag::PROTOTYPE => vm.functions.prototypes.len(),
                    _ => 0,
                }
            ]
        });
        let (pending, handles, waiting, untidy) = Default::default();
        let mut marker = Self { vm, marks, pending, outlives, handles, waiting, untidy, bytes: 0 };
        marker.marks[tag::STRING as usize].iter_mut().take(PERMANENT_STRINGS).for_each(|mark| *mark = true);
        marker.mark_all([heap.globals, heap.internals, heap.string_metatable]);
        marker.mark_all(vm.chunks.iter().map(|&id| Value::new(tag::PROTOTYPE, id)));
        marker.mark_all(vm.anchors.slots.iter().chain(&vm.doomed).copied());
        for (id, _) in (0..).zip(&vm.threads.slots).filter(|(_, thread)| thread.is_root) {
            marker.mark(Value::new(tag::THREAD, id));
        }
        marker.propagate();
        marker
    }

    #[inline]
    fn mark(&mut self, value: Value) {
        let value = identity(value);
        match self.marks.get_mut(value.tag() as usize) {
            Some(marks) => {
                let is_new = marks.get_mut(value.index()).is_some_and(|mark| !std::mem::replace(mark, true));
                if is_new && !value.is_string() {
                    self.pending.push(value);
                }
            }
            None if self.outlives.is_some() && self.handles.insert(value) => self.pending.push(value),
            None => {}
        }
    }

    fn mark_all(&mut self, values: impl IntoIterator<Item = Value>) {
        values.into_iter().for_each(|value| self.mark(value));
    }

    /// Whether a weak reference to it holds. Strings count as values, not objects.
    fn survives(&self, value: Value) -> bool {
        let value = identity(value);
        match (self.marks.get(value.tag() as usize), value.as_handle().zip(self.outlives)) {
            (Some(marks), _) => value.is_string() || marks.get(value.index()) != Some(&false),
            (None, Some((handle, outlives))) => self.handles.contains(&value) || outlives(handle),
            (None, None) => true,
        }
    }

    fn propagate(&mut self) {
        let vm = self.vm;
        while let Some(value) = self.pending.pop() {
            if !self.waiting.is_empty() {
                let released = self.waiting.remove(&value);
                self.mark_all(released.into_iter().flatten());
            }
            let id = value.payload();
            match value.tag() {
                tag::TABLE => self.table(id, &vm.heap.tables[id]),
                tag::THREAD => self.thread(&vm.threads[id]),
                tag::CELL => {
                    self.bytes += 2 * BYTES_PER_VALUE;
                    self.mark(vm.heap.cells[id]);
                }
                tag::CLOSURE => {
                    let closure = &vm.functions.closures[id];
                    self.bytes += closure.bytes();
                    self.mark(Value::new(tag::PROTOTYPE, closure.prototype));
                    self.mark_all(closure.upvalues.iter().copied());
                }
                tag::PROTOTYPE => {
                    let prototype = &vm.functions.prototypes[id];
                    self.bytes += prototype.bytes();
                    self.mark_all(prototype.values());
                    self.mark_all(prototype.children.iter().map(|&child| Value::new(tag::PROTOTYPE, child)));
                }
                _ => {}
            }
        }
    }

    fn thread(&mut self, thread: &Thread) {
        self.bytes += thread.bytes();
        self.mark_all(thread.stack.iter().take(self.vm.extent(thread)).copied().chain(thread.reply));
        let in_lua = thread.frames.iter().filter(|frame| frame.activity == Activity::Lua);
        self.mark_all(in_lua.map(|frame| Value::new(tag::CLOSURE, frame.closure)));
        let linked = thread.resumer.into_iter().chain(thread.is_root.then_some(thread.innermost));
        self.mark_all(linked.map(|id| Value::new(tag::THREAD, id)));
    }

    fn table(&mut self, id: u32, table: &Table) {
        self.bytes += table.bytes();
        self.mark(table.metatable);
        let mode = self.vm.bytes(self.vm.heap.get(table.metatable, Name::Mode.into())).unwrap_or_default();
        let mode = &mode[..mode.len().min(8)];
        let weak = Weakness { keys: mode.contains(&b'k'), values: mode.contains(&b'v') };
        let is_held = |value: &Value| !weak.values || value.is_string();
        self.mark_all(table.array.iter().copied().filter(is_held));
        let mut is_untidy = weak != Weakness::default();
        for &Entry { key, value } in &table.entries {
            // A cleared string key stays, so that its place does not depend on when collections happen.
            if key.is_string() || (!weak.keys && !value.is_nil()) {
                self.mark(key);
            }
            if value.is_nil() {
                is_untidy = true;
            } else if is_held(&value) && (!weak.keys || value.is_string() || self.survives(key)) {
                self.mark(value);
            } else if is_held(&value) {
                self.waiting.entry(identity(key)).or_default().push(value);
            }
        }
        if is_untidy {
            self.untidy.push((id, weak));
        }
    }

    /// The keys whose values are lost, by table.
    fn lost_values(&self, tables: &[(u32, Weakness)]) -> Vec<(u32, Value)> {
        let weak = tables.iter().filter(|(_, weak)| weak.values);
        let entries = weak
            .flat_map(|&(id, _)| self.vm.entries(Value::new(tag::TABLE, id)).map(move |entry| (id, entry)));
        entries.filter(|&(_, (_, value))| !self.survives(value)).map(|(id, (key, _))| (id, key)).collect()
    }

    /// Positions of the entries whose keys are lost, by table.
    fn lost_keys(&self) -> Vec<(u32, usize)> {
        let entries = |id: u32| {
            self.vm.heap.tables[id].entries.iter().enumerate().map(move |(at, entry)| (id, at, entry.key))
        };
        let all = self.untidy.iter().flat_map(|&(id, _)| entries(id));
        all.filter(|&(.., key)| !self.survives(key)).map(|(id, at, _)| (id, at)).collect()
    }

    fn sorted_handles(&self) -> Vec<Handle> {
        let mut handles: Vec<_> = self.handles.iter().filter_map(|value| value.as_handle()).collect();
        handles.sort_unstable();
        handles
    }
}

impl Vm {
    /// Where the values that a coroutine may still use end.
    pub(super) fn extent(&self, thread: &Thread) -> usize {
        let registers = |closure| self.functions.get(closure).map_or(0, |(_, prototype)| prototype.registers);
        let end = thread.frames.last().map_or(1, |frame| match frame.activity {
            Activity::Lua => frame.base + u32::from(registers(frame.closure)),
            _ => frame.base,
        });
        end.max(thread.top) as usize
    }

    /// The handles that scripts can still reach, sorted. A weak table does not count, but what it keeps
    /// under a handle that `exists` does. Changes nothing.
    pub fn reachable_handles(&self, exists: &dyn Fn(Handle) -> bool) -> Vec<Handle> {
        Marker::from_roots(self, Some(exists)).sorted_handles()
    }

    /// Collects now, and returns what [`Vm::reachable_handles`] would. No other handle that does not
    /// exist is left anywhere, so its number may be used again.
    pub fn collect(&mut self, exists: &dyn Fn(Handle) -> bool) -> Vec<Handle> {
        self.collect_garbage(Some(exists))
    }

    pub(super) fn collect_garbage(&mut self, outlives: Outlives) -> Vec<Handle> {
        let mut marker = Marker::from_roots(self, outlives);
        // What is to be finalised comes back to life, but only after weak values have let go of it.
        let (mut lost_values, seen) = (marker.lost_values(&marker.untidy), marker.untidy.len());
        let (finalisable, doomed): (Vec<_>, Vec<_>) =
            self.heap.finalisable.iter().partition(|&&table| marker.survives(table));
        marker.mark_all(doomed.iter().copied());
        marker.propagate();
        lost_values.extend(marker.lost_values(&marker.untidy[seen..]));
        let (lost_keys, handles) = (marker.lost_keys(), marker.sorted_handles());
        let Marker { marks, bytes, .. } = marker;

        for (id, position) in lost_keys {
            self.heap.tables[id].entries[position] = Entry { key: Value::NIL, value: Value::NIL };
        }
        lost_values
            .into_iter()
            .for_each(|(id, key)| self.heap.set(Value::new(tag::TABLE, id), key, Value::NIL));
        self.heap.finalisable = finalisable;
        self.doomed.extend(doomed);
        self.sweep(&marks);
        self.heap.bytes = bytes;
        self.heap.schedule_collection();
        handles
    }

    fn sweep(&mut self, marks: &[Vec<bool>]) {
        let marked = |kind: u32| &marks[kind as usize][..];
        self.heap.strings.sweep(marked(tag::STRING));
        self.heap.tables.sweep(marked(tag::TABLE));
        self.heap.tables.slots.iter_mut().for_each(Table::shrink);
        self.heap.cells.sweep(marked(tag::CELL));
        self.functions.closures.sweep(marked(tag::CLOSURE));
        self.functions.prototypes.sweep(marked(tag::PROTOTYPE));
        self.threads.sweep(marked(tag::THREAD));
        for id in 0..self.threads.len() as u32 {
            let extent = self.extent(&self.threads[id]);
            self.threads[id].stack.get_mut(extent..).unwrap_or_default().fill(Value::NIL);
        }
        if let Some(tracer) = &mut self.tracer {
            tracer.forget(marked(tag::PROTOTYPE), marked(tag::TABLE));
        }
    }

    /// A thread for the next `__gc` that is due. The host runs these when it suits it.
    pub fn spawn_finaliser(&mut self) -> Option<ThreadId> {
        loop {
            let table = self.doomed.pop()?;
            let method = self.heap.metamethod(table, Name::Finalise);
            if method.is_function() {
                return Some(self.spawn(method, &[table]));
            }
        }
    }
}
