//! Any Lua value, in 64 bits: a tag above a 32-bit payload.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Saves hold these numbers.
pub(crate) mod tag {
    /// Nil, false and true.
    pub const SIMPLE: u32 = 0;
    pub const INTEGER: u32 = 1;
    pub const FLOAT: u32 = 2;
    pub const STRING: u32 = 3;
    pub const TABLE: u32 = 4;
    pub const CLOSURE: u32 = 5;
    pub const BUILTIN: u32 = 6;
    pub const NATIVE: u32 = 7;
    pub const THREAD: u32 = 8;
    /// The function that `coroutine.wrap` returns.
    pub const WRAPPED: u32 = 9;
    /// Holds a variable that is both captured and assigned. Scripts never see one.
    pub const CELL: u32 = 10;
    /// Only the collector uses this.
    pub const PROTOTYPE: u32 = 11;
    /// The handle's kind is added to this.
    pub const HANDLE: u32 = 1 << 16;
}

/// An object of the host. Scripts see it as userdata, equal to another when both fields are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Handle {
    pub kind: u16,
    pub id: u32,
}

/// `==` compares bits. A string, table or function stays valid only while the VM can reach it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Value(u64);

impl Value {
    pub const NIL: Self = Self(0);
    pub const FALSE: Self = Self(1);
    pub const TRUE: Self = Self(2);

    #[inline(always)]
    pub(crate) const fn new(tag: u32, payload: u32) -> Self {
        Self((tag as u64) << 32 | payload as u64)
    }

    /// A function whose calls come back to the host as [`Step::Native`](crate::Step::Native).
    pub const fn native(id: u32) -> Self {
        Self::new(tag::NATIVE, id)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn tag(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub(crate) const fn payload(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.payload() as usize
    }

    #[inline(always)]
    pub(crate) fn is_nil(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn is_truthy(self) -> bool {
        self.0 > Self::FALSE.0
    }

    #[inline(always)]
    pub fn is_string(self) -> bool {
        self.tag() == tag::STRING
    }

    #[inline(always)]
    pub fn is_table(self) -> bool {
        self.tag() == tag::TABLE
    }

    #[inline(always)]
    pub fn is_number(self) -> bool {
        matches!(self.tag(), tag::INTEGER | tag::FLOAT)
    }

    pub fn is_function(self) -> bool {
        matches!(self.tag(), tag::CLOSURE | tag::BUILTIN | tag::NATIVE | tag::WRAPPED)
    }

    #[inline(always)]
    pub(crate) fn as_integer(self) -> Option<i32> {
        (self.tag() == tag::INTEGER).then_some(self.payload() as i32)
    }

    #[inline(always)]
    pub(crate) fn as_float(self) -> Option<f32> {
        (self.tag() == tag::FLOAT).then_some(f32::from_bits(self.payload()))
    }

    #[inline]
    pub fn as_handle(self) -> Option<Handle> {
        (self.tag() >= tag::HANDLE).then_some(Handle { kind: self.tag() as u16, id: self.payload() })
    }

    /// Either kind of number.
    #[inline(always)]
    pub fn to_float(self) -> Option<f32> {
        self.as_float().or_else(|| self.as_integer().map(|integer| integer as f32))
    }

    /// An integer, or a float that equals one.
    #[inline]
    pub fn to_integer(self) -> Option<i32> {
        self.as_integer().or_else(|| {
            let float = self.as_float()?;
            (f64::from(float as i32) == f64::from(float)).then_some(float as i32)
        })
    }

    /// Holds both kinds of number exactly, for comparing them.
    #[inline(always)]
    pub(crate) fn to_exact(self) -> Option<f64> {
        self.as_float().map(f64::from).or_else(|| self.as_integer().map(f64::from))
    }

    /// Lua's `rawequal`.
    #[inline(always)]
    pub(crate) fn equals(self, other: Self) -> bool {
        if self.tag() != tag::FLOAT && other.tag() != tag::FLOAT {
            return self == other;
        }
        self.to_exact() == other.to_exact()
    }

    pub fn type_name(self) -> &'static str {
        match self.tag() {
            tag::SIMPLE if self.is_nil() => "nil",
            tag::SIMPLE => "boolean",
            tag::INTEGER | tag::FLOAT => "number",
            tag::STRING => "string",
            tag::TABLE => "table",
            tag::THREAD => "thread",
            _ if self.is_function() => "function",
            _ => "userdata",
        }
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(boolean: bool) -> Self {
        Self(1 + u64::from(boolean))
    }
}

impl From<i32> for Value {
    #[inline(always)]
    fn from(integer: i32) -> Self {
        Self::new(tag::INTEGER, integer as u32)
    }
}

impl From<f32> for Value {
    #[inline(always)]
    fn from(float: f32) -> Self {
        Self::new(tag::FLOAT, float.to_bits())
    }
}

impl From<Handle> for Value {
    #[inline]
    fn from(handle: Handle) -> Self {
        Self::new(tag::HANDLE + u32::from(handle.kind), handle.id)
    }
}

impl From<u64> for Value {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

/// Processors disagree on the bits of a NaN, so saves hold only one.
impl From<Value> for u64 {
    fn from(value: Value) -> Self {
        if value.as_float().is_some_and(f32::is_nan) {
            Value::new(tag::FLOAT, 0x7fc0_0000).0
        } else {
            value.0
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_exact() {
            Some(number) => write!(f, "{number}"),
            None => write!(f, "{} {}", self.type_name(), self.payload()),
        }
    }
}
