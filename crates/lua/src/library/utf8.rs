//! `utf8`. As in Lua 5.3, surrogates count as characters.

use super::{Builtin, Call, Outcome, absolute, fail, require};
use crate::Value;

const LAST_CODE: u32 = 0x10_ffff;

pub(super) const BUILTINS: &[Builtin] =
    &[("char", characters), ("codepoint", codepoint), ("len", length), ("offset", offset)];

/// False if the code is too large.
pub(crate) fn encode(code: u32, out: &mut Vec<u8>) -> bool {
    match char::from_u32(code) {
        Some(character) => out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        None if code > LAST_CODE => return false,
        None => out.extend([0xed, 0x80 | (code >> 6 & 0x3f) as u8, 0x80 | (code & 0x3f) as u8]),
    }
    true
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// The first character's code and size.
fn decode(bytes: &[u8]) -> Option<(u32, usize)> {
    let first = *bytes.first()?;
    let (size, least) = match first.leading_ones() {
        0 => return Some((first.into(), 1)),
        2 => (2, 0x80),
        3 => (3, 0x800),
        4 => (4, 0x1_0000),
        _ => return None,
    };
    let add = |code: u32, &byte: &u8| is_continuation(byte).then_some(code << 6 | u32::from(byte & 0x3f));
    let code = bytes.get(1..size)?.iter().try_fold(u32::from(first & (0x7f >> size)), add)?;
    (least..=LAST_CODE).contains(&code).then_some((code, size))
}

fn characters(call: &mut Call) -> Outcome {
    let mut text = Vec::new();
    for position in 0..call.args.len() {
        require(encode(call.integer(position)? as u32, &mut text), position, "value out of range")?;
    }
    call.give_text(&text)
}

fn codepoint(call: &mut Call) -> Outcome {
    let (string, first) = (call.string(0)?, call.integer_or(1, 1)?);
    let length = call.heap.strings.get(string).len();
    let (mut at, last) = (absolute(first, length) - 1, absolute(call.integer_or(2, first)?, length));
    require(at >= 0, 1, "out of range")?;
    require(last <= length as i64, 2, "out of range")?;
    call.allow_results(last - at, "string slice too long")?;
    while at < last {
        let Some((code, size)) = decode(&call.heap.strings.get(string)[at as usize..]) else {
            return fail("invalid UTF-8 code");
        };
        call.give(code as i32)?;
        at += size as i64;
    }
    Ok(())
}

fn length(call: &mut Call) -> Outcome {
    let string = call.string(0)?;
    let length = call.heap.strings.get(string).len();
    let (mut at, last) =
        (absolute(call.integer_or(1, 1)?, length) - 1, absolute(call.integer_or(2, -1)?, length));
    require((0..=length as i64).contains(&at), 1, "initial position out of string")?;
    require(last <= length as i64, 2, "final position out of string")?;
    call.charge((last - at).max(0) as usize)?;
    let mut count = 0;
    while at < last {
        let Some((_, size)) = decode(&call.heap.strings.get(string)[at as usize..]) else {
            return call.give(Value::NIL).and(call.give(at as i32 + 1));
        };
        (at, count) = (at + size as i64, count + 1);
    }
    call.give(count)
}

fn offset(call: &mut Call) -> Outcome {
    let (string, count) = (call.string(0)?, call.integer(1)?);
    let bytes = call.heap.strings.get(string);
    let start =
        absolute(call.integer_or(2, if count >= 0 { 1 } else { bytes.len() as i32 + 1 })?, bytes.len()) - 1;
    require((0..=bytes.len() as i64).contains(&start), 2, "position out of range")?;
    let (start, starts_character) =
        (start as usize, |&at: &usize| !bytes.get(at).is_some_and(|&byte| is_continuation(byte)));
    if count != 0 && !starts_character(&start) {
        return fail("initial position is a continuation byte");
    }
    let found = match count {
        1.. => (start..=bytes.len()).filter(starts_character).nth(count as usize - 1),
        _ => {
            (0..=start).rev().filter(|at| *at == 0 || starts_character(at)).nth(count.unsigned_abs() as usize)
        }
    };
    call.charge(found.map_or(bytes.len(), |at| at.abs_diff(start)))?;
    call.give(found.map_or(Value::NIL, |at| (at as i32 + 1).into()))
}
