//! Writes ops while modelling the operand stack, so that constants and locals are used where they lie.

use super::op::{Op, Register, Relation};
use super::{Code, Site};
use crate::Word;
use crate::program::Tables;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Constant(Word),
    /// Never a register above the value's own slot.
    In(Register),
}

/// A boolean that is true when the relation's truth equals `when`.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub a: Register,
    pub b: Value,
    pub relation: Relation,
    pub when: bool,
}

pub(super) struct Emitter<'a> {
    pub tables: &'a Tables,
    pub code: &'a mut Code,
    /// How many registers the frame may use.
    pub window: usize,
    pub site: Site,
    /// The whole frame, by slot.
    stack: Vec<Value>,
    /// The slots below this hold their own values.
    settled: usize,
    /// The top of the stack, held back in case a branch follows. Nothing is pushed until it is written.
    pub comparison: Option<Comparison>,
    /// The cost of what has run since the last charge, on the path that falls through to here.
    pub uncharged: i32,
    pub reachable: bool,
    /// Something jumps to this op, so those before it are not to be rewritten.
    barrier: usize,
    /// A global, and a register known to hold its value.
    cached_global: Option<(u32, Register)>,
}

impl<'a> Emitter<'a> {
    pub fn new(tables: &'a Tables, code: &'a mut Code, window: usize, site: Site) -> Self {
        Self {
            barrier: code.ops.len(),
            tables,
            code,
            window,
            site,
            stack: Vec::new(),
            settled: 0,
            comparison: None,
            uncharged: 0,
            reachable: true,
            cached_global: None,
        }
    }

    pub fn emit(&mut self, op: Op) {
        let overwrites = |(_, register)| op.result() == Some(register) || matches!(op, Op::Clear { .. });
        if op.suspends() || self.cached_global.is_some_and(overwrites) {
            self.cached_global = None;
        }
        if self.reachable {
            self.code.ops.push(op);
            self.code.sites.push(self.site);
        }
    }

    /// The last op, if control can only have come from it.
    pub fn last(&self) -> Option<Op> {
        self.code.ops[self.barrier..].last().copied()
    }

    /// The last op, if it made the value just popped from `slot` and nothing else needs its result.
    pub fn producer(&self, value: Value, slot: Register) -> Option<Op> {
        self.last().filter(|op| self.reachable && value == Value::In(slot) && op.result() == Some(slot))
    }

    pub fn retract(&mut self) {
        self.code.ops.pop();
        self.code.sites.pop();
        self.cached_global = None;
    }

    /// Marks the next op as the target of a jump.
    pub fn join(&mut self) {
        self.barrier = self.code.ops.len();
        self.cached_global = None;
        self.reachable = true;
    }

    /// Takes the cost so far, for an op that charges it.
    pub fn charge(&mut self) -> i16 {
        std::mem::take(&mut self.uncharged) as i16
    }

    /// The slot that the next push fills.
    pub fn next_slot(&self) -> Register {
        self.stack.len() as Register
    }

    pub fn push(&mut self, value: Value) {
        self.stack.push(value);
    }

    /// Emits an op that writes the next slot, and pushes that.
    pub fn push_result(&mut self, op: impl FnOnce(Register) -> Op) {
        let slot = self.next_slot();
        self.emit(op(slot));
        self.push(Value::In(slot));
    }

    /// Pushes slots that are never to be written by [`Self::settle`].
    pub fn reserve_up_to(&mut self, end: usize) {
        self.stack.extend((self.stack.len()..end).map(|slot| Value::In(slot as Register)));
    }

    pub fn pop(&mut self) -> Value {
        let value = self.stack.pop().unwrap_or(Value::Constant(0));
        self.settled = self.settled.min(self.stack.len());
        value
    }

    /// Pops everything from `slot` up.
    pub fn pop_from(&mut self, slot: usize) -> Vec<Value> {
        self.settled = self.settled.min(slot);
        self.stack.split_off(slot)
    }

    pub fn pop_register(&mut self) -> Register {
        let value = self.pop();
        self.register(value, self.next_slot())
    }

    /// Where a popped value is, after loading a constant into `spare`.
    pub fn register(&mut self, value: Value, spare: Register) -> Register {
        match value {
            Value::In(register) => register,
            Value::Constant(_) => {
                self.copy(value, spare);
                spare
            }
        }
    }

    pub fn copy(&mut self, value: Value, to: Register) {
        match value {
            Value::Constant(k) => self.emit(Op::Load { to, k }),
            Value::In(a) if a != to => self.emit(Op::Move { to, a }),
            Value::In(_) => {}
        }
    }

    /// Pops into a register, by redirecting the op that made the value where possible.
    pub fn pop_into(&mut self, to: Register) {
        let value = self.pop();
        if self.producer(value, self.next_slot()).is_some()
            && let Some(result) = self.code.ops.last_mut().and_then(Op::result_mut)
        {
            *result = to;
            self.cached_global = None;
        } else {
            self.copy(value, to);
        }
    }

    /// Puts every value from `first` up in its own slot.
    pub fn settle_from(&mut self, first: usize) {
        for slot in first..self.stack.len() {
            self.copy(self.stack[slot], slot as Register);
            self.stack[slot] = Value::In(slot as Register);
        }
    }

    /// Makes the registers match the bytecode's frame, as they must where paths meet or a thread waits.
    pub fn settle(&mut self) {
        self.settle_from(self.settled);
        self.settled = self.stack.len();
    }

    pub fn write_comparison(&mut self) {
        if let Some(Comparison { a, b, relation, when }) = self.comparison.take() {
            self.push_result(|to| match b {
                Value::In(b) => Op::Test { to, a, b, relation, when },
                Value::Constant(k) => Op::TestConstant { to, a, k, relation, when },
            });
        }
    }

    pub fn remember_global(&mut self, global: u32, register: Register) {
        self.cached_global = Some((global, register));
    }

    /// A register that holds a global's value, and will until a value pushed now is used.
    pub fn recall_global(&self, global: u32) -> Option<Register> {
        let (_, register) = self.cached_global.filter(|&(cached, _)| cached == global)?;
        let is_live = self.stack.get(usize::from(register)) == Some(&Value::In(register));
        (is_live || register == self.next_slot()).then_some(register)
    }
}
