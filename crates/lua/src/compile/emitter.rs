//! The code generator's state: instructions, registers, constants and upvalues of the functions in progress.

use rustc_hash::FxHashMap;

use super::statement::Scope;
use super::syntax::{Function, Tree, VariableId};
use super::{Result, problem};
use crate::Value;
use crate::arena::Arena;
use crate::bytecode::{Capture, Instruction, Local, Opcode, Origin, Prototype, STARTS_STATEMENT};
use crate::limits::{MAX_LOCALS, MAX_REGISTERS, MAX_UPVALUES};
use crate::strings::{Name, Strings};

/// The position of a jump whose target is not yet known.
pub(super) type Jump = usize;

#[derive(Default)]
pub(super) struct Draft {
    pub prototype: Prototype,
    constants: FxHashMap<Value, i32>,
    captured: Vec<VariableId>,
    /// The first unused register.
    pub free: u8,
    /// Registers below this belong to variables, and the rest hold operands.
    pub floor: u8,
    /// Positions in the prototype's locals of those in scope.
    pub active: Vec<usize>,
    pub scopes: Vec<Scope>,
    /// Whether the next instruction does.
    pub starts_statement: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Register(u8),
    Cell(u8),
    Upvalue(u8),
    UpvalueCell(u8),
}

pub(super) struct Emitter<'a> {
    pub tree: &'a Tree,
    pub draft: Draft,
    /// Indexed by depth. The first stands for the loader, which supplies `_ENV`.
    outer: Vec<Draft>,
    /// By variable.
    registers: Vec<u8>,
    /// Of the instructions being emitted.
    pub line: u32,
    file: Value,
    origin: Origin,
    pub strings: &'a Strings,
    prototypes: &'a mut Arena<Prototype>,
    bytes: &'a mut usize,
}

impl<'a> Emitter<'a> {
    pub fn new(
        tree: &'a Tree,
        file: Value,
        origin: Origin,
        strings: &'a Strings,
        prototypes: &'a mut Arena<Prototype>,
        bytes: &'a mut usize,
    ) -> Self {
        let registers = vec![0; tree.variables.len()];
        let (draft, outer) = Default::default();
        Self { tree, draft, outer, registers, line: 1, file, origin, strings, prototypes, bytes }
    }

    pub fn function(&mut self, function: &Function) -> Result<u32> {
        self.outer.push(std::mem::take(&mut self.draft));
        self.line = function.line;
        if self.outer.len() == 1 {
            self.draft.captured.push(0);
            self.draft.prototype.captures.push(Capture {
                name: Name::Environment.into(),
                is_register: true,
                index: 0,
            });
        }
        self.open_scope(false);
        for &parameter in &function.parameters {
            let register = self.reserve(1)?;
            self.activate(parameter, register)?;
        }
        self.statements(&function.body, true)?;
        self.close_scope()?;
        self.line = function.last_line;
        self.emit(Opcode::Return, 0, 0, 0, 0);
        let draft = std::mem::replace(&mut self.draft, self.outer.pop().unwrap_or_default());
        let prototype = Prototype {
            parameters: function.parameters.len() as u8,
            has_varargs: function.has_varargs,
            name: function.name,
            file: self.file,
            origin: self.origin,
            line: function.line,
            ..draft.prototype
        };
        *self.bytes += prototype.bytes();
        Ok(self.prototypes.insert(prototype))
    }

    pub fn here(&self) -> usize {
        self.draft.prototype.code.len()
    }

    pub fn emit(&mut self, opcode: Opcode, a: u8, b: u8, c: u8, d: i32) -> Jump {
        self.draft.prototype.code.push(Instruction { opcode, a, b, c, d });
        let mark = if std::mem::take(&mut self.draft.starts_statement) { STARTS_STATEMENT } else { 0 };
        self.draft.prototype.lines.push(self.line | mark);
        self.here() - 1
    }

    pub fn jump(&mut self) -> Jump {
        self.emit(Opcode::Jump, 0, 0, 0, 0)
    }

    pub fn aim(&mut self, jumps: impl IntoIterator<Item = Jump>, target: usize) {
        for jump in jumps {
            self.draft.prototype.code[jump].d = target as i32 - jump as i32 - 1;
        }
    }

    pub fn land(&mut self, jumps: impl IntoIterator<Item = Jump>) {
        self.aim(jumps, self.here());
    }

    pub fn copy(&mut self, to: u8, from: u8) {
        if to != from {
            self.emit(Opcode::Move, to, from, 0, 0);
        }
    }

    /// Returns the first of the registers.
    pub fn reserve(&mut self, count: usize) -> Result<u8> {
        let first = self.draft.free;
        if usize::from(first) + count > usize::from(MAX_REGISTERS) {
            return problem(self.line, "function or expression needs too many registers");
        }
        self.draft.free += count as u8;
        self.draft.prototype.registers = self.draft.prototype.registers.max(self.draft.free);
        Ok(first)
    }

    pub fn constant(&mut self, value: Value) -> i32 {
        let constants = &mut self.draft.prototype.constants;
        *self.draft.constants.entry(value).or_insert_with(|| {
            constants.push(value);
            constants.len() as i32 - 1
        })
    }

    /// Brings into scope a variable whose value is in `register`.
    pub fn activate(&mut self, id: VariableId, register: u8) -> Result<()> {
        if self.draft.active.len() >= MAX_LOCALS {
            return problem(self.line, format!("too many local variables (limit is {MAX_LOCALS})"));
        }
        let variable = &self.tree.variables[id];
        if variable.is_boxed() {
            self.emit(Opcode::NewCell, register, 0, 0, 0);
        }
        let local = Local { name: variable.name, register, start: self.here() as u32, end: u32::MAX };
        self.draft.active.push(self.draft.prototype.locals.len());
        self.draft.prototype.locals.push(local);
        (self.registers[id], self.draft.floor) = (register, register + 1);
        Ok(())
    }

    pub fn place(&mut self, id: VariableId) -> Result<Place> {
        let variable = &self.tree.variables[id];
        let mut index = self.registers[id];
        if variable.depth == self.outer.len() {
            return Ok(if variable.is_boxed() { Place::Cell(index) } else { Place::Register(index) });
        }
        let between = self.outer[variable.depth + 1..].iter_mut().chain([&mut self.draft]);
        for (step, draft) in between.enumerate() {
            let position = draft.captured.iter().position(|&other| other == id).unwrap_or_else(|| {
                draft.captured.push(id);
                draft.prototype.captures.push(Capture { name: variable.name, is_register: step == 0, index });
                draft.captured.len() - 1
            });
            if position >= MAX_UPVALUES {
                return problem(self.line, format!("too many upvalues (limit is {MAX_UPVALUES})"));
            }
            index = position as u8;
        }
        Ok(if variable.is_boxed() { Place::UpvalueCell(index) } else { Place::Upvalue(index) })
    }
}
