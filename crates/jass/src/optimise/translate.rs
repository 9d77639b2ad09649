//! Walks one function's bytecode, and those of the functions inlined into it.

use std::collections::BTreeMap;

use super::branch::{LoopHead, Waiting};
use super::emitter::{Emitter, Value};
use super::flow::{Destination, Flow};
use super::inline::Intrinsic;
use super::op::{Op, Register, Relation};
use super::{Code, Mark, NARROW_WINDOW, Scope, Site, WIDE_WINDOW};
use crate::bytecode::{Instruction, Opcode};
use crate::program::{Function, Storage, Tables};
use crate::verify::OperandTypes;
use crate::{FunctionId, GlobalId, NativeId, Tracing, Type};

/// Cost is carried up to this much, and one instruction adds at most as much, so charges fit 16 bits.
const MAX_UNCHARGED: i32 = 3000;

/// One function body under translation.
struct Body<'a> {
    function: &'a Function,
    code: Vec<Instruction>,
    flow: Flow,
    waiting: Waiting,
    loops: BTreeMap<u32, LoopHead>,
    base: usize,
    inlined: bool,
    /// What an inlined function's parameters stand for, if it sets none of them.
    aliases: Vec<Value>,
}

impl<'a> Body<'a> {
    fn new(function: &'a Function, base: usize, inlined: bool, tracing: Tracing) -> Self {
        let code: Vec<_> = function.instructions().collect();
        let flow = Flow::new(&code, tracing >= Tracing::Lines);
        let (waiting, loops) = (Waiting::default(), BTreeMap::new());
        Self { function, code, flow, waiting, loops, base, inlined, aliases: Vec::new() }
    }

    fn register(&self, slot: usize) -> Register {
        (self.base + slot) as Register
    }

    /// The first slot that may be seen, by the code or by a save, before the code gives it a value.
    fn first_stale_slot(&self) -> usize {
        use Opcode::*;
        let may_suspend = |it: &Instruction| matches!(it.opcode, Call | Native | SetGlobal);
        if self.inlined || !self.code.iter().any(may_suspend) {
            return self.function.first_flag();
        }
        let opening = self
            .code
            .iter()
            .take_while(|it| !may_suspend(it) && !matches!(it.opcode, JumpIf | JumpUnless | Jump));
        let stores = opening.filter(|it| it.opcode == SetLocal).map(|it| it.operand as usize);
        stores.fold(self.function.info.parameters.len(), |next, slot| next + usize::from(slot == next))
    }
}

pub(super) fn function(tables: &Tables, code: &mut Code, id: FunctionId) {
    let function = tables.function(id);
    let is_narrow = OperandTypes::frame_slots(tables, function) < NARROW_WINDOW;
    let site = Site { scope: code.scopes.len() as u32, line: function.line, instruction: 0 };
    code.scopes.push(Scope { function: id, caller: None });
    let mut emitter = Emitter::new(tables, code, if is_narrow { NARROW_WINDOW } else { WIDE_WINDOW }, site);
    if !is_narrow {
        emitter.emit(Op::Widen);
    }
    if !function.arrays.is_empty() {
        emitter.emit(Op::OpenArrays { count: function.arrays.len() as u32 });
    }
    // Globals are initialised outside the op limit, however many there are.
    let is_free = tables.initialisers.binary_search(&id).is_ok();
    emitter.mark(Mark::Enter, Tracing::Costs);
    emitter.body(&mut Body::new(function, 0, false, emitter.code.tracing), is_free);
}

