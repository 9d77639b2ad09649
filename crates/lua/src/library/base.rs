//! The global functions, and the checks of `coroutine`'s arguments.

use super::{Builtin, Call, Control, NEXT, NEXT_ITEM, Outcome, Stop, bad_argument, fail, require, stop};
use crate::heap::check_key;
use crate::strings::Name;
use crate::{Value, number};

/// A chunk named after its own text shows this much of it.
const LONGEST_EXCERPT: usize = 45;

pub(super) const BUILTINS: &[Builtin] = &[
    ("next", next),
    ("assert", assert),
    ("error", |call| stop(Stop::Throw(call.get(0), call.integer_or(1, 1)?))),
    ("getmetatable", getmetatable),
    ("ipairs", |call| call.any(0).map(|list| call.results.extend([NEXT_ITEM, list, 0.into()]))),
    ("load", load),
    ("pairs", pairs),
    ("pcall", |call| call.any(0).and_then(|_| stop(Stop::Control(Control::Pcall)))),
    ("rawequal", |call| call.give(call.any(0)?.equals(call.any(1)?))),
    ("rawget", |call| call.give(call.heap.get(call.table(0)?, call.any(1)?))),
    ("rawlen", rawlen),
    ("rawset", rawset),
    ("select", select),
    ("setmetatable", setmetatable),
    ("tonumber", tonumber),
    ("tostring", tostring),
    ("type", |call| call.give_text(call.any(0)?.type_name().as_bytes())),
    ("xpcall", |call| call.of_kind(1, "function").and_then(|_| stop(Stop::Control(Control::Xpcall)))),
];

pub(super) const COROUTINE_BUILTINS: &[Builtin] = &[
    ("create", |call| call.of_kind(0, "function").and_then(|_| stop(Stop::Control(Control::Create)))),
    // Every thread is a coroutine.
    ("isyieldable", |call| call.give(true)),
    ("resume", |call| call.of_kind(0, "thread").and_then(|_| stop(Stop::Control(Control::Resume)))),
    ("running", |_| stop(Stop::Control(Control::Running))),
    ("status", |call| call.of_kind(0, "thread").and_then(|_| stop(Stop::Control(Control::Status)))),
    ("wrap", |call| call.of_kind(0, "function").and_then(|_| stop(Stop::Control(Control::Wrap)))),
    ("yield", |_| stop(Stop::Control(Control::Yield))),
];

fn next(call: &mut Call) -> Outcome {
    let Some(table) = call.heap.table(call.get(0)) else { return call.expected(0, "table") };
    let Some(cursor) = table.cursor_after(call.get(1)) else { return fail("invalid key to 'next'") };
    let found = table.advance(cursor);
    call.charge(table.distance(cursor, found.map(|it| it.0)))?;
    match found {
        Some((_, key, value)) => call.results.extend([key, value]),
        None => call.results.push(Value::NIL),
    }
    Ok(())
}

pub(super) fn next_item(call: &mut Call) -> Outcome {
    let (list, key) = (call.get(0), Value::from(call.integer(1)?.wrapping_add(1)));
    match call.heap.get(list, key) {
        Value::NIL if list.is_table() && call.heap.metatable(list).is_nil() => call.give(Value::NIL),
        Value::NIL => stop(Stop::Delegate("inherited_item")),
        value => call.give(key).and(call.give(value)),
    }
}

fn pairs(call: &mut Call) -> Outcome {
    match call.heap.metamethod(call.get(0), Name::Pairs) {
        Value::NIL => call.table(0).map(|table| call.results.extend([NEXT, table, Value::NIL])),
        method => stop(Stop::Metamethod(method)),
    }
}

fn assert(call: &mut Call) -> Outcome {
    match *call.args {
        [] => bad_argument(0, "value expected"),
        [condition, ..] if condition.is_truthy() => {
            call.results.extend_from_slice(call.args);
            Ok(())
        }
        [_] => fail("assertion failed!"),
        [_, message, ..] => stop(Stop::Throw(message, 1)),
    }
}

fn getmetatable(call: &mut Call) -> Outcome {
    match call.heap.metamethod(call.any(0)?, Name::Metatable) {
        Value::NIL => call.give(call.heap.metatable(call.get(0))),
        disguise => call.give(disguise),
    }
}

