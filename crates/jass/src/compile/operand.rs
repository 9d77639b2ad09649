//! Literals, variables and calls.

use serde_bytes::ByteBuf;

use super::body::Local;
use super::lexer::Token;
use super::names::{GlobalName, Target};
use super::typing::{BOOLEAN, Found, INTEGER, REAL, STRING};
use super::{Compiler, Parsed, Span, literal};
use crate::bytecode::Opcode;
use crate::limits::{MAX_FRAME_SLOTS, MAX_NESTING, MAX_VARIABLES};
use crate::program::Storage;
use crate::{GlobalId, Type, Word};

/// What a frame has room for, after its variables, their flags and the operators of the deepest expression.
const MAX_PENDING: usize = MAX_FRAME_SLOTS - 2 * MAX_VARIABLES - 4 * MAX_NESTING;

/// Something that can be read or set. An element's index is on the operand stack.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Local(u32),
    LocalElement(u32),
    Global(GlobalName),
    Element(GlobalId),
    Unknown,
}

impl Compiler<'_> {
    pub(super) fn operand(&mut self) -> Parsed<Found> {
        let text = self.text(&self.tokens.span());
        let (word, found) = match self.tokens.current {
            Token::Name => {
                let name = self.tokens.advance();
                return if self.tokens.current == Token::Open {
                    self.call(&name)
                } else {
                    self.variable(&name)
                };
            }
            Token::Open => {
                self.tokens.advance();
                let found = self.expression()?;
                return self.expect(Token::Close, "`)`").map(|_| found);
            }
            Token::Function => return self.function_value(),
            Token::String => return Ok(self.string_literal()),
            Token::Digits => (self.checked(literal::integer(text), "an octal number has no 8 or 9"), INTEGER),
            Token::Rawcode => {
                (self.checked(literal::rawcode(text), "a rawcode has 1 or 4 characters"), INTEGER)
            }
            Token::Hex => (literal::hex(text), INTEGER),
            Token::Real => (literal::real(text), REAL),
            Token::True => (1, BOOLEAN),
            Token::False => (0, BOOLEAN),
            Token::Null => (0, Found::Null),
            _ => return Err(self.unexpected("a value")),
        };
        self.tokens.advance();
        self.body.emit_with(Opcode::Constant, word);
        Ok(found)
    }

    fn checked<T>(&mut self, (value, well_formed): (T, bool), rule: &str) -> T {
        if !well_formed {
            self.strict_error(self.tokens.span(), rule);
        }
        value
    }

    fn string_literal(&mut self) -> Found {
        let text =
            self.checked(literal::string(self.text(&self.tokens.span())), "unknown escape in this string");
        self.tokens.advance();
        let index = *self.literals.entry(text).or_insert_with_key(|text| {
            self.tables.literals.push(ByteBuf::from(text.to_vec()));
            self.tables.literals.len() as Word - 1
        });
        self.body.emit_with(Opcode::Literal, index);
        STRING
    }

    fn callable(&mut self, name: &Span) -> Option<super::Callable> {
        let callable = self.callables.get(self.text(name), self.source.origin);
        if callable.is_none() {
            self.error(name.clone(), format!("unknown function {}", self.quote(name)));
        }
        callable
    }

    fn function_value(&mut self) -> Parsed<Found> {
        self.tokens.advance();
        let name = self.expect(Token::Name, "a function")?;
        match self.callable(&name).map(|callable| callable.target) {
            Some(Target::Function(id)) => {
                if !self.tables.function(id).info.parameters.is_empty() {
                    self.strict_error(name, "a function used as code must take nothing");
                }
                self.body.emit_with(Opcode::Function, id.0);
            }
            Some(Target::Native(_)) => drop(self.error(name, "a native cannot be used as code")),
            None => {}
        }
        Ok(Found::Is(Type::Code))
    }

    /// Looks a variable up, and compiles its index if it has one.
    pub(super) fn place(&mut self, name: &Span) -> Parsed<(Place, Type)> {
        let text = self.text(name);
        let (place, ty) = match self.body.names.get(text) {
            Some(&Local::Scalar(slot, ty)) => (Place::Local(slot), ty),
            Some(&Local::Array(array, ty)) => (Place::LocalElement(array), ty),
            None => match self.globals.get(text, self.source.origin) {
                Some(known) => {
                    let global = &self.tables.globals[known.id.0 as usize];
                    let is_array = global.storage == Storage::Array;
                    (if is_array { Place::Element(known.id) } else { Place::Global(known) }, global.ty)
                }
                None => {
                    self.error(name.clone(), format!("unknown variable {}", self.quote(name)));
                    (Place::Unknown, Type::Nothing)
                }
            },
        };
        let has_index = self.tokens.take(Token::OpenBracket);
        if has_index {
            self.expression_of(Type::Integer)?;
            self.expect(Token::CloseBracket, "`]`")?;
        }
        let problem = match (place, has_index) {
            (Place::Local(_) | Place::Global(_), true) => "is not an array",
            (Place::LocalElement(_) | Place::Element(_), false) => "is an array and needs an index",
            _ => return Ok((place, ty)),
        };
        self.error(name.clone(), format!("{} {problem}", self.quote(name)));
        Ok((Place::Unknown, Type::Nothing))
    }

    fn variable(&mut self, name: &Span) -> Parsed<Found> {
        let (place, ty) = self.place(name)?;
        let mut is_set = true;
        match place {
            Place::Local(slot) => is_set = self.body.read(slot, self.text(name)),
            Place::LocalElement(array) => self.body.emit_with(Opcode::GetLocalElement, array),
            Place::Element(global) => self.body.emit_with(Opcode::GetElement, global.0),
            Place::Global(GlobalName { id, .. }) => {
                is_set = !self.in_globals || self.tables.globals[id.0 as usize].storage != Storage::Unset;
                self.body.emit_with(Opcode::GetGlobal, id.0);
            }
            Place::Unknown => {}
        }
        if !is_set && self.strict {
            self.error(name.clone(), format!("{} is read before it is set", self.quote(name)));
        }
        Ok(Found::of_variable(ty))
    }

    fn parameters_and_result(&self, target: Target) -> (&[Type], Type) {
        match target {
            Target::Function(id) => {
                let info = &self.tables.function(id).info;
                (&info.parameters, info.returns)
            }
            Target::Native(id) => {
                let info = &self.tables.natives[id.0 as usize];
                (&info.parameters, info.returns)
            }
        }
    }

    pub(super) fn call(&mut self, name: &Span) -> Parsed<Found> {
        self.expect(Token::Open, "`(`")?;
        let callable = self.callable(name);
        let count = self.arguments(callable.map(|callable| callable.target))?;
        let Some(callable) = callable else { return Ok(Found::Unknown) };
        match callable.target {
            Target::Function(id) => self.body.emit_with(Opcode::Call, id.0),
            Target::Native(id) => self.body.emit_with(Opcode::Native, id.0),
        }
        if self.strict && self.body.constant && !callable.constant {
            self.error(name.clone(), format!("a constant function cannot call {}", self.quote(name)));
        }
        let (parameters, returns) = self.parameters_and_result(callable.target);
        if count != parameters.len() {
            let (wanted, plural) = (parameters.len(), if parameters.len() == 1 { "" } else { "s" });
            self.error(
                name.clone(),
                format!("{} takes {wanted} argument{plural}, not {count}", self.quote(name)),
            );
        }
        Ok(Found::Is(returns))
    }

    /// Compiles up to the closing parenthesis, and returns how many arguments there were.
    fn arguments(&mut self, target: Option<Target>) -> Parsed<usize> {
        let mut count = 0;
        let mut more = self.tokens.current != Token::Close;
        while more {
            let wanted = target.and_then(|target| self.parameters_and_result(target).0.get(count).copied());
            self.expression_of(wanted.unwrap_or(Type::Nothing))?;
            count += 1;
            self.body.pending += 1;
            if self.body.pending > MAX_PENDING {
                let message =
                    format!("the statement has more than the limit of {MAX_PENDING} open arguments");
                return Err(self.error(self.tokens.span(), message));
            }
            more = self.tokens.take(Token::Comma);
        }
        self.body.pending -= count;
        self.expect(Token::Close, "`)`").map(|_| count)
    }
}
