//! Reading, writing and arithmetic for 32-bit integers and floats.

use crate::Value;
use crate::strings::Name;

/// What `tostring` shows of a float.
const SIGNIFICANT_DIGITS: usize = 7;
/// Longer text is not a number.
const LONGEST_NUMERAL: usize = 200;

/// Unlike Rust's ASCII whitespace, C's includes the vertical tab.
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub(crate) fn trim(text: &[u8]) -> &[u8] {
    let start = text.iter().position(|&byte| !is_space(byte)).unwrap_or(text.len());
    &text[start..text.iter().rposition(|&byte| !is_space(byte)).map_or(start, |last| last + 1)]
}

pub(crate) fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, text),
    }
}

/// Wraps on overflow.
pub(crate) fn parse_digits(digits: &[u8], base: u32) -> Option<i32> {
    let add = |total: u32, &byte: &u8| {
        Some(total.wrapping_mul(base).wrapping_add(char::from(byte).to_digit(base)?))
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty()).map(|total| total as i32)
}

pub(crate) fn parse(text: &[u8]) -> Option<Value> {
    if text.len() > 2 * LONGEST_NUMERAL {
        return None;
    }
    let text = trim(text);
    let (is_negative, unsigned) = split_sign(text);
    if let [b'0', b'x' | b'X', digits @ ..] = unsigned {
        return Some(match parse_digits(digits, 16) {
            Some(integer) => if is_negative { integer.wrapping_neg() } else { integer }.into(),
            None => (parse_hex_float(digits)? * if is_negative { -1.0 } else { 1.0 }).into(),
        });
    }
    // Rust would also read `inf` and `nan`.
    unsigned.first().filter(|&&first| first.is_ascii_digit() || first == b'.')?;
    let text = str::from_utf8(text).ok()?;
    text.parse::<i32>().map(Value::from).ok().or_else(|| text.parse::<f32>().map(Value::from).ok())
}

fn parse_hex_float(text: &[u8]) -> Option<f32> {
    let mut parts = text.splitn(2, |byte| matches!(byte, b'p' | b'P'));
    let mut halves = parts.next()?.splitn(2, |&byte| byte == b'.');
    let (whole, fraction) = (halves.next()?, halves.next().unwrap_or_default());
    let exponent: i32 = parts.next().map_or(Some(0), |digits| str::from_utf8(digits).ok()?.parse().ok())?;
    let add = |total: f64, &byte: &u8| Some(total * 16.0 + f64::from(char::from(byte).to_digit(16)?));
    let mantissa = whole.iter().chain(fraction).try_fold(0.0, add)?;
    let scaled = libm::scalbn(mantissa, exponent.saturating_sub(4 * fraction.len() as i32));
    (whole.len() + fraction.len() > 0).then_some(scaled as f32)
}

#[inline]
pub(crate) fn write(number: Value, out: &mut Vec<u8>) {
    match number.as_float() {
        Some(float) => write_float(float, out),
        None => out.extend_from_slice(itoa::Buffer::new().format(number.payload() as i32).as_bytes()),
    }
}

fn write_float(float: f32, out: &mut Vec<u8>) {
    if float.is_sign_negative() && !float.is_nan() {
        out.push(b'-');
    }
    let text = general(f64::from(float.abs()), SIGNIFICANT_DIGITS, false);
    out.extend_from_slice(text.as_bytes());
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        out.extend_from_slice(b".0");
    }
}

fn mantissa_and_exponent(magnitude: f64, decimals: usize) -> (String, i32) {
    let text = format!("{magnitude:.decimals$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

/// C's `%e`, for a finite number that is not negative.
pub(crate) fn scientific(magnitude: f64, decimals: usize) -> String {
    let (mantissa, exponent) = mantissa_and_exponent(magnitude, decimals);
    format!("{mantissa}e{exponent:+03}")
}

/// C's `%g`, for a number that is not negative.
pub(crate) fn general(magnitude: f64, digits: usize, keeps_zeros: bool) -> String {
    if !magnitude.is_finite() {
        return if magnitude.is_nan() { "nan" } else { "inf" }.into();
    }
    let tidy = |text: String| match text.contains('.') && !keeps_zeros {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text,
    };
    let decimals = digits.max(1) - 1;
    let (mantissa, exponent) = mantissa_and_exponent(magnitude, decimals);
    if exponent < -4 || exponent > decimals as i32 {
        return format!("{}e{exponent:+03}", tidy(mantissa));
    }
    tidy(format!("{magnitude:.*}", (decimals as i32 - exponent) as usize))
}

#[inline(always)]
pub(crate) fn modulo(left: i32, right: i32) -> Option<i32> {
    if left >= 0 && right > 0 {
        return Some((left as u32 % right as u32) as i32);
    }
    let remainder = if right == 0 { return None } else { left.wrapping_rem(right) };
    Some(if remainder != 0 && (remainder ^ right) < 0 { remainder + right } else { remainder })
}

#[inline(always)]
pub(crate) fn floor_divide(left: i32, right: i32) -> Option<i32> {
    let quotient = if right == 0 { return None } else { left.wrapping_div(right) };
    Some(if left.wrapping_rem(right) != 0 && (left ^ right) < 0 { quotient - 1 } else { quotient })
}

pub(crate) fn float_modulo(left: f32, right: f32) -> f32 {
    let remainder = libm::fmodf(left, right);
    if remainder != 0.0 && (remainder < 0.0) != (right < 0.0) { remainder + right } else { remainder }
}

fn shift_left(value: i32, by: i32) -> i32 {
    let shifted = match by >= 0 {
        true => (value as u32).checked_shl(by as u32),
        false => (value as u32).checked_shr(by.unsigned_abs()),
    };
    shifted.unwrap_or(0) as i32
}

pub(crate) fn is_bitwise(operator: Name) -> bool {
    use Name::*;
    matches!(operator, BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight | BitNot)
}

/// `None` unless both are numbers that suit the operator. A unary operator takes its operand twice.
#[inline(always)]
pub(crate) fn calculate(operator: Name, left: Value, right: Value) -> Option<Value> {
    use Name::*;
    if is_bitwise(operator) {
        let (left, right) = (left.to_integer()?, right.to_integer()?);
        return Some(Value::from(match operator {
            BitAnd => left & right,
            BitOr => left | right,
            BitXor => left ^ right,
            ShiftLeft => shift_left(left, right),
            ShiftRight => shift_left(left, right.saturating_neg()),
            _ => !left,
        }));
    }
    if let (Some(left), Some(right), false) =
        (left.as_integer(), right.as_integer(), matches!(operator, Div | Pow))
    {
        return Some(Value::from(match operator {
            Add => left.wrapping_add(right),
            Sub => left.wrapping_sub(right),
            Mul => left.wrapping_mul(right),
            Mod => modulo(left, right)?,
            FloorDiv => floor_divide(left, right)?,
            _ => left.wrapping_neg(),
        }));
    }
    let (left, right) = (left.to_float()?, right.to_float()?);
    Some(Value::from(match operator {
        Add => left + right,
        Sub => left - right,
        Mul => left * right,
        Div => left / right,
        Mod => float_modulo(left, right),
        FloorDiv => libm::floorf(left / right),
        Pow => libm::powf(left, right),
        _ => -left,
    }))
}
