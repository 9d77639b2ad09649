//! The four-character ids that name object types and their fields.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An id such as `hfoo`, packed big-endian as scripts see it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rawcode(pub u32);

impl Rawcode {
    pub const NONE: Self = Self(0);

    pub const fn new(letters: &[u8; 4]) -> Self {
        Self(u32::from_be_bytes(*letters))
    }

    /// Reads exactly four bytes of text.
    pub fn parse(text: &str) -> Option<Self> {
        text.as_bytes().try_into().ok().map(Self::new)
    }

    pub const fn bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    /// Whether an editor could have made this id, as opposed to a script passing 0 or -1.
    pub fn is_printable(self) -> bool {
        self.bytes().iter().all(u8::is_ascii_graphic)
    }
}

impl fmt::Display for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_printable() {
            self.bytes().iter().try_for_each(|&byte| write!(f, "{}", char::from(byte)))
        } else {
            write!(f, "{:#010x}", self.0)
        }
    }
}

impl fmt::Debug for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{self}'")
    }
}
