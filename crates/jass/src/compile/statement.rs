//! A function's locals and statements. Open blocks are a list, so nesting uses no native stack.

use super::body::{Assigned, Local};
use super::lexer::Token;
use super::operand::Place;
use super::typing::Found;
use super::{Compiler, Parsed, Span};
use crate::Type;
use crate::bytecode::Opcode;
use crate::limits::MAX_NESTING;

enum Kind {
    /// `otherwise` is where a false condition leads; there is none after `else`.
    If {
        otherwise: Option<u32>,
        end: Option<u32>,
    },
    Loop {
        start: u32,
        end: u32,
    },
}

struct Block {
    kind: Kind,
    keyword: Span,
    on_entry: Assigned,
    on_exit: Assigned,
    /// Where the code of a `debug` block starts, to be discarded when it closes.
    discard_from: Option<usize>,
}

struct Context {
    returns: Type,
    blocks: Vec<Block>,
    last_return_error: Option<(Span, String)>,
}

impl Compiler<'_> {
    pub(super) fn function_body(&mut self, name: Span, returns: Type) -> Parsed {
        while self.tokens.current == Token::Local && !self.has_given_up() {
            let parsed = self.local();
            self.finish_line(parsed);
        }
        let mut context = Context { returns, blocks: Vec::new(), last_return_error: None };
        while self.tokens.current != Token::EndFunction && !self.at_end() && !self.at_declaration() {
            let parsed = self.statement(&mut context);
            self.finish_line(parsed);
        }
        if let Some(block) = context.blocks.pop() {
            let keyword = self.owned_text(&block.keyword);
            self.error(block.keyword, format!("this `{keyword}` has no `end{keyword}`"));
        }
        if let Some((span, message)) = context.last_return_error {
            self.error(span, message);
        }
        if !self.tokens.take(Token::EndFunction) {
            return Err(self.error(name.clone(), format!("{} has no `endfunction`", self.quote(&name))));
        }
        if self.strict && returns != Type::Nothing && self.body.assigned.is_reachable() {
            self.error(name.clone(), format!("{} can end without returning a value", self.quote(&name)));
        }
        Ok(())
    }

    fn local(&mut self) -> Parsed {
        self.body.mark_line(self.tokens.line);
        self.tokens.advance();
        let (ty, is_array, name) = self.variable_header()?;
        self.check_room_for_variable(&name)?;
        let local = if is_array { self.body.add_array(ty) } else { self.body.add_scalar(ty, false) };
        if self.body.names.insert(self.text(&name), local).is_some() {
            self.strict_error(name.clone(), format!("{} is already declared", self.quote(&name)));
        }
        self.body.emit(Opcode::Declare);
        if self.tokens.take(Token::Assign) {
            self.expression_of(ty)?;
            if let Local::Scalar(slot, _) = local {
                self.body.initialise(slot);
            }
        }
        Ok(())
    }

    /// A `debug` statement is checked, then dropped, as in the released game.
    fn statement(&mut self, context: &mut Context) -> Parsed {
        if !self.tokens.take(Token::Debug) {
            return self.plain_statement(context);
        }
        let (start, assigned, depth) = (self.body.code.len(), self.body.assigned, context.blocks.len());
        let continues_block =
            [Token::ElseIf, Token::Else, Token::EndIf, Token::EndLoop].contains(&self.tokens.current);
        let parsed = self.plain_statement(context);
        if let Some(opened) = context.blocks.get_mut(depth) {
            opened.discard_from = Some(start);
        } else if !continues_block {
            self.body.code.truncate(start);
            self.body.assigned = assigned;
        }
        parsed
    }

    fn plain_statement(&mut self, context: &mut Context) -> Parsed {
        use Token::*;
        let (token, line) = (self.tokens.current, self.tokens.line);
        if matches!(token, Set | Call | If | ExitWhen | Return | Loop | EndLoop) {
            self.body.mark_line(line);
        }
        match token {
            Set => self.assignment(),
            Call => self.call_statement(),
            Return => self.return_statement(context),
            If => self.open_if(context),
            ElseIf | Else => self.next_branch(context),
            Loop => self.open_loop(context),
            ExitWhen => self.exit_when(context),
            EndIf | EndLoop => self.close_block(context),
            Local => {
                self.error(self.tokens.span(), "locals must be declared before the first statement");
                self.local()
            }
            _ => Err(self.unexpected("a statement")),
        }
    }

    fn assignment(&mut self) -> Parsed {
        self.tokens.advance();
        let name = self.expect(Token::Name, "a variable")?;
        let (place, ty) = self.place(&name)?;
        self.expect(Token::Assign, "`=`")?;
        self.body.pending = 1;
        self.expression_of(ty)?;
        match place {
            Place::Local(slot) => self.body.write(slot),
            Place::LocalElement(array) => self.body.emit_with(Opcode::SetLocalElement, array),
            Place::Global(global) if global.constant => {
                self.error(name.clone(), format!("{} is a constant", self.quote(&name)));
            }
            Place::Global(global) => self.body.emit_with(Opcode::SetGlobal, global.id.0),
            Place::Element(global) => self.body.emit_with(Opcode::SetElement, global.0),
            Place::Unknown => {}
        }
        if self.body.constant && matches!(place, Place::Global(_) | Place::Element(_)) {
            self.strict_error(name, "a constant function cannot set a global");
        }
        Ok(())
    }

    fn call_statement(&mut self) -> Parsed {
        self.tokens.advance();
        let name = self.expect(Token::Name, "a function")?;
        if self.call(&name)? != Found::Is(Type::Nothing) {
            self.body.emit(Opcode::Drop);
        }
        Ok(())
    }

    fn return_statement(&mut self, context: &mut Context) -> Parsed {
        let keyword = self.tokens.advance();
        context.last_return_error = None;
        if self.tokens.at_line_end() {
            if context.returns != Type::Nothing {
                self.error(keyword, self.mismatch(Found::Is(Type::Nothing), context.returns));
            }
            self.body.emit(Opcode::ReturnNothing);
        } else {
            let start = self.tokens.span().start;
            let found = self.expression();
            let span = self.tokens.span_from(start);
            self.body.assigned = Assigned::UNREACHABLE;
            let found = found?;
            if context.returns == Type::Nothing {
                return Err(self.error(span, "this function returns nothing"));
            }
            context.last_return_error =
                self.check_return(found, context.returns, &span).map(|error| (span, error));
            self.body.emit(Opcode::Return);
        }
        self.body.assigned = Assigned::UNREACHABLE;
        Ok(())
    }

    fn open_block(&mut self, context: &mut Context, kind: Kind) {
        let keyword = self.tokens.advance();
        if context.blocks.len() == MAX_NESTING {
            self.error(keyword.clone(), format!("blocks are nested deeper than the limit of {MAX_NESTING}"));
        }
        let (on_entry, on_exit) = (self.body.assigned, Assigned::UNREACHABLE);
        context.blocks.push(Block { kind, keyword, on_entry, on_exit, discard_from: None });
    }

    fn open_if(&mut self, context: &mut Context) -> Parsed {
        let otherwise = self.body.new_label();
        self.open_block(context, Kind::If { otherwise: Some(otherwise), end: None });
        self.branch_condition(otherwise)
    }

    fn branch_condition(&mut self, otherwise: u32) -> Parsed {
        self.expression_of(Type::Boolean)?;
        self.body.emit_with(Opcode::JumpUnless, otherwise);
        self.expect(Token::Then, "`then`").map(drop)
    }

    fn next_branch(&mut self, context: &mut Context) -> Parsed {
        let (has_condition, line) = (self.tokens.current == Token::ElseIf, self.tokens.line);
        let keyword = self.tokens.advance();
        let Some(Block { kind: Kind::If { otherwise, end }, on_entry, on_exit, .. }) =
            context.blocks.last_mut()
        else {
            return Err(self.error(keyword.clone(), format!("this {} has no `if`", self.quote(&keyword))));
        };
        let Some(here) = otherwise.take() else {
            return Err(self.error(keyword.clone(), format!("this {} follows `else`", self.quote(&keyword))));
        };
        let end = *end.get_or_insert_with(|| self.body.new_label());
        self.body.emit_with(Opcode::Jump, end);
        self.body.emit_with(Opcode::Label, here);
        *on_exit = on_exit.join(self.body.assigned);
        self.body.assigned = *on_entry;
        if !has_condition {
            return Ok(());
        }
        self.body.mark_line(line);
        let next = *otherwise.insert(self.body.new_label());
        self.branch_condition(next)
    }

    fn open_loop(&mut self, context: &mut Context) -> Parsed {
        let (start, end) = (self.body.new_label(), self.body.new_label());
        self.open_block(context, Kind::Loop { start, end });
        self.body.emit_with(Opcode::Label, start);
        Ok(())
    }

    fn exit_when(&mut self, context: &mut Context) -> Parsed {
        let keyword = self.tokens.advance();
        for block in context.blocks.iter_mut().rev() {
            if let Kind::Loop { end, .. } = block.kind {
                block.on_exit = block.on_exit.join(self.body.assigned);
                self.expression_of(Type::Boolean)?;
                self.body.emit_with(Opcode::JumpIf, end);
                return Ok(());
            }
        }
        Err(self.error(keyword, "this `exitwhen` has no `loop`"))
    }

    fn close_block(&mut self, context: &mut Context) -> Parsed {
        let is_loop = self.tokens.current == Token::EndLoop;
        let Some(block) = context.blocks.pop() else {
            let message = if is_loop { "this `endloop` has no `loop`" } else { "this `endif` has no `if`" };
            return Err(self.error(self.tokens.span(), message));
        };
        match block.kind {
            Kind::If { .. } if is_loop => return Err(self.unexpected("`endif`")),
            Kind::Loop { .. } if !is_loop => return Err(self.unexpected("`endloop`")),
            Kind::If { otherwise, end } => {
                for label in otherwise.into_iter().chain(end) {
                    self.body.emit_with(Opcode::Label, label);
                }
                let skipped = if otherwise.is_some() { block.on_entry } else { Assigned::UNREACHABLE };
                self.body.assigned = self.body.assigned.join(block.on_exit).join(skipped);
            }
            Kind::Loop { start, end } => {
                self.body.emit_with(Opcode::Jump, start);
                self.body.emit_with(Opcode::Label, end);
                self.body.assigned = block.on_exit;
            }
        }
        self.tokens.advance();
        if let Some(start) = block.discard_from {
            self.body.code.truncate(start);
            self.body.assigned = block.on_entry;
        }
        Ok(())
    }
}
