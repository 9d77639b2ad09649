//! Programs as trees: each prints itself as JASS and runs itself, counting the original's ops.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Int(i32),
    Real(f32),
    Bool(bool),
}
use Value::*;

impl Value {
    fn real(self) -> f32 {
        match self {
            Int(n) => n as f32,
            Real(r) => r,
            Bool(_) => unreachable!(),
        }
    }

    fn int(self) -> i32 {
        let Int(n) = self else { unreachable!() };
        n
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Int(_) => "integer",
            Real(_) => "real",
            Bool(_) => "boolean",
        }
    }
}

/// Two parameters, four locals of which the last is declared without a value, and three globals.
pub const VARIABLES: [(&str, Value); 9] = [
    ("a", Int(0)),
    ("b", Int(0)),
    ("r", Real(1.5)),
    ("t", Bool(true)),
    ("i", Int(3)),
    ("u", Int(0)),
    ("g", Int(5)),
    ("h", Int(-9)),
    ("q", Real(0.25)),
];
pub const UNSET: usize = 5;
pub const FIRST_GLOBAL: usize = 6;

#[derive(Clone, Debug)]
pub enum Expression {
    Literal(Value),
    Variable(usize),
    Element(Box<Self>),
    /// `-`, `not` or a native.
    Unary(&'static str, Box<Self>),
    Binary(Box<Self>, &'static str, Box<Self>),
    Call(usize, Box<Self>, Box<Self>),
}

#[derive(Debug)]
pub enum Statement {
    Set(usize, Expression),
    SetElement(Expression, Expression),
    Note(&'static str, Expression),
    If(Expression, Vec<Self>, Option<Vec<Self>>),
    Loop(Vec<Self>),
    ExitWhen(Expression),
    Return(Expression),
}

#[derive(Debug)]
pub struct Function {
    pub returns: Value,
    pub body: Vec<Statement>,
}

impl Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Literal(Int(n)) => write!(f, "{}", *n as u32),
            Self::Literal(Real(r)) => write!(f, "{r:.4}"),
            Self::Literal(Bool(b)) => write!(f, "{b}"),
            Self::Variable(index) => f.write_str(VARIABLES[*index].0),
            Self::Element(index) => write!(f, "list[{index}]"),
            Self::Unary(name, operand) => write!(f, "{name}({operand})"),
            Self::Binary(left, operator, right) => write!(f, "({left} {operator} {right})"),
            Self::Call(function, a, b) => write!(f, "F{function}({a}, {b})"),
        }
    }
}

fn lines(statements: &[Statement]) -> String {
    let line = |statement: &Statement| match statement {
        Statement::Set(index, value) => format!("set {} = {value}\n", VARIABLES[*index].0),
        Statement::SetElement(index, value) => format!("set list[{index}] = {value}\n"),
        Statement::Note(native, value) => format!("call {native}({value})\ncall Ops()\n"),
        Statement::If(test, then, None) => format!("if {test} then\n{}endif\n", lines(then)),
        Statement::If(test, then, Some(or)) => {
            format!("if {test} then\n{}else\n{}endif\n", lines(then), lines(or))
        }
        Statement::Loop(body) => format!("loop\n{}endloop\n", lines(body)),
        Statement::ExitWhen(test) => format!("exitwhen {test}\n"),
        Statement::Return(value) => format!("return {value}\n"),
    };
    statements.iter().map(line).collect()
}

/// A script whose `main` calls the last function.
pub fn source(functions: &[Function]) -> String {
    let mut text =
        "globals\ninteger g = 5\ninteger h = -9\nreal q = 0.25\ninteger array list\nendglobals\n".to_owned();
    for (index, Function { returns, body }) in functions.iter().enumerate() {
        text += &format!("function F{index} takes integer a, integer b returns {}\n", returns.type_name());
        text += "local real r = 1.5\nlocal boolean t = true\nlocal integer i = 3\nlocal integer u\n";
        text += &(lines(body) + "endfunction\n");
    }
    text + &crate::host::main(&format!(
        "call F{}(7, 2)\ncall Int(g)\ncall Int(h)\ncall Ops()",
        functions.len() - 1
    ))
}

enum Stop {
    Fault(&'static str),
    Return(Value),
    Exit,
    TooLong,
}

struct Machine<'a> {
    functions: &'a [Function],
    variables: [Option<Value>; 9],
    list: std::collections::BTreeMap<i32, i32>,
    notes: Vec<String>,
    ops: u32,
}

/// The trace of [`source`], unless it runs too long.
pub fn trace(functions: &[Function]) -> Option<String> {
    let variables = VARIABLES.map(|(_, value)| Some(value));
    let mut machine = Machine { functions, variables, list: Default::default(), notes: Vec::new(), ops: 2 };
    match machine.call(functions.len() - 1, Int(7), Int(2)) {
        Err(Stop::Fault(message)) => machine.notes.push(format!("[{message}]")),
        Err(_) => return None,
        Ok(_) => {
            let [g, h] = [6, 7].map(|index| machine.variables[index].unwrap().int());
            machine.notes.push(format!("{g} {h} ops={}", machine.ops + 7));
        }
    }
    Some(machine.notes.join(" "))
}

