//! The uncommon cases of instructions: conversions, metamethods, lists of unknown length, and errors.

use super::Vm;
use super::calls::Next;
use super::interpret::TAIL_CALL_DEPTH;
use super::thread::{Activity, CallFrame, Then};
use crate::bytecode::{ALL, Closure, Instruction, Opcode};
use crate::heap::check_key;
use crate::library::work_for_bytes;
use crate::limits::{MAX_META_CHAIN, MAX_STRING_BYTES};
use crate::strings::Name;
use crate::value::tag;
use crate::{Value, number};

fn operator_of(opcode: Opcode) -> Option<Name> {
    use Opcode::*;
    Some(match opcode {
        Add | AddInteger | AddFloat => Name::Add,
        Sub | SubInteger => Name::Sub,
        Mul | MulInteger | MulFloat => Name::Mul,
        Mod | ModInteger => Name::Mod,
        Div => Name::Div,
        Pow => Name::Pow,
        FloorDiv => Name::FloorDiv,
        BitAnd => Name::BitAnd,
        BitOr => Name::BitOr,
        BitXor => Name::BitXor,
        ShiftLeft => Name::ShiftLeft,
        ShiftRight => Name::ShiftRight,
        Negate => Name::Negate,
        BitNot => Name::BitNot,
        _ => return None,
    })
}

/// A value, and the register that it came from, if any.
type Operand = (Value, Option<u8>);

impl Vm {
    /// The instruction in progress, if the innermost frame is Lua.
    #[inline]
    pub(super) fn instruction(&self) -> Option<(CallFrame, Instruction)> {
        let frame = *self.thread().frames.last().filter(|frame| frame.activity == Activity::Lua)?;
        Some((frame, *self.functions.get(frame.closure)?.1.code.get((frame.pc as usize).checked_sub(1)?)?))
    }

    /// Completes the test in progress.
    pub(super) fn jump_if(&mut self, is_taken: bool) -> Next {
        let Some((_, test)) = self.instruction() else { return Next::Damaged };
        if let Some(frame) = self.thread_mut().frames.last_mut().filter(|_| is_taken) {
            frame.pc = frame.pc.wrapping_add_signed(test.d);
        }
        Next::Run
    }

    /// How many values an instruction means, from `first` up.
    fn count(&mut self, first: u32, count: u8) -> u32 {
        if count == ALL {
            std::mem::take(&mut self.thread_mut().top).saturating_sub(first)
        } else {
            count.into()
        }
    }

    fn store(&mut self, frame: CallFrame, register: u8, value: Value) -> Next {
        self.thread_mut().set(frame.base + u32::from(register), value);
        Next::Run
    }

    /// `None` if the code is damaged.
    #[inline]
    pub(super) fn finish(&mut self, frame: CallFrame, instruction: Instruction) -> Option<Next> {
        let Instruction { opcode, a, b, c, d } = instruction;
        let slot = frame.base + u32::from(a);
        Some(match opcode {
            Opcode::Call | Opcode::TailCall => {
                let arguments = self.count(slot + 1, b);
                let thread = self.thread_mut();
                if opcode == Opcode::Call
                    || thread.frames.len() < TAIL_CALL_DEPTH
                    || thread.get(slot).tag() != tag::CLOSURE
                {
                    return Some(Next::Call(slot, arguments, Then::Keep(c)));
                }
                thread.frames.pop();
                (0..=arguments)
                    .for_each(|offset| thread.set(frame.function + offset, thread.get(slot + offset)));
                Next::Call(frame.function, arguments, frame.then)
            }
            Opcode::Return | Opcode::ReturnOne => {
                let count = if opcode == Opcode::Return { self.count(slot, b) } else { 1 };
                let thread = &mut self.threads[self.current];
                thread.frames.pop();
                self.results.clear();
                self.results.extend_from_slice(thread.values(slot, count));
                Next::Deliver(frame.function, frame.then)
            }
            Opcode::IterateCall => {
                let thread = self.thread_mut();
                (0..3).for_each(|offset| thread.set(slot + 4 + offset, thread.get(slot + offset)));
                Next::Call(slot + 4, 2, Then::Keep(c))
            }
            Opcode::Varargs => {
                let first = frame.function + 1 + u32::from(self.functions.get(frame.closure)?.1.parameters);
                let count = frame.base.saturating_sub(first).min(if c == ALL { u32::MAX } else { c.into() });
                self.results.clear();
                self.results.extend_from_slice(self.threads[self.current].values(first, count));
                Next::Deliver(slot, Then::Keep(c))
            }
            Opcode::SetList => {
                let count = self.count(slot + 1, b);
                let thread = &self.threads[self.current];
                self.heap.bytes += self
                    .heap
                    .table_mut(thread.get(slot))?
                    .set_list(usize::try_from(d).ok()?, thread.values(slot + 1, count));
                Next::Run
            }
            Opcode::Closure => self.instantiate(frame, slot, d as usize)?,
            _ => self.operate(frame, instruction)?,
        })
    }

