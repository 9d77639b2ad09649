//! `war3map.wts`: the texts that the rest of a map refers to as `TRIGSTR_001`.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use crate::text;

/// A map's numbered texts. They stay bytes, as scripts see them, and their lines end in LF.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strings {
    texts: BTreeMap<u32, Vec<u8>>,
    /// The legacy code page, if any. Guessed from the whole file, since one name is too short to tell by.
    code_page: Option<&'static Encoding>,
}

impl Strings {
    /// Reads every entry that it can. Of two with one number, the first counts.
    pub fn parse(bytes: &[u8]) -> Self {
        let mut texts = BTreeMap::new();
        let mut number = None;
        let bytes = text::without_bom(bytes);
        let mut lines = text::byte_lines(bytes);
        while let Some(line) = lines.next() {
            let line = line.trim_ascii();
            if let Some(digits) = text::strip_prefix_ignoring_case(line, "STRING") {
                number = text::leading_number(digits.trim_ascii_start());
            } else if line.starts_with(b"{") {
                let body: Vec<_> = lines.by_ref().take_while(|line| !line.starts_with(b"}")).collect();
                if let Some(number) = number.take() {
                    texts.entry(number).or_insert_with(|| body.join(&b'\n'));
                }
            }
        }
        Self { texts, code_page: Some(text::detect(bytes)).filter(|&encoding| encoding != UTF_8) }
    }

    pub fn get(&self, number: u32) -> Option<&[u8]> {
        self.texts.get(&number).map(Vec::as_slice)
    }

    /// The text that `reference` stands for, or `reference` itself if it is no known `TRIGSTR_`.
    pub fn resolve<'a>(&'a self, reference: &'a [u8]) -> &'a [u8] {
        text::strip_prefix_ignoring_case(reference, "TRIGSTR_")
            .and_then(text::leading_number)
            .and_then(|number| self.get(number))
            .unwrap_or(reference)
    }

    /// [`Self::resolve`], decoded for showing.
    pub fn text(&self, reference: &[u8]) -> String {
        let bytes = self.resolve(reference);
        // A map that has been through several tools may mix encodings, so valid UTF-8 always wins.
        match self.code_page {
            Some(encoding) if str::from_utf8(bytes).is_err() => text::decode_as(encoding, bytes),
            _ => text::decode(bytes),
        }
        .into_owned()
    }

    /// Every text, in order of number.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &[u8])> {
        self.texts.iter().map(|(&number, text)| (number, text.as_slice()))
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }
}

impl FromIterator<(u32, Vec<u8>)> for Strings {
    fn from_iter<I: IntoIterator<Item = (u32, Vec<u8>)>>(texts: I) -> Self {
        Self { texts: texts.into_iter().collect(), code_page: None }
    }
}
