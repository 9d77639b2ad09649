//! The abilities that a unit carries, and the few whose whole effect is to be there.

use muster_rules::{Rawcode, Rules};
use serde::{Deserialize, Serialize};

use crate::{INVENTORY_SLOTS, Unit, UnitFlags, UnitId, World};

const INVULNERABLE: Rawcode = Rawcode::new(b"Avul");
const LOCUST: Rawcode = Rawcode::new(b"Aloc");
const INVENTORY: Rawcode = Rawcode::new(b"AInv");

/// The ability codes that have behaviour, and whether that covers all of their data.
pub const MODELLED_ABILITIES: &[(Rawcode, bool)] =
    &[(INVULNERABLE, true), (LOCUST, true), (INVENTORY, false)];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ability {
    pub id: Rawcode,
    pub level: i32,
}

/// The code that picks an ability's behaviour. An id that the data lacks is taken to be its own code.
fn code_of(rules: &Rules, id: Rawcode) -> Rawcode {
    rules.abilities.find(id).map(|ability| ability.code).filter(|&code| code != Rawcode::NONE).unwrap_or(id)
}

impl Unit {
    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// Zero if the unit lacks it.
    pub fn ability_level(&self, id: Rawcode) -> i32 {
        self.abilities.iter().find(|ability| ability.id == id).map_or(0, |ability| ability.level)
    }

    pub(crate) fn learn(&mut self, id: Rawcode, level: i32) {
        match self.abilities.iter_mut().find(|ability| ability.id == id) {
            Some(ability) => ability.level = level,
            None => self.abilities.push(Ability { id, level }),
        }
    }

    fn ability_with_code(&self, rules: &Rules, code: Rawcode) -> Option<&Ability> {
        self.abilities.iter().find(|ability| code_of(rules, ability.id) == code)
    }

    pub(crate) fn derive_ability_flags(&mut self, rules: &Rules) {
        self.flags
            .set(UnitFlags::INVULNERABLE_BY_ABILITY, self.ability_with_code(rules, INVULNERABLE).is_some());
        self.flags.set(UnitFlags::LOCUST, self.ability_with_code(rules, LOCUST).is_some());
    }
}

impl World {
    /// Lists an ability that has come into play, if nothing models it.
    pub(crate) fn note_ability(&mut self, id: Rawcode) {
        let (data, code) = (self.rules.abilities.get(id), code_of(&self.rules, id));
        if MODELLED_ABILITIES.iter().all(|&(modelled, _)| modelled != code) {
            self.unmodelled.abilities.insert(code);
            if data.is_generic {
                self.note_generic(id, data.base);
            }
        }
    }

    fn change_abilities(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        let rules = self.rules.clone();
        self.alter(id, |unit| {
            change(unit);
            unit.derive_ability_flags(&rules);
        });
    }

    /// False if the unit has it already.
    pub fn add_ability(&mut self, id: UnitId, ability: Rawcode) -> bool {
        let is_new =
            ability.is_printable() && self.units.get(id).is_some_and(|unit| unit.ability_level(ability) == 0);
        if is_new {
            self.note_ability(ability);
            self.change_abilities(id, |unit| unit.learn(ability, 1));
        }
        is_new
    }

    /// False if the unit lacks it.
    pub fn remove_ability(&mut self, id: UnitId, ability: Rawcode) -> bool {
        let had = self.units.get(id).is_some_and(|unit| unit.ability_level(ability) > 0);
        if had {
            self.change_abilities(id, |unit| unit.abilities.retain(|carried| carried.id != ability));
        }
        had
    }

    /// Returns the level that the ability now has, which is zero if the unit lacks it.
    pub fn set_ability_level(&mut self, id: UnitId, ability: Rawcode, level: i32) -> i32 {
        let data = self.rules.abilities.get(ability);
        let Some(unit) = self.units.get_mut(id).filter(|unit| unit.ability_level(ability) > 0) else {
            return 0;
        };
        // Nothing says how many levels an unknown ability has, so the script is trusted.
        let most = if data.is_generic { i32::MAX } else { data.levels };
        unit.learn(ability, level.min(most).max(1));
        unit.ability_level(ability)
    }

    pub fn inventory_size(&self, unit: &Unit) -> usize {
        match unit.ability_with_code(&self.rules, INVENTORY) {
            Some(_) => INVENTORY_SLOTS,
            None => 0,
        }
    }
}
