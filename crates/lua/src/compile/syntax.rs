//! The syntax tree, with names already resolved to variables.

use crate::Value;
use crate::strings::Name;

pub(super) type ExpressionId = usize;
pub(super) type VariableId = usize;

/// Expressions are kept flat, so that dropping a long chain of them does not recurse.
#[derive(Default)]
pub(super) struct Tree {
    pub expressions: Vec<Node>,
    /// The first is the chunk's `_ENV`.
    pub variables: Vec<Variable>,
}

pub(super) struct Node {
    pub expression: Expression,
    pub line: u32,
    pub height: u32,
}

pub(super) struct Variable {
    pub name: Value,
    /// How many functions enclose it.
    pub depth: usize,
    pub is_captured: bool,
    pub is_assigned: bool,
}

impl Variable {
    pub fn is_boxed(&self) -> bool {
        self.is_captured && self.is_assigned
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

pub(super) enum Expression {
    Constant(Value),
    Varargs,
    Variable(VariableId),
    Index(ExpressionId, ExpressionId),
    Call {
        callee: ExpressionId,
        method: Option<Value>,
        arguments: Vec<ExpressionId>,
    },
    Function(Box<Function>),
    /// A field without a key is the next item of the list.
    Table(Vec<(Option<ExpressionId>, ExpressionId)>),
    /// Operators are known by their metamethods.
    Binary(Name, ExpressionId, ExpressionId),
    Unary(Name, ExpressionId),
    Compare(Comparison, ExpressionId, ExpressionId),
    And(ExpressionId, ExpressionId),
    Or(ExpressionId, ExpressionId),
    Not(ExpressionId),
    Parenthesised(ExpressionId),
}

pub(super) struct Function {
    /// Nil until an assignment gives it one.
    pub name: Value,
    pub parameters: Vec<VariableId>,
    pub has_varargs: bool,
    pub body: Block,
    pub line: u32,
    pub last_line: u32,
}

/// Statements with their lines.
pub(super) type Block = Vec<(u32, Statement)>;

pub(super) enum Statement {
    Call(ExpressionId),
    Local(Vec<VariableId>, Vec<ExpressionId>),
    LocalFunction(VariableId, ExpressionId),
    Assign(Vec<ExpressionId>, Vec<ExpressionId>),
    Do(Block),
    If(Vec<(ExpressionId, Block)>, Block),
    While(ExpressionId, Block),
    Repeat(Block, ExpressionId),
    /// With its start, limit and step.
    For(VariableId, [ExpressionId; 3], Block),
    ForIn(Vec<VariableId>, Vec<ExpressionId>, Block),
    Return(Vec<ExpressionId>),
    Break,
    Goto(Value),
    Label(Value),
}
