//! Map tests, checks and their reports. Internal to Muster: this crate's API may change in any release.

mod baseline;
mod check;
mod clients;
mod desync;
mod faults;
mod finding;
mod junit;
mod lcov;
mod leaks;
mod modules;
mod players;
mod profile;
mod report;
mod run;
mod sources;
mod suite;
pub mod text;
mod wrappers;

pub use baseline::Baseline;
pub use check::{Check, CheckError, Settings};
pub use finding::{Cause, Finding, Kind, Place};
pub use junit::junit;
pub use lcov::Coverage;
pub use players::{Behaviour, Recorded, StepError, Steps};
pub use profile::{Profile, Row, Sample};
pub use report::Report;
pub use sources::Excerpt;
pub use suite::{Outcome, Suite, TIME_LIMIT};
