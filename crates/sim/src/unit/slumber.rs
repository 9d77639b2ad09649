//! Creeps that sleep at night. A sleeper starts no fight, but answers a blow or a call for help as ever.

use serde::{Deserialize, Serialize};

use crate::{PlayerState, Time, Unit, UnitId, World};

/// How long a unit stays up after it has been woken or hit.
const WAKEFULNESS: Time = Time::from_millis(10_000);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Slumber {
    /// It sleeps by day too, whoever owns it.
    pub is_perpetual: bool,
    awake_until: Time,
}

impl World {
    pub fn is_asleep(&self, unit: &Unit) -> bool {
        let is_bedtime = || {
            unit.owner == self.players.neutral_hostile()
                && !self.is_day()
                && self.players[unit.owner].state(PlayerState::NoCreepSleep) == 0
        };
        if unit.has(crate::States::ASLEEP) {
            return true;
        }
        (unit.slumber.is_perpetual || unit.stats.can_sleep && is_bedtime())
            && unit.is_alive()
            && unit.is_idle()
            && self.now >= unit.slumber.awake_until
            && unit.last_hit_at.is_none_or(|hit| self.now >= hit + WAKEFULNESS)
    }

    pub fn wake_from_sleep(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get_mut(id) {
            unit.slumber.awake_until = self.now + WAKEFULNESS;
        }
    }
}
