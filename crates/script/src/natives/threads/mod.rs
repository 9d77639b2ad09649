//! Triggers, events, timers and threads.

mod acting;
mod control;
mod input;
mod registration;
mod responses;
mod timers;
mod triggers;

pub(super) use input::button_order;
pub(super) use responses::{during, spell_ability};

super::files![acting, control, input, registration, responses, timers, triggers];
