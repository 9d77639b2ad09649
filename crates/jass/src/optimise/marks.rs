//! The extra ops of traced code. Untraced code has none, so tracing costs nothing while it is off.

use super::emitter::Emitter;
use super::op::{Op, Register};
use crate::Tracing;
use crate::bytecode::{Instruction, Opcode};

/// What an [`Op::Mark`] tells the tracer about the instruction that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Enter,
    /// Follows an op at which the thread may have waited.
    Resume,
    Line,
    Call,
    Return,
    ReturnNothing,
    ReadLocal,
    WriteLocal,
    ReadGlobal,
    WriteGlobal,
    ReadElement,
    WriteElement,
}

impl Emitter<'_> {
    pub fn mark(&mut self, mark: Mark, from: Tracing) {
        if self.code.tracing >= from {
            self.emit(Op::Mark { mark, top: 0, operand: 0 });
        }
    }

    /// Marks an instruction that is about to be translated.
    pub fn mark_instruction(&mut self, Instruction { opcode, operand }: Instruction) {
        if self.code.tracing < Tracing::Values {
            return;
        }
        let mark = match opcode {
            Opcode::Call | Opcode::Native => Mark::Call,
            Opcode::Return => Mark::Return,
            Opcode::ReturnNothing => Mark::ReturnNothing,
            Opcode::GetLocal => Mark::ReadLocal,
            Opcode::SetLocal => Mark::WriteLocal,
            Opcode::GetGlobal => Mark::ReadGlobal,
            Opcode::SetGlobal => Mark::WriteGlobal,
            Opcode::GetElement => Mark::ReadElement,
            Opcode::SetElement => Mark::WriteElement,
            _ => return,
        };
        // The tracer reads the operands from their slots.
        self.settle();
        let top: Register = self.next_slot().saturating_sub(1);
        self.emit(Op::Mark { mark, top, operand });
    }
}
