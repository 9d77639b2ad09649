//! Interned byte strings: equal strings are the same value.

use std::hash::Hasher;

use hashbrown::HashTable;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use crate::Value;
use crate::arena::Arena;
use crate::value::tag;

const BYTES_PER_STRING: usize = 40;
/// The strings of one byte come first, numbered by that byte.
const FIRST_NAME: u32 = 256;

macro_rules! names {
    ($($name:ident $text:literal)*) => {
        /// Strings that always exist. Saves hold their numbers, so add only at the end.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Name { $($name),* }
        const NAMES: &[&str] = &[$($text),*];
    };
}

names! {
    Empty "" Index "__index" NewIndex "__newindex" Call "__call" Add "__add" Sub "__sub" Mul "__mul"
    Div "__div" Mod "__mod" Pow "__pow" FloorDiv "__idiv" BitAnd "__band" BitOr "__bor" BitXor "__bxor"
    ShiftLeft "__shl" ShiftRight "__shr" Negate "__unm" BitNot "__bnot" Length "__len" Concat "__concat"
    Equal "__eq" Less "__lt" LessEqual "__le" Mode "__mode" Finalise "__gc" ToString "__tostring"
    Title "__name" Pairs "__pairs" Metatable "__metatable" Environment "_ENV" This "self"
}

pub(crate) const PERMANENT_STRINGS: usize = FIRST_NAME as usize + NAMES.len();

impl From<Name> for Value {
    #[inline(always)]
    fn from(name: Name) -> Self {
        Self::new(tag::STRING, FIRST_NAME + name as u32)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Bytes(SmallVec<[u8; 16]>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(SmallVec::from_slice(&serde_bytes::ByteBuf::deserialize(deserializer)?)))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Strings {
    pub arena: Arena<Bytes>,
    /// What the strings hold, with an allowance for each.
    pub bytes: usize,
    /// Hashes and numbers of the strings of two bytes or more.
    #[serde(skip)]
    lookup: HashTable<(u32, u32)>,
}

#[inline]
fn hash(bytes: &[u8]) -> u32 {
    let mut hasher = rustc_hash::FxHasher::default();
    hasher.write(bytes);
    hasher.finish() as u32
}

/// The table takes its buckets from the low bits and its tags from the high ones.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Strings {
    pub fn new() -> Self {
        let singles = (0..=u8::MAX).map(|byte| Bytes(SmallVec::from_slice(&[byte])));
        let slots = singles.chain(NAMES.iter().map(|name| Bytes(name.as_bytes().into()))).collect();
        let mut strings =
            Self { arena: Arena { slots, free: Vec::new() }, bytes: 0, lookup: HashTable::new() };
        strings.rebuild_lookup();
        strings
    }

    pub fn rebuild_lookup(&mut self) {
        self.lookup = HashTable::with_capacity(self.arena.len());
        for (id, Bytes(bytes)) in self.arena.slots.iter().enumerate().filter(|(_, it)| it.0.len() > 1) {
            let hash = hash(bytes);
            self.lookup.insert_unique(widen(hash), (hash, id as u32), |entry| widen(entry.0));
        }
    }

    /// `value` must be a string.
    #[inline(always)]
    pub fn get(&self, value: Value) -> &[u8] {
        self.arena.slots.get(value.index()).map_or(&[], |bytes| &bytes.0)
    }

    pub fn lossy(&self, value: Value) -> String {
        String::from_utf8_lossy(self.get(value)).into_owned()
    }

    #[inline]
    pub fn find(&self, bytes: &[u8]) -> Option<Value> {
        match *bytes {
            [] => Some(Name::Empty.into()),
            [byte] => Some(Value::new(tag::STRING, byte.into())),
            _ => self.find_hashed(bytes, hash(bytes)),
        }
    }

    #[inline]
    fn find_hashed(&self, bytes: &[u8], hash: u32) -> Option<Value> {
        let found =
            self.lookup.find(widen(hash), |&(other, id)| other == hash && *self.arena[id].0 == *bytes);
        found.map(|&(_, id)| Value::new(tag::STRING, id))
    }

    #[inline]
    pub fn intern(&mut self, bytes: &[u8]) -> Value {
        if bytes.len() < 2 {
            return self.find(bytes).unwrap_or_default();
        }
        let hash = hash(bytes);
        self.find_hashed(bytes, hash).unwrap_or_else(|| self.add(Bytes(SmallVec::from_slice(bytes)), hash))
    }

    /// Interns part of another string.
    #[inline]
    pub fn slice(&mut self, whole: Value, range: std::ops::Range<usize>) -> Value {
        let bytes = self.get(whole).get(range).unwrap_or_default();
        self.find(bytes)
            .ok_or_else(|| (Bytes(SmallVec::from_slice(bytes)), hash(bytes)))
            .unwrap_or_else(|(bytes, hash)| self.add(bytes, hash))
    }

    fn add(&mut self, bytes: Bytes, hash: u32) -> Value {
        self.bytes += bytes.0.len() + BYTES_PER_STRING;
        let id = self.arena.insert(bytes);
        self.lookup.insert_unique(widen(hash), (hash, id), |entry| widen(entry.0));
        Value::new(tag::STRING, id)
    }

    pub fn sweep(&mut self, marked: &[bool]) {
        self.lookup.retain(|&mut (_, id)| marked.get(id as usize) == Some(&true));
        self.arena.sweep(marked);
        self.bytes = self.lookup.iter().map(|&(_, id)| self.arena[id].0.len() + BYTES_PER_STRING).sum();
    }
}
