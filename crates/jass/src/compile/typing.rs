//! Which values fit where.

use super::{Compiler, Span};
use crate::bytecode::Opcode;
use crate::{HandleType, Type};

/// The type of an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Found {
    Is(Type),
    Null,
    /// Follows an error, and fits anywhere so that the error is reported once.
    Unknown,
}

pub(super) const INTEGER: Found = Found::Is(Type::Integer);
pub(super) const REAL: Found = Found::Is(Type::Real);
pub(super) const BOOLEAN: Found = Found::Is(Type::Boolean);
pub(super) const STRING: Found = Found::Is(Type::String);

impl Found {
    /// The type of a variable. It is `nothing` only if its declaration named an unknown type.
    pub fn of_variable(ty: Type) -> Self {
        if ty == Type::Nothing { Self::Unknown } else { Self::Is(ty) }
    }
}

impl Compiler<'_> {
    pub(super) fn describe(&self, found: Found) -> &str {
        match found {
            Found::Is(ty) => self.tables.type_name(ty),
            Found::Null => "null",
            Found::Unknown => "a value",
        }
    }

    pub(super) fn mismatch(&self, found: Found, wanted: Type) -> String {
        format!("expected {}, found {}", self.tables.type_name(wanted), self.describe(found))
    }

    fn extends(&self, mut ty: HandleType, ancestor: HandleType) -> bool {
        // A parent is declared first, so it has the lower number.
        while ty > ancestor {
            ty = self.parents[ty.0 as usize];
        }
        ty == ancestor
    }

    /// Whether a value can be used as it is.
    pub(super) fn fits(&self, found: Found, wanted: Type) -> bool {
        match (found, wanted) {
            (Found::Unknown, _) | (_, Type::Nothing) => true,
            (Found::Null, _) => matches!(wanted, Type::String | Type::Code | Type::Handle(_)),
            (Found::Is(Type::Handle(ty)), Type::Handle(ancestor)) => self.extends(ty, ancestor),
            (Found::Is(ty), _) => ty == wanted,
        }
    }

    /// Compiles an expression, and converts it to the type wanted.
    pub(super) fn expression_of(&mut self, wanted: Type) -> super::Parsed {
        let start = self.tokens.span().start;
        let found = self.expression()?;
        self.convert(found, wanted, self.tokens.span_from(start));
        Ok(())
    }

    pub(super) fn convert(&mut self, found: Found, wanted: Type, span: Span) {
        if self.fits(found, wanted) {
        } else if (found, wanted) == (INTEGER, Type::Real) {
            self.body.emit(Opcode::ToReal);
        } else if found == Found::Null {
            self.strict_error(span, self.mismatch(found, wanted));
        } else {
            self.error(span, self.mismatch(found, wanted));
        }
    }

    /// Checks a returned value, whose bits are handed back unconverted. Old patches checked only a
    /// function's last `return`, so the result is an error to report if this one proves to be the last.
    pub(super) fn check_return(&mut self, found: Found, wanted: Type, span: &Span) -> Option<String> {
        if self.fits(found, wanted) {
            return None;
        }
        let message = self.mismatch(found, wanted);
        if self.strict || found == Found::Is(Type::Nothing) {
            self.error(span.clone(), message);
            return None;
        }
        let Found::Is(ty) = found else { return None };
        if matches!((ty, wanted), (Type::Handle(_), Type::Handle(_))) {
            return None;
        }
        let is_zero =
            self.body.code.last().is_some_and(|last| (last.opcode, last.operand) == (Opcode::Constant, 0));
        if !is_zero {
            let casts = &mut self.tables.casts;
            casts.strings |= [ty, wanted].contains(&Type::String);
            casts.reals |= [ty, wanted].contains(&Type::Real);
            casts.handles |= [ty, wanted].iter().any(|ty| matches!(ty, Type::Handle(_)));
        }
        ((ty, wanted) != (Type::Integer, Type::Real)).then_some(message)
    }
}
