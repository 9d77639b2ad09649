//! The inner loop. It runs the common case of each instruction, and leaves the rest to `operators`.

use super::access::{compares_plainly, concatenate, count_on, get, insert, length};
use super::events::Scene;
use super::thread::{Activity, CallFrame, Then, Thread, WINDOW};
use super::trace::Tracer;
use crate::Value;
use crate::bytecode::{ALL, Functions, Instruction, Opcode};
use crate::heap::Heap;
use crate::library::{self, Call, Stop};
use crate::number::calculate;
use crate::strings::Name;
use crate::value::tag;

/// Below this depth a tail call keeps its caller's frame, so that stacks show the line that made it.
pub(super) const TAIL_CALL_DEPTH: usize = 200;

pub(super) enum Exit {
    /// The instruction just fetched has still to be run.
    Unfinished,
    /// The builtin that the instruction called did not simply return.
    Stopped(Box<Stop>),
    CollectionDue,
    OutOfFuel,
    Damaged,
}

pub(super) struct Machine<'a> {
    pub functions: &'a Functions,
    pub heap: &'a mut Heap,
    pub thread: &'a mut Thread,
    pub results: &'a mut Vec<Value>,
    pub fuel: &'a mut i64,
}

#[inline(always)]
pub(super) fn run<const TRACED: bool>(machine: Machine, tracer: &mut Tracer) -> Exit {
    let Machine { functions, heap, thread, results, fuel: fuel_left } = machine;
    let Thread { stack, frames, .. } = thread;
    let Some(&CallFrame { mut closure, pc, base, activity: Activity::Lua, .. }) = frames.last() else {
        return Exit::Damaged;
    };
    let (mut pc, mut base) = (pc as usize, base as usize);
    // Fuel plus `pc` changes only at jumps and calls, so straight code counts itself.
    let mut fuel = *fuel_left + pc as i64;
    let exit = 'frame: loop {
        let Some((function, prototype)) = functions.get(closure) else { break Exit::Damaged };
        let (code, constants, upvalues) =
            (&prototype.code[..], &prototype.constants[..], &function.upvalues[..]);
        let room = stack.len();
        let Some(registers) = stack.get_mut(base..).and_then(|rest| rest.first_chunk_mut::<WINDOW>()) else {
            break Exit::Damaged;
        };
        if TRACED {
            tracer.enter(function.prototype, prototype, pc, frames.len());
        }
        loop {
            let Some(&Instruction { opcode, a, b, c, d }) = code.get(pc) else { break 'frame Exit::Damaged };
            if TRACED {
                tracer.hit(pc);
                if let Some(recorder) = &mut tracer.recorder {
                    recorder.step(&Scene { functions, heap, prototype, upvalues, registers }, pc);
                }
            }
            pc += 1;
            macro_rules! register {
                ($index:expr) => {
                    registers[usize::from($index)]
                };
            }
            macro_rules! above {
                ($offset:expr) => {
                    register!(a.wrapping_add($offset))
                };
            }
            macro_rules! or_exit {
                ($option:expr, $exit:ident) => {
                    match $option {
                        Some(value) => value,
                        None => {
                            std::hint::cold_path();
                            break 'frame Exit::$exit;
                        }
                    }
                };
            }
            macro_rules! constant {
                ($index:expr) => {
                    *or_exit!(constants.get($index as usize), Damaged)
                };
            }
            macro_rules! upvalue {
                () => {
                    *or_exit!(upvalues.get(usize::from(b)), Damaged)
                };
            }
            macro_rules! cell {
                ($cell:expr) => {
                    *or_exit!(heap.cells.slots.get_mut($cell.index()), Damaged)
                };
            }
            macro_rules! check_heap {
                () => {
                    if heap.is_collection_due() {
                        break 'frame Exit::CollectionDue;
                    }
                };
            }
            macro_rules! check_fuel {
                () => {
                    if fuel < pc as i64 {
                        std::hint::cold_path();
                        break 'frame Exit::OutOfFuel;
                    }
                };
            }
            macro_rules! jump {
                () => {{
                    check_fuel!();
                    pc = pc.wrapping_add_signed(d as isize);
                    fuel += i64::from(d);
                }};
            }
            macro_rules! test {
                ($outcome:expr) => {
                    if ($outcome) == (c != 0) {
                        jump!()
                    }
                };
            }
            macro_rules! order { ($left:expr, $operator:tt, $right:expr) => {{
                let (left, right) = ($left, $right);
                if left.tag() == tag::INTEGER && right.tag() == tag::INTEGER {
                    test!((left.payload() as i32) $operator (right.payload() as i32))
                } else {
                    test!(or_exit!(left.to_exact(), Unfinished) $operator or_exit!(right.to_exact(), Unfinished))
                }
            }}; }
            macro_rules! calculate {
                ($operator:ident, $right:expr) => {
                    register!(a) = or_exit!(calculate(Name::$operator, register!(b), $right), Unfinished)
                };
            }
            macro_rules! get {
                ($table:expr, $key:expr) => {
                    register!(a) = or_exit!(get(heap, $table, $key), Unfinished)
                };
            }
            macro_rules! set {
                ($table:expr, $key:expr) => {{
                    let (table, key, value) = ($table, $key, register!(a));
                    if !heap.table_mut(table).is_some_and(|table| table.replace(key, value)) {
                        or_exit!(insert(heap, table, key, value).then_some(()), Unfinished);
                        check_heap!();
                    }
                }};
            }
            match opcode {
                Opcode::Move => register!(a) = register!(b),
                Opcode::LoadSimple => register!(a) = Value::new(tag::SIMPLE, d as u32),
                Opcode::LoadInteger => register!(a) = d.into(),
                Opcode::LoadConstant => register!(a) = constant!(d),
                Opcode::NewCell => {
                    register!(a) = heap.new_cell(register!(a));
                    check_heap!();
                }
                Opcode::GetCell => register!(a) = cell!(register!(b)),
                Opcode::SetCell => cell!(register!(b)) = register!(a),
                Opcode::GetUpvalue => register!(a) = upvalue!(),
                Opcode::GetUpvalueCell => register!(a) = cell!(upvalue!()),
                Opcode::SetUpvalueCell => cell!(upvalue!()) = register!(a),
                Opcode::GetIndex => get!(register!(b), register!(c)),
                Opcode::SetIndex => set!(register!(b), register!(c)),
                Opcode::GetField => get!(register!(b), constant!(d)),
                Opcode::SetField => set!(register!(b), constant!(d)),
                Opcode::GetUpvalueIndex => get!(upvalue!(), register!(c)),
                Opcode::SetUpvalueIndex => set!(upvalue!(), register!(c)),
                Opcode::GetUpvalueField => get!(upvalue!(), constant!(d)),
                Opcode::SetUpvalueField => set!(upvalue!(), constant!(d)),
                Opcode::Method => {
                    let object = register!(b);
                    above!(1) = object;
                    get!(object, constant!(d));
                }
                Opcode::NewTable => {
                    register!(a) = heap.new_table(b.into(), c.into());
                    check_heap!();
                }
                Opcode::Add => calculate!(Add, register!(c)),
                Opcode::Sub => calculate!(Sub, register!(c)),
                Opcode::Mul => calculate!(Mul, register!(c)),
                Opcode::Div => calculate!(Div, register!(c)),
                Opcode::Mod => calculate!(Mod, register!(c)),
                Opcode::Pow => calculate!(Pow, register!(c)),
                Opcode::FloorDiv => calculate!(FloorDiv, register!(c)),
                Opcode::BitAnd => calculate!(BitAnd, register!(c)),
                Opcode::BitOr => calculate!(BitOr, register!(c)),
                Opcode::BitXor => calculate!(BitXor, register!(c)),
                Opcode::ShiftLeft => calculate!(ShiftLeft, register!(c)),
                Opcode::ShiftRight => calculate!(ShiftRight, register!(c)),
                Opcode::AddInteger => calculate!(Add, d.into()),
                Opcode::SubInteger => calculate!(Sub, d.into()),
                Opcode::MulInteger => calculate!(Mul, d.into()),
                Opcode::ModInteger => calculate!(Mod, d.into()),
                Opcode::AddFloat => calculate!(Add, Value::new(tag::FLOAT, d as u32)),
                Opcode::MulFloat => calculate!(Mul, Value::new(tag::FLOAT, d as u32)),
                Opcode::Negate => calculate!(Negate, register!(b)),
                Opcode::BitNot => calculate!(BitNot, register!(b)),
                Opcode::Not => register!(a) = (!register!(b).is_truthy()).into(),
                Opcode::Length => register!(a) = or_exit!(length(heap, register!(b)), Unfinished),
                Opcode::Concat => {
                    let parts =
                        or_exit!(registers.get(usize::from(b)..usize::from(b) + usize::from(c)), Damaged);
                    let (joined, work) = or_exit!(concatenate(heap, parts), Unfinished);
                    (register!(a), fuel) = (joined, fuel - work as i64);
                    check_fuel!();
                    check_heap!();
                }
                Opcode::Jump => jump!(),
                Opcode::Test => test!(register!(a).is_truthy()),
                Opcode::Equal => {
                    let (left, right) = (register!(a), register!(b));
                    or_exit!(compares_plainly(heap, left, right).then_some(()), Unfinished);
                    test!(left.equals(right));
                }
                Opcode::Less => order!(register!(a), <, register!(b)),
                Opcode::LessEqual => order!(register!(a), <=, register!(b)),
                Opcode::EqualConstant => test!(register!(a).equals(constant!(b))),
                Opcode::LessConstant => order!(register!(a), <, constant!(b)),
                Opcode::LessEqualConstant => order!(register!(a), <=, constant!(b)),
                Opcode::GreaterConstant => order!(register!(a), >, constant!(b)),
                Opcode::GreaterEqualConstant => order!(register!(a), >=, constant!(b)),
                Opcode::ForPrepare => {
                    let [start, limit, step] = [0, 1, 2].map(|offset| above!(offset).as_integer());
                    let ((start, limit), step) = or_exit!(start.zip(limit).zip(step), Unfinished);
                    above!(3) = start.into();
                    test!(if step > 0 { start <= limit } else { start >= limit });
                }
                Opcode::ForLoop => {
                    let (next, goes_on) = count_on(above!(0), above!(1), above!(2));
                    (above!(0), above!(3)) = (next, next);

                    if goes_on {
                        jump!();
                    }
                }
                Opcode::IteratePrepare => {
                    let walks_table =
                        above!(0) == library::NEXT && above!(1).is_table() && above!(2).is_nil();
                    above!(3) = if walks_table { 0.into() } else { Value::NIL };
                    jump!();
                }
                Opcode::IterateCall => {
                    let table = or_exit!(heap.table(above!(1)), Unfinished);
                    let (key, value) = if let Some(cursor) = above!(3).as_integer() {
                        let found = table.advance(cursor);
                        fuel -= table.distance(cursor, found.map(|it| it.0)) as i64;
                        let (cursor, key, value) = found.unwrap_or_default();
                        above!(3) = cursor.into();
                        (key, value)
                    } else {
                        let last = above!(2).as_integer().filter(|_| above!(0) == library::NEXT_ITEM);
                        let key = Value::from(or_exit!(last, Unfinished).wrapping_add(1));
                        let value = or_exit!(get(heap, above!(1), key), Unfinished);
                        (if value.is_nil() { value } else { key }, value)
                    };
                    (above!(4), above!(5)) = (key, value);
                    (2..c).for_each(|extra| above!(extra.wrapping_add(4)) = Value::NIL);
                }
                Opcode::IterateLoop => {
                    above!(2) = above!(4);

                    if !above!(2).is_nil() {
                        jump!();
                    }
                }
                Opcode::Call | Opcode::TailCall => {
                    check_fuel!();
                    let (callee, slot) = (register!(a), base + usize::from(a));
                    if callee.tag() == tag::CLOSURE && b != ALL && opcode == Opcode::Call {
                        let (_, target) = or_exit!(functions.get(callee.payload()), Damaged);
                        if target.has_varargs || slot + 1 + WINDOW > room {
                            break 'frame Exit::Unfinished;
                        }
                        (b..target.parameters)
                            .for_each(|missing| above!(missing.wrapping_add(1)) = Value::NIL);
                        or_exit!(frames.last_mut(), Damaged).pc = pc as u32;
                        (closure, base, fuel, pc) = (callee.payload(), slot + 1, fuel - pc as i64, 0);
                        let (then, activity) = (Then::Keep(c), Activity::Lua);
                        frames.push(CallFrame {
                            closure,
                            pc: 0,
                            base: base as u32,
                            function: slot as u32,
                            then,
                            activity,
                        });
                        continue 'frame;
                    }
                    if callee.tag() != tag::BUILTIN || b == ALL || c == ALL {
                        break 'frame Exit::Unfinished;
                    }
                    let args = or_exit!(registers[usize::from(a) + 1..].get(..usize::from(b)), Damaged);
                    let mut call = Call { heap, args, results, fuel: fuel - pc as i64 };
                    let outcome = call.run(callee);
                    fuel = call.fuel + pc as i64;
                    if let Err(stop) = outcome {
                        break 'frame Exit::Stopped(stop);
                    }
                    (0..c).for_each(|offset| {
                        above!(offset) = results.get(usize::from(offset)).copied().unwrap_or_default()
                    });
                    check_heap!();
                }
                Opcode::ReturnOne | Opcode::Return => {
                    let value = if opcode == Opcode::ReturnOne { register!(a) } else { Value::NIL };
                    let &[.., caller, CallFrame { function, then: Then::Keep(0 | 1), .. }] = &frames[..]
                    else {
                        break 'frame Exit::Unfinished;
                    };
                    if b != 0 {
                        break 'frame Exit::Unfinished;
                    }
                    *or_exit!(stack.get_mut(function as usize), Damaged) = value;
                    frames.pop();
                    fuel += i64::from(caller.pc) - pc as i64;
                    (closure, base, pc) = (caller.closure, caller.base as usize, caller.pc as usize);
                    continue 'frame;
                }
                Opcode::SetList | Opcode::Closure | Opcode::Varargs => break 'frame Exit::Unfinished,
            }
        }
    };
    *fuel_left = fuel.wrapping_sub(pc as i64);
    if let Some(frame) = frames.last_mut() {
        frame.pc = pc as u32;
    }
    exit
}

#[inline(never)]
pub(super) fn run_plain(machine: Machine) -> Exit {
    run::<false>(machine, &mut Tracer::default())
}

#[inline(never)]
pub(super) fn run_traced(machine: Machine, tracer: &mut Tracer) -> Exit {
    run::<true>(machine, tracer)
}
