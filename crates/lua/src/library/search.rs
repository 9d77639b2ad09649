//! The string functions that use patterns.

use std::ops::Range;

use super::pattern::{Capture, Matcher};
use super::{Call, Outcome, Stop, absolute, bad_argument, check_length, fail, stop, work_for_bytes};
use crate::Value;

const SPECIAL: &[u8] = b"^$*+?.([%-";

fn split_anchor(pattern: &[u8]) -> (bool, &[u8]) {
    pattern.strip_prefix(b"^").map_or((false, pattern), |rest| (true, rest))
}

/// The first match from `start` on, except an empty one at `previous_end`.
fn next_match(
    matcher: &mut Matcher,
    pattern: &[u8],
    start: usize,
    is_anchored: bool,
    previous_end: Option<usize>,
) -> Outcome<Option<Range<usize>>> {
    for at in (start..=matcher.subject.len()).take(if is_anchored { 1 } else { usize::MAX }) {
        if let Some(end) = matcher.match_at(at, pattern)?.filter(|&end| Some(end) != previous_end) {
            return Ok(Some(at..end));
        }
    }
    Ok(None)
}

fn give_span(call: &mut Call, span: &Range<usize>) {
    call.results.extend([span.start + 1, span.end].map(|position| Value::from(position as i32)));
}

/// Without captures, gives `whole` if there is one.
fn give_captures(
    call: &mut Call,
    subject: Value,
    mut captures: Vec<Capture>,
    whole: Option<Range<usize>>,
) -> Outcome {
    if captures.is_empty() {
        captures.extend(whole.map(Capture::Text));
    }
    captures.into_iter().try_for_each(|capture| match capture {
        Capture::Open(_) => fail("unfinished capture"),
        Capture::Position(at) => call.give(at as i32 + 1),
        Capture::Text(span) => {
            call.charge(work_for_bytes(span.len()))?;
            let text = call.heap.strings.slice(subject, span);
            call.give(text)
        }
    })
}

/// `string.find`, or else `string.match`.
pub(super) fn find(call: &mut Call, gives_span: bool) -> Outcome {
    let (string, pattern) = (call.string(0)?, call.bytes(1)?);
    let subject = call.heap.strings.get(string);
    let start = absolute(call.integer_or(2, 1)?, subject.len()).max(1) as usize - 1;
    let Some(rest) = subject.get(start..) else { return call.give(Value::NIL) };
    let is_plain =
        gives_span && (call.get(3).is_truthy() || !pattern.iter().any(|byte| SPECIAL.contains(byte)));
    let mut matcher = Matcher { subject, captures: Vec::new(), fuel: &mut call.fuel };
    let found = if is_plain {
        let offset = memchr::memmem::find(rest, &pattern);
        matcher.charge(work_for_bytes(offset.unwrap_or(rest.len())))?;
        offset.map(|offset| start + offset..start + offset + pattern.len())
    } else {
        let (is_anchored, pattern) = split_anchor(&pattern);
        next_match(&mut matcher, pattern, start, is_anchored, None)?
    };
    let (captures, Some(span)) = (matcher.captures, found) else { return call.give(Value::NIL) };
    if gives_span {
        give_span(call, &span);
    }
    give_captures(call, string, captures, (!gives_span).then_some(span))
}

/// For the prelude: takes a subject, a pattern, the end of the previous match or nil, and whether `^`
/// anchors. Gives the next match's span and captures, or nothing.
pub(super) fn match_from(call: &mut Call) -> Outcome {
    let (string, pattern) = (call.string(0)?, call.bytes(1)?);
    let previous_end = call.get(2).as_integer().and_then(|end| usize::try_from(end).ok());
    let (is_anchored, pattern) =
        if call.get(3).is_truthy() { split_anchor(&pattern) } else { (false, &pattern[..]) };
    if is_anchored && previous_end.is_some() {
        return Ok(());
    }
    let mut matcher =
        Matcher { subject: call.heap.strings.get(string), captures: Vec::new(), fuel: &mut call.fuel };
    let Some(span) = next_match(&mut matcher, pattern, previous_end.unwrap_or(0), is_anchored, previous_end)?
    else {
        return Ok(());
    };
    let captures = matcher.captures;
    give_span(call, &span);
    give_captures(call, string, captures, Some(span))
}

fn expand(matcher: &mut Matcher, whole: Range<usize>, template: &[u8], out: &mut Vec<u8>) -> Outcome {
    let mut bytes = template.iter();
    while let Some(&byte) = bytes.next() {
        let before = out.len();
        match (byte, if byte == b'%' { bytes.next().copied() } else { Some(byte) }) {
            (b'%', Some(digit @ b'0'..=b'9')) => {
                match matcher.captures.get(usize::from(digit.wrapping_sub(b'1'))) {
                    Some(Capture::Text(span)) => out.extend_from_slice(&matcher.subject[span.clone()]),
                    Some(Capture::Position(at)) => out.extend_from_slice((at + 1).to_string().as_bytes()),
                    Some(Capture::Open(_)) => return fail("unfinished capture"),
                    None if digit <= b'1' => out.extend_from_slice(&matcher.subject[whole.clone()]),
                    None => return fail(format!("invalid capture index %{}", char::from(digit))),
                }
            }
            (_, Some(next)) if next == byte => out.push(byte),
            _ => return fail("invalid use of '%' in replacement string"),
        }
        matcher.charge(1 + work_for_bytes(out.len() - before))?;
        check_length(out.len())?;
    }
    Ok(())
}

pub(super) fn gsub(call: &mut Call) -> Outcome {
    let (string, pattern, most) = (call.string(0)?, call.bytes(1)?, call.integer_or(3, i32::MAX)?);
    let template = match call.get(2) {
        value if value.is_table() || value.is_function() => return stop(Stop::Delegate("gsub")),
        value if value.is_string() || value.is_number() => call.bytes(2)?,
        _ => return bad_argument(2, "string/function/table expected"),
    };
    let (subject, (is_anchored, pattern)) = (call.heap.strings.get(string), split_anchor(&pattern));
    let mut matcher = Matcher { subject, captures: Vec::new(), fuel: &mut call.fuel };
    let (mut out, mut count, mut previous_end) = (Vec::new(), 0, None);
    while count < most.min(if is_anchored { 1 } else { most }) {
        let start = previous_end.unwrap_or(0);
        let Some(span) = next_match(&mut matcher, pattern, start, is_anchored, previous_end)? else { break };
        out.extend_from_slice(&subject[start..span.start]);
        (count, previous_end) = (count + 1, Some(span.end));
        expand(&mut matcher, span, &template, &mut out)?;
    }
    out.extend_from_slice(&subject[previous_end.unwrap_or(0)..]);
    call.give_text(&out).and(call.give(count))
}
