//! The interpreter loop.

use super::fault::Trap;
use super::memory::{ARRAY_HEADER_WORDS, Memory};
use super::thread::{Caller, Thread};
use crate::limits::{MAX_CALL_DEPTH, MAX_STACK_WORDS, MAX_STRING_BYTES};
use crate::optimise::op::{Op, Register};
use crate::{GlobalId, NativeId, Word};

/// The original cannot make a longer string, so charging for one changes no map that it runs.
const FREE_STRING_BYTES: usize = 4096;
const STRING_BYTES_PER_OP: usize = 64;

/// Why the loop stopped. The thread's `pc` is just after the op that stopped it.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Native(NativeId),
    Stored(GlobalId),
    Done(Word),
    Trap(Trap),
    Link,
    Widen,
    Mark,
}

/// The running frame. Its size is a power of two, so masking a register's number proves it in bounds.
struct Window<'a, const SIZE: usize>(&'a mut [Word; SIZE]);

impl<'a, const SIZE: usize> Window<'a, SIZE> {
    #[inline(always)]
    fn at(stack: &'a mut [Word], base: usize) -> Self {
        Self(stack[base..].first_chunk_mut().expect("a stack reaches a window beyond its frame"))
    }

    #[inline(always)]
    fn word(&self, register: Register) -> Word {
        self.0[usize::from(register) % SIZE]
    }

    #[inline(always)]
    fn integer(&self, register: Register) -> i32 {
        self.word(register) as i32
    }

    #[inline(always)]
    fn real(&self, register: Register) -> f32 {
        f32::from_bits(self.word(register))
    }

    #[inline(always)]
    fn set(&mut self, register: Register, word: Word) {
        self.0[usize::from(register) % SIZE] = word;
    }

    #[inline(always)]
    fn set_real(&mut self, register: Register, real: f32) {
        self.set(register, real.to_bits());
    }

    #[inline(always)]
    fn step(&mut self, register: Register, step: i32) -> i32 {
        let sum = self.integer(register).wrapping_add(step);
        self.set(register, sum as Word);
        sum
    }
}

#[inline(always)]
fn element(array: &[Word], index: Word) -> Word {
    array.get(index as usize).copied().unwrap_or(0)
}

