//! Draws a scene with wgpu.
//!
//! Internal to Muster: this crate's API may change in any release.
