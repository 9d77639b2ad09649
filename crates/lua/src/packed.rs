//! Saves a list of small records as one run of bytes, for `#[serde(with)]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::Value;

pub(crate) trait Packed: Sized {
    const BYTES: usize;
    fn pack(&self, out: &mut Vec<u8>);
    fn unpack(bytes: &[u8]) -> Option<Self>;
}

impl Packed for u32 {
    const BYTES: usize = 4;

    fn pack(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.to_le_bytes());
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        Some(Self::from_le_bytes(*bytes.first_chunk()?))
    }
}

impl Packed for Value {
    const BYTES: usize = 8;

    fn pack(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&u64::from(*self).to_le_bytes());
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        Some(u64::from_le_bytes(*bytes.first_chunk()?).into())
    }
}

pub(crate) fn serialize<T: Packed, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(items.len() * T::BYTES);
    items.iter().for_each(|item| item.pack(&mut bytes));
    serializer.serialize_bytes(&bytes)
}

pub(crate) fn deserialize<'de, T: Packed, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
    let items: Option<_> = bytes.chunks(T::BYTES).map(T::unpack).collect();
    items.ok_or_else(|| D::Error::custom("a list of Lua values or instructions is damaged"))
}
