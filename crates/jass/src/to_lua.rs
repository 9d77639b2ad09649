//! Translates a program to Lua 5.3, so that Lua maps get the library without a second copy of it.
//!
//! Every function and variable becomes a global. Each statement keeps its line. Null strings are nil or
//! empty alike, `==` on reals is exact, and a variable that was never set reads as its zero value.

use std::fmt::Write;

use crate::bytecode::{Instruction, Opcode};
use crate::program::{Function, Storage, Tables};
use crate::{FunctionId, HandleType, Origin, Program, Type, Word};

/// The chunk that gives the variables their first values.
const VARIABLES: &str = "variables";
/// JASS rounds a quotient towards zero, and Lua rounds it down.
const DIVIDE: &str = "local function _divide(a, b) return (a - math.fmod(a, b)) // b end ";
const HANDLE: Type = Type::Handle(HandleType(0));

/// A constant's type is known only from its use.
enum Operand {
    Constant(Word),
    Code(String, Type),
}

impl Operand {
    fn ty(&self) -> Option<Type> {
        if let Self::Code(_, ty) = self { Some(*ty) } else { None }
    }

    fn written_as(self, ty: Type) -> String {
        match (self, ty) {
            (Self::Code(code, _), _) => code,
            (Self::Constant(word), Type::Integer) if (word as i32) < 0 => format!("{word:#x}"),
            (Self::Constant(word), Type::Integer) => word.to_string(),
            (Self::Constant(word), Type::Real) if f32::from_bits(word).is_finite() => {
                format!("({:?})", f32::from_bits(word))
            }
            (Self::Constant(_), Type::Real) => "math.huge".into(),
            (Self::Constant(word), Type::Boolean) => (word != 0).to_string(),
            (Self::Constant(_), _) => "nil".into(),
        }
    }
}

fn quoted(text: &[u8]) -> String {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
    let spell =
        |&byte: &u8| if is_plain(byte) { char::from(byte).to_string() } else { format!("\\{byte:03}") };
    format!("\"{}\"", text.iter().map(spell).collect::<String>())
}

fn value(tables: &Tables, word: Word, ty: Type) -> String {
    match (ty, (word as usize).checked_sub(1)) {
        (Type::String, literal) => {
            quoted(literal.and_then(|index| tables.literals.get(index)).map_or(&[], |text| text))
        }
        _ => Operand::Constant(word).written_as(ty),
    }
}

fn array(tables: &Tables, ty: Type) -> String {
    if matches!(ty, Type::Handle(_) | Type::Code) {
        "{}".into()
    } else {
        format!("__jarray({})", value(tables, 0, ty))
    }
}

struct Chunk<'a> {
    tables: &'a Tables,
    text: String,
    line: u32,
    stack: Vec<Operand>,
    /// For each `and` or `or` in progress: its label, and its text so far.
    short_circuits: Vec<(Word, String)>,
}

