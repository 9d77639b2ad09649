//! The register code that the interpreter runs. It is never saved, so it may change freely.

use super::Mark;
use crate::{FunctionId, GlobalId, NativeId, Word};

/// A slot of the running function's frame.
pub(crate) type Register = u16;

/// Where a branch leads, and the ops that taking it charges. Not taking it is free.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(crate) struct Edge {
    pub to: u32,
    pub cost: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Less,
    Greater,
    /// JASS's `==` on reals.
    RealClose,
    RealSame,
    RealLess,
    RealAtMost,
    RealGreater,
    RealAtLeast,
}

impl Relation {
    #[inline]
    pub fn holds(self, a: Word, b: Word) -> bool {
        let (x, y) = (f32::from_bits(a), f32::from_bits(b));
        match self {
            Self::Equal => a == b,
            Self::Less => (a as i32) < b as i32,
            Self::Greater => a as i32 > b as i32,
            Self::RealClose => x == y || (x - y).abs() < 0.001,
            Self::RealSame => x == y,
            Self::RealLess => x < y,
            Self::RealAtMost => x <= y,
            Self::RealGreater => x > y,
            Self::RealAtLeast => x >= y,
        }
    }

    /// The same test with its operands exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
            Self::RealLess => Self::RealGreater,
            Self::RealGreater => Self::RealLess,
            Self::RealAtMost => Self::RealAtLeast,
            Self::RealAtLeast => Self::RealAtMost,
            symmetric => symmetric,
        }
    }
}

/// Division by a constant of 2 or more, as a multiplication and a shift.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(crate) struct Divisor {
    pub value: Word,
    multiplier: u32,
    shift: u8,
}

impl Divisor {
    pub fn new(value: Word) -> Option<Self> {
        (value as i32 >= 2).then(|| {
            let shift = 31 + value.next_power_of_two().ilog2();
            Self { value, multiplier: ((1u64 << shift) / u64::from(value) + 1) as u32, shift: shift as u8 }
        })
    }

    #[inline]
    pub fn quotient(self, dividend: Word) -> Word {
        let floor = (i64::from(dividend as i32) * i64::from(self.multiplier)) >> self.shift;
        (floor as Word).wrapping_add(dividend >> 31)
    }

    #[inline]
    pub fn multiple(self, dividend: Word) -> Word {
        self.quotient(dividend).wrapping_mul(self.value)
    }
}