/// Runs a thread until it needs the outside or its fuel goes below zero.
#[inline(never)]
pub(super) fn run<const WINDOW: usize>(
    ops: &[Op],
    memory: &mut Memory,
    thread: &mut Thread,
    tank: &mut i64,
) -> Exit {
    let mut pc = thread.pc as usize;
    let mut fuel = *tank;
    let mut r = Window::<WINDOW>::at(&mut thread.stack, thread.base as usize);

    let exit = loop {
        macro_rules! trap_if {
            ($condition:expr, $trap:ident) => {
                if $condition {
                    std::hint::cold_path();
                    break Exit::Trap(Trap::$trap);
                }
            };
        }
        macro_rules! charge {
            ($cost:expr) => {{
                fuel -= i64::from($cost);
                trap_if!(fuel < 0, OutOfFuel);
            }};
        }
        macro_rules! branch {
            ($condition:expr, $edge:ident) => {
                if $condition {
                    charge!($edge.cost);
                    pc = $edge.to as usize;
                }
            };
        }
        macro_rules! store {
            ($array:expr, $index:expr, $value:expr) => {{
                let (array, index, value) = (&mut $array, $index, $value);
                if let Some(element) = array.get_mut(index as usize) {
                    *element = value;
                } else {
                    memory.heap.grow_and_store(array, index, value);
                    trap_if!(memory.heap.is_exhausted(&memory.strings), Heap);
                }
            }};
        }
        macro_rules! leave {
            ($value:expr, $cost:ident) => {{
                let value = $value;
                fuel -= i64::from($cost);
                let Some(caller) = thread.callers.pop() else { break Exit::Done(value) };
                (pc, thread.base) = (caller.pc as usize, caller.base);
                r = Window::at(&mut thread.stack, caller.base as usize);
                r.set(caller.result, value);
            }};
        }
        macro_rules! suspend {
            ($arguments:ident, $result:ident, $exit:expr) => {{
                let arguments = thread.base + u32::from($arguments);
                memory.heap.words = memory.heap.words + arguments as usize - thread.arguments as usize;
                (thread.arguments, thread.result) = (arguments, 0);
                thread.result_slot = thread.base + u32::from($result);
                break $exit;
            }};
        }

        let op = &ops[pc];
        pc += 1;
        match *op {
            Op::Move { to, a } => r.set(to, r.word(a)),
            Op::Load { to, k } => r.set(to, k),
            Op::Clear { first, count } => (first..first + count).for_each(|register| r.set(register, 0)),

            Op::Add { to, a, b } => r.set(to, r.word(a).wrapping_add(r.word(b))),
            Op::AddConstant { to, a, k } => r.set(to, r.word(a).wrapping_add(k)),
            Op::Subtract { to, a, b } => r.set(to, r.word(a).wrapping_sub(r.word(b))),
            Op::Multiply { to, a, b } => r.set(to, r.word(a).wrapping_mul(r.word(b))),
            Op::Scale { to, a, k, offset } => r.set(to, r.word(a).wrapping_mul(k).wrapping_add(offset)),
            Op::Divide { to, a, b } => {
                trap_if!(r.word(b) == 0, DivisionByZero);
                r.set(to, r.integer(a).wrapping_div(r.integer(b)) as Word);
            }
            Op::Remainder { to, a, b } => {
                trap_if!(r.word(b) == 0, DivisionByZero);
                r.set(to, r.integer(a).wrapping_rem(r.integer(b)) as Word);
            }
            Op::DivideBy { to, a, k } => r.set(to, k.quotient(r.word(a))),
            Op::MultipleOf { to, a, k } => r.set(to, k.multiple(r.word(a))),
            Op::RemainderBy { to, a, k } => r.set(to, r.word(a).wrapping_sub(k.multiple(r.word(a)))),

            Op::AddReal { to, a, b } => r.set_real(to, r.real(a) + r.real(b)),
            Op::AddRealConstant { to, a, k } => r.set_real(to, r.real(a) + k),
            Op::SubtractReal { to, a, b } => r.set_real(to, r.real(a) - r.real(b)),
            Op::MultiplyReal { to, a, b } => r.set_real(to, r.real(a) * r.real(b)),
            Op::MultiplyRealConstant { to, a, k } => r.set_real(to, r.real(a) * k),
            Op::AddScaledReal { to, a, b, k } => r.set_real(to, r.real(a) + r.real(b) * k),
            Op::DivideReal { to, a, b } => {
                trap_if!(r.real(b) == 0.0, DivisionByZero);
                r.set_real(to, r.real(a) / r.real(b));
            }
            Op::DivideRealConstant { to, a, k } => r.set_real(to, r.real(a) / k),
            Op::NegateReal { to, a } => r.set_real(to, -r.real(a)),
            Op::ToReal { to, a } => r.set_real(to, r.integer(a) as f32),
            Op::ToInteger { to, a } => r.set(to, r.real(a) as i32 as Word),

            Op::Concatenate { to, a, b } => {
                let length = memory.strings.length(r.word(a)) + memory.strings.length(r.word(b));
                if length > FREE_STRING_BYTES {
                    trap_if!(length > MAX_STRING_BYTES, StringLength);
                    charge!((length / STRING_BYTES_PER_OP) as u32);
                }
                r.set(to, memory.strings.concatenate(r.word(a), r.word(b)));
                trap_if!(memory.heap.is_exhausted(&memory.strings), Heap);
            }
            Op::Test { to, a, b, relation, when } => {
                r.set(to, Word::from(relation.holds(r.word(a), r.word(b)) == when))
            }
            Op::TestConstant { to, a, k, relation, when } => {
                r.set(to, Word::from(relation.holds(r.word(a), k) == when))
            }

            Op::GetGlobal { to, global } => r.set(to, memory.scalars[global as usize]),
            Op::GetGuardedGlobal { to, global } => {
                trap_if!(memory.unset[global as usize], Unset);
                r.set(to, memory.scalars[global as usize]);
            }
            Op::SetGlobal { global, a } => memory.scalars[global as usize] = r.word(a),
            Op::SetGuardedGlobal { global, a } => {
                memory.unset[global as usize] = false;
                memory.scalars[global as usize] = r.word(a);
            }
            Op::GetElement { to, array, index } => {
                r.set(to, element(&memory.arrays[array as usize], r.word(index)))
            }
            Op::GetElementAt { to, array, index } => {
                r.set(to, element(&memory.arrays[array as usize], index))
            }
            Op::SetElement { array, index, a } => {
                store!(memory.arrays[array as usize], r.word(index), r.word(a))
            }
            Op::SetElementConstant { array, index, k } => {
                store!(memory.arrays[array as usize], r.word(index), k)
            }
            Op::GetLocalElement { to, back, index } => {
                r.set(to, element(&thread.arrays[thread.arrays.len() - 1 - back as usize], r.word(index)));
            }
            Op::SetLocalElement { back, index, a } => {
                let array = thread.arrays.len() - 1 - back as usize;
                store!(thread.arrays[array], r.word(index), r.word(a));
            }
            Op::OpenArrays { count } => {
                thread.arrays.resize_with(thread.arrays.len() + count as usize, Vec::new);
                memory.heap.words += count as usize * ARRAY_HEADER_WORDS;
                trap_if!(memory.heap.is_exhausted(&memory.strings), Heap);
            }
            Op::CloseArrays { count } => {
                let first = thread.arrays.len() - count as usize;
                memory.heap.close_arrays(&mut thread.arrays, first);
            }
            Op::RequireSet { flag, .. } => trap_if!(r.word(flag) == 0, Unset),

            Op::Jump { edge } => branch!(true, edge),
            Op::IfEqual { a, b, edge } => branch!(r.word(a) == r.word(b), edge),
            Op::IfNotEqual { a, b, edge } => branch!(r.word(a) != r.word(b), edge),
            Op::IfLess { a, b, edge } => branch!(r.integer(a) < r.integer(b), edge),
            Op::IfAtLeast { a, b, edge } => branch!(r.integer(a) >= r.integer(b), edge),
            Op::IfEqualConstant { a, k, edge } => branch!(r.word(a) == k, edge),
            Op::IfNotEqualConstant { a, k, edge } => branch!(r.word(a) != k, edge),
            Op::IfLessConstant { a, k, edge } => branch!(r.integer(a) < k, edge),
            Op::IfAtLeastConstant { a, k, edge } => branch!(r.integer(a) >= k, edge),
            Op::IfRealLess { a, b, when, edge } => branch!((r.real(a) < r.real(b)) == when, edge),
            Op::IfRealLessConstant { a, k, when, edge } => branch!((r.real(a) < k) == when, edge),
            Op::IfRealGreaterConstant { a, k, when, edge } => branch!((r.real(a) > k) == when, edge),
            Op::If { a, b, relation, when, edge } => {
                branch!(relation.holds(r.word(a), r.word(b)) == when, edge)
            }
            Op::IfConstant { a, k, relation, when, edge } => {
                branch!(relation.holds(r.word(a), k) == when, edge)
            }
            Op::StepIfLessConstant { a, step, k, edge } => branch!(r.step(a, step.into()) < k, edge),
            Op::StepIfLess { a, step, b, edge } => branch!(r.step(a, step.into()) < r.integer(b), edge),
            Op::StepIfAtMost { a, step, b, edge } => branch!(r.step(a, step.into()) <= r.integer(b), edge),
            Op::StrideIfAtMost { a, stride, b, edge } => {
                branch!(r.step(a, r.integer(stride)) <= r.integer(b), edge)
            }

            Op::Call { to, arguments, entry, cost } => {
                charge!(cost);
                let base = thread.base as usize + usize::from(arguments);
                trap_if!(thread.callers.len() >= MAX_CALL_DEPTH - 1 || base > MAX_STACK_WORDS, CallDepth);
                if thread.stack.len() < base + WINDOW {
                    std::hint::cold_path();
                    thread.stack.resize(base + WINDOW, 0);
                }
                thread.callers.push(Caller { pc: pc as u32, base: thread.base, result: to });
                (pc, thread.base) = (entry as usize, base as u32);
                r = Window::at(&mut thread.stack, base);
            }
            Op::Link { .. } => break Exit::Link,
            Op::Native { to, arguments, native, cost } => {
                charge!(cost);
                suspend!(arguments, to, Exit::Native(native));
            }
            Op::Stored { global, top, cost } => {
                charge!(cost);
                suspend!(top, top, Exit::Stored(global));
            }
            Op::Return { a, cost } => leave!(r.word(a), cost),
            Op::ReturnConstant { k, cost } => leave!(k, cost),
            Op::Charge { cost } => charge!(cost),
            Op::Widen if thread.wide => {}
            Op::Widen => break Exit::Widen,
            Op::Mark { .. } => break Exit::Mark,
        }
    };
    thread.pc = pc as u32;
    *tank = fuel;
    exit
}
