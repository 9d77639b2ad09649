//! What a player sees and clicks. It reads a `World` and emits `Command`s, and so far needs no window.
//!
//! Internal to Muster: this crate's API may change in any release.

pub mod card;