impl Emitter<'_> {
    fn body(&mut self, body: &mut Body, is_free: bool) {
        let (stale, end) = (body.first_stale_slot(), body.function.fixed_slots());
        self.reserve_up_to(body.base + end);
        match end - stale {
            0 => {}
            1 => self.emit(Op::Load { to: body.register(stale), k: 0 }),
            count => self.emit(Op::Clear { first: body.register(stale), count: count as u16 }),
        }
        for index in 0..body.code.len() {
            let instruction = body.code[index];
            self.arrive(&mut body.waiting, index);
            self.site.instruction = index as u32;
            if self.uncharged > MAX_UNCHARGED {
                let cost = self.charge();
                self.emit(Op::Charge { cost });
            }
            if instruction.opcode == Opcode::Label && body.flow.opens_loop(instruction.operand) {
                body.loops.insert(instruction.operand, self.open_loop());
            }
            if !is_free {
                self.uncharged += self.cost(instruction);
            }
            let returns = matches!(instruction.opcode, Opcode::Return | Opcode::ReturnNothing);
            if returns && body.inlined && body.waiting.is_empty() && self.reachable {
                return self.hand_back(body, instruction.opcode);
            }
            self.instruction(body, instruction);
        }
        if body.inlined {
            self.pop_from(body.base);
            self.reserve_up_to(body.base + usize::from(body.function.info.returns != Type::Nothing));
            self.arrive(&mut body.waiting, body.code.len());
        }
    }

    /// The original pushes each argument, and a function then binds each to its parameter.
    fn cost(&self, Instruction { opcode, operand }: Instruction) -> i32 {
        let arguments = match opcode {
            Opcode::Call => 2 * self.tables.function(FunctionId(operand)).info.parameters.len(),
            Opcode::Native => self.tables.natives[operand as usize].parameters.len(),
            _ => 0,
        };
        opcode.cost() + arguments.min(MAX_UNCHARGED as usize) as i32
    }

    fn instruction(&mut self, body: &mut Body, Instruction { opcode, operand }: Instruction) {
        use Opcode::*;
        if !matches!(opcode, Not | Label | JumpIf | JumpUnless | And | Or) {
            self.write_comparison();
        }
        self.mark_instruction(Instruction { opcode, operand });
        let index = operand as usize;
        let flag = |body: &Body| body.register(body.function.first_flag() + index);
        let back = |body: &Body| body.function.arrays.len() as u32 - 1 - operand;
        match opcode {
            Add | Subtract | Multiply | Divide | Remainder => self.integer_operator(opcode),
            AddReal | SubtractReal | MultiplyReal | DivideReal => self.real_operator(opcode),
            Negate => self.negate(),
            NegateReal => self.negate_real(),
            Concatenate => self.concatenate(),
            Not => self.not(),
            Equal | NotEqual => self.compare(Relation::Equal, opcode == Equal),
            Less | GreaterOrEqual => self.compare(Relation::Less, opcode == Less),
            Greater | LessOrEqual => self.compare(Relation::Greater, opcode == Greater),
            EqualReal => self.compare(Relation::RealClose, true),
            NotEqualReal => self.compare(Relation::RealSame, false),
            LessReal => self.compare(Relation::RealLess, true),
            LessOrEqualReal => self.compare(Relation::RealAtMost, true),
            GreaterReal => self.compare(Relation::RealGreater, true),
            GreaterOrEqualReal => self.compare(Relation::RealAtLeast, true),
            ToReal => self.convert_to_real(),
            LeftToReal => self.convert_left_to_real(),
            Drop => _ = self.pop(),
            Return | ReturnNothing => self.leave(body, opcode),
            Declare | Label => {}
            Line => {
                self.site.line = body.function.line.saturating_add(operand);
                self.mark(Mark::Line, Tracing::Lines);
            }

            Constant => self.push(Value::Constant(operand)),
            Literal => self.push(Value::Constant(operand + 1)),
            Function => self.push(Value::Constant(FunctionId(operand).to_word())),
            GetLocal => {
                self.push(body.aliases.get(index).copied().unwrap_or(Value::In(body.register(index))))
            }
            SetLocal => self.pop_into(body.register(index)),
            GetGlobal => self.get_global(operand),
            SetGlobal => self.set_global(operand),
            GetElement => match self.pop() {
                Value::In(index) => self.push_result(|to| Op::GetElement { to, array: operand, index }),
                Value::Constant(index) => {
                    self.push_result(|to| Op::GetElementAt { to, array: operand, index })
                }
            },
            SetElement => {
                let (value, index) = (self.pop(), self.pop_register());
                self.emit(match value {
                    Value::In(a) => Op::SetElement { array: operand, index, a },
                    Value::Constant(k) => Op::SetElementConstant { array: operand, index, k },
                });
            }
            GetLocalElement => {
                let index = self.pop_register();
                self.push_result(|to| Op::GetLocalElement { to, back: back(body), index });
            }
            SetLocalElement => {
                let (a, index) = (self.pop_register(), self.pop_register());
                self.emit(Op::SetLocalElement { back: back(body), index, a });
            }
            MarkSet => self.emit(Op::Load { to: flag(body), k: 1 }),
            RequireSet => self.emit(Op::RequireSet { flag: flag(body), guard: operand }),
            Call => self.call(FunctionId(operand)),
            Native => self.native(NativeId(operand)),

            Jump => match body.loops.get(&operand) {
                Some(&head) => self.close_loop(&mut body.waiting, head),
                None => self.jump(&mut body.waiting, body.flow.landing(operand)),
            },
            JumpIf | JumpUnless => {
                self.branch(&mut body.waiting, opcode == JumpIf, body.flow.landing(operand))
            }
            And | Or => self.short_circuit(body, operand, opcode == Or),
        }
    }

    fn short_circuit(&mut self, body: &mut Body, label: u32, deciding: bool) {
        if let Some(destination) = body.flow.outcome(label, deciding) {
            return self.branch(&mut body.waiting, deciding, destination);
        }
        // The value is wanted, so the jump leaves it in its slot.
        self.write_comparison();
        self.settle();
        self.branch(&mut body.waiting, deciding, Destination::at(body.flow.position(label)));
    }

    fn get_global(&mut self, global: u32) {
        let storage = self.tables.globals[global as usize].storage;
        if let Storage::Constant(k) = storage {
            return self.push(Value::Constant(k));
        }
        if let Some(register) = self.recall_global(global) {
            return self.push(Value::In(register));
        }
        let slot = self.next_slot();
        self.push_result(|to| match storage {
            Storage::Unset => Op::GetGuardedGlobal { to, global },
            _ => Op::GetGlobal { to, global },
        });
        self.remember_global(global, slot);
    }

    fn set_global(&mut self, global: u32) {
        let a = self.pop_register();
        self.emit(match self.tables.globals[global as usize].storage {
            Storage::Unset => Op::SetGuardedGlobal { global, a },
            _ => Op::SetGlobal { global, a },
        });
        self.remember_global(global, a);
        if self.code.watched.contains(&GlobalId(global)) {
            let cost = self.charge();
            self.emit(Op::Stored { global: GlobalId(global), top: self.next_slot(), cost });
            self.mark(Mark::Resume, Tracing::Costs);
        }
    }

    /// Emits a call that leaves the function, with every slot holding its value.
    fn call_out(&mut self, parameters: usize, returns: Type, op: impl FnOnce(Register, i16) -> Op) {
        self.settle();
        for _ in 0..parameters {
            self.pop();
        }
        let cost = self.charge();
        self.push_result(|slot| op(slot, cost));
        self.mark(Mark::Resume, Tracing::Costs);
        if returns == Type::Nothing {
            self.pop();
        }
    }

    fn native(&mut self, native: NativeId) {
        let info = &self.tables.natives[native.0 as usize];
        match Intrinsic::of(info) {
            Some(Intrinsic::IntegerToReal) => self.convert_to_real(),
            Some(Intrinsic::RealToInteger) => self.convert_to_integer(),
            None => self.call_out(info.parameters.len(), info.returns, |to, cost| Op::Native {
                to,
                arguments: to,
                native,
                cost,
            }),
        }
    }

    fn call(&mut self, id: FunctionId) {
        let function = self.tables.function(id);
        let parameters = function.info.parameters.len();
        let base = usize::from(self.next_slot()) - parameters;
        // The calls inside an inlined function were allowed for when it was chosen.
        let is_nested = self.code.scopes[self.site.scope as usize].caller.is_some();
        if !is_nested
            && self.code.inlined_slots(self.tables, id).is_none_or(|slots| base + slots >= self.window)
        {
            let link = |to, cost| Op::Link { to, arguments: to, function: id, cost };
            return self.call_out(parameters, function.info.returns, link);
        }
        let mut body = Body::new(function, base, true, Tracing::Off);
        if body.code.iter().any(|it| it.opcode == Opcode::SetLocal && (it.operand as usize) < parameters) {
            self.settle_from(base);
        } else {
            body.aliases = self.pop_from(base);
        }
        let caller = self.site;
        self.site = Site { scope: self.code.scopes.len() as u32, line: function.line, instruction: 0 };
        self.code.scopes.push(Scope { function: id, caller: Some(caller) });
        self.body(&mut body, false);
        self.site = caller;
    }

    /// Ends an inlined function at its only exit, leaving the result where it lies if possible.
    fn hand_back(&mut self, body: &Body, opcode: Opcode) {
        if body.function.info.returns == Type::Nothing {
            self.comparison = None;
        } else if self.comparison.is_none() {
            let result = body.register(0);
            let value = match if opcode == Opcode::Return { self.pop() } else { Value::Constant(0) } {
                Value::In(register) if register > result => {
                    self.push(Value::In(register));
                    self.pop_into(result);
                    Value::In(result)
                }
                value => value,
            };
            self.pop_from(body.base);
            return self.push(value);
        }
        self.pop_from(body.base);
    }

    fn leave(&mut self, body: &mut Body, opcode: Opcode) {
        if opcode == Opcode::ReturnNothing {
            self.push(Value::Constant(0));
        }
        if body.inlined {
            match body.function.info.returns {
                Type::Nothing => _ = self.pop(),
                _ => self.pop_into(body.register(0)),
            }
            return self.jump(&mut body.waiting, Destination::at(body.code.len()));
        }
        if !body.function.arrays.is_empty() {
            self.emit(Op::CloseArrays { count: body.function.arrays.len() as u32 });
        }
        let (value, cost) = (self.pop(), self.charge());
        self.emit(match value {
            Value::In(a) => Op::Return { a, cost },
            Value::Constant(k) => Op::ReturnConstant { k, cost },
        });
        self.reachable = false;
    }
}
