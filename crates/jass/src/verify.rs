//! Checks loaded bytecode, and works out the types on its operand stack.

use std::collections::BTreeSet;

use crate::Type;
use crate::bytecode::{Instruction, Opcode};
use crate::limits::MAX_FRAME_SLOTS;
use crate::program::{Function, Storage, Tables};

/// Why a saved script was refused.
#[derive(Debug, thiserror::Error)]
#[error("the saved script is damaged: {0}")]
pub(crate) struct Damaged(pub &'static str);

pub(crate) fn require(condition: bool, what: &'static str) -> Result<(), Damaged> {
    if condition { Ok(()) } else { Err(Damaged(what)) }
}

pub(crate) fn program(tables: &Tables) -> Result<(), Damaged> {
    let literals: BTreeSet<_> = tables.literals.iter().collect();
    require(literals.len() == tables.literals.len(), "a literal is repeated")?;
    for function in &tables.functions {
        require((function.file as usize) < tables.files.len(), "a function is in no file")?;
        code(tables, function).ok_or(Damaged("a function's code is invalid"))?;
    }
    require(tables.initialisers.is_sorted(), "the initialisers are out of order")?;
    for id in &tables.initialisers {
        let function = tables.functions.get(id.0 as usize).ok_or(Damaged("an initialiser is missing"))?;
        // Their own instructions are free, so nothing would stop a loop in one.
        let jumps = |opcode| matches!(opcode, Opcode::Jump | Opcode::JumpIf | Opcode::JumpUnless);
        require(!function.instructions().any(|it| jumps(it.opcode)), "an initialiser jumps")?;
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct LabelUse {
    depth: Option<usize>,
    placed: bool,
}

fn code(tables: &Tables, function: &Function) -> Option<()> {
    use Opcode::*;
    let mut stack = OperandTypes::new(tables, function);
    let mut labels: Vec<LabelUse> = Vec::new();
    let mut instructions = function.instructions();
    let mut last = None;
    for instruction in &mut instructions {
        let Instruction { opcode, operand } = instruction;
        stack.apply(instruction)?;
        let depth = stack.types.len();
        (function.fixed_slots() + depth <= MAX_FRAME_SLOTS).then_some(())?;
        let ends_statement = matches!(
            opcode,
            Jump | JumpIf | JumpUnless | Return | ReturnNothing | SetLocal | SetGlobal | MarkSet | Line
        );
        (!ends_statement || depth == 0).then_some(())?;
        if matches!(opcode, Label | Jump | JumpIf | JumpUnless | And | Or) {
            let index = operand as usize;
            (index < function.code.len()).then_some(())?;
            labels.resize(labels.len().max(index + 1), LabelUse::default());
            let label = &mut labels[index];
            let depth = depth + usize::from(matches!(opcode, And | Or));
            (*label.depth.get_or_insert(depth) == depth).then_some(())?;
            // Only `endloop` goes backwards.
            (!label.placed || opcode == Jump).then_some(())?;
            label.placed |= opcode == Label;
        }
        last = Some(opcode);
    }
    let whole = instructions.0.is_empty() && matches!(last, Some(Return | ReturnNothing));
    (whole && labels.iter().all(|label| label.placed || label.depth.is_none())).then_some(())
}

/// The operand stack as instructions are read in order. Jumps are structured, so one pass is exact.
pub(crate) struct OperandTypes<'a> {
    tables: &'a Tables,
    function: &'a Function,
    pub types: Vec<Type>,
}

impl<'a> OperandTypes<'a> {
    pub fn new(tables: &'a Tables, function: &'a Function) -> Self {
        Self { tables, function, types: Vec::new() }
    }

    /// The types just before the instruction at `index`, in verified code.
    pub fn before(tables: &'a Tables, function: &'a Function, index: usize) -> Vec<Type> {
        let mut stack = Self::new(tables, function);
        for instruction in function.instructions().take(index) {
            stack.apply(instruction);
        }
        stack.types
    }

    /// The most slots that a frame of verified code needs, a native's result included.
    pub fn frame_slots(tables: &'a Tables, function: &'a Function) -> usize {
        let mut stack = Self::new(tables, function);
        let depths = function.instructions().filter_map(|it| stack.apply(it).map(|()| stack.types.len()));
        function.fixed_slots() + depths.max().unwrap_or(0) + 1
    }

    fn global(&self, index: usize, array: bool) -> Option<Type> {
        let global = self.tables.globals.get(index)?;
        ((global.storage == Storage::Array) == array).then_some(global.ty)
    }

    /// `None` if an operand is out of range or the stack is too shallow.
    fn apply(&mut self, Instruction { opcode, operand }: Instruction) -> Option<()> {
        use Opcode::*;
        let index = operand as usize;
        let (taken, result) = match opcode {
            Add | Subtract | Multiply | Divide | Remainder => (2, Type::Integer),
            AddReal | SubtractReal | MultiplyReal | DivideReal => (2, Type::Real),
            Concatenate => (2, Type::String),
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | EqualReal | NotEqualReal
            | LessReal | LessOrEqualReal | GreaterReal | GreaterOrEqualReal => (2, Type::Boolean),
            Negate => (1, Type::Integer),
            NegateReal | ToReal => (1, Type::Real),
            Not => (1, Type::Boolean),
            LeftToReal => {
                *self.types.iter_mut().nth_back(1)? = Type::Real;
                (0, Type::Nothing)
            }
            Drop | Return | JumpIf | JumpUnless | And | Or => (1, Type::Nothing),
            ReturnNothing | Declare | Label | Jump | Line => (0, Type::Nothing),
            Constant => (0, Type::Integer),
            Literal => self.tables.literals.get(index).map(|_| (0, Type::String))?,
            Function => self.tables.functions.get(index).map(|_| (0, Type::Code))?,
            GetLocal => (0, value(self.function.variable_type(index)?)?),
            SetLocal => self.function.variable_type(index).map(|_| (1, Type::Nothing))?,
            GetGlobal => (0, value(self.global(index, false)?)?),
            SetGlobal => self.global(index, false).map(|_| (1, Type::Nothing))?,
            GetElement => (1, value(self.global(index, true)?)?),
            SetElement => self.global(index, true).map(|_| (2, Type::Nothing))?,
            GetLocalElement => (1, value(*self.function.arrays.get(index)?)?),
            SetLocalElement => self.function.arrays.get(index).map(|_| (2, Type::Nothing))?,
            MarkSet | RequireSet => self.function.guarded.get(index).map(|_| (0, Type::Nothing))?,
            Call => self.tables.functions.get(index).map(|it| (it.info.parameters.len(), it.info.returns))?,
            Native => self.tables.natives.get(index).map(|it| (it.parameters.len(), it.returns))?,
        };
        self.types.truncate(self.types.len().checked_sub(taken)?);
        self.types.extend(value(result));
        Some(())
    }
}

fn value(ty: Type) -> Option<Type> {
    (ty != Type::Nothing).then_some(ty)
}
