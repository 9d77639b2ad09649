//! The function being compiled: its variables, its code, and which locals surely have values.

use rustc_hash::FxHashMap;

use crate::bytecode::{Instruction, Opcode};
use crate::program::Function;
use crate::{Type, Word};

/// Which of the locals declared without a value are set on every path to here, a bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct Assigned(u128);

impl Assigned {
    /// The state of code that no path reaches.
    pub const UNREACHABLE: Self = Self(u128::MAX);
    /// The top bit belongs to no local, so only unreachable code has it.
    const TRACKED: u32 = u128::BITS - 1;

    pub fn join(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn is_reachable(self) -> bool {
        self.0 >> Self::TRACKED == 0
    }
}

#[derive(Clone, Copy)]
pub(super) enum Local {
    Scalar(u32, Type),
    Array(u32, Type),
}

struct Variable {
    ty: Type,
    /// Its bit in [`Assigned`]: none if it always has a value, zero if there was no bit to spare.
    bit: Option<u128>,
    ever_set: bool,
    guard: Option<u32>,
}

#[derive(Default)]
pub(super) struct Body<'a> {
    pub names: FxHashMap<&'a [u8], Local>,
    pub code: Vec<Instruction>,
    pub assigned: Assigned,
    pub first_line: u32,
    pub constant: bool,
    /// Operands waiting for an unfinished call, operator or index.
    pub pending: usize,
    variables: Vec<Variable>,
    arrays: Vec<Type>,
    guarded: Vec<String>,
    bits_used: u32,
    labels: u32,
}

impl<'a> Body<'a> {
    pub fn begin(&mut self, first_line: u32, constant: bool) {
        let mut code = std::mem::take(&mut self.code);
        code.clear();
        *self = Self { code, first_line, constant, ..Self::default() };
    }

    pub fn emit(&mut self, opcode: Opcode) {
        self.emit_with(opcode, 0);
    }

    pub fn emit_with(&mut self, opcode: Opcode, operand: Word) {
        self.code.push(Instruction { opcode, operand });
    }

    pub fn mark_line(&mut self, line: u32) {
        self.emit_with(Opcode::Line, line - self.first_line);
    }

    pub fn new_label(&mut self) -> u32 {
        self.labels += 1;
        self.labels - 1
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len() + self.arrays.len()
    }

    pub fn add_scalar(&mut self, ty: Type, has_value: bool) -> Local {
        let bit = (!has_value).then(|| {
            self.bits_used += 1;
            if self.bits_used <= Assigned::TRACKED { 1 << (self.bits_used - 1) } else { 0 }
        });
        self.variables.push(Variable { ty, bit, ever_set: has_value, guard: None });
        Local::Scalar(self.variables.len() as u32 - 1, ty)
    }

    pub fn add_array(&mut self, ty: Type) -> Local {
        self.arrays.push(ty);
        Local::Array(self.arrays.len() as u32 - 1, ty)
    }

    /// Emits a read, guarded if need be. False if no earlier statement sets the local at all.
    pub fn read(&mut self, slot: u32, name: &[u8]) -> bool {
        let variable = &mut self.variables[slot as usize];
        let ever_set = variable.ever_set;
        if variable.bit.is_some_and(|bit| self.assigned.0 & bit == 0) {
            let guard = *variable.guard.get_or_insert_with(|| {
                self.guarded.push(String::from_utf8_lossy(name).into_owned());
                self.guarded.len() as u32 - 1
            });
            self.emit_with(Opcode::RequireSet, guard);
        }
        self.emit_with(Opcode::GetLocal, slot);
        ever_set
    }

    pub fn write(&mut self, slot: u32) {
        let variable = &mut self.variables[slot as usize];
        variable.ever_set = true;
        self.assigned.0 |= variable.bit.unwrap_or(0);
        self.emit_with(Opcode::SetLocal, slot);
    }

    /// Emits the store that ends a declaration, after which the local needs no tracking.
    pub fn initialise(&mut self, slot: u32) {
        if self.variables[slot as usize].bit.take().is_some() {
            self.bits_used -= 1;
        }
        self.write(slot);
    }

    pub fn finish(&mut self, function: &mut Function) {
        self.emit(Opcode::ReturnNothing);
        let mut bytes = Vec::with_capacity(self.code.len() * 3);
        // Discarded `debug` code leaves gaps in the labels, and their numbers must stay small.
        let mut numbers = vec![None; self.labels as usize];
        let mut used = 0;
        for &(mut instruction) in &self.code {
            use Opcode::*;
            if matches!(instruction.opcode, Label | Jump | JumpIf | JumpUnless | And | Or) {
                instruction.operand = *numbers[instruction.operand as usize].get_or_insert_with(|| {
                    used += 1;
                    used - 1
                });
            }
            instruction.encode(&mut bytes);
            if instruction.opcode == SetLocal
                && let Some(guard) = self.variables[instruction.operand as usize].guard
            {
                Instruction { opcode: MarkSet, operand: guard }.encode(&mut bytes);
            }
        }
        function.code = bytes;
        function.locals = self.variables[function.info.parameters.len()..].iter().map(|it| it.ty).collect();
        function.arrays = std::mem::take(&mut self.arrays);
        function.guarded = std::mem::take(&mut self.guarded);
        self.names.clear();
    }
}
