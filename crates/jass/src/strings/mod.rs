//! Interned byte strings: equal text has equal words, and word 0 is null.
//!
//! Interning is bound by cache misses. So short strings, which scripts make most, are held in place and
//! have an index of their own, and neither index reads other memory in order to grow.

mod short;

use std::hash::Hasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use self::short::Short;
use crate::Word;

/// What a string costs beyond its text, for the heap limit.
const OVERHEAD: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Free,
    Short(Short),
    Long { start: usize, length: u32 },
}

impl Entry {
    #[inline]
    fn length(&self) -> usize {
        match *self {
            Self::Free => 0,
            Self::Short(short) => short.length(),
            Self::Long { length, .. } => length as usize,
        }
    }
}

/// The index reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Most strings die, and refilling an index is cheaper than erasing them from it one by one.
fn keep_only<T: Copy>(index: &mut HashTable<T>, is_kept: impl Fn(&T) -> bool, hash: impl Fn(&T) -> u64) {
    let kept: Vec<T> = index.iter().copied().filter(is_kept).collect();
    index.clear();
    for item in kept {
        index.insert_unique(hash(&item), item, &hash);
    }
}

#[derive(Clone, Debug)]
pub struct Strings {
    /// The long strings, end to end.
    text: Vec<u8>,
    /// By word.
    entries: Vec<Entry>,
    short_index: HashTable<(Short, Word)>,
    /// Hashes and words.
    long_index: HashTable<(u32, Word)>,
    /// Descending, so that the lowest is reused first and a save need not store the order.
    free: Vec<Word>,
    /// The words below this are null and the program's literals, which are never freed.
    permanent: usize,
    /// How much of `text` is theirs.
    permanent_text: usize,
    bytes: usize,
    bytes_since_collection: usize,
    /// The words made since [`Self::age`], and their bytes.
    young: Vec<Word>,
    young_bytes: usize,
}

