//! `string`: the list of its functions, and the simple ones.

use std::ops::Range;

use super::{Builtin, Call, Outcome, absolute, check_length, format, pack, require, search, work_for_bytes};

pub(super) const BUILTINS: &[Builtin] = &[
    ("byte", byte),
    ("char", characters),
    ("find", |call| search::find(call, true)),
    ("format", format::format),
    ("gsub", search::gsub),
    ("len", |call| call.string(0).and_then(|string| call.give(call.heap.strings.get(string).len() as i32))),
    ("lower", |call| change(call, <[u8]>::make_ascii_lowercase)),
    ("match", |call| search::find(call, false)),
    ("pack", pack::pack),
    ("packsize", pack::packsize),
    ("rep", repeat),
    ("reverse", |call| change(call, <[u8]>::reverse)),
    ("sub", sub),
    ("unpack", pack::unpack),
    ("upper", |call| change(call, <[u8]>::make_ascii_uppercase)),
];

#[inline]
fn span(first: i32, last: i32, length: usize) -> Range<usize> {
    let end = absolute(last, length).min(length as i64) as usize;
    (absolute(first, length).max(1) as usize - 1).min(end)..end
}

fn sub(call: &mut Call) -> Outcome {
    let string = call.string(0)?;
    let span = span(call.integer(1)?, call.integer_or(2, -1)?, call.heap.strings.get(string).len());
    call.charge(work_for_bytes(span.len()))?;
    let part = call.heap.strings.slice(string, span);
    call.give(part)
}

fn byte(call: &mut Call) -> Outcome {
    let (string, first) = (call.string(0)?, call.integer_or(1, 1)?);
    let span = span(first, call.integer_or(2, first)?, call.heap.strings.get(string).len());
    call.allow_results(span.len() as i64, "string slice too long")?;
    call.results
        .extend(call.heap.strings.get(string)[span].iter().map(|&byte| crate::Value::from(i32::from(byte))));
    Ok(())
}

fn characters(call: &mut Call) -> Outcome {
    let byte = |position| {
        let code = call.integer(position)?;
        require((0..=255).contains(&code), position, "value out of range").map(|()| code as u8)
    };
    let text = (0..call.args.len()).map(byte).collect::<Outcome<Vec<_>>>()?;
    call.give_text(&text)
}

fn change(call: &mut Call, change: fn(&mut [u8])) -> Outcome {
    let mut text = call.bytes(0)?;
    change(&mut text);
    call.give_text(&text)
}

fn repeat(call: &mut Call) -> Outcome {
    let (mut piece, count, separator) =
        (call.bytes(0)?, call.integer(1)?.max(0) as usize, call.bytes_or(2, b"")?);
    piece.extend_from_slice(&separator);
    let length = piece.len().saturating_mul(count).saturating_sub(separator.len());
    check_length(length)?;
    call.give_text(&piece.repeat(if piece.is_empty() { 0 } else { count })[..length])
}
