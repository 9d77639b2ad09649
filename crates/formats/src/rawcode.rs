//! The four-character ids that name object types and their fields.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An id such as `hfoo`, packed big-endian as scripts see it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// Text in formats that people read, if it is printable; otherwise the number.
impl Serialize for Rawcode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.is_printable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u32(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Rawcode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TextOrNumber;
        impl de::Visitor<'_> for TextOrNumber {
            type Value = Rawcode;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a four-character id or its number")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Rawcode, E> {
                Rawcode::parse(text).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Rawcode, E> {
                u32::try_from(number).map(Rawcode).map_err(E::custom)
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Rawcode, E> {
                u32::try_from(number).map(Rawcode).map_err(E::custom)
            }
        }
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrNumber)
        } else {
            u32::deserialize(deserializer).map(Self)
        }
    }
}

impl fmt::Debug for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{self}'")
    }
}
