//! Poses models, runs their emitters and builds the stand-in art.
//!
//! Internal to Muster: this crate's API may change in any release.
