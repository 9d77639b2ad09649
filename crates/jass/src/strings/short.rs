//! A string small enough to be held, joined and compared as one number.

use std::ops::Range;

/// Up to seven bytes, padded with zeros, then the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Short([u8; 8]);

impl Short {
    const CAPACITY: usize = 7;

    #[inline]
    pub fn new(text: &[u8]) -> Option<Self> {
        let bits = || text.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        (text.len() <= Self::CAPACITY).then(|| Self::pack(bits(), text.len()))
    }

    #[inline]
    fn pack(bits: u64, length: usize) -> Self {
        Self((bits & ((1 << (8 * length)) - 1) | (length as u64) << 56).to_le_bytes())
    }

    #[inline]
    fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    #[inline]
    pub fn length(self) -> usize {
        (self.bits() >> 56) as usize & Self::CAPACITY
    }

    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.0[..self.length()]
    }

    #[inline]
    pub fn hash(self) -> u64 {
        let product = u128::from(self.bits()) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }

    #[inline]
    pub fn join(self, other: Self) -> Option<Self> {
        let length = self.length() + other.length();
        (length <= Self::CAPACITY)
            .then(|| Self::pack(self.bits() | other.bits() << (8 * self.length()), length))
    }

    /// `range` lies within the text.
    #[inline]
    pub fn part(self, range: Range<usize>) -> Self {
        Self::pack(self.bits() >> (8 * range.start), range.len())
    }
}
