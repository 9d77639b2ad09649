//! Records what a thread does, in terms that are equal in two VMs if they mean the same. Objects' numbers
//! are not, so a table is known by where and when it was made, and a captured variable by its name.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::access;
use super::thread::WINDOW;
use crate::Value;
use crate::bytecode::{Functions, Instruction, Local, Opcode, Origin, Prototype};
use crate::heap::Heap;
use crate::value::tag;

/// Events beyond this many are lost, unless the host takes the earlier ones first.
const MOST_EVENTS: usize = 4 << 20;

/// Where a thread stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// How many calls are in progress below this one.
    pub depth: u32,
    /// See [`Vm::function`](super::Vm::function).
    pub function: u32,
    /// Grows through the function's text, except that a loop's test follows its body.
    pub instruction: u32,
    pub line: u32,
}

/// Places and values are digests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Statement,
    Call,
    Return { value: u64 },
    Read { place: u64, value: u64 },
    Write { place: u64, value: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Position,
    pub deed: Deed,
}

#[derive(Clone, Default)]
pub(super) struct Recorder {
    pub events: Vec<Event>,
    /// Calls in the coroutines that have resumed the running one.
    pub outer_calls: usize,
    function: u32,
    depth: u32,
    /// The instruction that this call ran last.
    previous: Option<usize>,
    /// By table; 0 for one that no recorded constructor made.
    births: Vec<u64>,
    /// How many tables each constructor has made.
    made: FxHashMap<(u32, usize), u64>,
    /// By function: for each register, the locals that it holds in turn.
    locals: FxHashMap<u32, Vec<Vec<Local>>>,
}

/// What an instruction is about to work on.
pub(super) struct Scene<'a> {
    pub functions: &'a Functions,
    pub heap: &'a Heap,
    pub prototype: &'a Prototype,
    pub upvalues: &'a [Value],
    pub registers: &'a [Value; WINDOW],
}

