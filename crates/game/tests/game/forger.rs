//! Makes well-formed CBOR with wrong values in it. The fuzz targets use it too.

use std::collections::BTreeMap;
use std::ops::Range;

use ciborium::Value;

/// The bytes that describe one edit: which field, which of its occurrences, and what to do to it.
pub const EDIT_BYTES: usize = 8;

const INTEGERS: [i64; 16] = [
    0,
    1,
    2,
    7,
    27,
    28,
    255,
    256,
    65_535,
    1 << 24,
    0x7FFF_FFFF,
    0xFFFF_FFFF,
    i64::MAX,
    -1,
    -1000,
    -0x8000_0000,
];
const REALS: [f32; 12] =
    [0.0, -1.0, 1.0, 1e-30, 1e-3, 1e5, 3e9, -3e9, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

pub struct Forger {
    bytes: Vec<u8>,
    /// Where each field occurs, by a path such as `.units[].life`. A rare field is edited as often as a common one.
    fields: BTreeMap<String, Vec<Range<usize>>>,
}

impl Forger {
    /// `cbor` is any number of values, one after another.
    pub fn new(mut cbor: &[u8]) -> Self {
        let mut forger = Self { bytes: Vec::new(), fields: BTreeMap::new() };
        while !cbor.is_empty() {
            forger.add(&ciborium::from_reader(&mut cbor).unwrap(), &mut String::new());
        }
        forger
    }

    fn add(&mut self, value: &Value, path: &mut String) {
        let start = self.bytes.len();
        let mut add_part = |forger: &mut Self, name: &str, part| {
            path.push_str(name);
            forger.add(part, path);
            path.truncate(path.len() - name.len());
        };
        match value {
            Value::Array(items) => {
                self.add_header(4, items.len());
                items.iter().for_each(|item| add_part(self, "[]", item));
            }
            Value::Map(entries) => {
                self.add_header(5, entries.len());
                for (key, item) in entries {
                    match key.as_text() {
                        Some(_) => self.bytes.extend(encode(key)),
                        None => add_part(self, ".key", key),
                    }
                    add_part(self, &format!(".{}", key.as_text().unwrap_or("value")), item);
                }
            }
            leaf => self.bytes.extend(encode(leaf)),
        }
        self.fields.entry(path.clone()).or_default().push(start..self.bytes.len());
    }

    fn add_header(&mut self, major_type: u8, length: usize) {
        let mut header = encode(&Value::from(length as u64));
        header[0] |= major_type << 5;
        self.bytes.extend(header);
    }

    /// Applies each [`EDIT_BYTES`] of `edits`, and says what they did.
    pub fn forge(&self, edits: &[u8]) -> (Vec<u8>, String) {
        let mut changes: Vec<_> = edits.as_chunks().0.iter().map(|edit| self.change(*edit)).collect();
        changes.sort_by_key(|(_, place, _)| place.start);
        let (mut forged, mut account, mut copied) = (Vec::new(), String::new(), 0);
        for (path, place, value) in changes {
            if place.start >= copied {
                forged.extend([&self.bytes[copied..place.start], &encode(&value)].concat());
                copied = place.end;
                match value {
                    Value::Array(_) | Value::Map(_) | Value::Bytes(_) => {
                        account += &format!("{path} changed; ")
                    }
                    _ => account += &format!("{path} = {value:?}; "),
                }
            }
        }
        forged.extend(&self.bytes[copied..]);
        (forged, account)
    }

    /// Replaces every occurrence of the one field whose path ends so.
    #[track_caller]
    pub fn set(&self, ending: &str, value: &Value) -> Vec<u8> {
        let matching: Vec<_> = self.fields.iter().filter(|(path, _)| path.ends_with(ending)).collect();
        let [(_, places)] = matching[..] else { panic!("{} fields end in {ending}", matching.len()) };
        let mut forged = self.bytes.clone();
        places.iter().rev().for_each(|place| _ = forged.splice(place.clone(), encode(value)));
        forged
    }

    fn change(&self, [a, b, c, d, kind, e, f, byte]: [u8; EDIT_BYTES]) -> (&str, Range<usize>, Value) {
        let [field, occurrence, choice] =
            [[a, b], [c, d], [e, f]].map(|it| usize::from(u16::from_le_bytes(it)));
        let (path, places) = self.fields.iter().nth(field % self.fields.len()).unwrap();
        let read =
            |index: usize| ciborium::from_reader(&self.bytes[places[index % places.len()].clone()]).unwrap();
        let value = match (kind % 8, read(occurrence)) {
            (0, _) | (_, Value::Null | Value::Text(_)) => read(occurrence + 1 + choice),
            (1, Value::Map(_) | Value::Array(_)) => Value::Null,
            (1, Value::Integer(_)) => u64::MAX.into(),
            (2, Value::Integer(number)) => (i128::from(number) + i128::from(byte % 5) - 2).into(),
            (_, Value::Integer(_)) => INTEGERS[choice % INTEGERS.len()].into(),
            (_, Value::Float(_)) => REALS[choice % REALS.len()].into(),
            (_, Value::Bool(flag)) => (!flag).into(),
            (kind, Value::Array(items)) => Value::Array(resized(items, kind, choice)),
            (kind, Value::Map(entries)) => Value::Map(resized(entries, kind, choice)),
            (kind @ 1..=3, Value::Bytes(bytes)) => Value::Bytes(resized(bytes, kind, choice)),
            (_, Value::Bytes(mut bytes)) => {
                let at = choice % bytes.len().max(1);
                bytes.get_mut(at).into_iter().for_each(|it| *it = byte);
                Value::Bytes(bytes)
            }
            (_, other) => other,
        };
        (path, places[occurrence % places.len()].clone(), value)
    }
}

fn resized<T: Clone>(mut items: Vec<T>, kind: u8, choice: usize) -> Vec<T> {
    let Some(at) = choice.checked_rem(items.len()) else { return items };
    match kind % 4 {
        0 => items.swap(0, at),
        1 => _ = items.remove(at),
        2 => items.truncate(at),
        _ => items.push(items[at].clone()),
    }
    items
}

fn encode(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}