impl Strings {
    /// A table of distinct literals.
    pub(crate) fn new<'a>(literals: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut strings = Self {
            text: Vec::new(),
            entries: vec![Entry::Free],
            short_index: HashTable::new(),
            long_index: HashTable::new(),
            free: Vec::new(),
            permanent: 0,
            permanent_text: 0,
            bytes: 0,
            bytes_since_collection: 0,
            young: Vec::new(),
            young_bytes: 0,
        };
        for literal in literals {
            strings.intern(literal);
        }
        Self {
            permanent: strings.entries.len(),
            permanent_text: strings.text.len(),
            bytes_since_collection: 0,
            ..strings
        }
    }

    /// `None` for null or a forged word.
    #[inline]
    pub fn get(&self, word: Word) -> Option<&[u8]> {
        match self.entries.get(word as usize)? {
            Entry::Free => None,
            Entry::Short(short) => Some(short.text()),
            &Entry::Long { start, length } => self.text.get(start..start + length as usize),
        }
    }

    #[inline]
    fn entry(&self, word: Word) -> &Entry {
        self.entries.get(word as usize).unwrap_or(&Entry::Free)
    }

    /// Zero for null or a forged word.
    #[inline]
    pub fn length(&self, word: Word) -> usize {
        self.entry(word).length()
    }

    pub fn intern(&mut self, text: &[u8]) -> Word {
        if let Some(short) = Short::new(text) {
            return self.intern_short(short);
        }
        let tail = self.text.len();
        self.text.extend_from_slice(text);
        self.intern_tail(tail)
    }

    /// Part of a string, with the range clamped to it. Null and forged words give null.
    pub fn substring(&mut self, word: Word, range: Range<usize>) -> Word {
        let entry = self.entry(word);
        let end = range.end.min(entry.length());
        let range = range.start.min(end)..end;
        match *entry {
            Entry::Free => 0,
            Entry::Short(short) => self.intern_short(short.part(range)),
            Entry::Long { start, .. } => {
                let range = start + range.start..start + range.end;
                if let Some(short) = Short::new(&self.text[range.clone()]) {
                    return self.intern_short(short);
                }
                let tail = self.text.len();
                self.text.extend_from_within(range);
                self.intern_tail(tail)
            }
        }
    }

    /// Null joins as the empty string, except that two nulls give null.
    pub(crate) fn concatenate(&mut self, left: Word, right: Word) -> Word {
        match (self.entry(left), self.entry(right)) {
            (Entry::Free, Entry::Free) => 0,
            (_, Entry::Free) => left,
            (Entry::Free, _) => right,
            (Entry::Short(first), Entry::Short(second)) if let Some(joined) = first.join(*second) => {
                self.intern_short(joined)
            }
            (&first, &second) => {
                let tail = self.text.len();
                self.append(first);
                self.append(second);
                self.intern_tail(tail)
            }
        }
    }

    fn append(&mut self, entry: Entry) {
        match entry {
            Entry::Free => {}
            Entry::Short(short) => self.text.extend_from_slice(short.text()),
            Entry::Long { start, length } => self.text.extend_from_within(start..start + length as usize),
        }
    }

    #[inline]
    fn intern_short(&mut self, short: Short) -> Word {
        match self.short_index.find(short.hash(), |&(known, _)| known == short) {
            Some(&(_, word)) => word,
            None => self.add_short(short),
        }
    }

    #[inline(never)]
    fn add_short(&mut self, short: Short) -> Word {
        let word = self.add(Entry::Short(short));
        self.short_index.insert_unique(short.hash(), (short, word), |(known, _)| known.hash());
        word
    }

    /// Interns the long text from `start` on, and takes it off again if it was known.
    fn intern_tail(&mut self, start: usize) -> Word {
        let tail = &self.text[start..];
        let mut hasher = FxHasher::default();
        hasher.write(tail);
        let hash = hasher.finish() as u32;
        let same = |&(known, word): &(u32, Word)| known == hash && self.get(word) == Some(tail);
        if let Some(&(_, word)) = self.long_index.find(spread(hash), same) {
            self.text.truncate(start);
            return word;
        }
        let word = self.add(Entry::Long { start, length: tail.len() as u32 });
        self.long_index.insert_unique(spread(hash), (hash, word), |&(known, _)| spread(known));
        word
    }

    fn add(&mut self, entry: Entry) -> Word {
        self.bytes += entry.length() + OVERHEAD;
        self.bytes_since_collection = self.bytes_since_collection.saturating_add(entry.length() + OVERHEAD);
        let word = self.free.pop().unwrap_or_else(|| {
            self.entries.push(Entry::Free);
            self.entries.len() as Word - 1
        });
        self.entries[word as usize] = entry;
        self.young.push(word);
        self.young_bytes += entry.length() + OVERHEAD;
        word
    }

    /// Puts every string that exists now beyond the reach of [`crate::Vm::collect_young_strings`].
    #[inline]
    pub fn age(&mut self) {
        self.young.clear();
        self.young_bytes = 0;
    }

    /// How much has been interned since [`Self::age`].
    #[inline]
    pub fn young_bytes(&self) -> usize {
        self.young_bytes
    }

    /// How much has been interned since the last collection.
    pub fn bytes_since_collection(&self) -> usize {
        self.bytes_since_collection
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// A mark for each word, for [`Self::sweep`]; set only for the literals.
    pub(crate) fn marks(&self) -> Vec<bool> {
        (0..self.entries.len()).map(|word| word < self.permanent).collect()
    }

    /// Frees the young strings that are not marked. The rest become old.
    pub(crate) fn sweep_young(&mut self, marks: &[bool]) {
        let mut kept = vec![true; marks.len()];
        self.young.iter().for_each(|&word| kept[word as usize] = marks[word as usize]);
        let (before, since_collection) = (self.bytes, self.bytes_since_collection);
        self.sweep(&kept);
        self.bytes_since_collection = since_collection.saturating_sub(before - self.bytes);
    }

    /// Frees the unmarked strings and closes the gaps in the text.
    pub(crate) fn sweep(&mut self, marks: &[bool]) {
        let old_text = self.text.split_off(self.permanent_text);
        for (entry, &marked) in self.entries.iter_mut().zip(marks).skip(self.permanent) {
            if !marked && *entry != Entry::Free {
                self.bytes -= entry.length() + OVERHEAD;
                *entry = Entry::Free;
            } else if let Entry::Long { start, length } = entry {
                let old_start = std::mem::replace(start, self.text.len()) - self.permanent_text;
                self.text.extend_from_slice(&old_text[old_start..][..*length as usize]);
            }
        }
        keep_only(&mut self.short_index, |&(_, word)| marks[word as usize], |(known, _)| known.hash());
        keep_only(&mut self.long_index, |&(_, word)| marks[word as usize], |&(known, _)| spread(known));
        self.list_free_words();
        self.skip_collection();
    }

    pub(crate) fn skip_collection(&mut self) {
        self.age();
        self.bytes_since_collection = 0;
    }

    fn list_free_words(&mut self) {
        let used = self.entries.iter().rposition(|&entry| entry != Entry::Free).map_or(1, |last| last + 1);
        self.entries.truncate(used);
        let free = (self.permanent..used).rev().filter(|&word| self.entries[word] == Entry::Free);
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
            let expected = self.entries.len() as Word;
            match text {
                None => self.entries.push(Entry::Free),
                Some(text) if self.intern(text) == expected => {}
                Some(_) => return false,
            }
        }
        self.list_free_words();
        self.bytes_since_collection = bytes_since_collection;
        true
    }
}