fn digest(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// The registers that an instruction reads and that may be variables, and whether it writes `a`.
fn operands(Instruction { opcode, a, b, c, .. }: Instruction) -> ([Option<u8>; 3], bool) {
    use Opcode::*;
    let [a, b, c] = [a, b, c].map(Some);
    match opcode {
        LoadSimple | LoadInteger | LoadConstant | GetCell | GetUpvalue | GetUpvalueCell | GetUpvalueField => {
            ([None; 3], true)
        }
        NewTable | Concat | Closure => ([None; 3], true),
        Move | GetField | Method | Negate | BitNot | Not | Length => ([b, None, None], true),
        AddInteger | SubInteger | MulInteger | ModInteger | AddFloat | MulFloat => ([b, None, None], true),
        GetIndex | Add | Sub | Mul | Div | Mod | Pow | FloorDiv => ([b, c, None], true),
        BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight => ([b, c, None], true),
        GetUpvalueIndex => ([c, None, None], true),
        SetIndex => ([a, b, c], false),
        SetUpvalueIndex => ([a, c, None], false),
        SetField | Equal | Less | LessEqual => ([a, b, None], false),
        SetCell | SetUpvalueCell | SetUpvalueField | Test | ReturnOne | EqualConstant => {
            ([a, None, None], false)
        }
        LessConstant | LessEqualConstant | GreaterConstant | GreaterEqualConstant => ([a, None, None], false),
        _ => ([None; 3], false),
    }
}

impl Recorder {
    pub fn enter(&mut self, function: u32, pc: usize, calls: usize) {
        (self.function, self.depth, self.previous) =
            (function, (self.outer_calls + calls - 1) as u32, pc.checked_sub(1));
    }

    pub fn forget(&mut self, prototypes: &[bool], tables: &[bool]) {
        self.locals.retain(|&id, _| prototypes.get(id as usize) == Some(&true));
        self.births
            .iter_mut()
            .zip(tables)
            .filter(|(_, is_kept)| !**is_kept)
            .for_each(|(birth, _)| *birth = 0);
    }

    fn identity(&self, scene: &Scene, value: Value) -> u64 {
        match value.tag() {
            tag::STRING => digest(scene.heap.strings.get(value)),
            tag::TABLE => digest((tag::TABLE, self.births.get(value.index()).copied().unwrap_or(0))),
            tag::CLOSURE => {
                digest((tag::CLOSURE, scene.functions.get(value.payload()).map(|(it, _)| it.prototype)))
            }
            tag::THREAD | tag::WRAPPED => value.tag().into(),
            tag::CELL => {
                let content = scene.heap.cells.slots.get(value.index()).filter(|it| it.tag() != tag::CELL);
                content.map_or(0, |&content| self.identity(scene, content))
            }
            _ => value.into(),
        }
    }

    fn note(&mut self, scene: &Scene, pc: usize, deed: Deed) {
        let at = Position {
            depth: self.depth,
            function: self.function,
            instruction: pc as u32,
            line: scene.prototype.line_at(pc),
        };
        self.events.push(Event { at, deed });
    }

    fn access(&mut self, scene: &Scene, pc: usize, is_write: bool, place: u64, value: Value) {
        let value = self.identity(scene, value);
        self.note(
            scene,
            pc,
            if is_write { Deed::Write { place, value } } else { Deed::Read { place, value } },
        );
    }

    fn local(&mut self, prototype: &Prototype, pc: usize, register: u8) -> Option<Local> {
        let by_register = self.locals.entry(self.function).or_insert_with(|| {
            let mut lists = vec![Vec::new(); prototype.registers.into()];
            prototype.locals.iter().for_each(|&it| {
                lists.get_mut(usize::from(it.register)).into_iter().for_each(|list| list.push(it))
            });
            lists
        });
        let locals = by_register.get(usize::from(register))?;
        locals[..locals.partition_point(|it| it.start as usize <= pc)]
            .last()
            .copied()
            .filter(|it| pc < it.end as usize)
    }

    fn access_local(&mut self, scene: &Scene, pc: usize, is_write: bool, local: Local) {
        let value = scene.registers[usize::from(local.register)];
        let place = match value.tag() {
            tag::CELL => self.identity(scene, local.name),
            _ => digest((self.function, local.register, local.start)),
        };
        self.access(scene, pc, is_write, place, value);
    }

    /// A store to a register is seen only at the next instruction.
    fn finish_previous(&mut self, scene: &Scene, pc: usize) {
        let (prototype, last) = (scene.prototype, pc.saturating_sub(1));
        if self.previous.replace(pc).is_some_and(|previous| previous + 1 == pc) {
            let done = prototype.code[last];
            let made = scene.registers[usize::from(done.a)];
            if done.opcode == Opcode::NewTable && scene.heap.table(made).is_some() {
                let count = self.made.entry((self.function, pc)).and_modify(|count| *count += 1).or_default();
                self.births.resize(self.births.len().max(made.index() + 1), 0);
                self.births[made.index()] = digest((self.function, pc, *count));
            }
            if let Some(local) = self.local(prototype, last, done.a).filter(|_| operands(done).1) {
                self.access_local(scene, last, true, local);
            }
        }
        let later = &prototype.locals[prototype.locals.partition_point(|it| (it.start as usize) < pc)..];
        for &local in later.iter().take_while(|it| it.start as usize == pc) {
            self.access_local(scene, last, true, local);
        }
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, pc: usize) {
        use Opcode::*;
        let prototype = scene.prototype;
        if prototype.origin == Origin::Internal || self.events.len() >= MOST_EVENTS {
            return;
        }
        self.finish_previous(scene, pc);
        if prototype.starts_statement(pc) {
            self.note(scene, pc, Deed::Statement);
        }
        let instruction @ Instruction { opcode, a, b, c, d } = prototype.code[pc];
        let cell = matches!(opcode, GetCell).then_some(b);
        for register in operands(instruction).0.into_iter().flatten().chain(cell) {
            if let Some(local) = self.local(prototype, pc, register) {
                self.access_local(scene, pc, false, local);
            }
        }
        let register = |index: u8| scene.registers[usize::from(index)];
        let upvalue = scene.upvalues.get(usize::from(b)).copied().unwrap_or_default();
        let upvalue_name = prototype.captures.get(usize::from(b)).map_or(Value::NIL, |it| it.name);
        let constant = prototype.constants.get(d as usize).copied().unwrap_or_default();
        let (table, key) = match opcode {
            GetIndex | SetIndex => (register(b), register(c)),
            GetField | SetField | Method => (register(b), constant),
            GetUpvalueIndex | SetUpvalueIndex => (upvalue, register(c)),
            GetUpvalueField | SetUpvalueField => (upvalue, constant),
            GetUpvalue | GetUpvalueCell => {
                return self.access(scene, pc, false, self.identity(scene, upvalue_name), upvalue);
            }
            SetUpvalueCell => {
                return self.access(scene, pc, true, self.identity(scene, upvalue_name), register(a));
            }
            SetCell => {
                let name = self.local(prototype, pc, b).map_or(Value::NIL, |it| it.name);
                return self.access(scene, pc, true, self.identity(scene, name), register(a));
            }
            Closure => return self.capture(scene, pc, d as usize),
            Call | TailCall => return self.note(scene, pc, Deed::Call),
            Return | ReturnOne => {
                let value = if opcode == Return && b == 0 { 0 } else { self.identity(scene, register(a)) };
                return self.note(scene, pc, Deed::Return { value });
            }
            _ => return,
        };
        let is_write = matches!(opcode, SetIndex | SetField | SetUpvalueIndex | SetUpvalueField);
        let value =
            if is_write { register(a) } else { access::get(scene.heap, table, key).unwrap_or_default() };
        self.access(
            scene,
            pc,
            is_write,
            digest((self.identity(scene, table), self.identity(scene, key))),
            value,
        );
    }

    /// Capturing by value copies a local to the place that its name stands for.
    fn capture(&mut self, scene: &Scene, pc: usize, child: usize) {
        let child = scene
            .prototype
            .children
            .get(child)
            .and_then(|&id| scene.functions.prototypes.slots.get(id as usize));
        let own_register = scene.prototype.code[pc].a;
        for capture in child
            .into_iter()
            .flat_map(|it| &it.captures)
            .filter(|it| it.is_register && it.index != own_register)
        {
            let value = scene.registers[usize::from(capture.index)];
            if let Some(local) =
                self.local(scene.prototype, pc, capture.index).filter(|_| value.tag() != tag::CELL)
            {
                self.access_local(scene, pc, false, local);
                self.access(scene, pc, true, self.identity(scene, capture.name), value);
            }
        }
    }
}
