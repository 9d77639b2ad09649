//! What a map's `config` function asks of the lobby.

use std::collections::BTreeMap;

use muster_sim::{PlayerId, Point};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Setup {
    /// Bits: human 1, orc 2, night elf 4, undead 8, random 32.
    pub race_preferences: BTreeMap<PlayerId, u32>,
    pub start_locations: BTreeMap<i32, Point>,
}
