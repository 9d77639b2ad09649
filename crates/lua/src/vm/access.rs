//! The cases of instructions that need no call, for the inner loop. Each function refuses any other case.

use crate::heap::{Heap, check_key};
use crate::limits::MAX_STRING_BYTES;
use crate::strings::Name;
use crate::{Value, library};

/// Steps along `__index` tables that the loop takes itself.
const QUICK_CHAIN: usize = 8;

#[inline(always)]
pub(super) fn get(heap: &Heap, object: Value, key: Value) -> Option<Value> {
    let Some(table) = heap.table(object) else { return inherit(heap, object, key) };
    let value = table.get(key);
    if !value.is_nil() || table.metatable.is_nil() { Some(value) } else { inherit(heap, object, key) }
}

#[inline(never)]
fn inherit(heap: &Heap, mut object: Value, key: Value) -> Option<Value> {
    for _ in 0..QUICK_CHAIN {
        let parent = heap.metamethod(object, Name::Index);
        if parent.is_nil() {
            return object.is_table().then_some(Value::NIL);
        }
        let value = heap.table(parent)?.get(key);
        if !value.is_nil() {
            return Some(value);
        }
        object = parent;
    }
    None
}

#[inline(never)]
pub(super) fn insert(heap: &mut Heap, table: Value, key: Value, value: Value) -> bool {
    let is_plain =
        table.is_table() && check_key(key).is_ok() && heap.metamethod(table, Name::NewIndex).is_nil();
    if is_plain {
        heap.set(table, key, value);
    }
    is_plain
}

/// With the work that it took.
#[inline(never)]
pub(super) fn concatenate(heap: &mut Heap, parts: &[Value]) -> Option<(Value, usize)> {
    let mut text = std::mem::take(&mut heap.scratch);
    text.clear();
    let is_text =
        parts.iter().all(|&part| heap.write_text(part, &mut text) && text.len() <= MAX_STRING_BYTES);
    let joined = is_text.then(|| (heap.strings.intern(&text), library::work_for_bytes(text.len())));
    heap.scratch = text;
    joined
}

#[inline(always)]
pub(super) fn length(heap: &Heap, value: Value) -> Option<Value> {
    let length = match heap.table(value) {
        Some(table) => heap.metamethod(value, Name::Length).is_nil().then_some(table.array.len()),
        None => value.is_string().then(|| heap.strings.get(value).len()),
    };
    length.map(|length| Value::from(length as i32))
}

#[inline(always)]
pub(super) fn compares_plainly(heap: &Heap, left: Value, right: Value) -> bool {
    let has_method = |table| !heap.metamethod(table, Name::Equal).is_nil();
    !(left.is_table() && right.is_table() && left != right && (has_method(left) || has_method(right)))
}

/// A loop's next counter, and whether it is within the limit. All three are integers, or all floats.
#[inline(always)]
pub(super) fn count_on(counter: Value, limit: Value, step: Value) -> (Value, bool) {
    if counter.as_integer().is_some() {
        let [counter, limit, step] = [counter, limit, step].map(|it| i64::from(it.payload() as i32));
        let next = counter + step;
        return ((next as i32).into(), if step > 0 { next <= limit } else { next >= limit });
    }
    let [counter, limit, step] = [counter, limit, step].map(|it| f32::from_bits(it.payload()));
    let next = counter + step;
    (next.into(), if step > 0.0 { next <= limit } else { next >= limit })
}
