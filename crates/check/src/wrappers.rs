//! Looks through the map's functions that only pass a call on, so that each of their callers has its own finding.

use muster_script::observe::{Frame, Origin};

use crate::sources::{Sources, find_name, is_word};

/// How far a function is read for a `return` of what it has made.
const MOST_LINES: usize = 60;

/// Counts a Lua function that has replaced a native or a helper as a part of the library.
pub(crate) fn without_hooks(frames: Vec<Frame>, native: &str) -> Vec<Frame> {
    disowned(frames, native, is_hook)
}

/// The same also for functions that return the object which `native` has made.
pub(crate) fn without_makers(frames: Vec<Frame>, native: &str, sources: &Sources) -> Vec<Frame> {
    let is_maker = |frame: &Frame, callee: &str| returns_result(sources.lines_from(frame), callee);
    disowned(frames, native, |frame, callee| is_hook(frame, callee) || is_maker(frame, callee))
}

fn is_hook(frame: &Frame, callee: &str) -> bool {
    let name = |function: &'_ str| function.strip_prefix("_G.").unwrap_or(function).to_owned();
    name(&frame.function) == name(callee)
}

/// The map's outermost frame is always kept.
fn disowned(mut frames: Vec<Frame>, native: &str, passes_on: impl Fn(&Frame, &str) -> bool) -> Vec<Frame> {
    let own: Vec<_> = (0..frames.len()).filter(|&at| frames[at].origin == Origin::User).collect();
    for &at in own.iter().take(own.len().saturating_sub(1)) {
        let callee = at.checked_sub(1).map_or(native, |inner| &frames[inner].function);
        if !passes_on(&frames[at], callee) {
            break;
        }
        frames[at].origin = Origin::Library;
    }
    frames
}

/// Whether the first line's call is returned, at once or through a variable.
fn returns_result(lines: &[String], callee: &str) -> bool {
    let Some((line, later)) = lines.split_first() else { return false };
    let Some(call) = find_name(line, callee).or_else(|| call_under_alias(line)) else { return false };
    let before = line[..call].trim_end_matches(|it| is_word(it) || it == '.' || it == ':').trim_end();
    if last_word(before) == "return" {
        return true;
    }
    let variable = before.strip_suffix('=').map_or("", |target| last_word(target.trim_end()));
    let is_inside = |line: &&str| {
        !["endfunction", "function ", "local function "].iter().any(|it| line.trim_start().starts_with(it))
    };
    let later = later.iter().take(MOST_LINES).map(String::as_str).take_while(is_inside);
    let returns_it = |text: &str| {
        text.split("return ").skip(1).map(str::trim_start).any(|value| {
            find_name(value, variable) == Some(0) && !value[variable.len()..].starts_with(['.', '['])
        })
    };
    [&line[call..]].into_iter().chain(later).any(returns_it)
}

/// A hook calls the old function by a name of its own, so a call that is returned or stored stands for it.
fn call_under_alias(line: &str) -> Option<usize> {
    let mut starts = ["return ", "="].into_iter().flat_map(|mark| line.match_indices(mark));
    starts.find_map(|(at, mark)| {
        let rest = line[at + mark.len()..].trim_start();
        let name = &rest[..rest.find(|it| !is_word(it) && it != '.').unwrap_or(rest.len())];
        let is_call = rest[name.len()..].starts_with(['(', '[']) && !["", "function"].contains(&name);
        is_call.then_some(line.len() - rest.len())
    })
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_word).len()..]
}
