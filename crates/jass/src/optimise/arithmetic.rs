//! Picks ops for operators: folds constants, and fuses the sequences that scripts write most.

use super::emitter::Value::{Constant, In};
use super::emitter::{Comparison, Emitter, Value};
use super::op::{Divisor, Op, Register, Relation};
use crate::Word;
use crate::bytecode::Opcode;

impl Emitter<'_> {
    fn pop_pair(&mut self) -> (Value, Value) {
        let right = self.pop();
        (self.pop(), right)
    }

    /// Emits an op with both operands in registers.
    fn plain(&mut self, left: Value, right: Value, op: fn(Register, Register, Register) -> Op) {
        let slot = self.next_slot();
        let (a, b) = (self.register(left, slot), self.register(right, slot + 1));
        self.push_result(|to| op(to, a, b));
    }

    /// The op that has just made `a`, where `a` is either operand's own slot.
    fn operand_producer(&self, a: Register) -> Option<Op> {
        self.producer(In(a), a).filter(|_| a >= self.next_slot())
    }

    fn replace_producer(&mut self, op: impl FnOnce(Register) -> Op) {
        self.retract();
        self.push_result(op);
    }

    pub fn integer_operator(&mut self, opcode: Opcode) {
        use Opcode::{Add, Divide, Multiply, Remainder, Subtract};
        match (opcode, self.pop_pair()) {
            (Add, (Constant(x), Constant(y))) => self.push(Constant(x.wrapping_add(y))),
            (Subtract, (Constant(x), Constant(y))) => self.push(Constant(x.wrapping_sub(y))),
            (Multiply, (Constant(x), Constant(y))) => self.push(Constant(x.wrapping_mul(y))),
            (Add, (In(a), Constant(k)) | (Constant(k), In(a))) => self.add_constant(a, k),
            (Subtract, (In(a), Constant(k))) => self.add_constant(a, k.wrapping_neg()),
            (Subtract, (Constant(offset), In(a))) => {
                self.push_result(|to| Op::Scale { to, a, k: Word::MAX, offset })
            }
            (Multiply, (In(a), Constant(k)) | (Constant(k), In(a))) => self.multiply_constant(a, k),
            (Subtract, (In(a), In(b))) => self.subtract(a, b),
            (Divide, (In(a), Constant(k))) if let Some(k) = Divisor::new(k) => {
                self.push_result(|to| Op::DivideBy { to, a, k });
            }
            (Remainder, (In(a), Constant(k))) if let Some(k) = Divisor::new(k) => {
                self.push_result(|to| Op::RemainderBy { to, a, k });
            }
            (Add, (x, y)) => self.plain(x, y, |to, a, b| Op::Add { to, a, b }),
            (Multiply, (x, y)) => self.plain(x, y, |to, a, b| Op::Multiply { to, a, b }),
            (Divide, (x, y)) => self.plain(x, y, |to, a, b| Op::Divide { to, a, b }),
            (_, (x, y)) => self.plain(x, y, |to, a, b| Op::Remainder { to, a, b }),
        }
    }

    fn add_constant(&mut self, a: Register, addend: Word) {
        match self.operand_producer(a) {
            Some(Op::Scale { a, k, offset, .. }) => {
                self.replace_producer(|to| Op::Scale { to, a, k, offset: offset.wrapping_add(addend) });
            }
            _ => self.push_result(|to| Op::AddConstant { to, a, k: addend }),
        }
    }

    fn multiply_constant(&mut self, a: Register, factor: Word) {
        match self.operand_producer(a) {
            Some(Op::DivideBy { a, k, .. }) if k.value == factor => {
                self.replace_producer(|to| Op::MultipleOf { to, a, k });
            }
            _ => self.push_result(|to| Op::Scale { to, a, k: factor, offset: 0 }),
        }
    }

    /// `a - a / k * k` is how JASS spelled a remainder before it had `%`.
    fn subtract(&mut self, a: Register, b: Register) {
        match self.producer(In(b), self.next_slot() + 1) {
            Some(Op::MultipleOf { a: dividend, k, .. }) if dividend == a => {
                self.replace_producer(|to| Op::RemainderBy { to, a, k });
            }
            _ => self.push_result(|to| Op::Subtract { to, a, b }),
        }
    }

    pub fn real_operator(&mut self, opcode: Opcode) {
        use Opcode::{AddReal, DivideReal, MultiplyReal, SubtractReal};
        let real = f32::from_bits;
        let (left, right) = self.pop_pair();
        let scaled = match self.producer(right, self.next_slot() + 1) {
            Some(Op::MultiplyRealConstant { a, k, .. }) => Some((a, k)),
            _ => None,
        };
        match (opcode, (left, right)) {
            (AddReal, (Constant(x), Constant(y))) => self.push(Constant((real(x) + real(y)).to_bits())),
            (SubtractReal, (Constant(x), Constant(y))) => self.push(Constant((real(x) - real(y)).to_bits())),
            (MultiplyReal, (Constant(x), Constant(y))) => self.push(Constant((real(x) * real(y)).to_bits())),
            (AddReal, (In(a), Constant(k)) | (Constant(k), In(a))) => {
                self.push_result(|to| Op::AddRealConstant { to, a, k: real(k) });
            }
            (SubtractReal, (In(a), Constant(k))) => {
                self.push_result(|to| Op::AddRealConstant { to, a, k: -real(k) })
            }
            (MultiplyReal, (In(a), Constant(k)) | (Constant(k), In(a))) => {
                self.push_result(|to| Op::MultiplyRealConstant { to, a, k: real(k) });
            }
            (DivideReal, (In(a), Constant(k))) if real(k) != 0.0 => {
                self.push_result(|to| Op::DivideRealConstant { to, a, k: real(k) });
            }
            (AddReal | SubtractReal, (In(a), _)) if let Some((b, k)) = scaled => {
                let k = if opcode == AddReal { k } else { -k };
                self.replace_producer(|to| Op::AddScaledReal { to, a, b, k });
            }
            (AddReal, _) => self.plain(left, right, |to, a, b| Op::AddReal { to, a, b }),
            (SubtractReal, _) => self.plain(left, right, |to, a, b| Op::SubtractReal { to, a, b }),
            (MultiplyReal, _) => self.plain(left, right, |to, a, b| Op::MultiplyReal { to, a, b }),
            _ => self.plain(left, right, |to, a, b| Op::DivideReal { to, a, b }),
        }
    }

    pub fn concatenate(&mut self) {
        let (left, right) = self.pop_pair();
        self.plain(left, right, |to, a, b| Op::Concatenate { to, a, b });
    }

    fn unary(&mut self, fold: fn(Word) -> Word, op: fn(Register, Register) -> Op) {
        match self.pop() {
            Constant(k) => self.push(Constant(fold(k))),
            In(a) => self.push_result(|to| op(to, a)),
        }
    }

    pub fn negate(&mut self) {
        self.unary(Word::wrapping_neg, |to, a| Op::Scale { to, a, k: Word::MAX, offset: 0 });
    }

    pub fn negate_real(&mut self) {
        self.unary(|k| (-f32::from_bits(k)).to_bits(), |to, a| Op::NegateReal { to, a });
    }

    pub fn convert_to_real(&mut self) {
        self.unary(|k| (k as i32 as f32).to_bits(), |to, a| Op::ToReal { to, a });
    }

    pub fn convert_to_integer(&mut self) {
        self.unary(|k| f32::from_bits(k) as i32 as Word, |to, a| Op::ToInteger { to, a });
    }

    pub fn convert_left_to_real(&mut self) {
        let mut right = self.pop();
        let slot = self.next_slot();
        // The right operand may be borrowing the left one's register.
        if right == In(slot - 1) {
            self.copy(right, slot);
            right = In(slot);
        }
        self.convert_to_real();
        self.push(right);
    }

    pub fn compare(&mut self, relation: Relation, when: bool) {
        match self.pop_pair() {
            (Constant(x), Constant(y)) => self.push(Constant(Word::from(relation.holds(x, y) == when))),
            (In(a), b) => self.comparison = Some(Comparison { a, b, relation, when }),
            (b, In(a)) => self.comparison = Some(Comparison { a, b, relation: relation.mirrored(), when }),
        }
    }

    pub fn not(&mut self) {
        match &mut self.comparison {
            Some(comparison) => comparison.when = !comparison.when,
            None => {
                self.push(Constant(0));
                self.compare(Relation::Equal, true);
            }
        }
    }
}
