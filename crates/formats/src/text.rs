//! Turns the bytes of game text into Unicode.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

/// Decodes UTF-8, or text with a byte-order mark, or else the legacy code page that fits best.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => decode_as(encoding, &bytes[mark_length..]),
        None => str::from_utf8(bytes).map_or_else(|_| decode_as(detect(bytes), bytes), Cow::Borrowed),
    }
}

pub(crate) fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    if encoding == UTF_8 {
        str::from_utf8(bytes).map_or_else(|_| without_cut_characters(bytes), Cow::Borrowed)
    } else {
        encoding.decode_without_bom_handling(bytes).0
    }
}

pub(crate) fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from ASCII.
    const SAMPLE_BYTES: usize = 16 << 10;
    if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        return UTF_8;
    }
    let lines = byte_lines(bytes).filter(|line| !line.is_ascii());
    let sample: Vec<u8> =
        lines.flat_map(|line| line.iter().chain(b"\n")).take(SAMPLE_BYTES).copied().collect();
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, false);
    detector.guess(None, false)
}

/// The editor cuts long text at a byte count, which may fall inside a character. Legacy text forms valid
/// sequences only by chance, and far fewer of them than broken ones.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    let only_the_end_is_cut = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
    whole >= 4 * broken
        || (only_the_end_is_cut && (whole > 0 || bytes.last().is_some_and(|&last| last < 0xC0)))
}

fn without_cut_characters(bytes: &[u8]) -> Cow<'_, str> {
    Cow::Owned(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect())
}

/// Splits at CR, LF or CRLF.
pub(crate) fn byte_lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len()));
        rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// Splits at CR, LF or CRLF, and leaves out empty lines.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()).chain([text.len()]).filter_map(move |end| {
        let line = (end > start).then(|| &text[start..end]);
        start = end + 1;
        line
    })
}

pub(crate) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub(crate) fn strip_prefix_ignoring_case<'a>(bytes: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (head, rest) = bytes.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix.as_bytes()).then_some(rest)
}

/// The number that `bytes` starts with.
pub(crate) fn leading_number(bytes: &[u8]) -> Option<u32> {
    bytes.first().filter(|first| first.is_ascii_digit())?;
    let mut digits = bytes.iter().take_while(|byte| byte.is_ascii_digit());
    digits.try_fold(0u32, |number, digit| number.checked_mul(10)?.checked_add(u32::from(digit - b'0')))
}
