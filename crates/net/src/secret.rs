//! Tokens and passwords. Neither is sent back to the host: a peer proves that it has one.

use serde::{Deserialize, Serialize};

use crate::Error;

/// From the operating system's randomness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(#[serde(with = "serde_bytes")] pub [u8; 32]);

impl Random {
    pub(crate) fn draw() -> Result<Self, Error> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| Error::new("the system's random numbers", error))?;
        Ok(Self(bytes))
    }
}

/// Good for one connection only.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof(#[serde(with = "serde_bytes")] [u8; 32]);

impl Proof {
    pub fn new(secret: &[u8], challenge: &Random) -> Self {
        Self(blake3::keyed_hash(&challenge.0, secret).into())
    }

    /// Takes the same time wherever they differ.
    pub(crate) fn shows(&self, secret: &[u8], challenge: &Random) -> bool {
        blake3::keyed_hash(&challenge.0, secret) == self.0
    }
}
