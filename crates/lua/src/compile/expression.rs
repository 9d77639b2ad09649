//! Code for expressions. A variable's register is written only by an expression's last instruction, since
//! the expression may also read it.

use super::emitter::{Emitter, Jump, Place};
use super::syntax::{Comparison, Expression, ExpressionId};
use super::{Result, with_stack};
use crate::Value;
use crate::bytecode::{ALL, Opcode};
use crate::strings::Name;
use crate::value::tag;

/// A constructor stores its list this many values at a time.
const LIST_BATCH: u8 = 50;
/// Longer chains of `..` are joined in parts.
const CONCAT_BATCH: u8 = 32;

/// An indexing whose table and key are ready.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    get: Opcode,
    set: Opcode,
    table: u8,
    key: u8,
    constant: i32,
}

impl<'a> Emitter<'a> {
    pub fn expression(&self, id: ExpressionId) -> &'a Expression {
        &self.tree.expressions[id].expression
    }

    fn as_constant(&self, id: ExpressionId) -> Option<Value> {
        if let Expression::Constant(value) = self.expression(id) { Some(*value) } else { None }
    }

    pub fn as_place(&mut self, id: ExpressionId) -> Result<Option<Place>> {
        if let Expression::Variable(variable) = self.expression(id) {
            self.place(*variable).map(Some)
        } else {
            Ok(None)
        }
    }

    pub fn is_list(&self, id: ExpressionId) -> bool {
        matches!(self.expression(id), Expression::Call { .. } | Expression::Varargs)
    }

    /// Into a new register.
    pub fn push(&mut self, id: ExpressionId) -> Result<u8> {
        let register = self.reserve(1)?;
        self.evaluate(id, register).map(|()| register)
    }

    /// A variable's own register, or a new one.
    pub fn operand(&mut self, id: ExpressionId) -> Result<u8> {
        if let Some(Place::Register(register)) = self.as_place(id)? { Ok(register) } else { self.push(id) }
    }

    /// Pushes exactly `wanted` values, or with `None` as many as there are. Returns their count.
    pub fn push_list(&mut self, list: &[ExpressionId], wanted: Option<usize>) -> Result<u8> {
        let first = self.draft.free;
        for (position, &id) in list.iter().enumerate() {
            if position + 1 == list.len() && self.is_list(id) {
                let Some(wanted) = wanted else { return self.push_many(id, ALL).map(|()| ALL) };
                let count = wanted.saturating_sub(position);
                self.push_many(id, count.min(ALL.into()) as u8)?;
                self.reserve(count)?;
            } else {
                self.push(id)?;
            }
        }
        let wanted = wanted.unwrap_or(list.len());
        while usize::from(self.draft.free - first) < wanted {
            let register = self.reserve(1)?;
            self.load(Value::NIL, register);
        }
        self.draft.free = first + wanted as u8;
        Ok(wanted as u8)
    }

    /// Leaves the values of a call or `...` from the first free register up, without reserving them.
    pub fn push_many(&mut self, id: ExpressionId, count: u8) -> Result<()> {
        let (first, line) = (self.draft.free, self.tree.expressions[id].line);
        if let Expression::Call { callee, method, arguments } = self.expression(id) {
            if let Some(name) = method {
                let (object, name) = (self.operand(*callee)?, self.constant(*name));
                (self.draft.free, self.line) = (first, line);
                self.reserve(2)?;
                self.emit(Opcode::Method, first, object, 0, name);
            } else {
                self.push(*callee)?;
            }
            let given =
                with_stack(|| self.push_list(arguments, None))?.saturating_add(method.is_some().into());
            self.line = line;
            self.emit(Opcode::Call, first, given, count, 0);
        } else {
            self.emit(Opcode::Varargs, first, 0, count, 0);
        }
        self.draft.free = first;
        Ok(())
    }

    pub fn load(&mut self, value: Value, to: u8) {
        let (opcode, operand) = match value.tag() {
            tag::SIMPLE => (Opcode::LoadSimple, value.payload() as i32),
            tag::INTEGER => (Opcode::LoadInteger, value.payload() as i32),
            _ => (Opcode::LoadConstant, self.constant(value)),
        };
        self.emit(opcode, to, 0, 0, operand);
    }

    pub fn evaluate(&mut self, id: ExpressionId, to: u8) -> Result<()> {
        let free = self.draft.free;
        // The newest operand register may hold the expression's own operands meanwhile.
        if to >= self.draft.floor && to + 1 == free {
            self.draft.free = to;
        }
        self.line = self.tree.expressions[id].line;
        with_stack(|| self.evaluate_above(id, to))?;
        self.draft.free = free;
        Ok(())
    }

    fn evaluate_above(&mut self, id: ExpressionId, to: u8) -> Result<()> {
        let (line, first) = (self.line, self.draft.free);
        let (opcode, b, c, d) = match *self.expression(id) {
            Expression::Constant(value) => {
                self.load(value, to);
                return Ok(());
            }
            Expression::Variable(variable) => match self.place(variable)? {
                Place::Register(register) => (Opcode::Move, register, 0, 0),
                Place::Cell(register) => (Opcode::GetCell, register, 0, 0),
                Place::Upvalue(index) => (Opcode::GetUpvalue, index, 0, 0),
                Place::UpvalueCell(index) => (Opcode::GetUpvalueCell, index, 0, 0),
            },
            Expression::Parenthesised(inner) => return with_stack(|| self.evaluate_above(inner, to)),
            Expression::Call { .. } | Expression::Varargs => {
                self.push_many(id, 1)?;
                (Opcode::Move, self.reserve(1)?, 0, 0)
            }
            Expression::Index(table, key) => {
                let slot = self.slot(table, key, false)?;
                (slot.get, slot.table, slot.key, slot.constant)
            }
            Expression::Function(ref function) => {
                let child = self.function(function)?;
                self.draft.prototype.children.push(child);
                (Opcode::Closure, 0, 0, self.draft.prototype.children.len() as i32 - 1)
            }
            Expression::Table(ref fields) => (Opcode::Move, self.table(fields)?, 0, 0),
            Expression::Binary(Name::Concat, ..) => (Opcode::Concat, first, self.push_joined(id)?, 0),
            Expression::Binary(operator, left, right) => self.binary(operator, left, right)?,
            Expression::Unary(Name::Negate, operand) => (Opcode::Negate, self.operand(operand)?, 0, 0),
            Expression::Unary(Name::BitNot, operand) => (Opcode::BitNot, self.operand(operand)?, 0, 0),
            Expression::Unary(_, operand) => (Opcode::Length, self.operand(operand)?, 0, 0),
            Expression::Not(operand) => (Opcode::Not, self.operand(operand)?, 0, 0),
            Expression::Compare(..) => {
                let when_true = self.branch(id, true)?;
                self.load(Value::FALSE, to);
                let done = self.jump();
                self.land(when_true);
                self.load(Value::TRUE, to);
                self.land([done]);
                return Ok(());
            }
            Expression::And(left, right) | Expression::Or(left, right) => {
                let stops_on = matches!(self.expression(id), Expression::Or(..));
                let register = self.push(left)?;
                let done = self.emit(Opcode::Test, register, 0, stops_on.into(), 0);
                self.evaluate(right, register)?;
                self.land([done]);
                (Opcode::Move, register, 0, 0)
            }
        };
        self.line = line;
        if opcode != Opcode::Move || b != to {
            self.emit(opcode, to, b, c, d);
        }
        Ok(())
    }

    fn push_joined(&mut self, mut id: ExpressionId) -> Result<u8> {
        let mut count = 1;
        while let (&Expression::Binary(Name::Concat, left, right), true) =
            (self.expression(id), count < CONCAT_BATCH)
        {
            self.push(left)?;
            (id, count) = (right, count + 1);
        }
        self.push(id).map(|_| count)
    }

    fn binary(
        &mut self,
        operator: Name,
        left: ExpressionId,
        right: ExpressionId,
    ) -> Result<(Opcode, u8, u8, i32)> {
        for (variable, number, is_flipped) in [(left, right, false), (right, left, true)] {
            let Some(number) = self.as_constant(number) else { continue };
            let opcode = match (operator, number.tag(), is_flipped) {
                (Name::Add, tag::INTEGER, _) => Opcode::AddInteger,
                (Name::Mul, tag::INTEGER, _) => Opcode::MulInteger,
                (Name::Sub, tag::INTEGER, false) => Opcode::SubInteger,
                (Name::Mod, tag::INTEGER, false) => Opcode::ModInteger,
                (Name::Add, tag::FLOAT, _) => Opcode::AddFloat,
                (Name::Mul, tag::FLOAT, _) => Opcode::MulFloat,
                _ => continue,
            };
            return Ok((opcode, self.operand(variable)?, is_flipped.into(), number.payload() as i32));
        }
        let opcode = match operator {
            Name::Add => Opcode::Add,
            Name::Sub => Opcode::Sub,
            Name::Mul => Opcode::Mul,
            Name::Div => Opcode::Div,
            Name::Mod => Opcode::Mod,
            Name::Pow => Opcode::Pow,
            Name::FloorDiv => Opcode::FloorDiv,
            Name::BitAnd => Opcode::BitAnd,
            Name::BitOr => Opcode::BitOr,
            Name::BitXor => Opcode::BitXor,
            Name::ShiftLeft => Opcode::ShiftLeft,
            _ => Opcode::ShiftRight,
        };
        Ok((opcode, self.operand(left)?, self.operand(right)?, 0))
    }

    /// With `copies`, later stores to variables do not change which slot is meant.
    pub fn slot(&mut self, table: ExpressionId, key: ExpressionId, copies: bool) -> Result<Slot> {
        let (is_upvalue, table) = match self.as_place(table)? {
            Some(Place::Upvalue(index)) => (true, index),
            _ => (false, if copies { self.push(table)? } else { self.operand(table)? }),
        };
        self.slot_in(table, is_upvalue, key, copies)
    }

    fn slot_in(&mut self, table: u8, is_upvalue: bool, key: ExpressionId, copies: bool) -> Result<Slot> {
        use Opcode::*;
        if let Some(constant) = self.as_constant(key) {
            let (get, set) =
                if is_upvalue { (GetUpvalueField, SetUpvalueField) } else { (GetField, SetField) };
            return Ok(Slot { get, set, table, key: 0, constant: self.constant(constant) });
        }
        let (get, set) = if is_upvalue { (GetUpvalueIndex, SetUpvalueIndex) } else { (GetIndex, SetIndex) };
        Ok(Slot {
            get,
            set,
            table,
            key: if copies { self.push(key)? } else { self.operand(key)? },
            constant: 0,
        })
    }

    pub fn store_in_slot(&mut self, slot: Slot, value: u8) {
        self.emit(slot.set, value, slot.table, slot.key, slot.constant);
    }

    fn table(&mut self, fields: &[(Option<ExpressionId>, ExpressionId)]) -> Result<u8> {
        let table = self.reserve(1)?;
        let keyed = fields.iter().filter(|(key, _)| key.is_some()).count();
        let [items, keyed] = [fields.len() - keyed, keyed].map(|count| count.min(u8::MAX.into()) as u8);
        self.emit(Opcode::NewTable, table, items, keyed, 0);
        let (mut stored, mut pending) = (0, 0);
        for (position, &(key, value)) in fields.iter().enumerate() {
            let is_last = position + 1 == fields.len();
            if let Some(key) = key {
                let (slot, value) = (self.slot_in(table, false, key, false)?, self.operand(value)?);
                self.store_in_slot(slot, value);
                self.draft.free = table + 1 + pending;
            } else if is_last && self.is_list(value) {
                pending = self.push_many(value, ALL).map(|()| ALL)?;
            } else {
                pending += self.push(value).map(|_| 1)?;
            }
            if pending >= LIST_BATCH || (is_last && pending > 0) {
                self.emit(Opcode::SetList, table, pending, 0, stored);
                (stored, pending, self.draft.free) = (stored + i32::from(pending), 0, table + 1);
            }
        }
        Ok(table)
    }

    /// Returns the jumps taken when the expression's truth is `outcome`; otherwise it falls through.
    pub fn branch(&mut self, id: ExpressionId, outcome: bool) -> Result<Vec<Jump>> {
        let (free, line) = (self.draft.free, self.tree.expressions[id].line);
        self.line = line;
        let jumps = with_stack(|| match *self.expression(id) {
            Expression::Constant(value) => {
                Ok(Vec::from_iter((value.is_truthy() == outcome).then(|| self.jump())))
            }
            Expression::Not(operand) => self.branch(operand, !outcome),
            Expression::And(left, right) | Expression::Or(left, right) => {
                let stops_on = matches!(self.expression(id), Expression::Or(..));
                let (mut early, late) = (self.branch(left, stops_on)?, self.branch(right, outcome)?);
                if stops_on != outcome {
                    self.land(early.drain(..));
                }
                early.extend(late);
                Ok(early)
            }
            Expression::Compare(comparison, left, right) => {
                let (opcode, a, b) = self.comparison(comparison, left, right)?;
                self.line = line;
                Ok(vec![self.emit(opcode, a, b, (outcome != (comparison == Comparison::NotEqual)).into(), 0)])
            }
            _ => {
                let register = self.operand(id)?;
                Ok(vec![self.emit(Opcode::Test, register, 0, outcome.into(), 0)])
            }
        });
        self.draft.free = free;
        jumps
    }

    fn comparison(
        &mut self,
        comparison: Comparison,
        left: ExpressionId,
        right: ExpressionId,
    ) -> Result<(Opcode, u8, u8)> {
        use Comparison::*;
        if let Some(Ok(constant)) = self.as_constant(right).map(|value| u8::try_from(self.constant(value))) {
            let opcode = match comparison {
                Equal | NotEqual => Opcode::EqualConstant,
                Less => Opcode::LessConstant,
                LessEqual => Opcode::LessEqualConstant,
                Greater => Opcode::GreaterConstant,
                GreaterEqual => Opcode::GreaterEqualConstant,
            };
            return Ok((opcode, self.operand(left)?, constant));
        }
        let (left, right) = (self.operand(left)?, self.operand(right)?);
        Ok(match comparison {
            Equal | NotEqual => (Opcode::Equal, left, right),
            Less => (Opcode::Less, left, right),
            LessEqual => (Opcode::LessEqual, left, right),
            Greater => (Opcode::Less, right, left),
            GreaterEqual => (Opcode::LessEqual, right, left),
        })
    }
}
