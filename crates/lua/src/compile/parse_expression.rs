//! The grammar of expressions.

use super::Result;
use super::lexer::Token::{self, Sign};
use super::parser::Parser;
use super::syntax::{Comparison, Expression, ExpressionId};
use crate::strings::Name;
use crate::{Value, number};

const UNARY_PRIORITY: u8 = 12;

enum Operator {
    And,
    Or,
    Compare(Comparison),
    Binary(Name),
}

/// With how tightly it binds to the left and to the right.
fn binary_operator(token: Token) -> Option<(Operator, u8, u8)> {
    use Operator::*;
    Some(match token {
        Token::Or => (Or, 1, 1),
        Token::And => (And, 2, 2),
        Token::Equal => (Compare(Comparison::Equal), 3, 3),
        Token::NotEqual => (Compare(Comparison::NotEqual), 3, 3),
        Sign(b'<') => (Compare(Comparison::Less), 3, 3),
        Token::LessEqual => (Compare(Comparison::LessEqual), 3, 3),
        Sign(b'>') => (Compare(Comparison::Greater), 3, 3),
        Token::GreaterEqual => (Compare(Comparison::GreaterEqual), 3, 3),
        Sign(b'|') => (Binary(Name::BitOr), 4, 4),
        Sign(b'~') => (Binary(Name::BitXor), 5, 5),
        Sign(b'&') => (Binary(Name::BitAnd), 6, 6),
        Token::ShiftLeft => (Binary(Name::ShiftLeft), 7, 7),
        Token::ShiftRight => (Binary(Name::ShiftRight), 7, 7),
        Token::Concat => (Binary(Name::Concat), 9, 8),
        Sign(b'+') => (Binary(Name::Add), 10, 10),
        Sign(b'-') => (Binary(Name::Sub), 10, 10),
        Sign(b'*') => (Binary(Name::Mul), 11, 11),
        Sign(b'/') => (Binary(Name::Div), 11, 11),
        Sign(b'%') => (Binary(Name::Mod), 11, 11),
        Token::FloorDivide => (Binary(Name::FloorDiv), 11, 11),
        Sign(b'^') => (Binary(Name::Pow), 14, 13),
        _ => return None,
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<ExpressionId> {
        self.operand(0)
    }

    pub fn expressions(&mut self) -> Result<Vec<ExpressionId>> {
        let mut list = vec![self.expression()?];
        while self.accept(Sign(b','))? {
            list.push(self.expression()?);
        }
        Ok(list)
    }

    /// Takes the operators that bind tighter than `floor`.
    fn operand(&mut self, floor: u8) -> Result<ExpressionId> {
        self.nested(|parser| {
            let mut left = parser.unary()?;
            while let Some((operator, _, priority)) = binary_operator(parser.token).filter(|it| it.1 > floor)
            {
                let line = parser.line();
                parser.advance()?;
                let right = parser.operand(priority)?;
                let combined = match operator {
                    Operator::And => Expression::And(left, right),
                    Operator::Or => Expression::Or(left, right),
                    Operator::Compare(comparison) => Expression::Compare(comparison, left, right),
                    Operator::Binary(name) => {
                        parser.fold(name, left, right).unwrap_or(Expression::Binary(name, left, right))
                    }
                };
                left = parser.add(combined, line)?;
            }
            Ok(left)
        })
    }

    pub fn constant(&self, id: ExpressionId) -> Option<Value> {
        if let Expression::Constant(value) = self.tree.expressions[id].expression {
            Some(value)
        } else {
            None
        }
    }

    /// A NaN is left to run time, since its bits would differ between machines.
    fn fold(&self, operator: Name, left: ExpressionId, right: ExpressionId) -> Option<Expression> {
        if matches!(operator, Name::Concat | Name::Length) {
            return None;
        }
        let folded = number::calculate(operator, self.constant(left)?, self.constant(right)?)?;
        folded.equals(folded).then_some(Expression::Constant(folded))
    }

    fn unary(&mut self) -> Result<ExpressionId> {
        let operator = match self.token {
            Token::Not => None,
            Sign(b'-') => Some(Name::Negate),
            Sign(b'~') => Some(Name::BitNot),
            Sign(b'#') => Some(Name::Length),
            _ => return self.simple(),
        };
        let line = self.line();
        self.advance()?;
        let operand = self.operand(UNARY_PRIORITY)?;
        let apply = |name| self.fold(name, operand, operand).unwrap_or(Expression::Unary(name, operand));
        self.add(operator.map_or(Expression::Not(operand), apply), line)
    }

    fn simple(&mut self) -> Result<ExpressionId> {
        let line = self.line();
        let expression = match self.token {
            Token::Number(value) | Token::Text(value) => Expression::Constant(value),
            Token::Nil => Expression::Constant(Value::NIL),
            Token::True => Expression::Constant(Value::TRUE),
            Token::False => Expression::Constant(Value::FALSE),
            Token::Dots if self.has_varargs => Expression::Varargs,
            Token::Dots => return self.lexer.fail("cannot use '...' outside a vararg function"),
            Sign(b'{') => return self.table(),
            Token::Function => return self.advance().and_then(|()| self.function(Value::NIL, false, line)),
            _ => return self.suffixed(),
        };
        self.advance()?;
        self.add(expression, line)
    }

    fn primary(&mut self) -> Result<ExpressionId> {
        let line = self.line();
        match self.token {
            Token::Name(name) => self.advance().and_then(|()| self.resolve(name, line)),
            Sign(b'(') => {
                self.advance()?;
                let inner = self.expression()?;
                self.close(Sign(b')'), "')'", "'('", line)?;
                // Parentheses matter only where they cut a list short or forbid assignment.
                match self.tree.expressions[inner].expression {
                    Expression::Call { .. }
                    | Expression::Varargs
                    | Expression::Variable(_)
                    | Expression::Index(..) => self.add(Expression::Parenthesised(inner), line),
                    _ => Ok(inner),
                }
            }
            _ => self.lexer.fail("unexpected symbol"),
        }
    }

    pub fn suffixed(&mut self) -> Result<ExpressionId> {
        let mut value = self.primary()?;
        loop {
            let line = self.line();
            value = match self.token {
                Sign(b'.') => {
                    let name = self.advance().and_then(|()| self.name())?;
                    self.field(value, name, line)?
                }
                Sign(b'[') => {
                    let key = self.bracketed_key()?;
                    self.add(Expression::Index(value, key), line)?
                }
                Sign(b':' | b'(' | b'{') | Token::Text(_) => {
                    let method = if self.accept(Sign(b':'))? { Some(self.name()?) } else { None };
                    let arguments = self.arguments()?;
                    self.add(Expression::Call { callee: value, method, arguments }, line)?
                }
                _ => return Ok(value),
            };
        }
    }

    fn bracketed_key(&mut self) -> Result<ExpressionId> {
        let key = self.advance().and_then(|()| self.expression())?;
        self.expect(Sign(b']'), "']'").map(|()| key)
    }

    fn arguments(&mut self) -> Result<Vec<ExpressionId>> {
        let line = self.line();
        match self.token {
            Sign(b'{') | Token::Text(_) => Ok(vec![self.simple()?]),
            Sign(b'(') => {
                self.advance()?;
                let arguments = if self.token == Sign(b')') { Vec::new() } else { self.expressions()? };
                self.close(Sign(b')'), "')'", "'('", line).map(|()| arguments)
            }
            _ => self.lexer.fail("function arguments expected"),
        }
    }

    fn table(&mut self) -> Result<ExpressionId> {
        let (line, mut fields) = (self.line(), Vec::new());
        self.advance()?;
        while self.token != Sign(b'}') {
            let key = match self.token {
                Sign(b'[') => Some(self.bracketed_key()?),
                Token::Name(name) if self.lexer.peek_token()? == Sign(b'=') => {
                    self.advance()?;
                    Some(self.add(Expression::Constant(name), self.line())?)
                }
                _ => None,
            };
            if key.is_some() {
                self.expect(Sign(b'='), "'='")?;
            }
            let value = self.expression()?;
            self.christen(value, key.and_then(|key| self.constant(key)).unwrap_or_default());
            fields.push((key, value));
            if !self.accept(Sign(b','))? && !self.accept(Sign(b';'))? {
                break;
            }
        }
        self.close(Sign(b'}'), "'}'", "'{'", line)?;
        self.add(Expression::Table(fields), line)
    }
}
