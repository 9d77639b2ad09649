//! Splits a file into its chunks, and a chunk into records.

use std::fmt::Display;

use wc3::model::mdx::{Cursor, Read, ReadError};

use crate::reader::Reader;
use crate::{Error, limits};

/// Without the whole of one of these, a model would be drawn wrongly.
const NEEDED: [&str; 13] =
    ["SEQS", "GLBS", "MTLS", "TEXS", "TXAN", "GEOS", "GEOA", "BONE", "HELP", "ATCH", "PIVT", "PRE2", "RIBB"];

/// Reads one record as it is laid out from some version on.
pub(super) type Layout<T> = (u32, fn(&mut Cursor) -> Result<T, ReadError>);

pub(super) struct Chunks<'a> {
    file: &'a str,
    pub version: u32,
    chunks: Vec<([u8; 4], &'a [u8])>,
}

impl<'a> Chunks<'a> {
    pub fn split(file: &'a str, bytes: &'a [u8]) -> Result<Self, Error> {
        let Some(rest) = bytes.strip_prefix(b"MDLX") else {
            let is_text = memchr::memmem::find(&bytes[..bytes.len().min(4096)], b"FormatVersion").is_some();
            let cause =
                if is_text { "is a text model (MDL), which is not supported" } else { "is not an MDX model" };
            return Err(Error::new(file, cause));
        };
        let mut reader = Reader::new(file, rest);
        limits::check_size(bytes.len() as u64, limits::MODEL_BYTES).map_err(|cause| reader.error(cause))?;
        let mut chunks = Vec::new();
        while let (Ok(tag), Ok(length)) = (reader.array::<4>(), reader.u32()) {
            match reader.take(length as usize) {
                Ok(body) => chunks.push((tag, body)),
                Err(_) if NEEDED.iter().any(|needed| needed.as_bytes() == tag) => {
                    return Err(
                        reader.error(format_args!("is cut short in its {} chunk", tag.escape_ascii()))
                    );
                }
                // Tools append signatures and other litter.
                Err(_) => break,
            }
        }
        if !chunks.iter().any(|(tag, _)| tag == b"MODL" || NEEDED.iter().any(|it| it.as_bytes() == tag)) {
            return Err(reader.error("is cut short or damaged: it has none of a model's chunks"));
        }
        let stated = chunks.iter().find(|(tag, _)| tag == b"VERS").and_then(|(_, body)| body.first_chunk());
        Ok(Self { file, version: stated.map_or(800, |&bytes| u32::from_le_bytes(bytes)), chunks })
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(self.file, cause)
    }

    pub fn records<T: Read>(&self, tag: &str) -> Result<Vec<T>, Error> {
        self.read_all(tag, |cursor| cursor.read())
    }

    /// Reads records whose layout depends on the version. Files lie about that, so each record is tried in the
    /// stated layout and then in the others. `layouts` are oldest first.
    pub fn versioned<T>(&self, tag: &str, layouts: &[Layout<T>]) -> Result<Vec<T>, Error> {
        let stated = layouts.iter().rposition(|&(since, _)| since <= self.version).unwrap_or(0);
        self.read_all(tag, |cursor| {
            let mut attempt = |(_, read): &Layout<T>| {
                let mut copy = *cursor;
                read(&mut copy).inspect(|_| *cursor = copy)
            };
            attempt(&layouts[stated])
                .or_else(|error| layouts.iter().find_map(|it| attempt(it).ok()).ok_or(error))
        })
    }

    /// `read` must consume at least a byte.
    pub fn read_all<T>(
        &self,
        tag: &str,
        read: impl Fn(&mut Cursor) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, Error> {
        let mut records = Vec::new();
        for (_, body) in self.chunks.iter().filter(|(other, _)| other == tag.as_bytes()) {
            let mut cursor = Cursor::new(body);
            while !cursor.remaining().is_empty() {
                if records.len() == limits::MODEL_RECORDS {
                    let limit = limits::MODEL_RECORDS;
                    return Err(
                        self.error(format_args!("its {tag} chunk is over the limit of {limit} records"))
                    );
                }
                let record = read(&mut cursor);
                records.push(
                    record.map_err(|cause| self.error(format_args!("has a damaged {tag} chunk: {cause}")))?,
                );
            }
        }
        Ok(records)
    }
}
