//! The theme, the menus and what a map's script puts on the screen.
//!
//! Internal to Muster: this crate's API may change in any release.
