//! The one error type of this crate.

use std::fmt::Display;

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct Error {
    pub file: String,
    pub cause: String,
}

impl Error {
    pub fn new(file: impl Display, cause: impl Display) -> Self {
        Self { file: file.to_string(), cause: cause.to_string() }
    }

    /// Also names the archive or folder that holds the file.
    #[must_use]
    pub fn within(self, container: &str) -> Self {
        Self { file: format!("{container}: {}", self.file), cause: self.cause }
    }
}