/// `to` is written; `a` and `b` are read; `k` is a constant operand.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub(crate) enum Op {
    Move { to: Register, a: Register },
    Load { to: Register, k: Word },
    Clear { first: Register, count: u16 },

    Add { to: Register, a: Register, b: Register },
    AddConstant { to: Register, a: Register, k: Word },
    Subtract { to: Register, a: Register, b: Register },
    Multiply { to: Register, a: Register, b: Register },
    /// `a * k + offset`
    Scale { to: Register, a: Register, k: Word, offset: Word },
    Divide { to: Register, a: Register, b: Register },
    Remainder { to: Register, a: Register, b: Register },
    DivideBy { to: Register, a: Register, k: Divisor },
    /// `a / k * k`
    MultipleOf { to: Register, a: Register, k: Divisor },
    RemainderBy { to: Register, a: Register, k: Divisor },

    AddReal { to: Register, a: Register, b: Register },
    AddRealConstant { to: Register, a: Register, k: f32 },
    SubtractReal { to: Register, a: Register, b: Register },
    MultiplyReal { to: Register, a: Register, b: Register },
    MultiplyRealConstant { to: Register, a: Register, k: f32 },
    /// `a + b * k`, rounded twice.
    AddScaledReal { to: Register, a: Register, b: Register, k: f32 },
    DivideReal { to: Register, a: Register, b: Register },
    DivideRealConstant { to: Register, a: Register, k: f32 },
    NegateReal { to: Register, a: Register },
    ToReal { to: Register, a: Register },
    ToInteger { to: Register, a: Register },

    Concatenate { to: Register, a: Register, b: Register },
    /// Whether the relation's truth equals `when`.
    Test { to: Register, a: Register, b: Register, relation: Relation, when: bool },
    TestConstant { to: Register, a: Register, k: Word, relation: Relation, when: bool },

    GetGlobal { to: Register, global: u32 },
    /// For a global declared without a value.
    GetGuardedGlobal { to: Register, global: u32 },
    SetGlobal { global: u32, a: Register },
    SetGuardedGlobal { global: u32, a: Register },
    GetElement { to: Register, array: u32, index: Register },
    GetElementAt { to: Register, array: u32, index: Word },
    SetElement { array: u32, index: Register, a: Register },
    SetElementConstant { array: u32, index: Register, k: Word },
    /// `back` counts from the thread's newest local array.
    GetLocalElement { to: Register, back: u32, index: Register },
    SetLocalElement { back: u32, index: Register, a: Register },
    OpenArrays { count: u32 },
    CloseArrays { count: u32 },
    RequireSet { flag: Register, guard: u32 },

    Jump { edge: Edge },
    IfEqual { a: Register, b: Register, edge: Edge },
    IfNotEqual { a: Register, b: Register, edge: Edge },
    IfLess { a: Register, b: Register, edge: Edge },
    IfAtLeast { a: Register, b: Register, edge: Edge },
    IfEqualConstant { a: Register, k: Word, edge: Edge },
    IfNotEqualConstant { a: Register, k: Word, edge: Edge },
    IfLessConstant { a: Register, k: i32, edge: Edge },
    IfAtLeastConstant { a: Register, k: i32, edge: Edge },
    IfRealLess { a: Register, b: Register, when: bool, edge: Edge },
    IfRealLessConstant { a: Register, k: f32, when: bool, edge: Edge },
    IfRealGreaterConstant { a: Register, k: f32, when: bool, edge: Edge },
    If { a: Register, b: Register, relation: Relation, when: bool, edge: Edge },
    IfConstant { a: Register, k: Word, relation: Relation, when: bool, edge: Edge },
    /// Adds `step` to `a`, then branches on the sum.
    StepIfLessConstant { a: Register, step: i16, k: i32, edge: Edge },
    StepIfLess { a: Register, step: i16, b: Register, edge: Edge },
    StepIfAtMost { a: Register, step: i16, b: Register, edge: Edge },
    StrideIfAtMost { a: Register, stride: Register, b: Register, edge: Edge },

    /// The callee's frame starts at `arguments`.
    Call { to: Register, arguments: Register, entry: u32, cost: i16 },
    /// Becomes a `Call` when first reached, so that only functions that run are optimised.
    Link { to: Register, arguments: Register, function: FunctionId, cost: i16 },
    Native { to: Register, arguments: Register, native: NativeId, cost: i16 },
    /// Follows a store to a watched global.
    Stored { global: GlobalId, top: Register, cost: i16 },
    Return { a: Register, cost: i16 },
    ReturnConstant { k: Word, cost: i16 },
    /// Settles a long straight run before its cost outgrows 16 bits.
    Charge { cost: i16 },
    /// Opens a function whose frame does not fit the narrow window.
    Widen,
    /// Only in traced code. `top` is the top of the operand stack.
    Mark { mark: Mark, top: Register, operand: u32 },
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    /// The register written, for an op that could as well write any other.
    #[rustfmt::skip]
    pub fn result_mut(&mut self) -> Option<&mut Register> {
        use Op::*;
        match self {
            Move { to, .. } | Load { to, .. } | Add { to, .. } | AddConstant { to, .. } | Subtract { to, .. }
            | Multiply { to, .. } | Scale { to, .. } | Divide { to, .. } | Remainder { to, .. }
            | DivideBy { to, .. } | MultipleOf { to, .. } | RemainderBy { to, .. } | AddReal { to, .. }
            | AddRealConstant { to, .. } | SubtractReal { to, .. } | MultiplyReal { to, .. }
            | MultiplyRealConstant { to, .. } | AddScaledReal { to, .. } | DivideReal { to, .. }
            | DivideRealConstant { to, .. } | NegateReal { to, .. } | ToReal { to, .. } | ToInteger { to, .. }
            | Concatenate { to, .. } | Test { to, .. } | TestConstant { to, .. } | GetGlobal { to, .. }
            | GetGuardedGlobal { to, .. } | GetElement { to, .. } | GetElementAt { to, .. }
            | GetLocalElement { to, .. } | Call { to, .. } | Link { to, .. } | Native { to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn result(mut self) -> Option<Register> {
        self.result_mut().copied()
    }

    #[rustfmt::skip]
    pub fn edge_mut(&mut self) -> Option<&mut Edge> {
        use Op::*;
        match self {
            Jump { edge } | IfEqual { edge, .. } | IfNotEqual { edge, .. } | IfLess { edge, .. }
            | IfAtLeast { edge, .. } | IfEqualConstant { edge, .. } | IfNotEqualConstant { edge, .. }
            | IfLessConstant { edge, .. } | IfAtLeastConstant { edge, .. } | IfRealLess { edge, .. }
            | IfRealLessConstant { edge, .. } | IfRealGreaterConstant { edge, .. } | If { edge, .. }
            | IfConstant { edge, .. } | StepIfLessConstant { edge, .. } | StepIfLess { edge, .. }
            | StepIfAtMost { edge, .. } | StrideIfAtMost { edge, .. } => Some(edge),
            _ => None,
        }
    }

    pub fn edge(mut self) -> Option<Edge> {
        self.edge_mut().copied()
    }

    /// Whether a thread can be found waiting just after this op.
    pub fn suspends(self) -> bool {
        matches!(self, Op::Call { .. } | Op::Link { .. } | Op::Native { .. } | Op::Stored { .. })
    }

    /// The branch that takes `edge` exactly when this one is not taken.
    pub fn inverted(self, edge: Edge) -> Option<Self> {
        use Op::*;
        Some(match self {
            IfEqual { a, b, .. } => IfNotEqual { a, b, edge },
            IfNotEqual { a, b, .. } => IfEqual { a, b, edge },
            IfLess { a, b, .. } => IfAtLeast { a, b, edge },
            IfAtLeast { a, b, .. } => IfLess { a, b, edge },
            IfEqualConstant { a, k, .. } => IfNotEqualConstant { a, k, edge },
            IfNotEqualConstant { a, k, .. } => IfEqualConstant { a, k, edge },
            IfLessConstant { a, k, .. } => IfAtLeastConstant { a, k, edge },
            IfAtLeastConstant { a, k, .. } => IfLessConstant { a, k, edge },
            IfRealLess { a, b, when, .. } => IfRealLess { a, b, when: !when, edge },
            IfRealLessConstant { a, k, when, .. } => IfRealLessConstant { a, k, when: !when, edge },
            IfRealGreaterConstant { a, k, when, .. } => IfRealGreaterConstant { a, k, when: !when, edge },
            If { a, b, relation, when, .. } => If { a, b, relation, when: !when, edge },
            IfConstant { a, k, relation, when, .. } => IfConstant { a, k, relation, when: !when, edge },
            _ => return None,
        })
    }
}
