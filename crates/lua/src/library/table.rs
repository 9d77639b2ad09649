//! `table`, for lists without metatables. The prelude has the general cases, and `sort`.

use super::{Builtin, Call, Outcome, Stop, check_length, fail, require, stop};
use crate::Value;
use crate::strings::Name;

pub(super) const BUILTINS: &[Builtin] =
    &[("concat", concat), ("insert", insert), ("pack", pack), ("remove", remove), ("unpack", unpack)];

/// The first argument and its length, unless metamethods make the call one for the prelude.
#[inline]
fn list(call: &Call, delegate: &'static str) -> Outcome<(Value, i32)> {
    let list = call.get(0);
    let Some(table) = call.heap.table(list) else { return call.expected(0, "table") };
    let has = |name| !call.heap.metamethod(list, name).is_nil();
    if !table.metatable.is_nil() && [Name::Index, Name::NewIndex, Name::Length].into_iter().any(has) {
        return stop(Stop::Delegate(delegate));
    }
    Ok((list, table.array.len() as i32))
}

fn concat(call: &mut Call) -> Outcome {
    let (list, length) = list(call, "concat")?;
    let (separator, first, last) =
        (call.bytes_or(1, b"")?, call.integer_or(2, 1)?, call.integer_or(3, length)?);
    let mut text = Vec::new();
    for index in first..=last {
        let (item, before) = (call.heap.get(list, index.into()), text.len());
        if !call.heap.write_text(item, &mut text) {
            return fail(format!(
                "invalid value ({}) at index {index} in table for 'concat'",
                item.type_name()
            ));
        }
        if index != last {
            text.extend_from_slice(&separator);
        }
        call.charge(1 + (text.len() - before) / 16)?;
        check_length(text.len())?;
    }
    call.give_text(&text)
}

fn insert(call: &mut Call) -> Outcome {
    let (list, length) = list(call, "insert")?;
    let (position, value) = match *call.args {
        [_, value] => (length + 1, value),
        [_, _, value] => (call.integer(1)?, value),
        _ => return fail("wrong number of arguments to 'insert'"),
    };
    require((1..=length + 1).contains(&position), 1, "position out of bounds")?;
    if position <= length {
        call.charge((length - position) as usize / 4)?;
        call.heap.set(list, (length + 1).into(), call.heap.get(list, length.into()));
        match call
            .heap
            .table_mut(list)
            .and_then(|table| table.array.get_mut(position as usize - 1..length as usize))
        {
            Some(moved) => moved.rotate_right(1),
            // Growing moved the list out of the array part.
            None => (position..length)
                .rev()
                .for_each(|at| call.heap.set(list, (at + 1).into(), call.heap.get(list, at.into()))),
        }
    }
    call.heap.set(list, position.into(), value);
    Ok(())
}

fn remove(call: &mut Call) -> Outcome {
    let (list, length) = list(call, "remove")?;
    let position = call.integer_or(1, length)?;
    require(position == length || (1..=length + 1).contains(&position), 1, "position out of bounds")?;
    let removed = call.heap.get(list, position.into());
    if position < length {
        call.charge((length - position) as usize / 4)?;
        call.heap
            .table_mut(list)
            .into_iter()
            .for_each(|table| table.array[position as usize - 1..].rotate_left(1));
    }
    call.heap.set(list, position.max(length).into(), Value::NIL);
    call.give(removed)
}

fn pack(call: &mut Call) -> Outcome {
    let list = call.heap.new_table(call.args.len(), 1);
    call.heap.bytes += call.heap.tables[list.payload()].set_list(0, call.args);
    call.heap.set_named(list, "n", (call.args.len() as i32).into());
    call.give(list)
}

fn unpack(call: &mut Call) -> Outcome {
    let (list, length) = list(call, "unpack")?;
    let (first, last) = (call.integer_or(1, 1)?, call.integer_or(2, length)?);
    call.allow_results(i64::from(last) - i64::from(first) + 1, "too many results to unpack")?;
    call.results.extend((first..=last).map(|index| call.heap.get(list, index.into())));
    Ok(())
}
