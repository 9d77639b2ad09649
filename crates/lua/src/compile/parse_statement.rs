//! The grammar of statements.

use super::Result;
use super::lexer::Token::{self, Sign};
use super::parser::Parser;
use super::syntax::{Block, Expression, ExpressionId, Statement};
use crate::Value;

/// Stacks show at most this much of a name such as `a.b.c`.
const LONGEST_NAME: usize = 200;

impl Parser<'_> {
    pub fn block(&mut self) -> Result<Block> {
        self.scoped(Self::statements)
    }

    fn is_at_end_of_block(&self) -> bool {
        matches!(self.token, Token::EndOfFile | Token::End | Token::Else | Token::ElseIf | Token::Until)
    }

    fn statements(&mut self) -> Result<Block> {
        self.nested(|parser| {
            let mut block = Vec::new();
            while !parser.is_at_end_of_block() && !matches!(block.last(), Some((_, Statement::Return(_)))) {
                if !parser.accept(Sign(b';'))? {
                    let line = parser.line();
                    block.push((line, parser.statement(line)?));
                }
            }
            Ok(block)
        })
    }

    fn statement(&mut self, line: u32) -> Result<Statement> {
        let parse: fn(&mut Self, u32) -> Result<Statement> = match self.token {
            Token::If => Self::conditional,
            Token::For => Self::for_loop,
            Token::Function => Self::function_statement,
            Token::Local => Self::local,
            Token::Repeat => Self::repeat_loop,
            Token::Return => Self::return_statement,
            Token::While => {
                |parser, line| Ok(Statement::While(parser.expression()?, parser.loop_body("'while'", line)?))
            }
            Token::Do => |parser, line| {
                let block = parser.block()?;
                parser.close(Token::End, "'end'", "'do'", line).map(|()| Statement::Do(block))
            },
            Token::Break => |_, _| Ok(Statement::Break),
            Token::Goto => |parser, _| parser.name().map(Statement::Goto),
            Token::Label => |parser, _| {
                let name = parser.name()?;
                parser.expect(Token::Label, "'::'").map(|()| Statement::Label(name))
            },
            _ => return self.call_or_assignment(),
        };
        self.advance()?;
        parse(self, line)
    }

    fn conditional(&mut self, line: u32) -> Result<Statement> {
        let mut arms = Vec::new();
        while arms.is_empty() || self.accept(Token::ElseIf)? {
            let condition = self.expression()?;
            self.expect(Token::Then, "'then'")?;
            arms.push((condition, self.block()?));
        }
        let otherwise = if self.accept(Token::Else)? { self.block()? } else { Vec::new() };
        self.close(Token::End, "'end'", "'if'", line).map(|()| Statement::If(arms, otherwise))
    }

    fn loop_body(&mut self, opener: &str, line: u32) -> Result<Block> {
        self.expect(Token::Do, "'do'")?;
        let body = self.block()?;
        self.close(Token::End, "'end'", opener, line).map(|()| body)
    }

    fn repeat_loop(&mut self, line: u32) -> Result<Statement> {
        self.scoped(|parser| {
            let body = parser.statements()?;
            parser.close(Token::Until, "'until'", "'repeat'", line)?;
            Ok(Statement::Repeat(body, parser.expression()?))
        })
    }

    fn names(&mut self) -> Result<Vec<Value>> {
        let mut names = vec![self.name()?];
        while self.accept(Sign(b','))? {
            names.push(self.name()?);
        }
        Ok(names)
    }

    fn for_loop(&mut self, line: u32) -> Result<Statement> {
        let names = self.names()?;
        if names.len() == 1 && self.accept(Sign(b'='))? {
            let start = self.expression()?;
            self.expect(Sign(b','), "','")?;
            let limit = self.expression()?;
            let has_step = self.accept(Sign(b','))?;
            let step =
                if has_step { self.expression()? } else { self.add(Expression::Constant(1.into()), line)? };
            return self.scoped(|parser| {
                Ok(Statement::For(
                    parser.declare(names[0]),
                    [start, limit, step],
                    parser.loop_body("'for'", line)?,
                ))
            });
        }
        self.expect(Token::In, if names.len() == 1 { "'=' or 'in'" } else { "'in'" })?;
        let values = self.expressions()?;
        self.scoped(|parser| {
            let variables = names.into_iter().map(|name| parser.declare(name)).collect();
            Ok(Statement::ForIn(variables, values, parser.loop_body("'for'", line)?))
        })
    }

    fn function_statement(&mut self, line: u32) -> Result<Statement> {
        let first = self.name()?;
        let mut target = self.resolve(first, line)?;
        let (mut path, mut is_method) = (self.lexer.strings.get(first).to_vec(), false);
        while let (Sign(separator @ (b'.' | b':')), false) = (self.token, is_method) {
            let name = self.advance().and_then(|()| self.name())?;
            path.push(separator);
            path.extend_from_slice(self.lexer.strings.get(name));
            (target, is_method) = (self.field(target, name, line)?, separator == b':');
        }
        self.note_assignment(target)?;
        let name = self.lexer.strings.intern(&path[..path.len().min(LONGEST_NAME)]);
        Ok(Statement::Assign(vec![target], vec![self.function(name, is_method, line)?]))
    }

    fn local(&mut self, line: u32) -> Result<Statement> {
        if self.accept(Token::Function)? {
            let name = self.name()?;
            return Ok(Statement::LocalFunction(self.declare(name), self.function(name, false, line)?));
        }
        let names = self.names()?;
        let values = if self.accept(Sign(b'='))? { self.expressions()? } else { Vec::new() };
        names.iter().zip(&values).for_each(|(&name, &value)| self.christen(value, name));
        Ok(Statement::Local(names.into_iter().map(|name| self.declare(name)).collect(), values))
    }

    fn return_statement(&mut self, _: u32) -> Result<Statement> {
        let is_bare = self.is_at_end_of_block() || self.token == Sign(b';');
        let values = if is_bare { Vec::new() } else { self.expressions()? };
        self.accept(Sign(b';')).map(|_| Statement::Return(values))
    }

    /// Returns the name of what is assigned, or nil.
    fn note_assignment(&mut self, target: ExpressionId) -> Result<Value> {
        match self.tree.expressions[target].expression {
            Expression::Variable(id) => {
                self.tree.variables[id].is_assigned = true;
                Ok(self.tree.variables[id].name)
            }
            Expression::Index(_, key) => Ok(self.constant(key).unwrap_or_default()),
            _ => self.lexer.fail("syntax error"),
        }
    }

    fn call_or_assignment(&mut self) -> Result<Statement> {
        let first = self.suffixed()?;
        if !matches!(self.token, Sign(b'=' | b',')) {
            return match self.tree.expressions[first].expression {
                Expression::Call { .. } => Ok(Statement::Call(first)),
                _ => self.lexer.fail("syntax error"),
            };
        }
        let (mut targets, name) = (vec![first], self.note_assignment(first)?);
        while self.accept(Sign(b','))? {
            let target = self.suffixed()?;
            self.note_assignment(target)?;
            targets.push(target);
        }
        self.expect(Sign(b'='), "'='")?;
        let values = self.expressions()?;
        self.christen(values[0], name);
        Ok(Statement::Assign(targets, values))
    }
}
