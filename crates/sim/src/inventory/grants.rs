//! The abilities that items lend their carriers. Each item lends its own copy, so bonuses add up.

use muster_rules::Rawcode;

use crate::{Ability, Cx, ItemId, UnitId, World};

/// Past this many, a script that keeps adding abilities to one item is refused.
const MOST_ABILITIES: usize = 64;

impl World {
    pub(crate) fn lend_abilities(&mut self, id: UnitId, item: ItemId, abilities: &[Rawcode]) {
        if self.units.get(id).is_some_and(|unit| self.inventory_rights(unit).uses) {
            abilities.iter().for_each(|&ability| self.note_ability(ability));
            let lent =
                |&id| Ability { id, level: 1, item: Some(item), times_hidden: 1, ..Ability::default() };
            self.change_abilities(id, |unit| unit.abilities.extend(abilities.iter().map(lent)));
        }
    }

    /// All that the item has lent, or only the one named.
    pub(crate) fn take_back_abilities(&mut self, id: UnitId, item: ItemId, only: Option<Rawcode>) {
        let is_due = |it: &Ability| it.item == Some(item) && only.is_none_or(|only| only == it.id);
        self.change_abilities(id, |unit| unit.abilities.retain(|ability| !is_due(ability)));
    }
}

impl Cx<'_> {
    /// False if the item has it already, or is not carried.
    pub fn add_item_ability(&mut self, id: ItemId, ability: Rawcode) -> bool {
        let Some(item) = self.world.items.get_mut(id) else { return false };
        let fits = !item.abilities.contains(&ability) && item.abilities.len() < MOST_ABILITIES;
        let Some(carrier) = item.carrier().filter(|_| fits && ability.is_printable()) else { return false };
        item.abilities.push(ability);
        self.world.lend_abilities(carrier, id, &[ability]);
        self.abilities_changed(carrier);
        true
    }

    /// False if the item lacks it.
    pub fn remove_item_ability(&mut self, id: ItemId, ability: Rawcode) -> bool {
        let Some(item) = self.world.items.get_mut(id).filter(|item| item.abilities.contains(&ability)) else {
            return false;
        };
        item.abilities.retain(|&kept| kept != ability);
        self.world.tunings.forget(crate::Widget::Item(id), ability);
        if let Some(carrier) = item.carrier() {
            self.world.take_back_abilities(carrier, id, Some(ability));
            self.abilities_changed(carrier);
        }
        true
    }
}
