//! The stack code that the compiler emits and saves store.
//!
//! Old saves must keep loading: add opcodes, but never renumber one or change its meaning.

use crate::Word;

macro_rules! opcodes {
    ($($(#[$doc:meta])* $name:ident = $number:literal costs $cost:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub(crate) enum Opcode { $($(#[$doc])* $name = $number,)* }

        impl Opcode {
            fn from_byte(byte: u8) -> Option<Self> {
                match byte { $($number => Some(Self::$name),)* _ => None }
            }

            /// How many of the original game's instructions this stands for, arguments aside.
            pub(crate) fn cost(self) -> i32 {
                match self { $(Self::$name => $cost,)* }
            }
        }
    };
}

/// Opcodes from this number on are followed by an operand.
const FIRST_WITH_OPERAND: u8 = 64;

opcodes! {
    Add = 0 costs 3,
    Subtract = 1 costs 3,
    Multiply = 2 costs 3,
    Divide = 3 costs 3,
    Remainder = 4 costs 3,
    Negate = 5 costs 1,
    AddReal = 6 costs 3,
    SubtractReal = 7 costs 3,
    MultiplyReal = 8 costs 3,
    DivideReal = 9 costs 3,
    NegateReal = 10 costs 1,
    Concatenate = 11 costs 3,
    Not = 12 costs 1,
    Equal = 13 costs 3,
    NotEqual = 14 costs 3,
    Less = 15 costs 3,
    LessOrEqual = 16 costs 3,
    Greater = 17 costs 3,
    GreaterOrEqual = 18 costs 3,
    EqualReal = 19 costs 3,
    NotEqualReal = 20 costs 3,
    LessReal = 21 costs 3,
    LessOrEqualReal = 22 costs 3,
    GreaterReal = 23 costs 3,
    GreaterOrEqualReal = 24 costs 3,
    ToReal = 25 costs 1,
    /// Converts the value under the top one.
    LeftToReal = 26 costs 1,
    Drop = 27 costs 0,
    Return = 28 costs 1,
    ReturnNothing = 29 costs 1,
    /// Stands where a local is declared, which the original pays for.
    Declare = 30 costs 1,

    /// Pushes a word that is not a string.
    Constant = 64 costs 1,
    Literal = 65 costs 1,
    GetLocal = 66 costs 1,
    SetLocal = 67 costs 1,
    GetGlobal = 68 costs 1,
    SetGlobal = 69 costs 1,
    GetElement = 70 costs 1,
    SetElement = 71 costs 3,
    GetLocalElement = 72 costs 1,
    SetLocalElement = 73 costs 3,
    /// Records that a guarded local now has a value.
    MarkSet = 74 costs 0,
    /// Faults unless the guarded local has been marked.
    RequireSet = 75 costs 0,
    Call = 76 costs 2,
    Native = 77 costs 1,
    Label = 78 costs 1,
    Jump = 79 costs 1,
    JumpIf = 80 costs 1,
    JumpUnless = 81 costs 1,
    /// Jumps, keeping the top value, if it is false; otherwise drops it.
    And = 82 costs 1,
    /// Jumps, keeping the top value, if it is true; otherwise drops it.
    Or = 83 costs 1,
    /// The source line of what follows, counted from the function's first.
    Line = 84 costs 0,
    /// Pushes a function as `code`.
    Function = 85 costs 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instruction {
    pub opcode: Opcode,
    pub operand: Word,
}

impl Instruction {
    /// Appends the opcode, then any operand in groups of seven bits, lowest first.
    pub fn encode(self, bytes: &mut Vec<u8>) {
        bytes.push(self.opcode as u8);
        if self.opcode as u8 >= FIRST_WITH_OPERAND {
            let mut rest = self.operand;
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
    }
}

/// Reads instructions, stopping short of the first damaged one.
pub(crate) struct Decoder<'a>(pub &'a [u8]);

impl Iterator for Decoder<'_> {
    type Item = Instruction;

    fn next(&mut self) -> Option<Instruction> {
        let (&byte, rest) = self.0.split_first()?;
        let opcode = Opcode::from_byte(byte)?;
        let length = match byte {
            ..FIRST_WITH_OPERAND => 0,
            _ => 1 + rest.iter().take(5).position(|group| group & 0x80 == 0)?,
        };
        let (groups, rest) = rest.split_at(length);
        let operand = groups.iter().rev().fold(0, |word, group| word << 7 | Word::from(group & 0x7f));
        self.0 = rest;
        Some(Instruction { opcode, operand })
    }
}
