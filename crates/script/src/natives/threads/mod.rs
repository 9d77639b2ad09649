//! Triggers, events, timers and threads.

mod control;
mod registration;
mod responses;
mod timers;
mod triggers;

super::files![control, registration, responses, timers, triggers];
