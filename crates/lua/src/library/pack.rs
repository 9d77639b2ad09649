//! `string.pack`, `unpack` and `packsize`, with the sizes of 64-bit Windows and 32-bit Lua numbers.

use super::{Call, Outcome, absolute, bad_argument, check_length, fail, require, work_for_bytes};
use crate::Value;

const LARGEST_INTEGER: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Integer {
        is_signed: bool,
    },
    Float,
    Fixed,
    /// The size is that of the length before it.
    Counted,
    Terminated,
    Padding,
    Nothing,
}

struct Item {
    kind: Kind,
    size: usize,
    /// Bytes before it, for alignment.
    gap: usize,
}

struct Layout<'a> {
    rest: &'a [u8],
    is_little_endian: bool,
    alignment: usize,
}

impl<'a> Layout<'a> {
    fn new(format: &'a [u8]) -> Self {
        Self { rest: format, is_little_endian: true, alignment: 1 }
    }

    fn number(&mut self) -> Option<usize> {
        let digits;
        (digits, self.rest) =
            self.rest.split_at(self.rest.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count());
        crate::number::parse_digits(digits, 10).map(|number| number as usize)
    }

    fn integer_size(&mut self, default: usize) -> Outcome<usize> {
        match self.number().unwrap_or(default) {
            size @ 1..=LARGEST_INTEGER => Ok(size),
            size => fail(format!("integral size ({size}) out of limits [1,{LARGEST_INTEGER}]")),
        }
    }

    fn option(&mut self, letter: u8) -> Outcome<(Kind, usize)> {
        let integer = Kind::Integer { is_signed: letter.is_ascii_lowercase() };
        match letter {
            b'b' | b'B' => return Ok((integer, 1)),
            b'h' | b'H' => return Ok((integer, 2)),
            b'l' | b'L' | b'j' | b'J' => return Ok((integer, 4)),
            b'T' => return Ok((integer, 8)),
            b'i' | b'I' => return Ok((integer, self.integer_size(4)?)),
            b'f' | b'n' => return Ok((Kind::Float, 4)),
            b'd' => return Ok((Kind::Float, 8)),
            b's' => return Ok((Kind::Counted, self.integer_size(8)?)),
            b'z' => return Ok((Kind::Terminated, 0)),
            b'x' => return Ok((Kind::Padding, 1)),
            b'c' => {
                return self.number().map_or_else(
                    || fail("missing size for format option 'c'"),
                    |size| Ok((Kind::Fixed, size)),
                );
            }
            b'<' | b'=' | b'>' => self.is_little_endian = letter != b'>',
            b'!' => self.alignment = self.integer_size(8)?,
            b' ' | b'X' => {}
            _ => return fail(format!("invalid format option '{}'", char::from(letter))),
        }
        Ok((Kind::Nothing, 0))
    }

    fn next(&mut self, offset: usize) -> Outcome<Option<Item>> {
        let Some(&letter) = self.rest.split_off_first() else { return Ok(None) };
        let (kind, size) = self.option(letter)?;
        let mut alignment = if kind == Kind::Fixed { 1 } else { size };
        if letter == b'X' {
            let following = self.rest.split_off_first().map(|&letter| self.option(letter)).transpose()?;
            let Some((_, size)) = following.filter(|&(kind, size)| kind != Kind::Fixed && size > 0) else {
                return bad_argument(0, "invalid next option for option 'X'");
            };
            alignment = size;
        }
        let alignment = alignment.clamp(1, self.alignment);
        require(alignment.is_power_of_two(), 0, "format asks for alignment not power of 2")?;
        Ok(Some(Item { kind, size, gap: offset.next_multiple_of(alignment) - offset }))
    }

    fn write(&self, number: i128, size: usize, out: &mut Vec<u8>) {
        let bytes = &mut number.to_le_bytes()[..size];
        if !self.is_little_endian {
            bytes.reverse();
        }
        out.extend_from_slice(bytes);
    }

    fn read(&self, bytes: &[u8]) -> u128 {
        let add = |total: u128, &byte: &u8| total << 8 | u128::from(byte);
        if self.is_little_endian { bytes.iter().rev().fold(0, add) } else { bytes.iter().fold(0, add) }
    }
}

