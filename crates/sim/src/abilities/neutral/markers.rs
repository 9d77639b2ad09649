//! Abilities whose whole effect is to be there.

use crate::abilities::prelude::*;

/// Its code and data are read where they matter: by a unit's flags, inventories, shops, mines and depots.
pub(crate) struct Marker;

impl Behaviour for Marker {}

/// Lets a shop pick a patron.
pub(crate) struct ShopCounter;

impl Behaviour for ShopCounter {
    /// The two columns that show its button and its arrow are not read.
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
