//! Abilities whose whole effect is to be there.

use crate::abilities::prelude::*;

/// Its code and data are read where they matter: by a unit's flags, inventories, shops, mines and depots.
pub(crate) struct Marker;

impl Behaviour for Marker {}

/// Only art, which is not drawn.
pub(crate) struct Ornament;

impl Behaviour for Ornament {
    fn is_complete(&self) -> bool {
        false
    }
}

/// The share of magic damage that is taken all the same.
const MAGIC_FACTOR: Number = Number('A');

pub(crate) struct SpellImmunity;

impl Behaviour for SpellImmunity {
    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        *bonus += Bonus { magic_leak: row.number(MAGIC_FACTOR), ..States::SPELL_IMMUNE.into() };
    }
}