    fn instantiate(&mut self, frame: CallFrame, slot: u32, child: usize) -> Option<Next> {
        let prototype = *self.functions.get(frame.closure)?.1.children.get(child)?;
        // It is stored first, because a local function may capture itself.
        let value = self.new_closure(Closure { prototype, upvalues: Vec::new() });
        self.thread_mut().set(slot, value);
        let outer = &self.functions.get(frame.closure)?.0.upvalues;
        let captures = self.functions.prototypes.slots.get(prototype as usize)?.captures.iter();
        let upvalues: Vec<_> = captures
            .map(|capture| match capture.is_register {
                true => self.thread().get(frame.base + u32::from(capture.index)),
                false => outer.get(usize::from(capture.index)).copied().unwrap_or_default(),
            })
            .collect();
        self.heap.bytes += size_of_val(&upvalues[..]);
        self.functions.closures[value.payload()].upvalues = upvalues;
        Some(Next::Run)
    }

    fn operate(&mut self, frame: CallFrame, Instruction { opcode, a, b, c, d }: Instruction) -> Option<Next> {
        use Opcode::*;
        let (closure, prototype) = self.functions.get(frame.closure)?;
        let register = |index: u8| (self.thread().get(frame.base + u32::from(index)), Some(index));
        let constant = |index: usize| prototype.constants.get(index).copied();
        Some(match opcode {
            GetIndex | SetIndex | GetField | SetField | Method | GetUpvalueIndex | SetUpvalueIndex
            | GetUpvalueField | SetUpvalueField => {
                let in_register = matches!(opcode, GetIndex | SetIndex | GetField | SetField | Method);
                let object =
                    if in_register { register(b).0 } else { *closure.upvalues.get(usize::from(b))? };
                let is_by_register =
                    matches!(opcode, GetIndex | SetIndex | GetUpvalueIndex | SetUpvalueIndex);
                let key = if is_by_register { register(c).0 } else { constant(d as usize)? };
                let is_store = matches!(opcode, SetIndex | SetField | SetUpvalueIndex | SetUpvalueField);
                let name =
                    |vm: &Self| if in_register { vm.name_of_register(b) } else { vm.name_of_upvalue(b) };
                self.index(frame, object, key, is_store.then_some(register(a).0), a, name)
            }
            Length => match self.heap.metamethod(register(b).0, Name::Length) {
                Value::NIL => self.type_error("get length of", register(b).0, &self.name_of_register(b)),
                method => self.call_above(&[method, register(b).0, register(b).0], Then::Store(a)),
            },
            Concat => {
                let parts: Vec<_> = (b..b.checked_add(c)?).map(register).collect();
                self.concatenate(&parts, a)?
            }
            Equal => {
                let (left, right) = (register(a).0, register(b).0);
                self.call_above(
                    &[self.binary_method(Name::Equal, left, right)?, left, right],
                    Then::Jump(c != 0),
                )
            }
            Less | LessEqual => self.order(register(a).0, register(b).0, opcode == LessEqual, c != 0),
            LessConstant | LessEqualConstant => {
                self.order(register(a).0, constant(b.into())?, opcode == LessEqualConstant, c != 0)
            }
            GreaterConstant | GreaterEqualConstant => {
                self.order(constant(b.into())?, register(a).0, opcode == GreaterEqualConstant, c != 0)
            }
            ForPrepare => self.prepare_loop(frame.base + u32::from(a)),
            _ => {
                let mut operands = [
                    register(b),
                    match opcode {
                        AddInteger | SubInteger | MulInteger | ModInteger => (d.into(), None),
                        AddFloat | MulFloat => (Value::new(tag::FLOAT, d as u32), None),
                        Negate | BitNot => register(b),
                        _ => register(c),
                    },
                ];
                if operands[1].1.is_none() && c != 0 {
                    operands.reverse();
                }
                self.arithmetic(frame, operator_of(opcode)?, operands, a)
            }
        })
    }

    fn index(
        &mut self,
        frame: CallFrame,
        mut object: Value,
        key: Value,
        stored: Option<Value>,
        to: u8,
        name: impl Fn(&Self) -> String,
    ) -> Next {
        for step in 0..MAX_META_CHAIN {
            self.fuel -= 1;
            let present = self.heap.get(object, key);
            let method =
                self.heap.metamethod(object, if stored.is_some() { Name::NewIndex } else { Name::Index });
            if object.is_table() && (!present.is_nil() || method.is_nil()) {
                let Some(value) = stored else { return self.store(frame, to, present) };
                self.heap.set(object, key, value);
                return check_key(key).map_or_else(|message| self.error(message), |()| Next::Run);
            }
            object = match stored {
                _ if method.is_nil() => {
                    return self.type_error(
                        "index",
                        object,
                        &if step == 0 { name(self) } else { String::new() },
                    );
                }
                _ if !method.is_function() => method,
                Some(value) => return self.call_above(&[method, object, key, value], Then::Keep(0)),
                None => return self.call_above(&[method, object, key], Then::Store(to)),
            };
        }
        self.error(&format!(
            "'{}' chain too long; possible loop",
            if stored.is_some() { "__newindex" } else { "__index" }
        ))
    }

