//! Readers for Warcraft III's file formats. Internal to Muster.

mod rawcode;

pub use rawcode::Rawcode;
