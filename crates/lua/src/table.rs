//! Tables: an array part for the keys from 1 up, then the other keys in the order of their insertion.

use serde::{Deserialize, Serialize};

use crate::Value;
use crate::heap::Variation;
use crate::packed::Packed;
use crate::value::tag;

/// This many entries are searched without an index.
const LINEAR_ENTRIES: usize = 4;
/// A shorter array is never given up for being mostly holes.
const LEAST_SPARSE_ARRAY: usize = 1024;
/// A constructor's run of nils up to this long stays in the array part.
const LONGEST_GAP: usize = 64;
pub(crate) const BYTES_PER_TABLE: usize = 80;
pub(crate) const BYTES_PER_VALUE: usize = 8;
const BYTES_PER_ENTRY: usize = 32;

/// A cleared entry keeps its key and its place, so that a traversal can go on from it.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub key: Value,
    pub value: Value,
}

impl Packed for Entry {
    const BYTES: usize = 2 * Value::BYTES;

    fn pack(&self, out: &mut Vec<u8>) {
        self.key.pack(out);
        self.value.pack(out);
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        Some(Self { key: Value::unpack(bytes)?, value: Value::unpack(bytes.get(Value::BYTES..)?)? })
    }
}

/// Keys are never nil or NaN, nor floats that equal an integer; see [`normal_key`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Its last value is not nil, and the key after it is not among the entries.
    #[serde(rename = "a", with = "crate::packed", default, skip_serializing_if = "Vec::is_empty")]
    pub array: Vec<Value>,
    #[serde(rename = "e", with = "crate::packed", default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Entry>,
    #[serde(rename = "m")]
    pub metatable: Value,
    /// Open addressing over positions in `entries`. Its size is a power of two, and at most half is used.
    #[serde(skip)]
    index: Box<[u32]>,
}

const VACANT: u32 = u32::MAX;

#[inline(always)]
pub(crate) fn normal_key(key: Value) -> Value {
    if key.tag() == tag::FLOAT { key.to_integer().map_or(key, Value::from) } else { key }
}

