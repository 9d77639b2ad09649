//! `math`, through `libm` so that every machine gets the same bits.

use super::{Builtin, Call, Outcome, Stop, require, stop};
use crate::Value;

pub(super) const BUILTINS: &[Builtin] = &[
    ("abs", abs),
    ("acos", |call| call.give(libm::acosf(call.float(0)?))),
    ("asin", |call| call.give(libm::asinf(call.float(0)?))),
    ("atan", |call| {
        call.give(libm::atan2f(call.float(0)?, if call.get(1).is_nil() { 1.0 } else { call.float(1)? }))
    }),
    ("ceil", |call| round(call, libm::ceilf)),
    ("cos", |call| call.give(libm::cosf(call.float(0)?))),
    ("deg", |call| call.give(call.float(0)? * (180.0 / std::f32::consts::PI))),
    ("exp", |call| call.give(libm::expf(call.float(0)?))),
    ("floor", |call| round(call, libm::floorf)),
    ("fmod", fmod),
    ("log", log),
    ("max", |call| extreme(call, "max", |best, other| best < other)),
    ("min", |call| extreme(call, "min", |best, other| other < best)),
    ("modf", modf),
    ("rad", |call| call.give(call.float(0)? * (std::f32::consts::PI / 180.0))),
    ("sin", |call| call.give(libm::sinf(call.float(0)?))),
    ("sqrt", |call| call.give(call.float(0)?.sqrt())),
    ("tan", |call| call.give(libm::tanf(call.float(0)?))),
    ("tointeger", |call| {
        call.give(
            call.heap.to_number(call.any(0)?).and_then(Value::to_integer).map_or(Value::NIL, Value::from),
        )
    }),
    ("type", kind),
    ("ult", |call| call.give((call.integer(0)? as u32) < call.integer(1)? as u32)),
];

fn abs(call: &mut Call) -> Outcome {
    match call.get(0).as_integer() {
        Some(integer) => call.give(integer.wrapping_abs()),
        None => call.give(call.float(0)?.abs()),
    }
}

fn integer_if_it_fits(float: f32) -> Value {
    Value::from(float).to_integer().map_or(float.into(), Value::from)
}

fn round(call: &mut Call, round: fn(f32) -> f32) -> Outcome {
    match call.get(0).as_integer() {
        Some(integer) => call.give(integer),
        None => call.give(integer_if_it_fits(round(call.float(0)?))),
    }
}

fn fmod(call: &mut Call) -> Outcome {
    let (Some(left), Some(right)) = (call.get(0).as_integer(), call.get(1).as_integer()) else {
        return call.give(libm::fmodf(call.float(0)?, call.float(1)?));
    };
    require(right != 0, 1, "zero")?;
    call.give(left.wrapping_rem(right))
}

fn log(call: &mut Call) -> Outcome {
    let number = call.float(0)?;
    if call.get(1).is_nil() {
        return call.give(libm::logf(number));
    }
    call.give(match call.float(1)? {
        2.0 => libm::log2f(number),
        10.0 => libm::log10f(number),
        base => libm::logf(number) / libm::logf(base),
    })
}

fn extreme(call: &mut Call, name: &'static str, is_beaten: fn(f64, f64) -> bool) -> Outcome {
    let mut best = call.any(0)?;
    for &other in &call.args[1..] {
        let Some((left, right)) = best.to_exact().zip(other.to_exact()) else {
            return stop(Stop::Delegate(name));
        };
        best = if is_beaten(left, right) { other } else { best };
    }
    call.give(best)
}

fn modf(call: &mut Call) -> Outcome {
    if let Some(integer) = call.get(0).as_integer() {
        return call.give(integer).and(call.give(0.0));
    }
    let number = call.float(0)?;
    let whole = libm::truncf(number);
    call.give(integer_if_it_fits(whole)).and(call.give(if whole == number { 0.0 } else { number - whole }))
}

fn kind(call: &mut Call) -> Outcome {
    match call.any(0)? {
        value if !value.is_number() => call.give(Value::NIL),
        value => call.give_text(if value.as_integer().is_some() { b"integer" } else { b"float" }),
    }
}
