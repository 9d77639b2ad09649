//! `string.format`.

use super::{Call, Outcome, Stop, bad_argument, check_length, fail, require, stop, work_for_bytes};
use crate::strings::Name;
use crate::value::tag;
use crate::{Value, number};

struct Directive<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    letter: u8,
}

fn take_number(text: &mut &[u8]) -> Outcome<usize> {
    let (digits, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    *text = rest;
    if digits.len() > 2 {
        return fail("invalid format (width or precision too long)");
    }
    Ok(number::parse_digits(digits, 10).unwrap_or(0) as usize)
}

impl<'a> Directive<'a> {
    fn take(text: &mut &'a [u8]) -> Outcome<Self> {
        let flags;
        (flags, *text) = text.split_at(text.iter().take_while(|byte| b"-+ #0".contains(byte)).count());
        if flags.len() > 5 {
            return fail("invalid format (repeated flags)");
        }
        let (width, mut precision) = (take_number(text)?, None);
        if let [b'.', rest @ ..] = text {
            *text = rest;
            precision = Some(take_number(text)?);
        }
        Ok(Self { flags, width, precision, letter: text.split_off_first().copied().unwrap_or(b' ') })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")]
            .iter()
            .find(|it| it.0)
            .map_or("", |it| it.1)
    }

    fn pad(&self, prefix: &str, body: &[u8], allows_zeros: bool, out: &mut Vec<u8>) {
        let room = self.width.saturating_sub(prefix.len() + body.len());
        let (before, zeros, after) = match (self.has(b'-'), self.has(b'0') && allows_zeros) {
            (true, _) => (0, 0, room),
            (_, true) => (0, room, 0),
            _ => (room, 0, 0),
        };
        out.extend(
            std::iter::repeat_n(b' ', before).chain(prefix.bytes()).chain(std::iter::repeat_n(b'0', zeros)),
        );
        out.extend_from_slice(body);
        out.extend(std::iter::repeat_n(b' ', after));
    }

    fn integer(&self, integer: i32, out: &mut Vec<u8>) {
        let marked = |mark| if self.has(b'#') && integer != 0 { mark } else { "" };
        let (prefix, digits) = match self.letter {
            b'o' => ("", format!("{}{integer:o}", marked("0"))),
            b'x' => (marked("0x"), format!("{integer:x}")),
            b'X' => (marked("0X"), format!("{integer:X}")),
            b'u' => ("", (integer as u32).to_string()),
            _ => (self.sign(integer < 0), integer.unsigned_abs().to_string()),
        };
        let digits = if self.precision == Some(0) && integer == 0 { "" } else { &digits };
        let body = format!("{digits:0>width$}", width = self.precision.unwrap_or(0));
        self.pad(prefix, body.as_bytes(), self.precision.is_none(), out);
    }

    fn float(&self, float: f32, out: &mut Vec<u8>) {
        let (magnitude, precision) = (f64::from(float.abs()), self.precision.unwrap_or(6));
        let mut body = match self.letter.to_ascii_lowercase() {
            b'a' if float.is_finite() => hexadecimal(magnitude, self.precision),
            b'e' if float.is_finite() => number::scientific(magnitude, precision),
            b'f' if float.is_finite() => format!("{magnitude:.precision$}"),
            _ => number::general(magnitude, precision, self.has(b'#')),
        };
        if self.has(b'#') && float.is_finite() && !body.contains('.') {
            body.insert(body.find(['e', 'p']).unwrap_or(body.len()), '.');
        }
        if self.letter.is_ascii_uppercase() {
            body.make_ascii_uppercase();
        }
        self.pad(
            self.sign(float.is_sign_negative() && !float.is_nan()),
            body.as_bytes(),
            float.is_finite(),
            out,
        );
    }
}

/// C's `%a`.
fn hexadecimal(magnitude: f64, precision: Option<usize>) -> String {
    let (fraction, exponent) = if magnitude == 0.0 { (0.0, 1) } else { libm::frexp(magnitude) };
    let places = precision.unwrap_or(13).min(13);
    let scaled = libm::rint(libm::scalbn(fraction, 1 + 4 * places as i32)) as u64;
    let digits = format!("{scaled:0width$x}", width = places + 1);
    let (whole, fraction) = digits.split_at(1);
    let fraction =
        precision.map_or(fraction.trim_end_matches('0').to_owned(), |width| format!("{fraction:0<width$}"));
    format!("0x{whole}{}{fraction}p{:+}", if fraction.is_empty() { "" } else { "." }, exponent - 1)
}

fn quote(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    for (position, &byte) in text.iter().enumerate() {
        match byte {
            b'"' | b'\\' | b'\n' => out.extend([b'\\', byte]),
            _ if !byte.is_ascii_control() => out.push(byte),
            _ if text.get(position + 1).is_some_and(u8::is_ascii_digit) => {
                out.extend(format!("\\{byte:03}").bytes())
            }
            _ => out.extend(format!("\\{byte}").bytes()),
        }
    }
    out.push(b'"');
}

fn literal(call: &Call, position: usize, out: &mut Vec<u8>) -> Outcome {
    let value = call.get(position);
    match (value.tag(), value.as_float()) {
        (tag::STRING, _) => quote(call.heap.strings.get(value), out),
        (_, Some(float)) => {
            Directive { flags: &[], width: 0, precision: None, letter: b'a' }.float(float, out)
        }
        // In decimal it would read back as a float.
        _ if value == Value::from(i32::MIN) => out.extend_from_slice(b"0x80000000"),
        (tag::SIMPLE | tag::INTEGER, _) => call.heap.write_any(value, out),
        _ => return bad_argument(position, "value has no literal form"),
    }
    Ok(())
}

pub(super) fn format(call: &mut Call) -> Outcome {
    let template = call.bytes(0)?;
    let (mut rest, mut out, mut position) = (&template[..], Vec::new(), 0);
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'%' || rest.starts_with(b"%") {
            rest = &rest[usize::from(byte == b'%')..];
            out.push(byte);
            continue;
        }
        position += 1;
        require(position < call.args.len(), position, "no value")?;
        let (directive, value, before) = (Directive::take(&mut rest)?, call.get(position), out.len());
        match directive.letter {
            b'c' => directive.pad("", &[call.integer(position)? as u8], false, &mut out),
            b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => directive.integer(call.integer(position)?, &mut out),
            b'a' | b'A' | b'e' | b'E' | b'f' | b'g' | b'G' => {
                directive.float(call.float(position)?, &mut out)
            }
            b'q' => literal(call, position, &mut out)?,
            b's' if value.is_table() && !call.heap.metamethod(value, Name::ToString).is_nil() => {
                return stop(Stop::Delegate("format"));
            }
            b's' => {
                let mut text = Vec::new();
                call.heap.write_any(value, &mut text);
                call.charge(work_for_bytes(text.len()))?;
                directive.pad(
                    "",
                    &text[..text.len().min(directive.precision.unwrap_or(usize::MAX))],
                    false,
                    &mut out,
                );
            }
            letter => return fail(format!("invalid option '%{}' to 'format'", char::from(letter))),
        }
        call.charge(30 + work_for_bytes(out.len() - before))?;
        check_length(out.len())?;
    }
    call.give_text(&out)
}
