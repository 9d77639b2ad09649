//! Giving a unit its type's numbers and abilities: when it is made, and when it becomes another type.

use muster_rules::{Classes, Rawcode, UnitStats, UnitType};

use crate::{Cx, UnitFlags, UnitId};

pub(super) fn fresh_stats(data: &UnitType) -> UnitStats {
    let mut stats = data.stats.clone();
    // Zero means that it starts no fight, not that it cannot fight.
    if stats.acquire_range > 0.0 {
        for weapon in &mut stats.weapons {
            weapon.range = weapon.range.min(data.stats.acquire_range);
        }
    }
    stats
}

impl Cx<'_> {
    /// Life and mana keep their shares. Of its abilities it keeps the permanent ones and those of its items.
    pub(crate) fn change_kind(&mut self, id: UnitId, kind: Rawcode) -> Option<()> {
        self.world.units.get(id).filter(|unit| unit.is_alive())?;
        self.world.clear_orders(id);
        self.take_kind(id, kind)
    }

    /// Likewise for a spell, which keeps the unit's orders, and which changes a dead hero back too.
    pub(crate) fn morph(&mut self, id: UnitId, kind: Rawcode) -> Option<()> {
        let unit = self.world.units.get(id).filter(|unit| !unit.is_removed() && kind.is_printable())?;
        let (summoned, is_alive) = (unit.stats.classes & Classes::SUMMONED, unit.is_alive());
        self.world.drop_swing(id);
        self.world.halt(id);
        self.take_kind(id, kind)?;
        let unit = self.world.units.get_mut(id)?;
        unit.stats.classes |= summoned;
        let position = unit.position;
        if is_alive && unit.is_alive() {
            if unit.solid.is_none() {
                self.world.place(id, self.world.free_spot_for(id, position));
            }
            self.world.wake(id);
            self.report_pending();
        }
        Some(())
    }

    fn take_kind(&mut self, id: UnitId, kind: Rawcode) -> Option<()> {
        let (rules, world) = (self.world.rules.clone(), &mut *self.world);
        let (unit, data) = (world.units.get(id)?, rules.units.get(kind));
        let (owner, food, shares) = (unit.owner, world.food_of(unit), world.vital_shares(id));
        let (had_mana, skills) = (world.max_mana(unit) > 0.0, world.skills_of(unit).to_vec());
        if data.is_generic {
            world.note_generic(kind, data.base);
        }
        data.abilities.iter().for_each(|&ability| world.note_ability(ability));
        world.change_abilities(id, |unit| {
            (unit.kind, unit.stats, unit.autocast) = (kind, fresh_stats(data), None);
            unit.flags.set(UnitFlags::STRUCTURE, data.is_structure);
            unit.abilities.retain(|it| it.is_permanent || it.item.is_some() || skills.contains(&it.id));
            for &ability in &data.abilities {
                unit.learn(ability, unit.own_ability_level(ability).max(1));
            }
            if !had_mana {
                unit.mana = data.starting_mana.min(unit.stats.max_mana);
            }
        });
        world.apply_research(id);
        world.set_default_autocast(id);
        world.clear_site(id);
        let new_food = world.food_of(world.units.get(id)?);
        self.keep_vital_shares(shares);
        self.abilities_changed(id);
        self.drop_items_without_slot(id);
        self.report_pending();
        self.count_food(owner, new_food, 1);
        self.count_food(owner, food, -1);
        Some(())
    }
}
