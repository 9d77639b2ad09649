//! Messages as bytes: a length of four bytes, least significant first, and then one CBOR value.

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::{NEWS_BYTES, REQUEST_BYTES};
use crate::protocol::{News, Request};

const LENGTH_BYTES: usize = 4;
/// No message nests half as deeply.
const DEEPEST: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The line has failed, which is nobody's fault.
    #[error("{0}")]
    Cut(String),
    #[error("a message of {length} bytes, over the limit of {limit}")]
    TooLong { length: usize, limit: usize },
    #[error("a malformed message")]
    Malformed,
    #[error("more than the host reads in a second")]
    TooFast,
}

/// What a host makes of one message, without its length. It is pure, and never panics.
pub fn decode_request(bytes: &[u8]) -> Result<Request, Fault> {
    check_length(bytes.len(), REQUEST_BYTES).and_then(|()| decode(bytes))
}

/// What a peer makes of one message, likewise.
pub fn decode_news(bytes: &[u8]) -> Result<News, Fault> {
    check_length(bytes.len(), NEWS_BYTES).and_then(|()| decode(bytes))
}

pub(crate) fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Fault> {
    let value = ciborium::de::from_reader_with_recursion_limit(&mut bytes, DEEPEST);
    value.ok().filter(|_| bytes.is_empty()).ok_or(Fault::Malformed)
}

/// Without its length.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes)
        .expect("plain data always serialises, and memory takes any write");
    bytes
}

/// With its length.
pub fn frame(message: &impl Serialize) -> Vec<u8> {
    let body = encode(message);
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

/// One message's bytes. Nothing is allocated for one that is over `limit`.
pub fn read(stream: &mut impl Read, limit: usize) -> Result<Vec<u8>, Fault> {
    let mut length = [0; LENGTH_BYTES];
    stream.read_exact(&mut length).map_err(cut)?;
    let length = u32::from_le_bytes(length) as usize;
    check_length(length, limit)?;
    let mut bytes = vec![0; length];
    stream.read_exact(&mut bytes).map_err(cut)?;
    Ok(bytes)
}

fn check_length(length: usize, limit: usize) -> Result<(), Fault> {
    if length <= limit { Ok(()) } else { Err(Fault::TooLong { length, limit }) }
}

pub(crate) fn cut(error: io::Error) -> Fault {
    Fault::Cut(match error.kind() {
        io::ErrorKind::UnexpectedEof => "the connection was closed".into(),
        io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => "nothing answers".into(),
        _ => error.to_string(),
    })
}
