//! Hashes serialisable data, but for the fields that a filter names. A new field counts unless it is named.

use std::fmt::Error;

use serde::Serialize;
use serde::ser::{self, Serializer};

/// The hasher is slow on a few bytes at a time.
const BATCH_BYTES: usize = 1 << 16;

pub(super) struct Digest {
    hasher: blake3::Hasher,
    batch: Vec<u8>,
    /// By the names of a struct and of its field.
    is_left_out: fn(&str, &str) -> bool,
}

impl Digest {
    pub fn leaving_out(is_left_out: fn(&str, &str) -> bool) -> Self {
        Self { hasher: blake3::Hasher::new(), batch: Vec::new(), is_left_out }
    }

    pub fn add(&mut self, value: &impl Serialize) {
        value.serialize(self).expect("plain data always serialises");
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.write(&(bytes.len() as u64).to_le_bytes());
        self.write(bytes);
    }

    pub fn finish(mut self) -> [u8; 32] {
        self.hasher.update(&self.batch).finalize().into()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.batch.extend_from_slice(bytes);
        if self.batch.len() >= BATCH_BYTES {
            self.hasher.update(&self.batch);
            self.batch.clear();
        }
    }

    fn number(&mut self, number: u32) -> Result<(), Error> {
        self.write(&number.to_le_bytes());
        Ok(())
    }

    fn compound(&mut self, record: &'static str, tag: usize) -> Result<Compound<'_>, Error> {
        self.number(tag as u32)?;
        Ok(Compound { digest: self, record })
    }
}

pub(super) struct Compound<'a> {
    digest: &'a mut Digest,
    record: &'static str,
}

macro_rules! integers {
    ($($method:ident $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result<(), Error> {
            self.write(&value.to_le_bytes());
            Ok(())
        }
    )*};
}

type Name = &'static str;

impl<'a> Serializer for &'a mut Digest {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Compound<'a>;
    type SerializeTuple = Compound<'a>;
    type SerializeTupleStruct = Compound<'a>;
    type SerializeTupleVariant = Compound<'a>;
    type SerializeMap = Compound<'a>;
    type SerializeStruct = Compound<'a>;
    type SerializeStructVariant = Compound<'a>;

    integers!(serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_i128 i128);
    integers!(serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64, serialize_u128 u128);

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_bool(self, value: bool) -> Result<(), Error> {
        self.serialize_u8(value.into())
    }

    fn serialize_f32(self, value: f32) -> Result<(), Error> {
        self.serialize_f64(value.into())
    }

    /// Platforms disagree on the bits of NaN. Adding zero makes both zeros the same.
    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        self.serialize_u64(if value.is_nan() { u64::MAX } else { (value + 0.0).to_bits() })
    }

    fn serialize_char(self, value: char) -> Result<(), Error> {
        self.number(value.into())
    }

    fn serialize_str(self, value: &str) -> Result<(), Error> {
        self.serialize_bytes(value.as_bytes())
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<(), Error> {
        self.add_bytes(value);
        Ok(())
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        self.serialize_bool(true)?;
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, index: u32, _: Name) -> Result<(), Error> {
        self.number(index)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: Name, index: u32, _: Name, value: &T) -> Result<(), Error>
    where
        T: Serialize + ?Sized,
    {
        self.number(index)?;
        value.serialize(self)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Compound<'a>, Error> {
        self.compound("", length.unwrap_or(0))
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound<'a>, Error> {
        Ok(Compound { digest: self, record: "" })
    }

    fn serialize_tuple_struct(self, _: Name, length: usize) -> Result<Compound<'a>, Error> {
        self.serialize_tuple(length)
    }

    fn serialize_tuple_variant(self, _: Name, index: u32, _: Name, _: usize) -> Result<Compound<'a>, Error> {
        self.compound("", index as usize)
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Compound<'a>, Error> {
        self.serialize_seq(length)
    }

    fn serialize_struct(self, record: Name, _: usize) -> Result<Compound<'a>, Error> {
        Ok(Compound { digest: self, record })
    }

    fn serialize_struct_variant(
        self,
        record: Name,
        index: u32,
        _: Name,
        _: usize,
    ) -> Result<Compound<'a>, Error> {
        self.compound(record, index as usize)
    }
}

macro_rules! compounds {
    ($($trait:ident { $($methods:tt)* })*) => {$(
        impl ser::$trait for Compound<'_> {
            type Ok = ();
            type Error = Error;

            compounds!(@methods $($methods)*);

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
    (@methods named) => {
        fn serialize_field<T: Serialize + ?Sized>(&mut self, field: Name, value: &T) -> Result<(), Error> {
            if (self.digest.is_left_out)(self.record, field) { Ok(()) } else { value.serialize(&mut *self.digest) }
        }
    };
    (@methods $($method:ident)*) => {$(
        fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
            value.serialize(&mut *self.digest)
        }
    )*};
}

compounds! {
    SerializeSeq { serialize_element }
    SerializeTuple { serialize_element }
    SerializeTupleStruct { serialize_field }
    SerializeTupleVariant { serialize_field }
    SerializeMap { serialize_key serialize_value }
    SerializeStruct { named }
    SerializeStructVariant { named }
}
