//! Splits source into tokens, interning names and strings as it goes.

use super::{Result, problem};
use crate::library::encode_utf8;
use crate::strings::Strings;
use crate::{Value, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum Token {
    Name(Value), Text(Value), Number(Value), EndOfFile,
    And, Break, Do, Else, ElseIf, End, False, For, Function, Goto, If, In, Local, Nil, Not, Or, Repeat, Return,
    Then, True, Until, While,
    /// Punctuation of one byte.
    Sign(u8),
    FloorDivide, Concat, Dots, Equal, NotEqual, LessEqual, GreaterEqual, ShiftLeft, ShiftRight, Label,
}

fn keyword(word: &[u8]) -> Option<Token> {
    use Token::*;
    Some(match word {
        b"and" => And,
        b"break" => Break,
        b"do" => Do,
        b"else" => Else,
        b"elseif" => ElseIf,
        b"end" => End,
        b"false" => False,
        b"for" => For,
        b"function" => Function,
        b"goto" => Goto,
        b"if" => If,
        b"in" => In,
        b"local" => Local,
        b"nil" => Nil,
        b"not" => Not,
        b"or" => Or,
        b"repeat" => Repeat,
        b"return" => Return,
        b"then" => Then,
        b"true" => True,
        b"until" => Until,
        b"while" => While,
        _ => return None,
    })
}

pub(super) struct Lexer<'a> {
    source: &'a [u8],
    /// Of the latest token.
    start: usize,
    at: usize,
    pub line: u32,
    pub strings: &'a mut Strings,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a [u8], strings: &'a mut Strings) -> Self {
        let source = source.strip_prefix(b"\xef\xbb\xbf").unwrap_or(source);
        Self { source, start: 0, at: 0, line: 1, strings }
    }

    /// Blames the latest token.
    pub fn fail<T>(&self, message: &str) -> Result<T> {
        let text = &self.source[self.start..self.at.min(self.start + 40).min(self.source.len())];
        match text {
            [] => problem(self.line, format!("{message} near <eof>")),
            _ => problem(self.line, format!("{message} near '{}'", String::from_utf8_lossy(text))),
        }
    }

    /// The token after the latest one.
    pub fn peek_token(&mut self) -> Result<Token> {
        let place = (self.start, self.at, self.line);
        let token = self.next_token();
        (self.start, self.at, self.line) = place;
        token
    }

    fn peek(&self) -> Option<u8> {
        self.source.get(self.at).copied()
    }

    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.peek().filter(|&byte| wanted(byte)).inspect(|_| self.at += 1)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let start = self.at;
        while self.take_if(&wanted).is_some() {}
        &self.source[start..self.at]
    }

    /// CR, LF, CRLF and LFCR each end one line.
    fn take_newline(&mut self) -> bool {
        let Some(first) = self.take_if(is_newline) else { return false };
        self.take_if(|second| is_newline(second) && second != first);
        self.line += 1;
        true
    }

    fn skip_spaces(&mut self) {
        while self.take_newline() || self.take_if(number::is_space).is_some() {}
    }

    pub fn next_token(&mut self) -> Result<Token> {
        loop {
            self.skip_spaces();
            self.start = self.at;
            let (token, length) = match self.source[self.at..] {
                [] => (Token::EndOfFile, 0),
                [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                    let word = self.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
                    (keyword(word).unwrap_or_else(|| Token::Name(self.strings.intern(word))), 0)
                }
                [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => return self.number(),
                [quote @ (b'"' | b'\''), ..] => return self.quoted(quote),
                [b'-', b'-', ..] => {
                    self.at += 2;
                    if self.long_bracket("comment")?.is_none() {
                        self.take_while(|byte| !is_newline(byte));
                    }
                    continue;
                }
                [b'[', b'[' | b'=', ..] => match self.long_bracket("string")? {
                    Some(text) => (Token::Text(self.strings.intern(&text)), 0),
                    None => return problem(self.line, "invalid long string delimiter near '[='"),
                },
                [b'.', b'.', b'.', ..] => (Token::Dots, 3),
                [b'.', b'.', ..] => (Token::Concat, 2),
                [b'/', b'/', ..] => (Token::FloorDivide, 2),
                [b'=', b'=', ..] => (Token::Equal, 2),
                [b'~', b'=', ..] => (Token::NotEqual, 2),
                [b'<', b'=', ..] => (Token::LessEqual, 2),
                [b'>', b'=', ..] => (Token::GreaterEqual, 2),
                [b'<', b'<', ..] => (Token::ShiftLeft, 2),
                [b'>', b'>', ..] => (Token::ShiftRight, 2),
                [b':', b':', ..] => (Token::Label, 2),
                [byte, ..] => (Token::Sign(byte), 1),
            };
            self.at += length;
            return Ok(token);
        }
    }

    fn number(&mut self) -> Result<Token> {
        let exponent = if matches!(self.source[self.at..], [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
        if exponent == b'p' {
            self.at += 2;
        }
        loop {
            if self.take_if(|byte| byte.to_ascii_lowercase() == exponent).is_some() {
                self.take_if(|byte| matches!(byte, b'+' | b'-'));
            } else if self.take_if(|byte| byte.is_ascii_hexdigit() || byte == b'.').is_none() {
                break;
            }
        }
        match number::parse(&self.source[self.start..self.at]) {
            Some(number) => Ok(Token::Number(number)),
            None => self.fail("malformed number"),
        }
    }

    /// `None`, having consumed nothing, if no long bracket opens here.
    fn long_bracket(&mut self, what: &str) -> Result<Option<Vec<u8>>> {
        let level_of = |text: &[u8], bracket: u8| {
            let rest = text.strip_prefix(&[bracket])?;
            rest.iter().position(|&byte| byte != b'=').filter(|&level| rest[level] == bracket)
        };
        let Some(level) = level_of(&self.source[self.at..], b'[') else { return Ok(None) };
        let (first_line, mut text) = (self.line, Vec::new());
        self.at += level + 2;
        self.take_newline();
        while level_of(&self.source[self.at..], b']') != Some(level) {
            let byte = if self.take_newline() { Some(b'\n') } else { self.take_if(|_| true) };
            let Some(byte) = byte else {
                return problem(
                    self.line,
                    format!("unfinished long {what} (starting at line {first_line}) near <eof>"),
                );
            };
            text.push(byte);
        }
        self.at += level + 2;
        Ok(Some(text))
    }

    fn quoted(&mut self, quote: u8) -> Result<Token> {
        self.at += 1;
        let mut text = Vec::new();
        loop {
            text.extend_from_slice(
                self.take_while(|byte| byte != quote && byte != b'\\' && !is_newline(byte)),
            );
            match self.take_if(|byte| !is_newline(byte)) {
                Some(b'\\') => self.escape(&mut text)?,
                Some(_) => return Ok(Token::Text(self.strings.intern(&text))),
                None if self.peek().is_none() => return problem(self.line, "unfinished string near <eof>"),
                None => return self.fail("unfinished string"),
            }
        }
    }

    fn escape(&mut self, text: &mut Vec<u8>) -> Result<()> {
        if self.take_newline() {
            text.push(b'\n');
            return Ok(());
        }
        let byte = match self.take_if(|_| true) {
            Some(b'a') => 7,
            Some(b'b') => 8,
            Some(b'f') => 12,
            Some(b'n') => b'\n',
            Some(b'r') => b'\r',
            Some(b't') => b'\t',
            Some(b'v') => 11,
            Some(byte @ (b'\\' | b'"' | b'\'')) => byte,
            Some(b'x') => match self.digits(16, 2) {
                (2, code) => code as u8,
                _ => return self.fail("hexadecimal digit expected"),
            },
            Some(b'0'..=b'9') => {
                self.at -= 1;
                u8::try_from(self.digits(10, 3).1).or_else(|_| self.fail("decimal escape too large"))?
            }
            Some(b'z') => {
                self.skip_spaces();
                return Ok(());
            }
            Some(b'u') => return self.unicode_escape(text),
            Some(_) => return self.fail("invalid escape sequence"),
            None => return self.fail("unfinished string"),
        };
        text.push(byte);
        Ok(())
    }

    fn unicode_escape(&mut self, text: &mut Vec<u8>) -> Result<()> {
        let opens = self.take_if(|byte| byte == b'{').is_some();
        let (count, code) = self.digits(16, usize::MAX);
        if !opens || count == 0 || self.take_if(|byte| byte == b'}').is_none() {
            return self.fail("malformed \\u{...} escape");
        }
        if encode_utf8(code, text) { Ok(()) } else { self.fail("UTF-8 value too large") }
    }

    /// How many digits were read, and their value.
    fn digits(&mut self, base: u32, most: usize) -> (usize, u32) {
        let (mut count, mut value) = (0, 0u32);
        while let Some(digit) =
            self.peek().and_then(|byte| char::from(byte).to_digit(base)).filter(|_| count < most)
        {
            (count, value) = (count + 1, value.saturating_mul(base).saturating_add(digit));
            self.at += 1;
        }
        (count, value)
    }
}

fn is_newline(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
