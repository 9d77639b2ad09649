//! Instructions and compiled functions. Saves hold both, so an opcode's number never changes.
//!
//! `a`, `b` and `c` are registers unless noted, and a jump's `d` counts from the next instruction. The VM
//! checks every operand as it uses it, so damaged code ends its thread and nothing more.

use serde::{Deserialize, Serialize};

use crate::Value;
use crate::arena::Arena;
use crate::packed::Packed;
use crate::table::BYTES_PER_VALUE;

/// As a count of values: all of them, up to the thread's `top`.
pub(crate) const ALL: u8 = u8::MAX;

/// Added to the line of the first instruction of a statement, or of a condition.
pub(crate) const STARTS_STATEMENT: u32 = 1 << 31;

macro_rules! opcodes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub(crate) enum Opcode { $($(#[$doc])* $name),* }
        const OPCODES: &[Opcode] = &[$(Opcode::$name),*];
    };
}

opcodes! {
    Move,
    /// Nil, false or true, by `d`.
    LoadSimple,
    LoadInteger,
    /// Constant `d`.
    LoadConstant,
    /// Puts `a` into a new cell, which replaces it.
    NewCell,
    GetCell,
    /// Every store takes its value from `a`.
    SetCell,
    /// Upvalue `b`.
    GetUpvalue,
    GetUpvalueCell,
    SetUpvalueCell,
    /// `b[c]`.
    GetIndex,
    SetIndex,
    /// `b[constant d]`.
    GetField,
    SetField,
    /// `upvalue b[c]`.
    GetUpvalueIndex,
    SetUpvalueIndex,
    /// `upvalue b[constant d]`, which is how globals are reached.
    GetUpvalueField,
    SetUpvalueField,
    /// As `GetField`, and copies `b` to `a + 1`.
    Method,
    /// With room for `b` array values and `c` entries.
    NewTable,
    /// Stores the `b` values above the table `a`, after its first `d`.
    SetList,
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Pow,
    FloorDiv,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    /// `b` and the number `d`. `c` is 1 if the number was written first.
    AddInteger,
    SubInteger,
    MulInteger,
    ModInteger,
    AddFloat,
    MulFloat,
    Negate,
    BitNot,
    Not,
    Length,
    /// Joins `c` values from `b` up.
    Concat,
    Jump,
    /// A test jumps if its outcome is `c`.
    Test,
    Equal,
    Less,
    LessEqual,
    /// `a` against constant `b`.
    EqualConstant,
    LessConstant,
    LessEqualConstant,
    GreaterConstant,
    GreaterEqualConstant,
    /// From `a` up: counter, limit, step and the visible variable.
    ForPrepare,
    ForLoop,
    /// From `a` up: function, state, control, cursor and `c` visible variables.
    IteratePrepare,
    IterateCall,
    IterateLoop,
    /// Calls `a` with the `b` values above it, for `c` results.
    Call,
    TailCall,
    /// `b` values from `a` up.
    Return,
    ReturnOne,
    /// Of the function's child `d`.
    Closure,
    /// `c` values.
    Varargs,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(8))]
pub(crate) struct Instruction {
    pub opcode: Opcode,
    pub a: u8,
    pub b: u8,
    pub c: u8,
    pub d: i32,
}

impl Packed for Instruction {
    const BYTES: usize = 8;

    fn pack(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&[self.opcode as u8, self.a, self.b, self.c]);
        out.extend_from_slice(&self.d.to_le_bytes());
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let &[opcode, a, b, c, d @ ..] = bytes.first_chunk::<8>()?;
        Some(Self { opcode: *OPCODES.get(usize::from(opcode))?, a, b, c, d: i32::from_le_bytes(d) })
    }
}

/// Who wrote a chunk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    User,
    /// The host's library. It shows in stacks, and messages name the line that called it.
    Library,
    /// Part of the language or the host that happens to be written in Lua. It shows nowhere.
    Internal,
}

/// Where a new closure takes an upvalue from.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Capture {
    pub name: Value,
    /// Otherwise `index` is an upvalue of the enclosing function.
    pub is_register: bool,
    pub index: u8,
}

impl Packed for Capture {
    const BYTES: usize = Value::BYTES + 2;

    fn pack(&self, out: &mut Vec<u8>) {
        self.name.pack(out);
        out.extend_from_slice(&[self.is_register.into(), self.index]);
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        Some(Self { name: Value::unpack(bytes)?, is_register: *bytes.get(8)? != 0, index: *bytes.get(9)? })
    }
}

/// For messages: the name that a register has over a range of instructions.
#[derive(Clone, Copy)]
pub(crate) struct Local {
    pub name: Value,
    pub register: u8,
    pub start: u32,
    pub end: u32,
}

impl Packed for Local {
    const BYTES: usize = Value::BYTES + 9;

    fn pack(&self, out: &mut Vec<u8>) {
        self.name.pack(out);
        self.start.pack(out);
        self.end.pack(out);
        out.push(self.register);
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let register = *bytes.get(16)?;
        let (start, end) = (u32::unpack(&bytes[8..])?, u32::unpack(&bytes[12..])?);
        Some(Self { name: Value::unpack(bytes)?, register, start, end })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Prototype {
    #[serde(with = "crate::packed")]
    pub code: Vec<Instruction>,
    #[serde(with = "crate::packed")]
    pub constants: Vec<Value>,
    pub parameters: u8,
    pub has_varargs: bool,
    pub registers: u8,
    #[serde(with = "crate::packed")]
    pub children: Vec<u32>,
    #[serde(with = "crate::packed")]
    pub captures: Vec<Capture>,
    pub name: Value,
    pub file: Value,
    pub origin: Origin,
    pub line: u32,
    /// For each instruction, with [`STARTS_STATEMENT`].
    #[serde(with = "crate::packed")]
    pub lines: Vec<u32>,
    #[serde(with = "crate::packed")]
    pub locals: Vec<Local>,
}

impl Prototype {
    pub fn bytes(&self) -> usize {
        200 + 12 * self.code.len() + 16 * (self.constants.len() + self.locals.len() + self.captures.len())
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        let names = self.captures.iter().map(|it| it.name).chain(self.locals.iter().map(|it| it.name));
        self.constants.iter().copied().chain(names).chain([self.name, self.file])
    }

    /// The line of the instruction before `pc`, which is the one in progress.
    pub fn line_before(&self, pc: u32) -> u32 {
        self.line_at((pc as usize).wrapping_sub(1))
    }

    pub fn line_at(&self, pc: usize) -> u32 {
        self.lines.get(pc).map_or(self.line, |line| line & !STARTS_STATEMENT)
    }

    pub fn starts_statement(&self, pc: usize) -> bool {
        self.lines.get(pc).is_some_and(|line| line & STARTS_STATEMENT != 0)
    }
}

/// A variable that is never assigned is captured by value, and any other by its cell.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Closure {
    #[serde(rename = "p")]
    pub prototype: u32,
    #[serde(rename = "u", with = "crate::packed")]
    pub upvalues: Vec<Value>,
}

impl Closure {
    pub fn bytes(&self) -> usize {
        48 + BYTES_PER_VALUE * self.upvalues.len()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Functions {
    pub prototypes: Arena<Prototype>,
    pub closures: Arena<Closure>,
}

impl Functions {
    #[inline(always)]
    pub fn get(&self, closure: u32) -> Option<(&Closure, &Prototype)> {
        let closure = self.closures.slots.get(closure as usize)?;
        Some((closure, self.prototypes.slots.get(closure.prototype as usize)?))
    }
}
