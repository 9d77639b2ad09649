//! Why a game cannot be loaded or cannot go on.

use std::fmt::Display;

/// Its text names the file and the cause. It may quote a map, so treat it as untrusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file is missing, damaged, too large or of a kind that is not supported.
    Input,
    /// A script does not compile.
    Script,
    /// The game needs more memory than [`Options::heap_limit`](crate::Options::heap_limit) allows.
    Exhausted,
    /// The game's state did not survive being saved: the save was altered, or Muster has a bug.
    State,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, file: impl Display, cause: impl Display) -> Self {
        Self { kind, message: format!("{file}: {cause}") }
    }

    pub(crate) fn input(file: impl Display, cause: impl Display) -> Self {
        Self::new(ErrorKind::Input, file, cause)
    }

    // Not `From`, which would make the reader's error part of the stable API.
    pub(crate) fn unreadable(error: muster_formats::Error) -> Self {
        Self::input(error.file, error.cause)
    }
}
