//! The values of literals. Each reader also says whether the literal is well formed.

use std::borrow::Cow;

use crate::Word;

/// Too many digits wrap, as they do in the game.
fn digits(text: &[u8], radix: Word) -> Word {
    let value = |digit: &u8| char::from(*digit).to_digit(16).unwrap_or(0);
    text.iter().fold(0, |word: Word, digit| word.wrapping_mul(radix).wrapping_add(value(digit)))
}

/// Decimal, or octal after a leading zero.
pub(super) fn integer(text: &[u8]) -> (Word, bool) {
    match text {
        [b'0', octal @ ..] => (digits(octal, 8), octal.iter().all(|&digit| digit < b'8')),
        _ => (digits(text, 10), true),
    }
}

pub(super) fn hex(text: &[u8]) -> Word {
    digits(&text[if text[0] == b'$' { 1 } else { 2 }..], 16)
}

pub(super) fn real(text: &[u8]) -> Word {
    str::from_utf8(text).ok().and_then(|text| text.parse::<f32>().ok()).unwrap_or(0.0).to_bits()
}

/// The bytes between the quotes. An unknown escape stands for its second character.
pub(super) fn string(quoted: &[u8]) -> (Cow<'_, [u8]>, bool) {
    let text = &quoted[1..quoted.len() - 1];
    if !text.iter().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return (Cow::Borrowed(text), true);
    }
    let mut well_formed = true;
    let mut result = Vec::with_capacity(text.len());
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        result.push(match byte {
            // A file's style of line end must not change its strings.
            b'\r' => bytes.next_if_eq(&b'\n').unwrap_or(b'\n'),
            b'\\' => match bytes.next().unwrap_or(b'\\') {
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                b'b' => 0x08,
                b'f' => 0x0c,
                other => {
                    well_formed &= other == b'\\' || other == quoted[0];
                    other
                }
            },
            other => other,
        });
    }
    (Cow::Owned(result), well_formed)
}

/// One or four characters, big-endian. The game adds them as signed bytes.
pub(super) fn rawcode(quoted: &[u8]) -> (Word, bool) {
    let (bytes, well_formed) = string(quoted);
    let word = bytes.iter().fold(0, |word: Word, &byte| (word << 8).wrapping_add(byte as i8 as Word));
    (word, well_formed && matches!(bytes.len(), 1 | 4))
}
