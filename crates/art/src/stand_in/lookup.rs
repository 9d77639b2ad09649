//! Finds designs by stock id and by keyword.

use std::cmp::Reverse;

use muster_rules::Rawcode;

use super::library::Design;
use super::{Choice, LIBRARY};

/// The files in which to look.
#[derive(Clone, Copy)]
pub(super) struct Subject(&'static [&'static str]);

pub(super) const UNITS: Subject =
    Subject(&["human", "orc", "undead", "night_elf", "creeps", "beasts", "creep_kin"]);
pub(super) const BUILDINGS: Subject =
    Subject(&["human_town", "orc_town", "undead_town", "night_elf_town", "neutral_town"]);
pub(super) const SCENERY: Subject = Subject(&["trees", "barriers", "nature", "props"]);
pub(super) const ITEMS: Subject = Subject(&["items"]);
pub(super) const MISSILES: Subject = Subject(&["missiles"]);
pub(super) const EFFECTS: Subject = Subject(&["effects", "buffs"]);
pub(super) const BUFFS: Subject = Subject(&["buffs"]);

/// A keyword shorter than this must be a whole word, since it would turn up inside too many others.
const SHORTEST_FRAGMENT: usize = 4;

impl Subject {
    fn designs(self) -> impl Iterator<Item = (&'static str, &'static Design)> {
        let designs = LIBRARY.model.iter().map(|(name, design)| (name.as_str(), design));
        designs.filter(move |(_, design)| self.0.contains(&design.file.as_str()))
    }

    /// The pattern with the fewest wildcards wins.
    pub fn by_id(self, id: Rawcode) -> Option<Choice> {
        let entries =
            self.designs().flat_map(|(name, design)| design.ids.split_whitespace().map(move |id| (name, id)));
        let matches = entries.filter_map(|(name, entry)| {
            let (pattern, degrees) = entry.split_once('/').unwrap_or((entry, "0"));
            let fits =
                pattern.bytes().zip(id.bytes()).all(|(wanted, letter)| wanted == b'?' || wanted == letter);
            let turn = fits.then(|| degrees.parse().map_or(0.0, f32::to_radians))?;
            Some((pattern.matches('?').count(), Choice { turn, ..Choice::named(name) }))
        });
        matches.min_by_key(|&(wildcards, _)| wildcards).map(|(_, choice)| choice)
    }

    /// The longest keyword wins. A tie goes to `favourite`, and then to the design with the fewest keywords.
    pub fn by_words(self, text: &str, favourite: Option<Choice>) -> Option<Choice> {
        let words = words(text);
        let joined = words.concat();
        let occurs = |key: &&str| match key.len() {
            SHORTEST_FRAGMENT.. => joined.contains(key),
            _ => words.iter().any(|word| word == key),
        };
        let matches = self.designs().filter_map(|(name, design)| {
            let length = design.words.split_whitespace().filter(occurs).map(str::len).max()?;
            let is_favourite = favourite.is_some_and(|favourite| favourite.name == name);
            Some((length, is_favourite, Reverse(design.words.split(' ').count()), name))
        });
        matches.max().map(|(.., name)| Choice::named(name))
    }

    /// By the file's name, or else by its folder's.
    pub fn by_path(self, path: &str, favourite: Option<Choice>) -> Option<Choice> {
        path.rsplit(['\\', '/']).take(2).find_map(|name| self.by_words(name, favourite))
    }
}

pub(super) fn design(choice: Choice) -> Option<&'static Design> {
    LIBRARY.model.get(choice.name)
}

/// The path's first folder, in lower case.
pub(super) fn root_folder(path: &str) -> String {
    path.split_once(['\\', '/']).map_or_else(String::new, |(folder, _)| folder.to_ascii_lowercase())
}

/// In lower case. A word ends at anything but a letter, and before a capital that follows a small letter.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for letter in text.chars() {
        let continues =
            previous.is_ascii_alphabetic() && !(previous.is_ascii_lowercase() && letter.is_ascii_uppercase());
        match words.last_mut() {
            _ if !letter.is_ascii_alphabetic() => {}
            Some(word) if continues => word.push(letter.to_ascii_lowercase()),
            _ => words.push(letter.to_ascii_lowercase().into()),
        }
        previous = letter;
    }
    words
}
