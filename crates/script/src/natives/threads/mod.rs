//! Triggers, events, timers and threads.

mod timers;

super::files![timers];
