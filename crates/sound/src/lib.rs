//! Plays sounds, music and synthesised cues.
//!
//! Internal to Muster: this crate's API may change in any release.

mod cues;
mod decode;
mod jukebox;
mod labels;
mod levels;
mod library;
mod listener;
mod mixer;
mod synth;
mod voices;

pub use cues::Cue;
pub use levels::Volumes;
pub use library::Source;
pub use listener::Listener;
pub use mixer::Mixer;