impl Chunk<'_> {
    fn go_to(&mut self, line: u32) {
        self.text.extend((self.line..line).map(|_| '\n'));
        self.line = self.line.max(line);
    }

    fn pop(&mut self, ty: Type) -> String {
        self.stack.pop().unwrap_or(Operand::Constant(0)).written_as(ty)
    }

    fn push(&mut self, code: String, ty: Type) {
        self.stack.push(Operand::Code(code, ty));
    }

    fn pop_pair(&mut self, ty: Type) -> [String; 2] {
        let right = self.pop(ty);
        [self.pop(ty), right].map(|code| {
            if ty == Type::String && !code.starts_with('"') { format!("({code} or \"\")") } else { code }
        })
    }

    fn binary(&mut self, operator: &str, operands: Type, result: Type) {
        let [left, right] = self.pop_pair(operands);
        self.push(format!("({left} {operator} {right})"), result);
    }

    fn equality(&mut self, operator: &str) {
        let known = self.stack.iter().rev().take(2).find_map(Operand::ty);
        self.binary(operator, known.unwrap_or(Type::Integer), Type::Boolean);
    }

    fn call(&mut self, name: &str, parameters: &[Type], returns: Type) {
        let mut arguments: Vec<_> = parameters.iter().rev().map(|&ty| self.pop(ty)).collect();
        arguments.reverse();
        let call = format!("{name}({})", arguments.join(", "));
        if returns == Type::Nothing { self.statement(&call) } else { self.push(call, returns) }
    }

    fn statement(&mut self, code: &str) {
        self.text.extend([code, "; "]);
    }

    fn assign(&mut self, name: &str, ty: Type, is_element: bool) {
        let value = self.pop(ty);
        let index = if is_element { format!("[{}]", self.pop(Type::Integer)) } else { String::new() };
        self.statement(&format!("{name}{index} = {value}"));
    }

    fn read_element(&mut self, name: &str, ty: Type) {
        let index = self.pop(Type::Integer);
        self.push(format!("{name}[{index}]"), ty);
    }

    fn make_real(&mut self) {
        match self.stack.pop() {
            Some(Operand::Code(code, _)) => self.push(format!("({code} + 0.0)"), Type::Real),
            Some(Operand::Constant(word)) => {
                self.stack.push(Operand::Constant((word as i32 as f32).to_bits()))
            }
            None => {}
        }
    }

    fn function(&mut self, function: &Function, is_initialiser: bool) {
        let count = function.info.parameters.len();
        if is_initialiser {
            self.text.push_str("do ");
        } else {
            self.go_to(function.line);
            let parameters: Vec<_> = (0..count).map(|slot| format!("_{slot}")).collect();
            _ = write!(self.text, "function {}({}) ", function.info.name, parameters.join(", "));
        }
        for (slot, &ty) in (count..).zip(&function.locals) {
            self.statement(&format!("local _{slot} = {}", value(self.tables, 0, ty)));
        }
        for (slot, &ty) in function.arrays.iter().enumerate() {
            self.statement(&format!("local _array{slot} = {}", array(self.tables, ty)));
        }
        let mut instructions = function.instructions().peekable();
        while let Some(instruction) = instructions.next() {
            // An initialiser must not return from the whole chunk.
            if !(is_initialiser && instructions.peek().is_none()) {
                self.instruction(function, instruction);
            }
        }
        self.text.push_str("end ");
    }

    fn instruction(&mut self, function: &Function, Instruction { opcode, operand }: Instruction) {
        use Opcode::*;
        use Type::{Boolean, Integer, Real};
        let (tables, index) = (self.tables, operand as usize);
        let local = || (format!("_{operand}"), function.variable_type(index).unwrap_or(HANDLE));
        match opcode {
            Add => self.binary("+", Integer, Integer),
            Subtract => self.binary("-", Integer, Integer),
            Multiply => self.binary("*", Integer, Integer),
            Divide => self.call("_divide", &[Integer; 2], Integer),
            Remainder => self.call("math.fmod", &[Integer; 2], Integer),
            Negate => self.call("-", &[Integer], Integer),
            AddReal => self.binary("+", Real, Real),
            SubtractReal => self.binary("-", Real, Real),
            MultiplyReal => self.binary("*", Real, Real),
            DivideReal => self.binary("/", Real, Real),
            NegateReal => self.call("-", &[Real], Real),
            Concatenate => self.binary("..", Type::String, Type::String),
            Not => {
                let operand = self.pop(Boolean);
                self.push(format!("(not {operand})"), Boolean);
            }
            Equal => self.equality("=="),
            NotEqual => self.equality("~="),
            Less => self.binary("<", Integer, Boolean),
            LessOrEqual => self.binary("<=", Integer, Boolean),
            Greater => self.binary(">", Integer, Boolean),
            GreaterOrEqual => self.binary(">=", Integer, Boolean),
            EqualReal => self.binary("==", Real, Boolean),
            NotEqualReal => self.binary("~=", Real, Boolean),
            LessReal => self.binary("<", Real, Boolean),
            LessOrEqualReal => self.binary("<=", Real, Boolean),
            GreaterReal => self.binary(">", Real, Boolean),
            GreaterOrEqualReal => self.binary(">=", Real, Boolean),
            ToReal => self.make_real(),
            LeftToReal => {
                let right = self.stack.pop();
                self.make_real();
                self.stack.extend(right);
            }
            Drop => {
                let call = self.pop(HANDLE);
                self.statement(&call);
            }
            Return => {
                let result = self.pop(function.info.returns);
                self.statement(&format!("do return {result} end"));
            }
            ReturnNothing if function.info.returns == Type::Nothing => self.statement("do return end"),
            ReturnNothing => {
                self.statement(&format!("do return {} end", value(tables, 0, function.info.returns)))
            }
            Declare | MarkSet | RequireSet => {}
            Constant => self.stack.push(Operand::Constant(operand)),
            Literal => self.push(quoted(&tables.literals[index]), Type::String),
            GetLocal => self.push(local().0, local().1),
            SetLocal => self.assign(&local().0, local().1, false),
            GetGlobal => self.push(tables.globals[index].name.clone(), tables.globals[index].ty),
            SetGlobal | SetElement => {
                self.assign(&tables.globals[index].name, tables.globals[index].ty, opcode == SetElement)
            }
            GetElement => self.read_element(&tables.globals[index].name, tables.globals[index].ty),
            GetLocalElement => self.read_element(&format!("_array{operand}"), function.arrays[index]),
            SetLocalElement => self.assign(&format!("_array{operand}"), function.arrays[index], true),
            Call => {
                let info = &tables.functions[index].info;
                self.call(&info.name, &info.parameters, info.returns);
            }
            Native => {
                let info = &tables.natives[index];
                self.call(&info.name, &info.parameters, info.returns);
            }
            Label => match self.short_circuits.pop_if(|(label, _)| *label == operand) {
                Some((_, left)) => {
                    let right = self.pop(Boolean);
                    self.push(format!("({left} {right})"), Boolean);
                }
                None => self.statement(&format!("::_{operand}::")),
            },
            Jump => self.statement(&format!("goto _{operand}")),
            JumpIf | JumpUnless => {
                let (condition, negation) = (self.pop(Boolean), if opcode == JumpIf { "" } else { "not " });
                self.statement(&format!("if {negation}{condition} then goto _{operand} end"));
            }
            And | Or => {
                let left = self.pop(Boolean);
                self.short_circuits
                    .push((operand, format!("{left} {}", if opcode == And { "and" } else { "or" })));
            }
            Line => self.go_to(function.line.saturating_add(operand)),
            Function => self.push(tables.functions[index].info.name.clone(), Type::Code),
        }
    }
}

