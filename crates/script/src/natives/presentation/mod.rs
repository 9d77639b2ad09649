//! What players see and hear.

mod dialogs;
mod messages;

super::files![dialogs, messages];
