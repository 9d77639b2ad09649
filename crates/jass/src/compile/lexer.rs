//! Bytes to tokens. Line ends are tokens; comments are not.

use logos::{Lexer, Logos, Skip};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(source = [u8])]
#[logos(skip br"[ \t\x00\x0b\x0c]+")]
#[rustfmt::skip]
pub(super) enum Token {
    #[token(b"and")] And,
    #[token(b"array")] Array,
    #[token(b"call")] Call,
    #[token(b"constant")] Constant,
    #[token(b"debug")] Debug,
    #[token(b"else")] Else,
    #[token(b"elseif")] ElseIf,
    #[token(b"endfunction")] EndFunction,
    #[token(b"endglobals")] EndGlobals,
    #[token(b"endif")] EndIf,
    #[token(b"endloop")] EndLoop,
    #[token(b"exitwhen")] ExitWhen,
    #[token(b"extends")] Extends,
    #[token(b"false")] False,
    #[token(b"function")] Function,
    #[token(b"globals")] Globals,
    #[token(b"if")] If,
    #[token(b"local")] Local,
    #[token(b"loop")] Loop,
    #[token(b"native")] Native,
    #[token(b"not")] Not,
    #[token(b"nothing")] Nothing,
    #[token(b"null")] Null,
    #[token(b"or")] Or,
    #[token(b"return")] Return,
    #[token(b"returns")] Returns,
    #[token(b"set")] Set,
    #[token(b"takes")] Takes,
    #[token(b"then")] Then,
    #[token(b"true")] True,
    #[token(b"type")] Type,

    #[token(b"(")] Open,
    #[token(b")")] Close,
    #[token(b"[")] OpenBracket,
    #[token(b"]")] CloseBracket,
    #[token(b",")] Comma,
    #[token(b"=")] Assign,
    #[token(b"+")] Plus,
    #[token(b"-")] Minus,
    #[token(b"*")] Star,
    #[token(b"/")] Slash,
    #[token(b"%")] Percent,
    #[token(b"==")] Equal,
    #[token(b"!=")] NotEqual,
    #[token(b"<")] Less,
    #[token(b"<=")] LessOrEqual,
    #[token(b">")] Greater,
    #[token(b">=")] GreaterOrEqual,

    #[regex(br"[A-Za-z_][A-Za-z0-9_]*")] Name,
    #[regex(br"[0-9]+")] Digits,
    #[regex(br"(0[xX]|\$)[0-9A-Fa-f]+")] Hex,
    #[regex(br"[0-9]+\.[0-9]*|\.[0-9]+")] Real,
    #[token(b"\"", |lexer| quoted(lexer, b'"'))] String,
    #[token(b"'", |lexer| quoted(lexer, b'\''))] Rawcode,

    #[regex(br"\r\n?|\n")] LineEnd,
    #[token(b"//", comment)]
    #[token(b"\xef\xbb\xbf", logos::skip)]
    Invalid,
    End,
}

fn comment(lexer: &mut Lexer<'_, Token>) -> Skip {
    let rest = lexer.remainder();
    lexer.bump(rest.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(rest.len()));
    Skip
}

/// Takes everything up to the closing quote, line ends included. False if there is none.
fn quoted(lexer: &mut Lexer<'_, Token>, quote: u8) -> bool {
    let rest = lexer.remainder();
    let mut at = 0;
    while let Some(&byte) = rest.get(at) {
        if byte == quote {
            lexer.bump(at + 1);
            return true;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    lexer.bump(rest.len());
    false
}
