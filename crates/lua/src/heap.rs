//! The data that scripts read and write, and the account of its size.

use serde::{Deserialize, Serialize};

use crate::arena::Arena;
use crate::limits::DEFAULT_HEAP_BYTES;
use crate::strings::{Name, Strings};
use crate::table::{BYTES_PER_TABLE, BYTES_PER_VALUE, Table, normal_key};
use crate::value::tag;
use crate::{Value, number};

const LEAST_GROWTH_BYTES: usize = 1 << 20;

/// Makes a VM differ from others in the ways that two processes of the reference implementation do: the
/// order of `pairs`, the moments of collection, the clocks and the addresses that `tostring` shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// Zero varies nothing.
    pub seed: u64,
    /// Whether string keys move too. Keys with an address always do, and numbers and booleans never.
    pub moves_strings: bool,
}

/// One of the things that a [`Variation`] varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Order,
    Collection,
    Clock,
    Addresses,
}

impl Variation {
    #[inline]
    pub(crate) fn moves(self, key: Value) -> bool {
        self.seed != 0 && (key.tag() > tag::STRING || (self.moves_strings && key.is_string()))
    }

    /// From 0 to 255, and 0 only for the seed 0.
    pub(crate) fn skew(self) -> u32 {
        if self.seed == 0 { 0 } else { (self.seed.wrapping_mul(97) % 255) as u32 + 1 }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Heap {
    pub strings: Strings,
    pub tables: Arena<Table>,
    pub cells: Arena<Value>,
    pub globals: Value,
    /// The library's private functions, by name.
    pub internals: Value,
    pub string_metatable: Value,
    /// Tables with `__gc`, oldest first.
    pub finalisable: Vec<Value>,
    /// What everything but strings held at the last collection, plus what has been made since.
    pub bytes: usize,
    pub collect_at: usize,
    pub limit: usize,
    pub variation: Variation,
    /// By [`Aspect`]: those that the variation leaves alone.
    #[serde(skip)]
    pub is_steady: [bool; 4],
    pub clock: crate::clock::Clock,
    /// By kind of handle.
    pub handle_names: Vec<String>,
    #[serde(skip)]
    pub scratch: Vec<u8>,
}

impl Heap {
    pub fn new() -> Self {
        let mut heap = Self {
            strings: Strings::new(),
            tables: Arena::default(),
            cells: Arena::default(),
            globals: Value::NIL,
            internals: Value::NIL,
            string_metatable: Value::NIL,
            finalisable: Vec::new(),
            bytes: 0,
            collect_at: LEAST_GROWTH_BYTES,
            limit: DEFAULT_HEAP_BYTES,
            variation: Variation::default(),
            is_steady: [false; 4],
            clock: Default::default(),
            handle_names: Vec::new(),
            scratch: Vec::new(),
        };
        [heap.globals, heap.internals, heap.string_metatable] = [(); 3].map(|()| heap.new_table(0, 0));
        heap
    }

    #[inline]
    pub fn total_bytes(&self) -> usize {
        self.bytes + self.strings.bytes
    }

    #[inline(always)]
    pub fn is_collection_due(&self) -> bool {
        self.total_bytes() > self.collect_at
    }

    #[inline]
    pub fn variation_of(&self, aspect: Aspect) -> Variation {
        if self.is_steady[aspect as usize] { Variation::default() } else { self.variation }
    }

    /// Lets the heap double, but not pass its limit by much.
    pub fn schedule_collection(&mut self) {
        let live = self.total_bytes();
        let growth = live.max(LEAST_GROWTH_BYTES).min(self.limit.saturating_sub(live).max(self.limit / 8));
        self.collect_at =
            live + growth - growth / 300 * self.variation_of(Aspect::Collection).skew() as usize;
    }

    #[inline]
    pub fn new_table(&mut self, array: usize, entries: usize) -> Value {
        self.bytes += BYTES_PER_TABLE;
        Value::new(tag::TABLE, self.tables.insert(Table::with_capacity(array, entries)))
    }

    #[inline]
    pub fn new_cell(&mut self, content: Value) -> Value {
        self.bytes += 2 * BYTES_PER_VALUE;
        Value::new(tag::CELL, self.cells.insert(content))
    }

    #[inline(always)]
    pub fn table(&self, value: Value) -> Option<&Table> {
        if value.is_table() { self.tables.slots.get(value.index()) } else { None }
    }

    #[inline(always)]
    pub fn table_mut(&mut self, value: Value) -> Option<&mut Table> {
        if value.is_table() { self.tables.slots.get_mut(value.index()) } else { None }
    }

    /// Nil if `table` is not one.
    #[inline]
    pub fn get(&self, table: Value, key: Value) -> Value {
        self.table(table).map_or(Value::NIL, |table| table.get(key))
    }

    pub fn get_named(&self, table: Value, name: &str) -> Value {
        self.strings.find(name.as_bytes()).map_or(Value::NIL, |key| self.get(table, key))
    }

    /// Ignores a key that fails [`check_key`].
    #[inline]
    pub fn set(&mut self, table: Value, key: Value, value: Value) {
        let variation = self.variation_of(Aspect::Order);
        if let Some(table) = self.table_mut(table).filter(|_| check_key(key).is_ok()) {
            self.bytes += table.set(normal_key(key), value, variation);
        }
    }

    pub fn set_named(&mut self, table: Value, name: &str, value: Value) {
        let key = self.strings.intern(name.as_bytes());
        self.set(table, key, value);
    }

    #[inline]
    pub fn metatable(&self, value: Value) -> Value {
        match self.table(value) {
            Some(table) => table.metatable,
            None if value.is_string() => self.string_metatable,
            None => Value::NIL,
        }
    }

    #[inline]
    pub fn metamethod(&self, value: Value, name: Name) -> Value {
        self.table(self.metatable(value)).map_or(Value::NIL, |metatable| metatable.field(name.into()))
    }

    /// A number, or a string that spells one.
    #[inline]
    pub fn to_number(&self, value: Value) -> Option<Value> {
        match value.tag() {
            tag::INTEGER | tag::FLOAT => Some(value),
            tag::STRING => number::parse(self.strings.get(value)),
            _ => None,
        }
    }

    /// Appends a string or a number, and refuses anything else.
    #[inline]
    pub fn write_text(&self, value: Value, out: &mut Vec<u8>) -> bool {
        match value.tag() {
            tag::STRING => out.extend_from_slice(self.strings.get(value)),
            tag::INTEGER | tag::FLOAT => number::write(value, out),
            _ => return false,
        }
        true
    }

    /// What `tostring` gives when there is no `__tostring`.
    pub fn write_any(&self, value: Value, out: &mut Vec<u8>) {
        if self.write_text(value, out) {
            return;
        }
        if value.tag() == tag::SIMPLE {
            let text = if value.is_nil() {
                "nil"
            } else if value.is_truthy() {
                "true"
            } else {
                "false"
            };
            return out.extend_from_slice(text.as_bytes());
        }
        let address = match value.as_handle() {
            Some(handle) => u64::from(handle.id),
            None => value.bits() + (u64::from(self.variation_of(Aspect::Addresses).skew()) << 40),
        };
        out.extend_from_slice(format!("{}: {address:016X}", self.kind_name(value)).as_bytes());
    }

    /// The name that messages use for a value's type.
    pub fn kind_name(&self, value: Value) -> String {
        let named = self.metamethod(value, Name::Title);
        if named.is_string() && value.is_table() {
            return self.strings.lossy(named);
        }
        let handle_name =
            value.as_handle().and_then(|handle| self.handle_names.get(usize::from(handle.kind)));
        handle_name.map_or(value.type_name(), String::as_str).to_owned()
    }
}

#[inline]
pub(crate) fn check_key(key: Value) -> Result<(), &'static str> {
    match key.as_float() {
        Some(float) if float.is_nan() => Err("table index is NaN"),
        _ if key.is_nil() => Err("table index is nil"),
        _ => Ok(()),
    }
}
