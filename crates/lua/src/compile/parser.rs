//! The parser's state: the current token, and the variables in scope.

use rustc_hash::FxHashMap;

use super::lexer::{Lexer, Token};
use super::syntax::*;
use super::{Result, with_stack};
use crate::Value;
use crate::limits::{MAX_CHAIN, MAX_NESTING};
use crate::strings::{Name, Strings};

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    pub token: Token,
    pub tree: Tree,
    /// What each name means at present.
    visible: FxHashMap<Value, VariableId>,
    /// The variables in scope, each with the one that it hides.
    scope: Vec<(VariableId, Option<VariableId>)>,
    function_depth: usize,
    pub has_varargs: bool,
    nesting: usize,
    /// The greatest height of an expression in the current function.
    tallest: u32,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a [u8], strings: &'a mut Strings) -> Result<Self> {
        let mut lexer = Lexer::new(source, strings);
        Ok(Self {
            token: lexer.next_token()?,
            lexer,
            tree: Tree::default(),
            visible: FxHashMap::default(),
            scope: Vec::new(),
            function_depth: 0,
            has_varargs: true,
            nesting: 0,
            tallest: 0,
        })
    }

    pub fn chunk(mut self) -> Result<(Tree, Function)> {
        self.declare(Name::Environment.into());
        self.function_depth = 1;
        let body = self.block()?;
        self.expect(Token::EndOfFile, "<eof>")?;
        let name = self.lexer.strings.intern(super::TOP_LEVEL.as_bytes());
        let last_line = body.last().map_or(1, |&(line, _)| line);
        Ok((
            self.tree,
            Function { name, parameters: Vec::new(), has_varargs: true, body, line: 1, last_line },
        ))
    }

    pub fn line(&self) -> u32 {
        self.lexer.line
    }

    pub fn advance(&mut self) -> Result<()> {
        self.token = self.lexer.next_token()?;
        Ok(())
    }

    pub fn accept(&mut self, token: Token) -> Result<bool> {
        if self.token == token { self.advance().map(|()| true) } else { Ok(false) }
    }

    pub fn expect(&mut self, token: Token, spelling: &str) -> Result<()> {
        if self.accept(token)? { Ok(()) } else { self.lexer.fail(&format!("{spelling} expected")) }
    }

    pub fn close(&mut self, token: Token, spelling: &str, opener: &str, line: u32) -> Result<()> {
        if self.token == token || line == self.line() {
            return self.expect(token, spelling);
        }
        self.lexer.fail(&format!("{spelling} expected (to close {opener} at line {line})"))
    }

    pub fn name(&mut self) -> Result<Value> {
        let Token::Name(name) = self.token else { return self.lexer.fail("<name> expected") };
        self.advance().map(|()| name)
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting >= MAX_NESTING {
            return self.lexer.fail(&format!("nested more than the limit of {MAX_NESTING} deep"));
        }
        self.nesting += 1;
        let parsed = with_stack(|| parse(self));
        self.nesting -= 1;
        parsed
    }

    pub fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.scope.len();
        let parsed = parse(self);
        for (variable, hidden) in self.scope.drain(outer..).rev() {
            let name = self.tree.variables[variable].name;
            match hidden {
                Some(hidden) => self.visible.insert(name, hidden),
                None => self.visible.remove(&name),
            };
        }
        parsed
    }

    pub fn declare(&mut self, name: Value) -> VariableId {
        let id = self.tree.variables.len();
        self.tree.variables.push(Variable {
            name,
            depth: self.function_depth,
            is_captured: false,
            is_assigned: false,
        });
        self.scope.push((id, self.visible.insert(name, id)));
        id
    }

    /// A variable, or else a field of `_ENV`.
    pub fn resolve(&mut self, name: Value, line: u32) -> Result<ExpressionId> {
        let Some(&id) = self.visible.get(&name) else {
            let environment = self.resolve(Name::Environment.into(), line)?;
            return self.field(environment, name, line);
        };
        let variable = &mut self.tree.variables[id];
        variable.is_captured |= variable.depth < self.function_depth;
        self.add(Expression::Variable(id), line)
    }

    pub fn field(&mut self, table: ExpressionId, name: Value, line: u32) -> Result<ExpressionId> {
        let key = self.add(Expression::Constant(name), line)?;
        self.add(Expression::Index(table, key), line)
    }

    pub fn add(&mut self, expression: Expression, line: u32) -> Result<ExpressionId> {
        use Expression::*;
        let height = |id: &ExpressionId| self.tree.expressions[*id].height;
        let below = match &expression {
            Constant(_) | Varargs | Variable(_) => 0,
            Index(a, b) | Binary(_, a, b) | Compare(_, a, b) | And(a, b) | Or(a, b) => {
                height(a).max(height(b))
            }
            Unary(_, operand) | Not(operand) | Parenthesised(operand) => height(operand),
            Call { callee, arguments, .. } => arguments.iter().map(height).fold(height(callee), u32::max),
            Table(fields) => {
                fields.iter().flat_map(|(key, value)| key.iter().chain([value])).map(height).fold(0, u32::max)
            }
            Function(_) => self.tallest,
        };
        if below >= MAX_CHAIN {
            return self
                .lexer
                .fail(&format!("an expression chains more than the limit of {MAX_CHAIN} operations"));
        }
        self.tallest = self.tallest.max(below + 1);
        self.tree.expressions.push(Node { expression, line, height: below + 1 });
        Ok(self.tree.expressions.len() - 1)
    }

    /// From the opening parenthesis to `end`.
    pub fn function(&mut self, name: Value, is_method: bool, line: u32) -> Result<ExpressionId> {
        let outer = (std::mem::take(&mut self.has_varargs), std::mem::take(&mut self.tallest));
        self.function_depth += 1;
        let function = self.scoped(|parser| {
            let parameters = parser.parameters(is_method)?;
            let body = parser.block()?;
            let last_line = parser.line();
            parser.close(Token::End, "'end'", "'function'", line)?;
            Ok(Function { name, parameters, has_varargs: parser.has_varargs, body, line, last_line })
        })?;
        self.function_depth -= 1;
        let id = self.add(Expression::Function(Box::new(function)), line);
        (self.has_varargs, self.tallest) = (outer.0, outer.1.max(self.tallest));
        id
    }

    fn parameters(&mut self, is_method: bool) -> Result<Vec<VariableId>> {
        let mut parameters = Vec::from_iter(is_method.then(|| self.declare(Name::This.into())));
        self.expect(Token::Sign(b'('), "'('")?;
        let mut has_more = self.token != Token::Sign(b')');
        while has_more {
            if self.accept(Token::Dots)? {
                self.has_varargs = true;
                break;
            }
            let name = self.name()?;
            parameters.push(self.declare(name));
            has_more = self.accept(Token::Sign(b','))?;
        }
        self.expect(Token::Sign(b')'), "')'").map(|()| parameters)
    }

    /// Names an anonymous function after where it is stored, for stacks and profiles.
    pub fn christen(&mut self, value: ExpressionId, name: Value) {
        if let Expression::Function(function) = &mut self.tree.expressions[value].expression
            && name.is_string()
        {
            function.name = name;
        }
    }
}