impl Program {
    /// Names and texts of chunks to run in order, for the sources of one origin. They expect the natives
    /// and `__jarray` as globals.
    pub fn to_lua(&self, origin: Origin) -> Vec<(String, String)> {
        let tables = &*self.0;
        let mut variables = String::new();
        for global in tables.globals.iter().filter(|global| global.origin == origin) {
            let initial = match global.storage {
                Storage::Variable(word) | Storage::Constant(word) => value(tables, word, global.ty),
                Storage::Unset => value(tables, 0, global.ty),
                Storage::Array => array(tables, global.ty),
            };
            if initial != "nil" {
                _ = writeln!(variables, "{} = {initial}", global.name);
            }
        }
        let functions: Vec<_> =
            (0..).map(FunctionId).zip(&tables.functions).filter(|(_, it)| it.info.origin == origin).collect();
        let files = functions.chunk_by(|a, b| a.1.file == b.1.file).map(|functions| {
            let mut chunk =
                Chunk { tables, text: DIVIDE.into(), line: 1, stack: Vec::new(), short_circuits: Vec::new() };
            functions.iter().for_each(|(id, function)| {
                chunk.function(function, tables.initialisers.binary_search(id).is_ok())
            });
            (tables.files[functions[0].1.file as usize].clone(), chunk.text)
        });
        [(VARIABLES.to_owned(), variables)].into_iter().chain(files).collect()
    }
}
