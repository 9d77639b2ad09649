//! Map tests and their reports. Internal to Muster: this crate's API may change in any release.

mod junit;
mod suite;
pub mod text;

pub use junit::junit;
pub use suite::{Outcome, Suite, TIME_LIMIT};
