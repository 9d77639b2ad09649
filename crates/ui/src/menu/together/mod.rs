//! The pages of a multiplayer game before it starts.

mod form;
mod lobby;
mod rows;

pub(super) use form::{Form, Next, Role};
pub use lobby::LobbyPage;