fn setmetatable(call: &mut Call) -> Outcome {
    let (table, metatable) = (call.table(0)?, call.get(1));
    require(call.args.len() > 1 && (metatable.is_nil() || metatable.is_table()), 1, "nil or table expected")?;
    if !call.heap.metamethod(table, Name::Metatable).is_nil() {
        return fail("cannot change a protected metatable");
    }
    let is_finalised = |metatable| !call.heap.get(metatable, Name::Finalise.into()).is_nil();
    if is_finalised(metatable) && !is_finalised(call.heap.metatable(table)) {
        call.heap.finalisable.push(table);
        call.heap.bytes += size_of::<Value>();
    }
    if let Some(table) = call.heap.table_mut(table) {
        table.metatable = metatable;
    }
    call.give(table)
}

fn rawlen(call: &mut Call) -> Outcome {
    let value = call.get(0);
    require(value.is_table() || value.is_string(), 0, "table or string expected")?;
    call.give(
        call.heap.table(value).map_or_else(|| call.heap.strings.get(value).len(), |table| table.array.len())
            as i32,
    )
}

fn rawset(call: &mut Call) -> Outcome {
    let (table, key, value) = (call.table(0)?, call.any(1)?, call.any(2)?);
    check_key(key).or_else(fail)?;
    call.heap.set(table, key, value);
    call.give(table)
}

fn select(call: &mut Call) -> Outcome {
    let count = call.args.len() as i32;
    if call.get(0).is_string() && call.heap.strings.get(call.get(0)).starts_with(b"#") {
        return call.give(count - 1);
    }
    let wanted = call.integer(0)?;
    let first = if wanted < 0 { count + wanted } else { wanted.min(count) };
    require(first >= 1, 0, "index out of range")?;
    call.results.extend_from_slice(&call.args[first as usize..]);
    Ok(())
}

fn tonumber(call: &mut Call) -> Outcome {
    if call.get(1).is_nil() {
        return call.give(call.heap.to_number(call.any(0)?).unwrap_or_default());
    }
    let base = call.integer(1)?;
    call.of_kind(0, "string")?;
    require((2..=36).contains(&base), 1, "base out of range")?;
    let text = call.bytes(0)?;
    let (is_negative, digits) = number::split_sign(number::trim(&text));
    let integer =
        number::parse_digits(digits, base as u32).map(|it| if is_negative { it.wrapping_neg() } else { it });
    call.give(integer.map_or(Value::NIL, Value::from))
}

fn tostring(call: &mut Call) -> Outcome {
    let value = call.any(0)?;
    if !call.heap.metamethod(value, Name::ToString).is_nil() {
        let method = call.heap.metamethod(value, Name::ToString);
        return stop(Stop::Metamethod(method));
    }
    if value.is_string() {
        return call.give(value);
    }
    let mut text = Vec::new();
    call.heap.write_any(value, &mut text);
    call.give_text(&text)
}

fn chunk_name(name: &[u8]) -> String {
    if let [b'=' | b'@', rest @ ..] = name {
        return String::from_utf8_lossy(&rest[..rest.len().min(255)]).into_owned();
    }
    let shown = name.iter().take(LONGEST_EXCERPT).take_while(|&&byte| byte != b'\n').count();
    format!(
        "[string \"{}{}\"]",
        String::from_utf8_lossy(&name[..shown]),
        if shown < name.len() { "..." } else { "" }
    )
}

fn load(call: &mut Call) -> Outcome {
    if call.get(0).is_function() {
        return stop(Stop::Delegate("load_pieces"));
    }
    let (source, text) = (call.string(0)?, call.bytes(0)?);
    let (name, mode) = (chunk_name(&call.bytes_or(1, &text)?), call.bytes_or(2, b"bt")?);
    let refusal = match text.first() {
        Some(0x1b) => "attempt to load a binary chunk".into(),
        _ if !mode.contains(&b't') => {
            format!("attempt to load a text chunk (mode is '{}')", String::from_utf8_lossy(&mode))
        }
        _ => {
            return stop(Stop::Load {
                source,
                name,
                environment: call.args.get(3).copied().unwrap_or(call.heap.globals),
            });
        }
    };
    call.give(Value::NIL).and(call.give_text(refusal.as_bytes()))
}
