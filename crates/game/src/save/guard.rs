//! The last defence against a forged save, or a forged keyframe in a replay.
//!
//! The loader refuses the impossible states that are known, but it cannot prove that a state is possible.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use crate::{Error, ErrorKind};

/// Turns a panic in a game from a file into an error, and keeps that game stopped.
pub(crate) struct Guard {
    file: String,
    failure: Option<Error>,
}

impl Guard {
    pub fn new(file: impl Display) -> Self {
        Self { file: file.to_string(), failure: None }
    }

    pub fn check(&self) -> Result<(), Error> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn run<T>(&mut self, action: impl FnOnce() -> T) -> Result<T, Error> {
        self.check()?;
        // What the action leaves half changed is never stepped or saved.
        panic::catch_unwind(AssertUnwindSafe(action)).map_err(|_| {
            let cause = "the game cannot go on: the file was altered, or Muster has a bug";
            self.failure.insert(Error::new(ErrorKind::State, &self.file, cause)).clone()
        })
    }
}
