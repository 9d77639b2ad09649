//! What all threads share: globals, arrays and strings, and the count of their bytes.

use crate::limits::{ARRAY_LENGTH, DEFAULT_HEAP_BYTES};
use crate::program::{Storage, Tables};
use crate::{Strings, Word};

const MIN_ARRAY_LENGTH: usize = 16;
/// What a local array costs even while empty, in words.
pub(super) const ARRAY_HEADER_WORDS: usize = 6;

/// Counts what the script holds rather than what is allocated, so that a save and load change nothing.
#[derive(Clone, Debug)]
pub(super) struct Heap {
    /// In arrays and on stacks.
    pub words: usize,
    pub limit: usize,
}

impl Heap {
    #[inline]
    pub fn bytes(&self, strings: &Strings) -> usize {
        self.words * size_of::<Word>() + strings.bytes()
    }

    #[inline]
    pub fn is_exhausted(&self, strings: &Strings) -> bool {
        self.bytes(strings) > self.limit
    }

    /// Stores beyond an array's current length.
    #[cold]
    pub fn grow_and_store(&mut self, array: &mut Vec<Word>, index: Word, value: Word) {
        let index = index as usize;
        if index < ARRAY_LENGTH && value != 0 {
            let length = (index + 1).next_power_of_two().max(MIN_ARRAY_LENGTH);
            self.words += length - array.len();
            array.resize(length, 0);
            array[index] = value;
        }
    }

    /// Frees the local arrays from `first` on.
    pub fn close_arrays(&mut self, arrays: &mut Vec<Vec<Word>>, first: usize) {
        self.words -= arrays.drain(first..).map(|array| ARRAY_HEADER_WORDS + array.len()).sum::<usize>();
    }
}

/// The three lists are indexed by global, whether it is a scalar or an array.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    pub scalars: Vec<Word>,
    pub unset: Vec<bool>,
    pub arrays: Vec<Vec<Word>>,
    pub strings: Strings,
    pub heap: Heap,
}

impl Memory {
    pub fn new(tables: &Tables) -> Self {
        let storages = || tables.globals.iter().map(|global| global.storage);
        let initial = |storage| match storage {
            Storage::Variable(value) | Storage::Constant(value) => value,
            Storage::Unset | Storage::Array => 0,
        };
        Self {
            scalars: storages().map(initial).collect(),
            unset: storages().map(|storage| storage == Storage::Unset).collect(),
            arrays: vec![Vec::new(); tables.globals.len()],
            strings: Strings::new(tables.literals.iter().map(|literal| literal.as_slice())),
            heap: Heap { words: 0, limit: DEFAULT_HEAP_BYTES },
        }
    }
}
