//! A bounds-checked cursor over little-endian data.

use crate::{Error, Rawcode};

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    file: &'a str,
    length: usize,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a str, bytes: &'a [u8]) -> Self {
        Self { file, length: bytes.len(), rest: bytes }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(self.file, cause)
    }

    #[cold]
    fn cut_short(&self) -> Error {
        self.error(format_args!("is cut short: it ends after {} bytes", self.length))
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let (taken, rest) = self.rest.split_at_checked(count).ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*taken)
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Error> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn f32(&mut self) -> Result<f32, Error> {
        self.array().map(f32::from_le_bytes)
    }

    pub fn rawcode(&mut self) -> Result<Rawcode, Error> {
        self.array().map(|letters| Rawcode::new(&letters))
    }

    pub fn several<T: Copy + Default, const N: usize>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<[T; N], Error> {
        let mut items = [T::default(); N];
        for slot in &mut items {
            *slot = item(self)?;
        }
        Ok(items)
    }

    /// Reads the four letters that a file of this kind starts with.
    pub fn magic(&mut self, expected: &str) -> Result<(), Error> {
        if self.take(expected.len())? == expected.as_bytes() {
            Ok(())
        } else {
            Err(self.error(format_args!("is damaged: it does not start with {expected}")))
        }
    }

    /// Reads up to and over a zero byte.
    pub fn string(&mut self) -> Result<&'a [u8], Error> {
        let length = memchr::memchr(0, self.rest).ok_or_else(|| self.cut_short())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Reads a count and that many items. The list grows with what is really there, so a false count
    /// allocates nothing. `item` must consume at least a byte.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }
}
