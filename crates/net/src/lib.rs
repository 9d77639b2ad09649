//! Lockstep multiplayer over TCP. It knows no window.
//!
//! A [`Host`] simulates nothing: it keeps the lobby, stamps commands with their senders and puts them in turns.
//! Everyone who runs the game is a [`Peer`], the person at the host included.
//!
//! Internal to Muster: this crate's API may change in any release.

mod address;
mod allowance;
mod host;
pub mod limits;
mod link;
pub mod lobby;
mod log;
mod parcel;
mod peer;
pub mod protocol;
mod secret;
mod store;
mod text;
pub mod wire;

pub use address::{DEFAULT_LISTEN, DEFAULT_PORT};
pub use host::{Host, Hosting, Rules, Speed};
pub use peer::{Ended, Guest, Peer, Phase, Playout};
pub use store::{Home, is_multiplayer_save};
pub use text::{clock, default_name};

/// Its text names the file or the address, and the cause. It may quote a stranger.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(subject: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self(format!("{subject}: {cause}"))
    }
}

impl From<muster_game::Error> for Error {
    fn from(error: muster_game::Error) -> Self {
        Self(error.to_string())
    }
}
