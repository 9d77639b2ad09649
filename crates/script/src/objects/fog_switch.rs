//! What scripts call a `fogmodifier`: one that they can start and stop.

use muster_sim::{FogModifier, FogModifierId};
use serde::{Deserialize, Serialize};

use crate::collect::Trace;

#[derive(Serialize, Deserialize)]
pub(crate) struct FogSwitch {
    pub modifier: FogModifier,
    pub running: Option<FogModifierId>,
}

impl Trace for FogSwitch {}
