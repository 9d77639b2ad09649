//! What a click on a dialog depends on, which every client must agree about. Its words are presentation.

use muster_sim::PlayerSet;
use serde::{Deserialize, Serialize};

use crate::collect::Trace;
use crate::handles::Handle;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Dialog {
    pub shown_to: PlayerSet,
    pub buttons: Vec<Handle<Button>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Button {
    pub dialog: Handle<Dialog>,
    pub quits: bool,
}

// A dialog and its buttons are destroyed together, so neither can hold a stale handle.
impl Trace for Dialog {}
impl Trace for Button {}
