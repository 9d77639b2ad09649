//! Tests of the language, its library and the host's interface.

mod dialect;
mod host;
mod limits;
mod memory;
mod programs;
mod properties;
mod support;
mod tracing;
