//! Interned byte strings: equal text has equal words, and word 0 is null.

use std::hash::Hasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::Word;

/// What a string costs beyond its text, for the heap limit.
const OVERHEAD: usize = 24;

#[derive(Clone, Copy, Debug)]
struct Entry {
    start: usize,
    length: u32,
    hash: u32,
}

impl Entry {
    const FREE: Self = Self { start: usize::MAX, length: 0, hash: 0 };

    fn is_free(self) -> bool {
        self.start == Self::FREE.start
    }

    fn range(self) -> Range<usize> {
        self.start..self.start + self.length as usize
    }
}

fn hash_text(text: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(text);
    hasher.finish() as u32
}

/// The index reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[derive(Clone, Debug)]
pub struct Strings {
    text: Vec<u8>,
    /// By word.
    entries: Vec<Entry>,
    index: HashTable<Word>,
    /// Descending, so that the lowest is reused first and a save need not store the order.
    free: Vec<Word>,
    /// The words below this are null and the program's literals, which are never freed.
    permanent: usize,
    /// Scripts take text apart a character at a time. Zero where not yet looked up.
    single_bytes: Box<[Word; 256]>,
    bytes: usize,
    bytes_since_collection: usize,
}

impl Strings {
    /// A table of distinct literals.
    pub(crate) fn new<'a>(literals: impl ExactSizeIterator<Item = &'a [u8]>) -> Self {
        let mut strings = Self {
            text: Vec::new(),
            entries: vec![Entry::FREE],
            index: HashTable::with_capacity(literals.len()),
            free: Vec::new(),
            permanent: 1 + literals.len(),
            single_bytes: Box::new([0; 256]),
            bytes: 0,
            bytes_since_collection: 0,
        };
        for literal in literals {
            strings.intern(literal);
        }
        strings.bytes_since_collection = 0;
        strings
    }

    /// `None` for null or a forged word.
    #[inline]
    pub fn get(&self, word: Word) -> Option<&[u8]> {
        self.text.get(self.range(word)?)
    }

    #[inline]
    fn range(&self, word: Word) -> Option<Range<usize>> {
        self.entries.get(word as usize).filter(|entry| !entry.is_free()).map(|entry| entry.range())
    }

    pub fn intern(&mut self, text: &[u8]) -> Word {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        self.intern_tail(start)
    }

    /// Part of a string, with the range clamped to it. Null and forged words give null.
    #[inline]
    pub fn substring(&mut self, word: Word, range: Range<usize>) -> Word {
        let Some(whole) = self.range(word) else { return 0 };
        let end = whole.start + range.end.min(whole.len());
        let start = end.min(whole.start.saturating_add(range.start));
        if let [byte] = self.text[start..end] {
            if self.single_bytes[usize::from(byte)] == 0 {
                self.single_bytes[usize::from(byte)] = self.intern(&[byte]);
            }
            return self.single_bytes[usize::from(byte)];
        }
        let tail = self.text.len();
        self.text.extend_from_within(start..end);
        self.intern_tail(tail)
    }

    /// Null joins as the empty string, except that two nulls give null.
    pub(crate) fn concatenate(&mut self, left: Word, right: Word) -> Word {
        match (self.range(left), self.range(right)) {
            (None, None) => 0,
            (Some(_), None) => left,
            (None, Some(_)) => right,
            (Some(first), Some(_)) if first.is_empty() => right,
            (Some(first), Some(second)) => {
                let tail = self.text.len();
                self.text.extend_from_within(first);
                self.text.extend_from_within(second);
                self.intern_tail(tail)
            }
        }
    }

    /// Interns the text from `start` on, and takes it off again if it was known.
    fn intern_tail(&mut self, start: usize) -> Word {
        let tail = &self.text[start..];
        let hash = hash_text(tail);
        let same = |&word: &Word| {
            let entry = self.entries[word as usize];
            entry.hash == hash && self.text[entry.range()] == *tail
        };
        if let Some(&word) = self.index.find(spread(hash), same) {
            self.text.truncate(start);
            return word;
        }
        let entry = Entry { start, length: tail.len() as u32, hash };
        let word = self.free.pop().unwrap_or_else(|| {
            self.entries.push(Entry::FREE);
            self.entries.len() as Word - 1
        });
        self.insert(word, entry);
        self.bytes_since_collection =
            self.bytes_since_collection.saturating_add(entry.length as usize + OVERHEAD);
        word
    }

    fn insert(&mut self, word: Word, entry: Entry) {
        self.entries[word as usize] = entry;
        self.index.insert_unique(spread(entry.hash), word, |&word| spread(self.entries[word as usize].hash));
        self.bytes += entry.length as usize + OVERHEAD;
    }

    /// How much has been interned since the last collection.
    pub fn bytes_since_collection(&self) -> usize {
        self.bytes_since_collection
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// A mark for each word, all clear, for [`Self::sweep`].
    pub(crate) fn marks(&self) -> Vec<bool> {
        vec![false; self.entries.len()]
    }

    /// Frees the unmarked strings and closes the gaps in the text.
    pub(crate) fn sweep(&mut self, marks: &[bool]) {
        let last_literal = self.entries[self.permanent - 1];
        let text_start = if last_literal.is_free() { 0 } else { last_literal.range().end };
        let old_text = self.text.split_off(text_start);
        for (word, entry) in self.entries.iter_mut().enumerate().skip(self.permanent) {
            if entry.is_free() {
                continue;
            }
            let old = entry.start - text_start..entry.range().end - text_start;
            if marks[word] {
                entry.start = self.text.len();
                self.text.extend_from_slice(&old_text[old]);
            } else {
                self.bytes -= old.len() + OVERHEAD;
                *entry = Entry::FREE;
            }
        }
        self.index.retain(|word| !self.entries[*word as usize].is_free());
        self.single_bytes.fill(0);
        self.list_free_words();
        self.bytes_since_collection = 0;
    }

    pub(crate) fn skip_collection(&mut self) {
        self.bytes_since_collection = 0;
    }

    fn list_free_words(&mut self) {
        let used = self.entries.iter().rposition(|entry| !entry.is_free()).map_or(1, |last| last + 1);
        self.entries.truncate(used);
        let free = (self.permanent..used).rev().filter(|&word| self.entries[word].is_free());
        self.free = free.map(|word| word as Word).collect();
    }

    /// The strings made at run time, by word; `None` for a free one.
    pub(crate) fn saved(&self) -> impl Iterator<Item = Option<&[u8]>> {
        (self.permanent..self.entries.len()).map(|word| self.get(word as Word))
    }

    /// Adds what [`Self::saved`] gave to a table of literals. False if a text is repeated.
    pub(crate) fn restore<'a>(
        &mut self,
        saved: impl Iterator<Item = Option<&'a [u8]>>,
        bytes_since_collection: usize,
    ) -> bool {
        for text in saved {
            match text {
                None => self.entries.push(Entry::FREE),
                Some(text) => {
                    let expected = self.entries.len() as Word;
                    if self.intern(text) != expected {
                        return false;
                    }
                }
            }
        }
        self.list_free_words();
        self.bytes_since_collection = bytes_since_collection;
        true
    }
}
