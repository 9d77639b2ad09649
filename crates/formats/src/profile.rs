//! The INI-like text of `*Func.txt`, `*Strings.txt` and `Misc*.txt`.

use crate::text;

/// Sections in file order. A name may occur more than once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile<'a> {
    pub sections: Vec<Section<'a>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section<'a> {
    pub name: &'a str,
    /// Keys and values in file order. Values have lost their comments but keep their quotes: see [`split`].
    pub entries: Vec<(&'a str, &'a str)>,
}

impl<'a> Profile<'a> {
    /// Parses `source`, as [`text::decode`] gives it. Like the game, it skips lines that it cannot read.
    pub fn parse(source: &'a str) -> Self {
        let mut sections: Vec<Section<'a>> = Vec::new();
        for line in text::lines(source) {
            let line = line.trim_start_matches('\u{feff}').trim_ascii();
            if let Some(heading) = line.strip_prefix('[') {
                let name = heading.split_once(']').map_or(heading, |(name, _)| name).trim_ascii();
                sections.push(Section { name, entries: Vec::new() });
            } else if !line.starts_with("//")
                && let Some((key, value)) = line.split_once('=')
                && let Some(section) = sections.last_mut()
            {
                section.entries.push((key.trim_ascii(), without_comment(value).trim_ascii()));
            }
        }
        Self { sections }
    }

    /// The last value given for a key. Both names match in any letter case.
    pub fn get(&self, section: &str, key: &str) -> Option<&'a str> {
        let matching = self.sections.iter().filter(|candidate| candidate.name.eq_ignore_ascii_case(section));
        matching.rev().find_map(|section| section.get(key))
    }
}

impl<'a> Section<'a> {
    /// The last value given for a key, in any letter case.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }
}

/// Splits a value at the commas outside quotes, and removes the quotes.
pub fn split(value: &str) -> impl Iterator<Item = &str> {
    let mut rest = (!value.is_empty()).then_some(value);
    std::iter::from_fn(move || {
        let text = rest?.trim_ascii_start();
        let (item, after) = match text.strip_prefix('"') {
            Some(quoted) => {
                let closes = |&at: &usize| {
                    matches!(quoted.as_bytes()[at + 1..].trim_ascii_start().first(), None | Some(b','))
                };
                let end = memchr::memchr_iter(b'"', quoted.as_bytes()).find(closes);
                quoted.split_at(end.unwrap_or(quoted.len()))
            }
            None => {
                let (item, after) = text.split_at(text.find(',').unwrap_or(text.len()));
                (item.trim_ascii_end(), after)
            }
        };
        rest = after.split_once(',').map(|(_, next)| next);
        Some(item)
    })
}

fn without_comment(value: &str) -> &str {
    let mut quoted = false;
    for at in memchr::memchr2_iter(b'"', b'/', value.as_bytes()) {
        match value.as_bytes()[at..] {
            [b'"', ..] => quoted = !quoted,
            [b'/', b'/', ..] if !quoted => return &value[..at],
            _ => {}
        }
    }
    value
}
