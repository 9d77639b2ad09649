//! Abilities whose whole effect is to be there.

use crate::abilities::prelude::*;

/// Invulnerable and Locust, which set a unit's flags, and Rally, which lets it take that order.
pub(crate) struct Marker;

impl Behaviour for Marker {}

pub(crate) struct Inventory;

impl Behaviour for Inventory {
    /// Items cannot be used yet, so the column that allows it is not read.
    fn is_complete(&self) -> bool {
        false
    }
}

pub(crate) struct SpellImmunity;

impl Behaviour for SpellImmunity {
    fn passive(&self, _: &Row, bonus: &mut Bonus) {
        bonus.states |= States::SPELL_IMMUNE;
    }
}
