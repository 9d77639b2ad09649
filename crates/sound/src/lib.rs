//! Plays sounds, music and synthesised cues.
//!
//! Internal to Muster: this crate's API may change in any release.