#[inline(always)]
fn scatter(bits: u64) -> usize {
    (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}

/// Out of range for anything but a positive integer.
#[inline(always)]
fn array_position(key: Value) -> usize {
    usize::try_from(key.bits().wrapping_sub(Value::from(1).bits())).unwrap_or(usize::MAX)
}

impl Table {
    pub fn with_capacity(array: usize, entries: usize) -> Self {
        Self { array: Vec::with_capacity(array), entries: Vec::with_capacity(entries), ..Self::default() }
    }

    pub fn bytes(&self) -> usize {
        BYTES_PER_TABLE + self.array.len() * BYTES_PER_VALUE + self.entries.len() * BYTES_PER_ENTRY
    }

    #[inline(always)]
    fn find(&self, key: Value) -> Option<usize> {
        if self.index.is_empty() {
            return self.entries.iter().position(|entry| entry.key == key);
        }
        let mut slot = scatter(key.bits());
        loop {
            let position = self.index[slot & (self.index.len() - 1)] as usize;
            if self.entries.get(position)?.key == key {
                return Some(position);
            }
            slot += 1;
        }
    }

    /// For a key that is known not to be a number.
    #[inline(always)]
    pub fn field(&self, key: Value) -> Value {
        self.find(key).map_or(Value::NIL, |position| self.entries[position].value)
    }

    #[inline(always)]
    pub fn get(&self, key: Value) -> Value {
        match self.array.get(array_position(key)) {
            Some(&value) => value,
            None if key.tag() == tag::FLOAT => self.get_by_float(key),
            None => self.field(key),
        }
    }

    #[cold]
    fn get_by_float(&self, key: Value) -> Value {
        let key = normal_key(key);
        self.array.get(array_position(key)).copied().unwrap_or_else(|| self.field(key))
    }

    /// Changes a value that is present into another, which no metamethod can affect.
    #[inline(always)]
    pub fn replace(&mut self, key: Value, value: Value) -> bool {
        let slot = match self.array.get_mut(array_position(key)) {
            Some(slot) => slot,
            None => match self.find(key) {
                Some(position) => &mut self.entries[position].value,
                None => return false,
            },
        };
        let is_plain = !slot.is_nil() && !value.is_nil();
        if is_plain {
            *slot = value;
        }
        is_plain
    }

    /// Returns how many bytes the table grew by.
    pub fn set(&mut self, key: Value, value: Value, variation: Variation) -> usize {
        let position = array_position(key);
        if let Some(slot) = self.array.get_mut(position) {
            *slot = value;
            self.trim();
        } else if position == self.array.len() && !value.is_nil() {
            self.array.push(value);
            self.absorb_entries();
            self.give_up_sparse_array();
            return BYTES_PER_VALUE;
        } else if let Some(position) = self.find(key) {
            self.entries[position].value = value;
        } else if !value.is_nil() {
            self.append(Entry { key, value });
            if variation.moves(key) {
                self.displace_last(variation);
            }
            return BYTES_PER_ENTRY;
        }
        0
    }

    /// Stores a constructor's values, which follow the first `offset`.
    pub fn set_list(&mut self, offset: usize, values: &[Value]) -> usize {
        let before = self.bytes();
        let has_no_numbers = || !self.entries.iter().any(|entry| entry.key.tag() == tag::INTEGER);
        let is_next = offset.checked_sub(self.array.len()).is_some_and(|gap| gap <= LONGEST_GAP);
        if is_next && self.entries.len() <= LONGEST_GAP && has_no_numbers() {
            self.array.resize(offset, Value::NIL);
            self.array.extend_from_slice(values);
            self.trim();
        } else {
            for (index, &value) in values.iter().enumerate() {
                self.set(((offset + index + 1) as i32).into(), value, Variation::default());
            }
        }
        self.bytes().saturating_sub(before)
    }

    fn trim(&mut self) {
        while self.array.pop_if(|value| value.is_nil()).is_some() {}
    }

    /// Frees room that the account of the heap no longer covers.
    pub fn shrink(&mut self) {
        self.array.shrink_to(2 * self.array.len() + LINEAR_ENTRIES);
        self.entries.shrink_to(2 * self.entries.len() + LINEAR_ENTRIES);
    }

    /// Moves in the entries that continue the array.
    fn absorb_entries(&mut self) {
        if self.entries.is_empty() {
            return;
        }
        // A cleared entry for the key just stored would misplace a later traversal.
        if let Some(position) = self.find((self.array.len() as i32).into()).filter(|_| !self.array.is_empty())
        {
            self.entries[position] = Entry { key: Value::NIL, value: Value::NIL };
        }
        while let Some(position) = self.find((self.array.len() as i32 + 1).into()) {
            let entry =
                std::mem::replace(&mut self.entries[position], Entry { key: Value::NIL, value: Value::NIL });
            if entry.value.is_nil() {
                break;
            }
            self.array.push(entry.value);
        }
    }

    /// A queue that is cleared from the front would otherwise grow for ever.
    fn give_up_sparse_array(&mut self) {
        let length = self.array.len();
        if length < LEAST_SPARSE_ARRAY || !length.is_power_of_two() || !self.array[0].is_nil() {
            return;
        }
        if self.array.iter().filter(|value| !value.is_nil()).count() < length / 4 {
            for (index, value) in std::mem::take(&mut self.array).into_iter().enumerate() {
                self.set((index as i32 + 1).into(), value, Variation::default());
            }
        }
    }

    /// When entries are dropped depends on their number alone, which a reload does not change.
    fn append(&mut self, entry: Entry) {
        let length = self.entries.len();
        if length >= LINEAR_ENTRIES && length.is_power_of_two() {
            if self.entries.iter().filter(|entry| entry.value.is_nil()).count() >= length / 4 {
                self.entries.retain(|entry| !entry.value.is_nil());
            }
            self.entries.push(entry);
            return self.rebuild_index();
        }
        self.entries.push(entry);
        if !self.index.is_empty() {
            self.link(length);
        }
    }

    fn link(&mut self, position: usize) {
        let slot = self.slot_holding(self.entries[position].key, VACANT);
        self.index[slot] = position as u32;
    }

    fn slot_holding(&self, key: Value, content: u32) -> usize {
        let mask = self.index.len() - 1;
        let mut slot = scatter(key.bits()) & mask;
        while self.index[slot] != content && self.index[slot] != VACANT {
            slot = (slot + 1) & mask;
        }
        slot
    }

    pub fn rebuild_index(&mut self) {
        self.index = Box::default();
        if self.entries.len() > LINEAR_ENTRIES {
            self.index = vec![VACANT; 2 * self.entries.len().next_power_of_two()].into();
            for position in 0..self.entries.len() {
                if !self.entries[position].key.is_nil() {
                    self.link(position);
                }
            }
        }
    }

    /// Swaps the newest entry with an earlier one whose place also differs between clients.
    #[cold]
    fn displace_last(&mut self, variation: Variation) {
        let last = self.entries.len() - 1;
        let start = scatter(variation.seed.wrapping_mul(last as u64 + 0x51ed_270b));
        let mut nearby = (0..last.min(16)).map(|step| (start + step) % last);
        let Some(other) = nearby.find(|&position| variation.moves(self.entries[position].key)) else {
            return;
        };
        if !self.index.is_empty() {
            let [first, second] = [other, last].map(|at| self.slot_holding(self.entries[at].key, at as u32));
            (self.index[first], self.index[second]) = (last as u32, other as u32);
        }
        self.entries.swap(other, last);
    }

    /// A cursor counts array positions from 0 up, then entries from -1 down.
    #[inline]
    pub fn advance(&self, cursor: i32) -> Option<(i32, Value, Value)> {
        let mut first_entry = !cursor as usize;
        if cursor >= 0 {
            let mut rest = self.array.iter().enumerate().skip(cursor as usize);
            if let Some((position, &value)) = rest.find(|(_, value)| !value.is_nil()) {
                let key = position as i32 + 1;
                return Some((key, key.into(), value));
            }
            first_entry = 0;
        }
        let mut rest = self.entries.iter().enumerate().skip(first_entry);
        let (position, entry) = rest.find(|(_, entry)| !entry.value.is_nil())?;
        Some((!(position as i32 + 1), entry.key, entry.value))
    }

    /// How many places lie between two cursors; `None` is the end.
    pub fn distance(&self, from: i32, to: Option<i32>) -> usize {
        let place =
            |cursor: i32| if cursor < 0 { self.array.len() + !cursor as usize } else { cursor as usize };
        to.map_or(self.array.len() + self.entries.len(), place).saturating_sub(place(from))
    }

    /// `None` if the table never had the key.
    pub fn cursor_after(&self, key: Value) -> Option<i32> {
        let key = normal_key(key);
        if key.is_nil() || array_position(key) < self.array.len() {
            return Some(key.payload() as i32);
        }
        // A positive integer that is not found was cleared from the end of the array.
        let was_in_array = key.as_integer().is_some_and(|integer| integer > 0);
        self.find(key).map(|position| !(position as i32 + 1)).or(was_in_array.then_some(-1))
    }
}