    fn binary_method(&self, name: Name, left: Value, right: Value) -> Option<Value> {
        [left, right]
            .into_iter()
            .map(|operand| self.heap.metamethod(operand, name))
            .find(|method| !method.is_nil())
    }

    fn blame(&mut self, action: &str, (value, register): Operand) -> Next {
        self.type_error(
            action,
            value,
            &register.map(|register| self.name_of_register(register)).unwrap_or_default(),
        )
    }

    fn arithmetic(&mut self, frame: CallFrame, operator: Name, [left, right]: [Operand; 2], to: u8) -> Next {
        let is_bitwise = number::is_bitwise(operator);
        // Arithmetic on a string is always done in floats.
        let convert = |value: Value| match value.is_string() && !is_bitwise {
            true => self.heap.to_number(value)?.to_float().map(Value::from),
            false => self.heap.to_number(value),
        };
        let numbers = (convert(left.0), convert(right.0));
        if let Some(result) =
            numbers.0.zip(numbers.1).and_then(|(left, right)| number::calculate(operator, left, right))
        {
            return self.store(frame, to, result);
        }
        if let Some(method) = self.binary_method(operator, left.0, right.0) {
            return self.call_above(&[method, left.0, right.0], Then::Store(to));
        }
        let action = if is_bitwise { "perform bitwise operation on" } else { "perform arithmetic on" };
        match numbers {
            (None, _) => self.blame(action, left),
            (_, None) => self.blame(action, right),
            (Some(first), _) if is_bitwise => {
                let culprit = if first.to_integer().is_none() { left.1 } else { right.1 };
                let name = culprit.map(|register| self.name_of_register(register)).unwrap_or_default();
                self.error(&format!("number{name} has no integer representation"))
            }
            _ if operator == Name::Mod => self.error("attempt to perform 'n%0'"),
            _ => self.error("attempt to divide by zero"),
        }
    }

    fn concatenate(&mut self, parts: &[Operand], to: u8) -> Option<Next> {
        let is_text = |part: &Operand| part.0.is_string() || part.0.is_number();
        let Some(last_other) = parts.iter().rposition(|part| !is_text(part)) else {
            self.fuel -= work_for_bytes(MAX_STRING_BYTES) as i64;
            return Some(self.error("string length overflow"));
        };
        // The first pair to fail, going from the right.
        let pair = parts.get(last_other.min(parts.len().checked_sub(2)?)..)?.first_chunk::<2>()?;
        let Some(method) = self.binary_method(Name::Concat, pair[0].0, pair[1].0) else {
            return Some(self.blame("concatenate", pair[usize::from(is_text(&pair[0]))]));
        };
        let function =
            if parts.len() == 2 { method } else { self.heap.get_named(self.heap.internals, "join") };
        let values: Vec<_> = [function].into_iter().chain(parts.iter().map(|part| part.0)).collect();
        Some(self.call_above(&values, Then::Store(to)))
    }

    fn order(&mut self, left: Value, right: Value, or_equal: bool, outcome: bool) -> Next {
        if left.is_string() && right.is_string() {
            let (left, right) = (self.heap.strings.get(left), self.heap.strings.get(right));
            self.fuel -= work_for_bytes(left.len().min(right.len())) as i64;
            return self.jump_if((if or_equal { left <= right } else { left < right }) == outcome);
        }
        if let Some(method) =
            self.binary_method(if or_equal { Name::LessEqual } else { Name::Less }, left, right)
        {
            return self.call_above(&[method, left, right], Then::Jump(outcome));
        }
        if let Some(method) = self.binary_method(Name::Less, right, left).filter(|_| or_equal) {
            return self.call_above(&[method, right, left], Then::Jump(!outcome));
        }
        match [left, right].map(|value| self.heap.kind_name(value)) {
            [left, right] if left == right => self.error(&format!("attempt to compare two {left} values")),
            [left, right] => self.error(&format!("attempt to compare {left} with {right}")),
        }
    }

    /// The loop counts in integers if its start and step are integers, and otherwise in floats.
    fn prepare_loop(&mut self, slot: u32) -> Next {
        let given = [0, 1, 2].map(|offset| self.thread().get(slot + offset));
        let numbers = given.map(|value| self.heap.to_number(value).and_then(Value::to_exact));
        let [Some(start), Some(limit), Some(step)] = numbers else {
            let culprit = if numbers[1].is_none() {
                "limit"
            } else if numbers[2].is_none() {
                "step"
            } else {
                "initial value"
            };
            return self.error(&format!("'for' {culprit} must be a number"));
        };
        let values = match given[0].as_integer().and(given[2].as_integer()) {
            Some(_) => [
                given[0],
                ((if step > 0.0 { limit.floor() } else { limit.ceil() }) as i32).into(),
                given[2],
                given[0],
            ],
            None => [start, limit, step, start].map(|number| Value::from(number as f32)),
        };
        (0..).zip(values).for_each(|(offset, value)| self.thread_mut().set(slot + offset, value));
        let runs = if step > 0.0 { start <= limit } else { start >= limit };
        self.jump_if(!runs)
    }
}
