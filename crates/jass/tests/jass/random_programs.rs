//! Random programs give the reference's values, faults and op counts.

use proptest::prelude::*;

use crate::host::{Host, cases, program, reload};
use crate::reference::Expression::*;
use crate::reference::Value::*;
use crate::reference::{self, Expression, Function, Statement, UNSET, VARIABLES, Value};

const KINDS: [Value; 4] = [Int(0), Int(0), Real(0.0), Bool(false)];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const COUNTER: usize = 4;

/// Builds a program from a list of choices. Zeros, which it also reads past the end, give the simplest.
struct Builder {
    choices: std::vec::IntoIter<u8>,
    functions: Vec<Function>,
    returns: Value,
    /// Leaves natives out, so that the function can be inlined.
    quiet: bool,
}

fn binary(left: Expression, operator: &'static str, right: Expression) -> Expression {
    Binary(left.into(), operator, right.into())
}

impl Builder {
    fn below(&mut self, count: usize) -> usize {
        usize::from(self.choices.next().unwrap_or(0)) % count
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn variable(&mut self, kind: Value) -> usize {
        let rarely_unset = self.below(12) == 1;
        let fits = |&index: &usize| {
            VARIABLES[index].1.type_name() == kind.type_name() && (index != UNSET || rarely_unset)
        };
        self.pick(&(0..VARIABLES.len()).filter(fits).collect::<Vec<_>>())
    }

    fn literal(&mut self, kind: Value) -> Expression {
        Literal(match kind {
            Int(_) => Int(self.pick(&[1, 2, 3, 7, 16, 0, -1, -5, 65537, i32::MAX, i32::MIN])),
            Real(_) => Real(self.pick(&[1.0, 0.5, 1.0005, 3.25, 1e9, 0.0])),
            Bool(_) => Bool(self.below(2) == 1),
        })
    }

    fn expression(&mut self, kind: Value, depth: usize) -> Expression {
        let choice = self.below(if depth == 0 { 3 } else { 12 });
        let inner = |this: &mut Self, kind| this.expression(kind, depth - 1);
        match (choice, kind) {
            (0, _) => self.literal(kind),
            (1 | 2, _) => Variable(self.variable(kind)),
            (3 | 4, _) => {
                let fits = |&index: &usize| self.functions[index].returns == kind;
                match (0..self.functions.len()).filter(fits).collect::<Vec<_>>()[..] {
                    [] => Variable(self.variable(kind)),
                    ref callees => {
                        Call(self.pick(callees), inner(self, Int(0)).into(), inner(self, Int(0)).into())
                    }
                }
            }
            (5, Int(_)) => Element(inner(self, kind).into()),
            (6, Int(_)) => {
                Unary(if self.quiet { "-" } else { self.pick(&["Same", "-"]) }, inner(self, kind).into())
            }
            (7, Int(_)) => Unary("R2I", inner(self, Real(0.0)).into()),
            (8, Int(_)) => {
                let (dividend, divisor) = (inner(self, kind), Literal(Int(self.pick(&[2, 7, 65537]))));
                binary(dividend.clone(), "-", binary(binary(dividend, "/", divisor.clone()), "*", divisor))
            }
            (_, Int(_)) => binary(
                inner(self, kind),
                self.pick(&["+", "-", "*", "+", "-", "*", "/", "%"]),
                inner(self, kind),
            ),
            (5, Real(_)) => Unary("-", inner(self, kind).into()),
            (6, Real(_)) => Unary("I2R", inner(self, Int(0)).into()),
            (_, Real(_)) => {
                let (left, right) = self.pick(&[(kind, kind), (kind, kind), (Int(0), kind), (kind, Int(0))]);
                binary(inner(self, left), self.pick(&["+", "-", "*", "*", "/"]), inner(self, right))
            }
            (5, Bool(_)) => Unary("not", inner(self, kind).into()),
            (6..=8, Bool(_)) => binary(
                inner(self, kind),
                self.pick(&["and", "or", "and", "or", "==", "!="]),
                inner(self, kind),
            ),
            (_, Bool(_)) => {
                let (left, right) = (self.pick(&KINDS[..3]), self.pick(&KINDS[..3]));
                binary(inner(self, left), self.pick(&COMPARISONS), inner(self, right))
            }
        }
    }

    fn block(&mut self, depth: usize, in_loop: bool) -> Vec<Statement> {
        (0..self.below(if self.quiet { 3 } else { 5 })).map(|_| self.statement(depth, in_loop)).collect()
    }

    fn statement(&mut self, depth: usize, in_loop: bool) -> Statement {
        let (kind, size) = (self.pick(&KINDS), if self.quiet { 2 } else { 3 });
        match self.below(12) {
            1 => Statement::SetElement(self.expression(Int(0), 1), self.expression(Int(0), size)),
            2..=4 if depth > 0 => Statement::If(
                self.expression(Bool(false), size),
                self.block(depth - 1, in_loop),
                (self.below(2) == 1).then(|| self.block(depth - 1, in_loop)),
            ),
            5 if depth > 0 => self.counting_loop(depth),
            6 if in_loop => Statement::ExitWhen(self.expression(Bool(false), size)),
            7 if depth < 2 => Statement::Return(self.expression(self.returns, size)),
            8.. if !self.quiet => self.note(kind),
            _ => Statement::Set(self.variable(kind), self.expression(kind, size)),
        }
    }

    fn note(&mut self, kind: Value) -> Statement {
        let native = match kind {
            Int(_) => "Int",
            Real(_) => "Real",
            Bool(_) => "Bool",
        };
        Statement::Note(native, self.expression(kind, 3))
    }

    fn counting_loop(&mut self, depth: usize) -> Statement {
        let limits = [Literal(Int(7)), Variable(0), Variable(6), binary(Variable(1), "+", Literal(Int(4)))];
        let test = binary(Variable(COUNTER), self.pick(&[">", ">="]), limits[self.below(4)].clone());
        let step = if self.below(3) == 1 { Variable(1) } else { Literal(Int(1)) };
        let mut body = self.block(depth - 1, true);
        body.insert(if self.below(4) == 1 { body.len() } else { 0 }, Statement::ExitWhen(test));
        body.push(Statement::Set(COUNTER, binary(Variable(COUNTER), "+", step)));
        Statement::Loop(body)
    }
}

fn functions(choices: Vec<u8>) -> Vec<Function> {
    let mut builder =
        Builder { choices: choices.into_iter(), functions: Vec::new(), returns: Int(0), quiet: true };
    for quiet in [true, true, true, false, false] {
        (builder.returns, builder.quiet) = (builder.pick(&KINDS), quiet);
        let mut body = builder.block(2, false);
        if !quiet {
            body.extend(KINDS.map(|kind| builder.note(kind)));
        }
        body.push(Statement::Return(builder.expression(builder.returns, 2)));
        builder.functions.push(Function { returns: builder.returns, body });
    }
    builder.functions
}

fn check(choices: Vec<u8>, at_pause: fn(&mut muster_jass::Vm)) -> Result<(), TestCaseError> {
    let functions = functions(choices);
    let Some(expected) = reference::trace(&functions) else { return Ok(()) };
    let source = reference::source(&functions);
    let mut host = Host::new(program(&source), Some(10_000_000));
    host.at_pause = at_pause;
    prop_assert_eq!(host.run_main(), expected, "\n{}", source);
    Ok(())
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn agree_with_the_reference(choices in prop::collection::vec(any::<u8>(), 1000)) {
        check(choices, |_| ())?;
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn agree_when_traced(choices in prop::collection::vec(any::<u8>(), 1000)) {
        check(choices.clone(), |vm| vm.set_tracing(muster_jass::Tracing::Costs))?;
        check(choices, |vm| vm.set_tracing(muster_jass::Tracing::Values))?;
    }

    #[test]
    fn agree_when_reloaded_at_every_native(choices in prop::collection::vec(any::<u8>(), 1000)) {
        check(choices, reload)?;
    }
}
