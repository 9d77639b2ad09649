//! Branches, loops and the op charges folded into them.
//!
//! Falling through charges nothing: the cost is carried in [`Emitter::uncharged`]. A taken edge charges
//! the difference between what is carried at its two ends, which may be a refund.

use std::collections::BTreeMap;

use super::emitter::{Comparison, Emitter, Value};
use super::flow::Destination;
use super::op::{Edge, Op, Relation};

/// How many ops of a loop's opening test may be copied to its end.
const MAX_LOOP_TEST: usize = 4;

/// The forward branches of one function body, by the bytecode instruction that they wait for.
/// Until then an edge holds that instruction's index, and the whole cost carried to it.
#[derive(Default)]
pub(super) struct Waiting(BTreeMap<usize, Vec<usize>>);

impl Waiting {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Clone, Copy)]
pub(super) struct LoopHead {
    pc: usize,
    uncharged: i32,
}

fn branch_op(Comparison { a, b, relation, when }: Comparison, edge: Edge) -> Op {
    use Relation::*;
    use Value::*;
    let real = f32::from_bits;
    match (relation, b, when) {
        (Equal, In(b), true) => Op::IfEqual { a, b, edge },
        (Equal, In(b), false) => Op::IfNotEqual { a, b, edge },
        (Less, In(b), true) => Op::IfLess { a, b, edge },
        (Less, In(b), false) => Op::IfAtLeast { a, b, edge },
        (Greater, In(b), true) => Op::IfLess { a: b, b: a, edge },
        (Greater, In(b), false) => Op::IfAtLeast { a: b, b: a, edge },
        (Equal, Constant(k), true) => Op::IfEqualConstant { a, k, edge },
        (Equal, Constant(k), false) => Op::IfNotEqualConstant { a, k, edge },
        (Less, Constant(k), true) => Op::IfLessConstant { a, k: k as i32, edge },
        (Less, Constant(k), false) => Op::IfAtLeastConstant { a, k: k as i32, edge },
        (Greater, Constant(k), _) if let Some(k) = (k as i32).checked_add(1) => match when {
            true => Op::IfAtLeastConstant { a, k, edge },
            false => Op::IfLessConstant { a, k, edge },
        },
        (RealLess, In(b), _) => Op::IfRealLess { a, b, when, edge },
        (RealGreater, In(b), _) => Op::IfRealLess { a: b, b: a, when, edge },
        (RealLess, Constant(k), _) => Op::IfRealLessConstant { a, k: real(k), when, edge },
        (RealGreater, Constant(k), _) => Op::IfRealGreaterConstant { a, k: real(k), when, edge },
        (_, In(b), _) => Op::If { a, b, relation, when, edge },
        (_, Constant(k), _) => Op::IfConstant { a, k, relation, when, edge },
    }
}

/// One op for a loop's increment and its test.
fn fuse_step(increment: Op, test: Op) -> Option<Op> {
    match increment {
        Op::AddConstant { to, a, k } if to == a => {
            let step = i16::try_from(k as i32).ok()?;
            match test {
                Op::IfLessConstant { a, k, edge } if a == to => {
                    Some(Op::StepIfLessConstant { a, step, k, edge })
                }
                Op::IfLess { a, b, edge } if a == to => Some(Op::StepIfLess { a, step, b, edge }),
                Op::IfAtLeast { a: b, b: a, edge } if a == to => Some(Op::StepIfAtMost { a, step, b, edge }),
                _ => None,
            }
        }
        Op::Add { to, a, b: stride } if to == a => match test {
            Op::IfAtLeast { a: b, b: a, edge } if a == to => Some(Op::StrideIfAtMost { a, stride, b, edge }),
            _ => None,
        },
        _ => None,
    }
}

impl Emitter<'_> {
    fn forward(&mut self, waiting: &mut Waiting, destination: Destination, op: impl FnOnce(Edge) -> Op) {
        self.settle();
        if self.reachable {
            waiting.0.entry(destination.index).or_default().push(self.code.ops.len());
            let cost = (self.uncharged + destination.skipped_cost) as i16;
            self.emit(op(Edge { to: destination.index as u32, cost }));
        }
    }

    pub fn jump(&mut self, waiting: &mut Waiting, destination: Destination) {
        self.forward(waiting, destination, |edge| Op::Jump { edge });
        self.reachable = false;
    }

    /// Pops a boolean, and jumps if it is `value`.
    pub fn branch(&mut self, waiting: &mut Waiting, value: bool, destination: Destination) {
        let comparison = match self.comparison.take() {
            Some(comparison) => Comparison { when: comparison.when == value, ..comparison },
            None => match self.pop() {
                Value::In(a) => {
                    Comparison { a, b: Value::Constant(0), relation: Relation::Equal, when: !value }
                }
                Value::Constant(k) if (k != 0) == value => return self.jump(waiting, destination),
                Value::Constant(_) => return,
            },
        };
        self.forward(waiting, destination, |edge| branch_op(comparison, edge));
    }

    /// Connects the branches that lead to the instruction at `index`.
    pub fn arrive(&mut self, waiting: &mut Waiting, index: usize) {
        let Some(entry) = waiting.0.first_entry().filter(|entry| *entry.key() == index) else { return };
        let mut branches = entry.remove();
        self.write_comparison();
        self.settle();
        if !self.reachable {
            let last = branches[branches.len() - 1];
            self.uncharged = self.code.ops[last].edge().map_or(0, |edge| i32::from(edge.cost));
            if last + 1 == self.code.ops.len() && matches!(self.last(), Some(Op::Jump { .. })) {
                self.retract();
                branches.pop();
            }
        }
        self.join();
        let to = self.code.ops.len() as u32;
        for branch in branches {
            if let Some(edge) = self.code.ops[branch].edge_mut() {
                *edge = Edge { to, cost: (i32::from(edge.cost) - self.uncharged) as i16 };
            }
        }
    }

    pub fn open_loop(&mut self) -> LoopHead {
        self.write_comparison();
        self.settle();
        self.join();
        LoopHead { pc: self.code.ops.len(), uncharged: self.uncharged }
    }

    /// Jumps back. A loop that opens with a short `exitwhen` repeats that test here instead.
    pub fn close_loop(&mut self, waiting: &mut Waiting, head: LoopHead) {
        let cost = (self.uncharged - head.uncharged) as i16;
        if self.reachable && self.repeat_loop_test(waiting, head.pc, cost).is_none() {
            self.emit(Op::Jump { edge: Edge { to: head.pc as u32, cost } });
        }
        self.reachable = false;
    }

    fn repeat_loop_test(&mut self, waiting: &mut Waiting, head: usize, cost: i16) -> Option<()> {
        let is_plain = |op: &Op| op.result().is_some() && !op.suspends();
        let test_pc = head + self.code.ops[head..].iter().take(MAX_LOOP_TEST).position(|op| !is_plain(op))?;
        let exit = self.code.ops[test_pc].edge()?;
        waiting.0.get(&(exit.to as usize))?.binary_search(&test_pc).ok()?;
        let mut test = self.code.ops[test_pc].inverted(Edge { to: test_pc as u32 + 1, cost })?;

        self.code.ops.extend_from_within(head..test_pc);
        self.code.sites.extend_from_within(head..test_pc);
        if test_pc == head
            && let Some(fused) = self.last().and_then(|increment| fuse_step(increment, test))
        {
            self.retract();
            test = fused;
        }
        self.emit(test);
        self.uncharged = i32::from(cost) + i32::from(exit.cost);
        self.jump(waiting, Destination::at(exit.to as usize));
        Some(())
    }
}
