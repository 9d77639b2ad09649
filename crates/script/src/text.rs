//! Script strings, which are bytes, as text for people.

use muster_jass::Word;

use crate::Scripts;

impl Scripts {
    /// Empty for null.
    pub(crate) fn bytes(&self, string: Word) -> &[u8] {
        self.vm.strings().get(string).unwrap_or_default()
    }

    /// The map's text if the string is a `TRIGSTR_` reference, and otherwise the string itself.
    pub(crate) fn resolved(&self, string: Word) -> &[u8] {
        let bytes = self.bytes(string);
        let referred = || {
            let (_, rest) =
                bytes.split_at_checked(8).filter(|(prefix, _)| prefix.eq_ignore_ascii_case(b"TRIGSTR_"))?;
            let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
            self.settings.facts.strings.get(&str::from_utf8(digits).ok()?.parse().ok()?)
        };
        referred().map_or(bytes, Vec::as_slice)
    }

    pub(crate) fn readable(&self, string: Word) -> String {
        let text = muster_formats::text::decode(self.resolved(string)).into_owned();
        self.scales.note_copy(text.len());
        text
    }
}

/// Drops `|cAARRGGBB` and `|r`, and turns `|n` into a line break.
pub fn without_colour_codes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('|') {
        plain.push_str(before);
        let (shown, skipped) = match after.as_bytes() {
            [b'c' | b'C', code @ ..] if code.get(..8).is_some_and(<[u8]>::is_ascii) => ("", 9),
            [b'r' | b'R', ..] => ("", 1),
            [b'n' | b'N', ..] => ("\n", 1),
            [b'|', ..] => ("|", 1),
            _ => ("|", 0),
        };
        plain.push_str(shown);
        rest = &after[skipped..];
    }
    plain + rest
}
