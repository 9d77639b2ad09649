//! Code for statements, and the scopes that `break` and `goto` leave.

use rustc_hash::FxHashMap;

use super::emitter::{Emitter, Jump, Place};
use super::expression::Slot;
use super::syntax::{Block, Expression, ExpressionId, Statement, VariableId};
use super::{Result, problem, with_stack};
use crate::Value;
use crate::bytecode::{ALL, Opcode};

struct Goto {
    jump: Jump,
    line: u32,
    /// How many locals are in scope where it jumps from.
    locals: usize,
}

#[derive(Default)]
pub(super) struct Scope {
    floor: u8,
    locals: usize,
    /// `Some` for a loop.
    breaks: Option<Vec<Jump>>,
    labels: FxHashMap<Value, usize>,
    /// Those whose label has not been seen.
    gotos: FxHashMap<Value, Vec<Goto>>,
}

enum Target {
    Variable(Place),
    Slot(Slot),
}

impl Emitter<'_> {
    pub fn open_scope(&mut self, is_loop: bool) {
        let (floor, locals) = (self.draft.floor, self.draft.active.len());
        self.draft.scopes.push(Scope { floor, locals, breaks: is_loop.then(Vec::new), ..Scope::default() });
    }

    pub fn close_scope(&mut self) -> Result<()> {
        let (scope, end) = (self.draft.scopes.pop().unwrap_or_default(), self.here() as u32);
        for local in self.draft.active.drain(scope.locals..) {
            self.draft.prototype.locals[local].end = end;
        }
        (self.draft.floor, self.draft.free) = (scope.floor, scope.floor);
        self.land(scope.breaks.into_iter().flatten());
        let mut gotos: Vec<_> = scope
            .gotos
            .into_iter()
            .flat_map(|(name, all)| all.into_iter().map(move |it| (name, it)))
            .collect();
        gotos.sort_by_key(|(_, goto)| goto.jump);
        gotos
            .into_iter()
            .try_for_each(|(name, goto)| self.seek_label(name, Goto { locals: scope.locals, ..goto }))
    }

    fn seek_label(&mut self, name: Value, goto: Goto) -> Result<()> {
        let Some(scope) = self.draft.scopes.last_mut() else {
            return problem(goto.line, format!("no visible label '{}' for goto", self.strings.lossy(name)));
        };
        match scope.labels.get(&name) {
            Some(&target) => self.aim([goto.jump], target),
            None => scope.gotos.entry(name).or_default().push(goto),
        }
        Ok(())
    }

    /// At the end of a block, its locals count as already out of scope.
    fn label(&mut self, name: Value, ends_block: bool) -> Result<()> {
        let (here, locals, text) = (self.here(), self.draft.active.len(), self.strings.lossy(name));
        let Some(scope) = self.draft.scopes.last_mut() else { return Ok(()) };
        if scope.labels.insert(name, here).is_some() {
            return problem(self.line, format!("label '{text}' already defined"));
        }
        for goto in scope.gotos.remove(&name).unwrap_or_default() {
            if goto.locals < locals && !ends_block {
                let local =
                    self.strings.lossy(self.draft.prototype.locals[self.draft.active[goto.locals]].name);
                return problem(goto.line, format!("<goto {text}> jumps into the scope of local '{local}'"));
            }
            self.land([goto.jump]);
        }
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Result<()> {
        self.open_scope(false);
        self.statements(block, true)?;
        self.close_scope()
    }

    pub fn statements(&mut self, block: &Block, scope_ends: bool) -> Result<()> {
        let last_action = block.iter().rposition(|(_, statement)| !matches!(statement, Statement::Label(_)));
        for (position, (line, statement)) in block.iter().enumerate() {
            (self.line, self.draft.starts_statement) = (*line, true);
            with_stack(|| self.statement(statement, scope_ends && Some(position) > last_action))?;
            (self.draft.free, self.draft.starts_statement) = (self.draft.floor, false);
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement, ends_block: bool) -> Result<()> {
        match statement {
            Statement::Call(call) => self.push_many(*call, 0),
            Statement::Local(variables, values) => {
                let first = self.draft.free;
                self.push_list(values, Some(variables.len()))?;
                self.activate_all(variables, first)
            }
            Statement::LocalFunction(variable, function) => {
                let register = self.reserve(1)?;
                self.activate(*variable, register)?;
                let place = self.place(*variable)?;
                self.assign_one(Target::Variable(place), *function)
            }
            Statement::Assign(targets, values) => self.assign(targets, values),
            Statement::Do(block) => self.block(block),
            Statement::If(arms, otherwise) => self.conditional(arms, otherwise),
            Statement::While(condition, body) => self.while_loop(*condition, body),
            Statement::Repeat(body, condition) => {
                let start = self.here();
                self.open_scope(true);
                self.statements(body, false)?;
                let again = self.condition(*condition, false)?;
                self.aim(again, start);
                self.close_scope()
            }
            Statement::For(variable, bounds, body) => self.for_loop(&[*variable], bounds, body, true),
            Statement::ForIn(variables, values, body) => self.for_loop(variables, values, body, false),
            Statement::Return(values) => self.return_values(values),
            Statement::Break => {
                let jump = self.jump();
                let breaks = self.draft.scopes.iter_mut().rev().find_map(|scope| scope.breaks.as_mut());
                breaks
                    .map(|breaks| breaks.push(jump))
                    .map_or_else(|| problem(self.line, "<break> not inside a loop"), Ok)
            }
            Statement::Goto(name) => {
                let goto = Goto { jump: self.jump(), line: self.line, locals: self.draft.active.len() };
                self.seek_label(*name, goto)
            }
            Statement::Label(name) => self.label(*name, ends_block),
        }
    }

    fn activate_all(&mut self, variables: &[VariableId], first: u8) -> Result<()> {
        variables.iter().zip(first..).try_for_each(|(&variable, register)| self.activate(variable, register))
    }

    fn target(&mut self, id: ExpressionId, copies: bool) -> Result<Target> {
        match (self.as_place(id)?, self.expression(id)) {
            (Some(place), _) => Ok(Target::Variable(place)),
            (_, &Expression::Index(table, key)) => self.slot(table, key, copies).map(Target::Slot),
            _ => problem(self.line, "syntax error"),
        }
    }

    fn store(&mut self, target: Target, value: u8) {
        match target {
            Target::Variable(Place::Register(register)) => self.copy(register, value),
            Target::Variable(Place::Cell(register)) => _ = self.emit(Opcode::SetCell, value, register, 0, 0),
            // An upvalue that is assigned is always a cell.
            Target::Variable(Place::Upvalue(index) | Place::UpvalueCell(index)) => {
                self.emit(Opcode::SetUpvalueCell, value, index, 0, 0);
            }
            Target::Slot(slot) => self.store_in_slot(slot, value),
        }
    }

    fn assign_one(&mut self, target: Target, value: ExpressionId) -> Result<()> {
        if let Target::Variable(Place::Register(register)) = target {
            return self.evaluate(value, register);
        }
        let (line, value) = (self.line, self.operand(value)?);
        self.line = line;
        self.store(target, value);
        Ok(())
    }

    fn assign(&mut self, targets: &[ExpressionId], values: &[ExpressionId]) -> Result<()> {
        if let ([target], [value]) = (targets, values) {
            let target = self.target(*target, false)?;
            return self.assign_one(target, *value);
        }
        let targets = targets.iter().map(|&id| self.target(id, true)).collect::<Result<Vec<_>>>()?;
        let (first, line) = (self.draft.free, self.line);
        self.push_list(values, Some(targets.len()))?;
        self.line = line;
        targets
            .into_iter()
            .enumerate()
            .rev()
            .for_each(|(offset, target)| self.store(target, first + offset as u8));
        Ok(())
    }

    fn condition(&mut self, condition: ExpressionId, outcome: bool) -> Result<Vec<Jump>> {
        self.draft.starts_statement = true;
        let jumps = self.branch(condition, outcome);
        self.draft.starts_statement = false;
        jumps
    }

    fn conditional(&mut self, arms: &[(ExpressionId, Block)], otherwise: &Block) -> Result<()> {
        let mut exits = Vec::new();
        for (position, (condition, body)) in arms.iter().enumerate() {
            let skip = self.condition(*condition, false)?;
            self.block(body)?;
            if position + 1 < arms.len() || !otherwise.is_empty() {
                exits.push(self.jump());
            }
            self.land(skip);
        }
        self.block(otherwise)?;
        self.land(exits);
        Ok(())
    }

    /// The test follows the body, so that each pass takes one jump.
    fn while_loop(&mut self, condition: ExpressionId, body: &Block) -> Result<()> {
        self.open_scope(true);
        let entry = self.jump();
        self.block(body)?;
        self.land([entry]);
        let again = self.condition(condition, true)?;
        self.aim(again, entry + 1);
        self.close_scope()
    }

    fn for_loop(
        &mut self,
        variables: &[VariableId],
        values: &[ExpressionId],
        body: &Block,
        counts: bool,
    ) -> Result<()> {
        let (base, line) = (self.draft.free, self.line);
        self.open_scope(true);
        if counts {
            values.iter().try_for_each(|&value| self.push(value).map(drop))?;
        } else {
            self.push_list(values, Some(3))?;
            self.reserve(1)?;
        }
        (self.draft.floor, self.line) = (self.draft.free, line);
        let entry =
            self.emit(if counts { Opcode::ForPrepare } else { Opcode::IteratePrepare }, base, 0, 0, 0);
        self.open_scope(false);
        // The iterator is called in the variables' registers, with two arguments.
        let first = self.reserve(variables.len().max(if counts { 1 } else { 3 }))?;
        self.activate_all(variables, first)?;
        self.draft.free = self.draft.floor;
        self.block(body)?;
        self.close_scope()?;
        self.line = line;
        if counts {
            let again = self.emit(Opcode::ForLoop, base, 0, 0, 0);
            self.aim([again], entry + 1);
            self.land([entry]);
        } else {
            self.land([entry]);
            let again = [Opcode::IterateCall, Opcode::IterateLoop]
                .map(|it| self.emit(it, base, 0, variables.len() as u8, 0));
            self.aim(again, entry + 1);
        }
        self.close_scope()
    }

    fn return_values(&mut self, values: &[ExpressionId]) -> Result<()> {
        let first = self.draft.free;
        match *values {
            [value] if !self.is_list(value) => {
                let register = self.operand(value)?;
                self.emit(Opcode::ReturnOne, register, 0, 0, 0);
            }
            _ => {
                let count = self.push_list(values, None)?;
                let last = self.draft.prototype.code.last_mut();
                if let Some(call) =
                    last.filter(|last| values.len() == 1 && last.opcode == Opcode::Call && last.c == ALL)
                {
                    call.opcode = Opcode::TailCall;
                }
                self.emit(Opcode::Return, first, count, 0, 0);
            }
        }
        Ok(())
    }
}
