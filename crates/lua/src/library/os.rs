//! `os`: clocks and dates. They follow the host's clock from a fixed moment in UTC, so that runs repeat.

use std::fmt::Write;
use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate, TimeDelta, Timelike};

use super::{Builtin, Call, Outcome, bad_argument, fail};
use crate::{Aspect, Value};

/// The start of 2020.
const EPOCH: u64 = 1_577_836_800;
/// The conversions of C's `strftime`.
const CONVERSIONS: &[u8] = b"aAbBcCdDeFgGhHIjmMnprRStTuUVwWxXyYzZ%";

pub(super) const BUILTINS: &[Builtin] = &[
    ("clock", clock),
    ("date", date),
    ("difftime", |call| call.give((i64::from(call.integer(0)?) - i64::from(call.integer(1)?)) as f32)),
    ("time", time),
];

fn elapsed(call: &mut Call) -> Duration {
    let (variation, is_steady) =
        (call.heap.variation_of(Aspect::Clock), call.heap.is_steady[Aspect::Clock as usize]);
    Duration::from_nanos(call.heap.clock.read(call.fuel, variation, is_steady))
}

fn clock(call: &mut Call) -> Outcome {
    let seconds = elapsed(call).as_secs_f64();
    call.give(seconds as f32)
}

fn now(call: &mut Call) -> i32 {
    (EPOCH + elapsed(call).as_secs()) as i32
}

fn fill(call: &mut Call, table: Value, moment: DateTime<chrono::Utc>) {
    let fields = [
        ("year", moment.year() as u32),
        ("month", moment.month()),
        ("day", moment.day()),
        ("hour", moment.hour()),
        ("min", moment.minute()),
        ("sec", moment.second()),
        ("wday", moment.weekday().number_from_sunday()),
        ("yday", moment.ordinal()),
    ];
    fields.into_iter().for_each(|(name, number)| call.heap.set_named(table, name, (number as i32).into()));
    call.heap.set_named(table, "isdst", Value::FALSE);
}

fn date(call: &mut Call) -> Outcome {
    let present = now(call);
    let format = call.bytes_or(0, b"%c")?;
    let mut format = format.strip_prefix(b"!").unwrap_or(&format);
    let moment = DateTime::from_timestamp(call.integer_or(1, present)?.into(), 0).unwrap_or_default();
    if format == b"*t" {
        let table = call.heap.new_table(0, 9);
        fill(call, table, moment);
        return call.give(table);
    }
    call.charge(16 * format.len())?;
    let mut text = Vec::new();
    loop {
        format = match format {
            [] => return call.give_text(&text),
            [b'%', b'E' | b'O', letter, rest @ ..] | [b'%', letter, rest @ ..]
                if CONVERSIONS.contains(letter) =>
            {
                let mut part = String::new();
                _ = write!(part, "{}", moment.format(&format!("%{}", char::from(*letter))));
                text.extend_from_slice(part.as_bytes());
                rest
            }
            [b'%', ..] => {
                return bad_argument(
                    0,
                    format!("invalid conversion specifier '{}'", String::from_utf8_lossy(format)),
                );
            }
            [byte, rest @ ..] => {
                text.push(*byte);
                rest
            }
        };
    }
}

fn time(call: &mut Call) -> Outcome {
    if call.get(0).is_nil() {
        let present = now(call);
        return call.give(present);
    }
    let table = call.table(0)?;
    let field = |name: &str, default: Option<i64>| match (call.heap.get_named(table, name), default) {
        (Value::NIL, Some(default)) => Ok(default),
        (Value::NIL, None) => fail(format!("field '{name}' missing in date table")),
        (value, _) => match call.heap.to_number(value).and_then(Value::to_integer) {
            Some(integer) => Ok(i64::from(integer)),
            None => fail(format!("field '{name}' is not an integer")),
        },
    };
    let minutes = ((field("day", None)? - 1) * 24 + field("hour", Some(12))?) * 60 + field("min", Some(0))?;
    let (seconds, months) =
        (minutes * 60 + field("sec", Some(0))?, field("month", None)? - 1 + field("year", None)? * 12);
    let moment = || {
        let month = NaiveDate::from_ymd_opt(
            months.div_euclid(12).try_into().ok()?,
            months.rem_euclid(12) as u32 + 1,
            1,
        )?;
        let moment =
            month.and_hms_opt(0, 0, 0)?.and_utc().checked_add_signed(TimeDelta::try_seconds(seconds)?)?;
        Some((moment, i32::try_from(moment.timestamp()).ok()?))
    };
    let Some((moment, timestamp)) = moment() else {
        return fail("time result cannot be represented in this installation");
    };
    fill(call, table, moment);
    call.give(timestamp)
}