pub(super) fn pack(call: &mut Call) -> Outcome {
    let format = call.bytes(0)?;
    let (mut layout, mut out, mut position) = (Layout::new(&format), Vec::new(), 0);
    while let Some(Item { kind, size, gap }) = layout.next(out.len())? {
        check_length(out.len() + size)?;
        call.charge(1 + work_for_bytes(size))?;
        out.resize(out.len() + gap, 0);
        position += usize::from(!matches!(kind, Kind::Padding | Kind::Nothing));
        match kind {
            Kind::Integer { is_signed } => {
                let integer = call.integer(position)?;
                let number = if is_signed { i128::from(integer) } else { i128::from(integer as u32) };
                let fits = size >= 4 || matches!(number >> (8 * size - usize::from(is_signed)), 0 | -1);
                require(fits, position, if is_signed { "integer overflow" } else { "unsigned overflow" })?;
                layout.write(number, size, &mut out);
            }
            Kind::Float => {
                // Processors disagree on the bits of a NaN.
                let float = Some(call.float(position)?).filter(|float| !float.is_nan()).unwrap_or(f32::NAN);
                layout.write(
                    if size == 4 { float.to_bits().into() } else { f64::from(float).to_bits().into() },
                    size,
                    &mut out,
                );
            }
            Kind::Fixed => {
                let mut text = call.bytes(position)?;
                require(text.len() <= size, position, "string longer than given size")?;
                text.resize(size, 0);
                out.extend(text);
            }
            Kind::Counted => {
                let text = call.bytes(position)?;
                require(
                    size >= 4 || text.len() >> (8 * size) == 0,
                    position,
                    "string length does not fit in given size",
                )?;
                layout.write(text.len() as i128, size, &mut out);
                out.extend(text);
            }
            Kind::Terminated => {
                let text = call.bytes(position)?;
                require(!text.contains(&0), position, "string contains zeros")?;
                out.extend(text.into_iter().chain([0]));
            }
            Kind::Padding => out.push(0),
            Kind::Nothing => {}
        }
    }
    call.give_text(&out)
}

pub(super) fn packsize(call: &mut Call) -> Outcome {
    let format = call.bytes(0)?;
    let (mut layout, mut total) = (Layout::new(&format), 0);
    while let Some(item) = layout.next(total)? {
        require(!matches!(item.kind, Kind::Counted | Kind::Terminated), 0, "variable-length format")?;
        total += item.gap + item.size;
        require(total <= i32::MAX as usize, 0, "format result too large")?;
    }
    call.give(total as i32)
}

pub(super) fn unpack(call: &mut Call) -> Outcome {
    let (format, data) = (call.bytes(0)?, call.string(1)?);
    let length = call.heap.strings.get(data).len();
    let start = absolute(call.integer_or(2, 1)?, length) - 1;
    require((0..=length as i64).contains(&start), 2, "initial position out of string")?;
    let (mut layout, mut at) = (Layout::new(&format), start as usize);
    while let Some(Item { kind, size, gap }) = layout.next(at)? {
        require(at + gap + size <= length, 1, "data string too short")?;
        let start = at + gap;
        at = start + size;
        let bytes = call.heap.strings.get(data);
        let number = || layout.read(&bytes[start..start + size]);
        let value = match kind {
            Kind::Integer { is_signed } => {
                let unused = 128 - 8 * size;
                let number =
                    if is_signed { (number() << unused) as i128 >> unused } else { number() as i128 };
                if number != if is_signed { i128::from(number as i32) } else { i128::from(number as u32) } {
                    return fail(format!("{size}-byte integer does not fit into Lua Integer"));
                }
                Value::from(number as i32)
            }
            Kind::Float if size == 4 => f32::from_bits(number() as u32).into(),
            Kind::Float => (f64::from_bits(number() as u64) as f32).into(),
            Kind::Fixed => call.heap.strings.slice(data, start..at),
            Kind::Counted => {
                require(number() <= (length - at) as u128, 1, "data string too short")?;
                at += number() as usize;
                call.heap.strings.slice(data, start + size..at)
            }
            Kind::Terminated => {
                let Some(end) = memchr::memchr(0, &bytes[at..]) else {
                    return bad_argument(1, "unfinished string for format 'z'");
                };
                at += end + 1;
                call.heap.strings.slice(data, start..at - 1)
            }
            Kind::Padding | Kind::Nothing => continue,
        };
        call.charge(1 + work_for_bytes(at - start))?;
        call.give(value)?;
    }
    call.give(at as i32 + 1)
}