impl Machine<'_> {
    fn call(&mut self, function: usize, a: Value, b: Value) -> Result<Value, Stop> {
        let caller = self.variables;
        self.variables[..FIRST_GLOBAL].copy_from_slice(&[
            Some(a),
            Some(b),
            Some(Real(1.5)),
            Some(Bool(true)),
            Some(Int(3)),
            None,
        ]);
        // The call with its two arguments, then the locals.
        self.ops += 6 + 10;
        let result = self.run(&self.functions[function].body);
        self.variables[..FIRST_GLOBAL].copy_from_slice(&caller[..FIRST_GLOBAL]);
        match result {
            Err(Stop::Return(value)) => Ok(value),
            Err(stop) => Err(stop),
            Ok(()) => unreachable!("a body ends with a return"),
        }
    }

    fn run(&mut self, statements: &[Statement]) -> Result<(), Stop> {
        statements.iter().try_for_each(|statement| self.execute(statement))
    }

    fn execute(&mut self, statement: &Statement) -> Result<(), Stop> {
        match statement {
            Statement::Set(index, value) => self.variables[*index] = Some(self.then_pay(value, 1)?),
            Statement::SetElement(index, value) => {
                let (index, value) = (self.evaluate(index)?.int(), self.then_pay(value, 3)?.int());
                self.list.extend((0..32768).contains(&index).then_some((index, value)));
            }
            Statement::Note(_, value) => {
                let note = match self.then_pay(value, 3)? {
                    Int(n) => n.to_string(),
                    Real(r) => format!("{r:?}"),
                    Bool(b) => b.to_string(),
                };
                self.notes.push(format!("{note} ops={}", self.ops));
            }
            Statement::If(test, then, otherwise) => {
                let taken = self.then_pay(test, 1)? == Bool(true);
                if taken {
                    self.run(then)?;
                    self.ops += u32::from(otherwise.is_some());
                } else if let Some(otherwise) = otherwise {
                    self.ops += 1;
                    self.run(otherwise)?;
                }
                self.ops += 1;
            }
            Statement::Loop(body) => loop {
                self.ops += 1;
                let result = self.run(body);
                self.ops += u32::from(matches!(result, Ok(()) | Err(Stop::Exit)));
                match result {
                    Ok(()) if self.ops > 20_000 => return Err(Stop::TooLong),
                    Err(Stop::Exit) => break,
                    other => other?,
                }
            },
            Statement::ExitWhen(test) if self.then_pay(test, 1)? == Bool(true) => return Err(Stop::Exit),
            Statement::ExitWhen(_) => {}
            Statement::Return(value) => return Err(Stop::Return(self.then_pay(value, 1)?)),
        }
        Ok(())
    }

    fn then_pay(&mut self, expression: &Expression, ops: u32) -> Result<Value, Stop> {
        let value = self.evaluate(expression)?;
        self.ops += ops;
        Ok(value)
    }

    fn evaluate(&mut self, expression: &Expression) -> Result<Value, Stop> {
        let value = match expression {
            Expression::Literal(value) => *value,
            Expression::Variable(index) => {
                self.variables[*index].ok_or(Stop::Fault("`u` is read before it is set"))?
            }
            Expression::Element(index) => {
                let index = self.evaluate(index)?.int();
                Int(self.list.get(&index).copied().unwrap_or(0))
            }
            Expression::Unary(name, operand) => {
                match (*name, self.then_pay(operand, u32::from(!matches!(*name, "-" | "not")))?) {
                    ("-", Int(n)) => Int(n.wrapping_neg()),
                    ("-", Real(r)) => Real(-r),
                    ("not", Bool(b)) => Bool(!b),
                    ("I2R", value) => Real(value.real()),
                    ("R2I", value) => Int(value.real() as i32),
                    (_, same) => same,
                }
            }
            Expression::Binary(left, operator @ ("and" | "or"), right) => match self.then_pay(left, 1)? {
                Bool(b) if b == (*operator == "or") => Bool(b),
                _ => self.evaluate(right)?,
            },
            Expression::Binary(left, operator, right) => {
                let (left, right) = (self.evaluate(left)?, self.then_pay(right, 2)?);
                self.ops += u32::from(left.type_name() != right.type_name());
                binary(left, operator, right)?
            }
            Expression::Call(function, a, b) => {
                let (a, b) = (self.evaluate(a)?, self.evaluate(b)?);
                return self.call(*function, a, b);
            }
        };
        self.ops += 1;
        Ok(value)
    }
}

fn compare<T: PartialOrd>(x: T, operator: &str, y: T) -> Value {
    Bool(match operator {
        "==" => x == y,
        "!=" => x != y,
        "<" => x < y,
        "<=" => x <= y,
        ">" => x > y,
        _ => x >= y,
    })
}

fn binary(left: Value, operator: &str, right: Value) -> Result<Value, Stop> {
    if matches!(operator, "/" | "%") && right.real() == 0.0 {
        return Err(Stop::Fault("division by zero"));
    }
    Ok(match (left, operator, right) {
        (Bool(x), _, Bool(y)) => compare(x, operator, y),
        (Int(x), "+", Int(y)) => Int(x.wrapping_add(y)),
        (Int(x), "-", Int(y)) => Int(x.wrapping_sub(y)),
        (Int(x), "*", Int(y)) => Int(x.wrapping_mul(y)),
        (Int(x), "/", Int(y)) => Int(x.wrapping_div(y)),
        (Int(x), "%", Int(y)) => Int(x.wrapping_rem(y)),
        (Int(x), _, Int(y)) => compare(x, operator, y),
        (x, "+", y) => Real(x.real() + y.real()),
        (x, "-", y) => Real(x.real() - y.real()),
        (x, "*", y) => Real(x.real() * y.real()),
        (x, "/", y) => Real(x.real() / y.real()),
        (x, "==", y) => Bool(x.real() == y.real() || (x.real() - y.real()).abs() < 0.001),
        (x, _, y) => compare(x.real(), operator, y.real()),
    })
}
