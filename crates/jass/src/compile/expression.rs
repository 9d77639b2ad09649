//! Operators, by precedence climbing. A chain at one level is a loop, so only nesting recurses.

use super::lexer::Token;
use super::typing::{BOOLEAN, Found, INTEGER, REAL, STRING};
use super::{Compiler, Parsed, Span};
use crate::Type;
use crate::bytecode::Opcode;
use crate::limits::MAX_NESTING;

/// Native stack kept free for one level of nesting, and added when there is less.
const STACK_RESERVE: usize = 128 << 10;
const STACK_GROWTH: usize = 2 << 20;

/// In JASS `or` binds tighter than `and`.
fn precedence(token: Token) -> u8 {
    use Token::*;
    match token {
        And => 1,
        Or => 2,
        Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => 3,
        Plus | Minus => 4,
        Star | Slash | Percent => 5,
        _ => 0,
    }
}

/// An operator's opcodes for integers and for reals.
fn numeric_opcodes(token: Token) -> (Opcode, Option<Opcode>) {
    use Opcode::*;
    match token {
        Token::Plus => (Add, Some(AddReal)),
        Token::Minus => (Subtract, Some(SubtractReal)),
        Token::Star => (Multiply, Some(MultiplyReal)),
        Token::Slash => (Divide, Some(DivideReal)),
        Token::Equal => (Equal, Some(EqualReal)),
        Token::NotEqual => (NotEqual, Some(NotEqualReal)),
        Token::Less => (Less, Some(LessReal)),
        Token::LessOrEqual => (LessOrEqual, Some(LessOrEqualReal)),
        Token::Greater => (Greater, Some(GreaterReal)),
        Token::GreaterOrEqual => (GreaterOrEqual, Some(GreaterOrEqualReal)),
        _ => (Remainder, None),
    }
}

/// Whether `==` applies to two values that are not both numbers. Maps compare even integers with null.
fn comparable(left: Found, right: Found) -> bool {
    match (left, right) {
        (Found::Is(Type::Nothing), _) | (_, Found::Is(Type::Nothing)) => false,
        (Found::Is(Type::Handle(_)), Found::Is(Type::Handle(_))) => true,
        (Found::Null, _) | (_, Found::Null) => true,
        _ => left == right,
    }
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Found> {
        self.nested(|this| this.operators_above(0))
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Found>) -> Parsed<Found> {
        if self.nesting > MAX_NESTING {
            let message = format!("expressions are nested deeper than the limit of {MAX_NESTING}");
            return Err(self.error(self.tokens.span(), message));
        }
        self.nesting += 1;
        let found = stacker::maybe_grow(STACK_RESERVE, STACK_GROWTH, || parse(self))?;
        self.nesting -= 1;
        Ok(found)
    }

    fn operators_above(&mut self, floor: u8) -> Parsed<Found> {
        let start = self.tokens.span().start;
        let mut left = self.unary()?;
        while precedence(self.tokens.current) > floor {
            let token = self.tokens.current;
            left = if matches!(token, Token::And | Token::Or) {
                self.convert(left, Type::Boolean, self.tokens.span_from(start));
                self.short_circuit(token)?
            } else {
                let operator = self.tokens.advance();
                self.body.pending += 1;
                let right = self.operators_above(precedence(token))?;
                self.body.pending -= 1;
                self.binary(token, operator, left, right)
            };
        }
        Ok(left)
    }

    fn short_circuit(&mut self, token: Token) -> Parsed<Found> {
        self.tokens.advance();
        let end = self.body.new_label();
        self.body.emit_with(if token == Token::And { Opcode::And } else { Opcode::Or }, end);
        let start = self.tokens.span().start;
        let right = self.operators_above(precedence(token))?;
        self.convert(right, Type::Boolean, self.tokens.span_from(start));
        self.body.emit_with(Opcode::Label, end);
        Ok(BOOLEAN)
    }

    fn binary(&mut self, token: Token, operator: Span, left: Found, right: Found) -> Found {
        let is_comparison = precedence(token) == precedence(Token::Equal);
        let is_equality = matches!(token, Token::Equal | Token::NotEqual);
        let (for_words, for_reals) = numeric_opcodes(token);
        let (opcode, result) = match (left, right, for_reals) {
            (INTEGER, INTEGER, _) => (for_words, INTEGER),
            (INTEGER | REAL, INTEGER | REAL, Some(for_reals)) => {
                if left == INTEGER {
                    self.body.emit(Opcode::LeftToReal);
                } else if right == INTEGER {
                    self.body.emit(Opcode::ToReal);
                }
                (for_reals, REAL)
            }
            (STRING, STRING | Found::Null, _) | (Found::Null, STRING, _) if token == Token::Plus => {
                (Opcode::Concatenate, STRING)
            }
            (Found::Unknown, ..) | (_, Found::Unknown, _) => (for_words, Found::Unknown),
            _ if is_equality && comparable(left, right) => (for_words, BOOLEAN),
            _ => {
                let (name, left, right) = (self.quote(&operator), self.describe(left), self.describe(right));
                let message = format!("{name} does not apply to {left} and {right}");
                self.error(operator, message);
                (for_words, Found::Unknown)
            }
        };
        self.body.emit(opcode);
        if is_comparison { BOOLEAN } else { result }
    }

    fn unary(&mut self) -> Parsed<Found> {
        let token = self.tokens.current;
        if !matches!(token, Token::Not | Token::Minus | Token::Plus) {
            return self.operand();
        }
        let operator = self.tokens.advance();
        let found = self.nested(Self::unary)?;
        match (token, found) {
            (Token::Not, BOOLEAN) => self.body.emit(Opcode::Not),
            (Token::Minus, INTEGER) => self.body.emit(Opcode::Negate),
            (Token::Minus, REAL) => self.body.emit(Opcode::NegateReal),
            (Token::Plus, INTEGER | REAL) | (_, Found::Unknown) => {}
            _ => {
                let message = format!("{} does not apply to {}", self.quote(&operator), self.describe(found));
                self.error(operator, message);
                return Ok(Found::Unknown);
            }
        }
        Ok(found)
    }
}
