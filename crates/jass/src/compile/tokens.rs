//! The cursor over a source's tokens.

use logos::{Lexer, Logos};

use super::lexer::Token;
use super::{Compiler, Parsed, Reported, Span};
use crate::diagnostics::line_breaks;

pub(super) struct Tokens<'a> {
    lexer: Lexer<'a, Token>,
    pub current: Token,
    /// The line on which the current token starts.
    pub line: u32,
    previous_end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut tokens = Self { lexer: Token::lexer(text), current: Token::End, line: 1, previous_end: 0 };
        tokens.advance();
        tokens
    }

    pub fn span(&self) -> Span {
        self.lexer.span()
    }

    /// From `start` to the end of the last token taken.
    pub fn span_from(&self, start: usize) -> Span {
        start..self.previous_end.max(start)
    }

    /// Takes the current token and returns its span.
    pub fn advance(&mut self) -> Span {
        let span = self.span();
        match self.current {
            Token::LineEnd => self.line += 1,
            Token::String | Token::Rawcode => self.line += line_breaks(self.lexer.slice()),
            _ => {}
        }
        self.previous_end = span.end;
        self.current = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Invalid));
        span
    }

    pub fn take(&mut self, token: Token) -> bool {
        let found = self.current == token;
        if found {
            self.advance();
        }
        found
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.current, Token::LineEnd | Token::End)
    }

    pub fn skip_blank_lines(&mut self) {
        while self.take(Token::LineEnd) {}
    }
}

impl Compiler<'_> {
    #[cold]
    pub(super) fn unexpected(&mut self, wanted: &str) -> Reported {
        let span = self.tokens.span();
        let found = match (self.tokens.current, self.text(&span)) {
            (Token::Invalid, [b'"' | b'\'', ..]) => return self.error(span, "this quote is never closed"),
            (Token::LineEnd, _) => "the end of the line".into(),
            (Token::End, _) => "the end of the file".into(),
            _ => self.quote(&span),
        };
        self.error(span, format!("expected {wanted}, found {found}"))
    }

    pub(super) fn expect(&mut self, token: Token, wanted: &str) -> Parsed<Span> {
        if self.tokens.current == token { Ok(self.tokens.advance()) } else { Err(self.unexpected(wanted)) }
    }

    /// Moves to the next line with anything on it. After an error, that skips the rest of this one.
    pub(super) fn finish_line(&mut self, parsed: Parsed) {
        if parsed.is_ok() && !self.tokens.at_line_end() {
            self.unexpected("the end of the line");
        }
        while !self.tokens.at_line_end() {
            self.tokens.advance();
        }
        self.tokens.skip_blank_lines();
        self.nesting = 0;
        self.body.pending = 0;
    }

    pub(super) fn at_end(&self) -> bool {
        self.tokens.current == Token::End || self.has_given_up()
    }
}
