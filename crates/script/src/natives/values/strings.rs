//! Strings, which are bytes.

use crate::natives::prelude::*;

/// Bounds what `R2SW` can be asked to allocate.
const WIDEST_NUMBER: i32 = 1024;
/// `S2R` reads no more significant digits than this.
const SIGNIFICANT_DIGITS: u64 = 100_000_000;

/// Nothing is a part of the empty string. Maps that shorten a string until it is null depend on that.
fn sub_string(env: &mut Env, text: Text, start: i32, end: i32) -> Option<Text> {
    let length = env.scripts.vm.strings().get(text.0).filter(|text| !text.is_empty())?.len();
    let start = usize::try_from(start).ok().filter(|&start| start <= length)?;
    let end = usize::try_from(end).ok().filter(|end| (start..=length).contains(end)).unwrap_or(length);
    Some(Text(env.scripts.vm.strings_mut().substring(text.0, start..end)))
}

fn string_case(env: &mut Env, text: Text, upper: bool) -> Option<Text> {
    let bytes = env.scripts.vm.strings().get(text.0)?;
    let changed = if upper { bytes.to_ascii_uppercase() } else { bytes.to_ascii_lowercase() };
    Some(env.intern(&changed))
}

fn integer_to_string(env: &mut Env, integer: i32) -> Text {
    env.intern(itoa::Buffer::new().format(integer).as_bytes())
}

fn real_to_string(_: &mut Env, real: f32, width: i32, precision: i32) -> String {
    let (width, precision) = (width.clamp(0, WIDEST_NUMBER) as usize, precision.clamp(1, 9) as usize);
    // Rust rounds a tie to even and the game rounds it up, so the nudge breaks ties.
    format!("{:width$.precision$}", f64::from(real) * (1.0 + 1e-12))
}

/// The sign, and what follows it.
fn signed(bytes: &[u8]) -> (i64, &[u8]) {
    match bytes {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, bytes),
    }
}

fn digits(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0')
}

fn string_to_integer(env: &mut Env, text: Text) -> i32 {
    let (sign, rest) = signed(env.scripts.bytes(text.0).trim_ascii_start());
    let magnitude = digits(rest).fold(0, |sum: i64, digit| (sum * 10 + i64::from(digit)).min(1 << 32));
    (sign * magnitude).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

fn string_to_real(env: &mut Env, text: Text) -> f32 {
    let (sign, rest) = signed(env.scripts.bytes(text.0));
    let whole = digits(rest).count();
    let fraction = rest[whole..].strip_prefix(b".").unwrap_or_default();
    let (mut mantissa, mut exponent) = (0, whole as i32);
    for digit in digits(rest).chain(digits(fraction)) {
        if mantissa < SIGNIFICANT_DIGITS {
            (mantissa, exponent) = (mantissa * 10 + u64::from(digit), exponent - 1);
        }
    }
    (sign as f64 * mantissa as f64 * libm::pow(10.0, exponent.into())) as f32
}

/// Bob Jenkins' 1996 hash, with letters in upper case and every slash a backslash.
fn string_hash(env: &mut Env, text: Text) -> i32 {
    const SHIFTS: [[u32; 3]; 3] = [[13, 8, 13], [12, 16, 5], [3, 10, 15]];
    let bytes = env.scripts.bytes(text.0);
    if bytes.is_empty() {
        return 0;
    }
    let mut state: [u32; 3] = [0x9e37_79b9, 0x9e37_79b9, 0];
    let mut absorb = |block: &[u8], is_last: bool| {
        for (place, &byte) in block.iter().enumerate() {
            let folded = if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() };
            // In the last block, the third word's low byte is left for the length.
            let shift = 8 * (place % 4 + usize::from(is_last && place >= 8));
            state[place / 4] = state[place / 4].wrapping_add(u32::from(folded) << shift);
        }
        state[2] = state[2].wrapping_add(if is_last { bytes.len() as u32 } else { 0 });
        for [first, second, third] in SHIFTS {
            let [mut a, mut b, mut c] = state;
            a = a.wrapping_sub(b).wrapping_sub(c) ^ (c >> first);
            b = b.wrapping_sub(c).wrapping_sub(a) ^ (a << second);
            c = c.wrapping_sub(a).wrapping_sub(b) ^ (b >> third);
            state = [a, b, c];
        }
    };
    let (blocks, tail) = bytes.as_chunks::<12>();
    blocks.iter().for_each(|block| absorb(block, false));
    absorb(tail, true);
    state[2] as i32
}

natives! {
    pure {
        I2S => integer_to_string,
        R2S => |env: &mut Env, real: f32| real_to_string(env, real, 0, 3),
        R2SW => real_to_string,
        S2I => string_to_integer,
        S2R => string_to_real,
        StringCase => string_case,
        StringHash => string_hash,
        StringLength => |env: &mut Env, text: Text| env.scripts.bytes(text.0).len() as i32,
        SubString => sub_string,
    }
}
