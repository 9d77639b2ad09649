//! Types, globals, natives and function headers.

use super::lexer::Token;
use super::names::{Callable, GlobalName, Target};
use super::{Compiler, Parsed, Reported, Span};
use crate::bytecode::{Instruction, Opcode};
use crate::limits::MAX_VARIABLES;
use crate::program::{Function, Global, Storage};
use crate::{FunctionId, FunctionInfo, GlobalId, HandleType, NativeId, NativeInfo, Type, Word};

/// More than this crashes the game.
const STRICT_MAX_PARAMETERS: usize = 31;

struct Signature {
    name: Span,
    parameters: Vec<Type>,
    returns: Type,
}

impl Compiler<'_> {
    pub(super) fn declarations(&mut self) {
        self.tokens.skip_blank_lines();
        while !self.at_end() {
            let start = self.tokens.span().start;
            self.body.begin(self.tokens.line, self.tokens.take(Token::Constant));
            self.in_globals = self.tokens.current == Token::Globals;
            let parsed = match self.tokens.current {
                Token::Function => self.function(),
                Token::Native => self.native(),
                Token::Type if !self.body.constant => self.type_declaration(),
                Token::Globals if !self.body.constant => self.globals_block(),
                _ => Err(self.unexpected("`function`, `globals`, `native` or `type`")),
            };
            if parsed.is_ok() {
                self.finish_line(parsed);
                continue;
            }
            // One error for the whole declaration, rather than one for each of its lines.
            while !self.at_end() && (self.tokens.span().start == start || !self.at_declaration()) {
                self.finish_line(Err(Reported));
            }
        }
    }

    pub(super) fn at_declaration(&self) -> bool {
        use Token::*;
        matches!(self.tokens.current, Function | Native | Type | Globals | Constant)
    }

    /// An unknown type is reported, and read as `nothing`.
    pub(super) fn type_reference(&mut self) -> Parsed<Type> {
        let name = self.expect(Token::Name, "a type")?;
        Ok(self.types.get(self.text(&name), self.source.origin).unwrap_or_else(|| {
            self.error(name.clone(), format!("unknown type {}", self.quote(&name)));
            Type::Nothing
        }))
    }

    pub(super) fn already_declared(&mut self, name: &Span) {
        self.error(name.clone(), format!("{} is already declared", self.quote(name)));
    }

    fn type_declaration(&mut self) -> Parsed {
        self.tokens.advance();
        let name = self.expect(Token::Name, "a name for the type")?;
        self.expect(Token::Extends, "`extends`")?;
        let parent_span = self.tokens.span();
        let parent = match self.type_reference()? {
            Type::Handle(parent) => parent,
            Type::Nothing => HandleType(0),
            _ => return Err(self.error(parent_span, "only handle types can be extended")),
        };
        // A type that both sides declare is one type, or no handle could pass between them.
        let ty = self.types.get(self.text(&name), self.source.origin).unwrap_or_else(|| {
            self.tables.handle_types.push(self.owned_text(&name));
            self.parents.push(parent);
            Type::Handle(HandleType(self.parents.len() as u32 - 1))
        });
        if self.types.define(self.text(&name), self.source.origin, ty).is_some() {
            self.already_declared(&name);
        }
        Ok(())
    }

    fn globals_block(&mut self) -> Parsed {
        let opening = self.tokens.advance();
        self.finish_line(Ok(()));
        while !self.at_end() && !matches!(self.tokens.current, Token::EndGlobals | Token::Function) {
            let parsed = self.global();
            self.finish_line(parsed);
        }
        if !self.body.code.is_empty() {
            let id = self.add_function("<globals>".into(), Vec::new(), Type::Nothing);
            self.tables.initialisers.push(id);
            self.body.finish(&mut self.tables.functions[id.0 as usize]);
        }
        match self.tokens.take(Token::EndGlobals) {
            true => Ok(()),
            false => Err(self.error(opening, "this `globals` has no `endglobals`")),
        }
    }

    /// `TYPE NAME` or `TYPE array NAME`.
    pub(super) fn variable_header(&mut self) -> Parsed<(Type, bool, Span)> {
        let ty = self.type_reference()?;
        let is_array = self.tokens.take(Token::Array);
        let name = self.expect(Token::Name, "a name for the variable")?;
        if is_array && ty == Type::Code {
            self.error(name.clone(), "an array cannot hold code");
        }
        if is_array && self.tokens.current == Token::Assign {
            self.error(self.tokens.span(), "an array cannot be given a value");
        }
        Ok((ty, is_array, name))
    }

    fn global(&mut self) -> Parsed {
        let line = self.tokens.line;
        let constant = self.tokens.take(Token::Constant);
        let (ty, is_array, name) = self.variable_header()?;
        let id = GlobalId(self.tables.globals.len() as u32);
        let origin = self.source.origin;
        let storage = if is_array { Storage::Array } else { Storage::Unset };
        self.tables.globals.push(Global { name: self.owned_text(&name), ty, storage, origin });
        if self.globals.define(self.text(&name), origin, GlobalName { id, constant }).is_some() {
            self.already_declared(&name);
        }
        if !self.tokens.take(Token::Assign) {
            if constant {
                self.strict_error(name, "a constant needs a value");
            }
            return Ok(());
        }

        let start = self.body.code.len();
        self.body.mark_line(line);
        self.expression_of(ty)?;
        self.tables.globals[id.0 as usize].storage = match literal_value(&self.body.code[start + 1..]) {
            _ if is_array => Storage::Array,
            Some(value) => {
                self.body.code.truncate(start);
                if constant { Storage::Constant(value) } else { Storage::Variable(value) }
            }
            None => {
                self.body.emit_with(Opcode::SetGlobal, id.0);
                Storage::Variable(0)
            }
        };
        Ok(())
    }

    /// Reads from `function` or `native` to the return type, and declares the parameters as locals.
    fn signature(&mut self) -> Parsed<Signature> {
        self.tokens.advance();
        let name = self.expect(Token::Name, "a name for the function")?;
        self.expect(Token::Takes, "`takes`")?;
        let mut parameters = Vec::new();
        let mut more = !self.tokens.take(Token::Nothing);
        while more {
            let ty = self.type_reference()?;
            let parameter = self.expect(Token::Name, "a name for the parameter")?;
            self.check_room_for_variable(&parameter)?;
            let local = self.body.add_scalar(ty, true);
            if self.body.names.insert(self.text(&parameter), local).is_some() {
                self.strict_error(
                    parameter.clone(),
                    format!("{} is already declared", self.quote(&parameter)),
                );
            }
            parameters.push(ty);
            more = self.tokens.take(Token::Comma);
        }
        if parameters.len() > STRICT_MAX_PARAMETERS {
            self.strict_error(
                name.clone(),
                format!("a function takes at most {STRICT_MAX_PARAMETERS} parameters"),
            );
        }
        self.expect(Token::Returns, "`returns`")?;
        let returns = if self.tokens.take(Token::Nothing) { Type::Nothing } else { self.type_reference()? };
        Ok(Signature { name, parameters, returns })
    }

    pub(super) fn check_room_for_variable(&mut self, name: &Span) -> Parsed {
        if self.body.variable_count() < MAX_VARIABLES {
            return Ok(());
        }
        Err(self.error(
            name.clone(),
            format!("the function has more than the limit of {MAX_VARIABLES} variables"),
        ))
    }

    fn native(&mut self) -> Parsed {
        let Signature { name, parameters, returns } = self.signature()?;
        let info = NativeInfo { name: self.owned_text(&name), parameters, returns };
        let target = match self.callables.get(self.text(&name), self.source.origin).map(|known| known.target)
        {
            Some(Target::Native(id)) if self.tables.natives[id.0 as usize] == info => Target::Native(id),
            _ => {
                self.tables.natives.push(info);
                Target::Native(NativeId(self.tables.natives.len() as u32 - 1))
            }
        };
        self.define_callable(&name, target);
        Ok(())
    }

    fn define_callable(&mut self, name: &Span, target: Target) {
        let callable = Callable { target, constant: self.body.constant };
        let earlier = self.callables.define(self.text(name), self.source.origin, callable);
        // Libraries pasted into a map often declare the same native.
        if earlier.is_some_and(|earlier| self.strict || earlier.target != target) {
            self.already_declared(name);
        }
    }

    fn add_function(&mut self, name: String, parameters: Vec<Type>, returns: Type) -> FunctionId {
        self.tables.functions.push(Function {
            info: FunctionInfo { name, parameters, returns, origin: self.source.origin },
            file: self.tables.files.len() as u32 - 1,
            line: self.body.first_line,
            locals: Vec::new(),
            arrays: Vec::new(),
            guarded: Vec::new(),
            code: Vec::new(),
        });
        FunctionId(self.tables.functions.len() as u32 - 1)
    }

    fn function(&mut self) -> Parsed {
        let Signature { name, parameters, returns } = self.signature()?;
        let id = self.add_function(self.owned_text(&name), parameters, returns);
        self.define_callable(&name, Target::Function(id));
        self.finish_line(Ok(()));
        let closed = self.function_body(name, returns);
        self.body.finish(&mut self.tables.functions[id.0 as usize]);
        closed
    }
}

/// The value of code that is only a literal, perhaps negated or converted.
fn literal_value(code: &[Instruction]) -> Option<Word> {
    let (first, rest) = code.split_first()?;
    let value = match first.opcode {
        Opcode::Constant => first.operand,
        Opcode::Literal => first.operand + 1,
        _ => return None,
    };
    rest.iter().try_fold(value, |value, instruction| match instruction.opcode {
        Opcode::Negate => Some(value.wrapping_neg()),
        Opcode::NegateReal => Some((-f32::from_bits(value)).to_bits()),
        Opcode::ToReal => Some((value as i32 as f32).to_bits()),
        _ => None,
    })
}
