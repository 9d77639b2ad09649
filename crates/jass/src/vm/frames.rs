//! A suspended thread's frames in the bytecode's terms, which no optimiser can change.

use std::collections::BTreeSet;

use super::Vm;
use super::thread::{Caller, State, Thread};
use crate::optimise::op::Op;
use crate::optimise::{Code, NARROW_WINDOW, WIDE_WINDOW};
use crate::program::Tables;
use crate::verify::OperandTypes;
use crate::{FunctionId, GlobalId, Type, Word};

pub(super) struct PlainFrame<'a> {
    pub function: FunctionId,
    /// The instruction that the frame waits in.
    pub instruction: u32,
    /// Variables, flags and operands. A function's arguments belong to its own frame; a native's are here.
    pub slots: &'a [Word],
    /// The parameters of the native waited for, and its result type.
    pub native: (&'a [Type], Type),
}

impl PlainFrame<'_> {
    /// The type of each slot.
    pub fn types(&self, tables: &Tables) -> impl Iterator<Item = Type> {
        let function = tables.function(self.function);
        let operands = self.slots.len() - function.fixed_slots() - self.native.0.len();
        let mut types = match operands {
            0 => Vec::new(),
            _ => OperandTypes::before(tables, function, self.instruction as usize),
        };
        types.truncate(operands);
        let flags = function.guarded.iter().map(|_| Type::Boolean);
        function.variable_types().chain(flags).chain(types).chain(self.native.0.iter().copied())
    }
}

/// How many slots a frame waiting at `op` has, and the signature of the native that it waits for.
pub(super) fn shape(tables: &Tables, op: Op) -> (usize, (&[Type], Type)) {
    match op {
        Op::Native { arguments, native, .. } => {
            let native = &tables.natives[native.0 as usize];
            (usize::from(arguments) + native.parameters.len(), (&native.parameters, native.returns))
        }
        Op::Call { arguments: top, .. } | Op::Link { arguments: top, .. } | Op::Stored { top, .. } => {
            (usize::from(top), (&[], Type::Nothing))
        }
        _ => (0, (&[], Type::Nothing)),
    }
}

impl Thread {
    /// Outermost first, for a suspended thread.
    pub fn plain_frames<'a>(
        &'a self,
        tables: &'a Tables,
        code: &'a Code,
    ) -> impl Iterator<Item = PlainFrame<'a>> {
        self.frames().map(|(pc, base)| {
            let (length, native) = shape(tables, code.ops[pc]);
            let (function, instruction) = (code.function_at(pc), code.sites[pc].instruction);
            PlainFrame { function, instruction, slots: &self.stack[base..base + length], native }
        })
    }

    /// Points the thread, whose stack is in place, at these instructions, outermost first.
    /// Returns how many slots the frames have; `None` if no thread could be waiting there.
    pub fn place(
        &mut self,
        tables: &Tables,
        code: &mut Code,
        positions: &[(FunctionId, u32)],
    ) -> Option<usize> {
        self.callers.clear();
        let (mut base, mut slots) = (0, 0);
        for (depth, &(function, instruction)) in positions.iter().enumerate() {
            tables.functions.get(function.0 as usize)?;
            let pc = code.suspension(tables, function, instruction)?;
            let entry = code.body(tables, function).start;
            self.wide |= matches!(code.ops[entry as usize], Op::Widen);
            (self.pc, self.base) = (pc as u32 + 1, base);
            slots = base as usize + shape(tables, code.ops[pc]).0;
            match (code.ops[pc], depth + 1 == positions.len()) {
                (Op::Call { to, arguments, .. } | Op::Link { to, arguments, .. }, false) => {
                    self.callers.push(Caller { pc: self.pc, base, result: to });
                    base = base.checked_add(arguments.into())?;
                }
                (Op::Native { to, arguments, .. } | Op::Stored { top: to @ arguments, .. }, true) => {
                    (self.arguments, self.result_slot) = (base + u32::from(arguments), base + u32::from(to));
                }
                _ => return None,
            }
        }
        (!positions.is_empty() && slots <= self.stack.len()).then_some(())?;
        self.reserve(base as usize + if self.wide { WIDE_WINDOW } else { NARROW_WINDOW });
        Some(slots)
    }
}

impl Vm {
    /// Throws the register code away and moves every thread to new code.
    pub(super) fn reoptimise(&mut self, change: impl FnOnce(&mut BTreeSet<GlobalId>)) {
        let tables = &*self.program.0;
        let mut watched = std::mem::take(&mut self.code.watched);
        change(&mut watched);
        let old = std::mem::replace(&mut self.code, Code::new(tables, watched));
        self.code.tracing = old.tracing;
        for thread in self.threads.slots.iter_mut().filter(|thread| thread.state == State::Suspended) {
            let positions: Vec<_> =
                thread.plain_frames(tables, &old).map(|it| (it.function, it.instruction)).collect();
            let placed = thread.place(tables, &mut self.code, &positions);
            debug_assert!(placed.is_some(), "watching a global removes no suspension point");
        }
    }
}
