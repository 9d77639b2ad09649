//! Which calls are replaced by their bodies: small ones in which no thread can be suspended.

use super::Code;
use crate::bytecode::{Instruction, Opcode};
use crate::program::Tables;
use crate::verify::OperandTypes;
use crate::{FunctionId, GlobalId, NativeInfo, Tracing, Type};

/// Bytes of bytecode in an inlined function and all that it calls. This also stops at recursion.
const BUDGET: usize = 256;

/// A native that the VM runs itself.
#[derive(Clone, Copy)]
pub(super) enum Intrinsic {
    IntegerToReal,
    RealToInteger,
}

impl Intrinsic {
    pub fn of(native: &NativeInfo) -> Option<Self> {
        match (&native.parameters[..], native.returns, native.name.as_str()) {
            ([Type::Integer], Type::Real, "I2R") => Some(Self::IntegerToReal),
            ([Type::Real], Type::Integer, "R2I") => Some(Self::RealToInteger),
            _ => None,
        }
    }
}

impl Code {
    /// At most how many registers a copy of the function needs, if it is to be inlined.
    pub(super) fn inlined_slots(&mut self, tables: &Tables, function: FunctionId) -> Option<usize> {
        if self.tracing != Tracing::Off {
            return None;
        }
        let answer = self.inlined_slots[function.0 as usize].unwrap_or_else(|| {
            self.budget_after(tables, function, BUDGET).map(|_| nested_slots(tables, function) as u16)
        });
        self.inlined_slots[function.0 as usize] = Some(answer);
        answer.map(usize::from)
    }

    fn budget_after(&self, tables: &Tables, id: FunctionId, budget: usize) -> Option<usize> {
        let function = tables.function(id);
        let budget = budget.checked_sub(function.code.len() + function.fixed_slots())?;
        if !function.arrays.is_empty() {
            return None;
        }
        function.instructions().try_fold(budget, |budget, Instruction { opcode, operand }| match opcode {
            Opcode::Call => self.budget_after(tables, FunctionId(operand), budget),
            Opcode::Native => Intrinsic::of(&tables.natives[operand as usize]).map(|_| budget),
            Opcode::SetGlobal if self.watched.contains(&GlobalId(operand)) => None,
            _ => Some(budget),
        })
    }
}

fn nested_slots(tables: &Tables, id: FunctionId) -> usize {
    let function = tables.function(id);
    let callees = function.instructions().filter(|it| it.opcode == Opcode::Call);
    let deepest = callees.map(|it| nested_slots(tables, FunctionId(it.operand))).max();
    OperandTypes::frame_slots(tables, function) + deepest.unwrap_or(0)
}
