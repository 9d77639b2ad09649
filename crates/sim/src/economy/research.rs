//! What research does to the units whose types list it.

use muster_rules::{DefenseType, Rawcode, UnitStats, UnitType, UpgradeEffect, Weapon};

use crate::{Cx, PlayerId, Unit, UnitId, World};

/// These are read where they apply, and change none of a unit's own numbers.
const ATTACK_SPEED: &[u8; 4] = b"rats";
const LUMBER_CAPACITY: &[u8; 4] = b"rlum";
const SPIKE_DAMAGE: &[u8; 4] = b"rspi";
const RAISED_LIFETIME: &[u8; 4] = b"rrai";
const AURA_DAMAGE: &[u8; 4] = b"raud";
/// Below zero it allows a unit type, and otherwise it forbids one.
const AVAILABILITY: &[u8; 4] = b"rtma";

const DEFENSE_TYPES: [DefenseType; 8] = {
    use DefenseType::*;
    [Light, Medium, Heavy, Fortified, Normal, Hero, Divine, Unarmored]
};

/// Nothing at level zero.
fn amount(effect: &UpgradeEffect, level: i32) -> f32 {
    if level > 0 { effect.amount.at(level) } else { 0.0 }
}

fn add(number: &mut i32, change: f32) {
    *number = number.saturating_add(change as i32);
}

/// Takes one effect from one level to another, up or down. False if it is not modelled.
fn shift_effect(unit: &mut Unit, data: &UnitType, effect: &UpgradeEffect, from: i32, to: i32) -> bool {
    let Some(kind) = effect.kind.filter(|kind| kind.is_printable()) else { return true };
    let (change, levels) = (amount(effect, to) - amount(effect, from), to as f32 - from as f32);
    let (stats, base): (&mut UnitStats, _) = (&mut unit.stats, &data.stats);
    let mut each_weapon = |edit: &dyn Fn(usize, &mut Weapon)| {
        stats.weapons.iter_mut().enumerate().for_each(|(index, weapon)| edit(index, weapon));
    };
    match &kind.bytes() {
        b"ratd" => each_weapon(&|_, weapon| add(&mut weapon.damage.count, change)),
        b"ratx" => each_weapon(&|_, weapon| add(&mut weapon.damage.base, change)),
        b"ratt" => {
            each_weapon(&|index, it| add(&mut it.damage.base, levels * data.damage_per_upgrade[index]))
        }
        b"ratr" => each_weapon(&|_, weapon| weapon.range += change),
        b"ratc" => each_weapon(&|_, weapon| add(&mut weapon.max_targets, change)),
        b"rasd" => each_weapon(&|_, weapon| weapon.spill_distance += change),
        b"rasr" => each_weapon(&|_, weapon| weapon.spill_radius += change),
        b"radl" => each_weapon(&|_, weapon| weapon.damage_loss += change),
        b"renw" => each_weapon(&|index, weapon| {
            let is_listed = (amount(effect, to) as i32 >> index) & 1 != 0;
            weapon.enabled = if to > 0 { is_listed } else { base.weapons[index].enabled };
        }),
        b"rarm" => stats.armor += levels * data.armor_per_upgrade,
        b"rart" => {
            let named = DEFENSE_TYPES.get(amount(effect, to) as usize).filter(|_| to > 0);
            stats.defense_type = *named.unwrap_or(&base.defense_type);
        }
        b"rhpx" => stats.max_life += change,
        b"rhpo" => stats.max_life += change * base.max_life,
        b"rhpr" => stats.life_regen += change,
        b"rmnx" => stats.max_mana += change,
        b"rman" => stats.max_mana += change * base.max_mana,
        b"rmnr" => stats.mana_regen += change,
        b"rmvx" => stats.speed += if base.speed > 0.0 { change } else { 0.0 },
        b"rmov" => stats.speed += change * base.speed,
        b"rsig" => {
            (stats.day_sight, stats.night_sight) = (stats.day_sight + change, stats.night_sight + change)
        }
        b"rauv" => {
            stats.night_sight +=
                (f32::from(to > 0) - f32::from(from > 0)) * (base.day_sight - base.night_sight).max(0.0)
        }
        b"rlev" => {
            if let Some(ability) = effect.subject.and_then(|subject| unit.ability_mut(subject)) {
                ability.level = ability.level.saturating_add(change as i32).max(1);
            }
        }
        ATTACK_SPEED | LUMBER_CAPACITY | SPIKE_DAMAGE | RAISED_LIFETIME | AURA_DAMAGE | AVAILABILITY => {}
        _ => return false,
    }
    true
}

impl World {
    pub fn research_level(&self, player: PlayerId, upgrade: Rawcode) -> i32 {
        self.players[player].research.get(&upgrade).copied().unwrap_or(0)
    }

    fn researched_total(&self, unit: &Unit, kind: &[u8; 4]) -> f32 {
        self.researched_total_of(unit, |effect| effect.kind == Some(Rawcode::new(kind)))
    }

    fn researched_total_of(&self, unit: &Unit, counts: impl Fn(&UpgradeEffect) -> bool) -> f32 {
        if self.players[unit.owner].research.is_empty() {
            return 0.0;
        }
        let of_upgrade = |&upgrade: &Rawcode| {
            let effects = self.rules.upgrades.get(upgrade).effects.iter();
            let level = self.research_level(unit.owner, upgrade);
            effects.filter(|it| counts(it)).map(|it| amount(it, level)).sum::<f32>()
        };
        self.rules.units.get(unit.kind).upgrades.iter().map(of_upgrade).fold(0.0, |sum, part| sum + part)
    }

    pub(crate) fn researched_attack_speed(&self, unit: &Unit) -> f32 {
        self.researched_total(unit, ATTACK_SPEED)
    }

    pub(crate) fn researched_spike_damage(&self, unit: &Unit) -> f32 {
        self.researched_total(unit, SPIKE_DAMAGE)
    }

    pub(crate) fn researched_lumber_capacity(&self, unit: &Unit) -> i32 {
        self.researched_total(unit, LUMBER_CAPACITY) as i32
    }

    /// In seconds, for what the unit raises from corpses.
    pub(crate) fn researched_raised_lifetime(&self, unit: &Unit) -> f32 {
        self.researched_total(unit, RAISED_LIFETIME)
    }

    pub(crate) fn researched_aura_damage(&self, unit: &Unit, aura: Rawcode) -> f32 {
        let wanted = (Some(Rawcode::new(AURA_DAMAGE)), Some(aura));
        self.researched_total_of(unit, |effect| (effect.kind, effect.subject) == wanted)
    }

    /// Swaps the unit types that may be trained, when the research is gained or lost.
    fn shift_availability(&mut self, player: PlayerId, upgrade: Rawcode, level: i32) {
        let effects = self.rules.upgrades.get(upgrade).effects.iter();
        for effect in effects.filter(|it| it.kind == Some(Rawcode::new(AVAILABILITY))) {
            let (limits, Some(kind)) = (&mut self.players[player].tech_limits, effect.subject) else {
                continue;
            };
            let is_allowed = (amount(effect, level.max(1)) < 0.0) == (level > 0);
            _ = if is_allowed { limits.remove(&kind) } else { limits.insert(kind, 0) };
        }
    }

    /// Takes a unit from the levels that `before` gives to those of its owner.
    fn shift_research(&mut self, id: UnitId, before: impl Fn(&Self, Rawcode) -> i32) -> Option<()> {
        let rules = self.rules.clone();
        let (owner, data) = self.units.get(id).map(|unit| (unit.owner, rules.units.get(unit.kind)))?;
        for &upgrade in &data.upgrades {
            let (from, to) = (before(self, upgrade), self.research_level(owner, upgrade));
            for effect in rules.upgrades.get(upgrade).effects.iter().filter(|_| from != to) {
                if !shift_effect(self.units.get_mut(id)?, data, effect, from, to) {
                    self.unmodelled.abilities.extend(effect.kind);
                }
            }
        }
        Some(())
    }

    /// For a unit that has its type's bare numbers.
    pub(crate) fn apply_research(&mut self, id: UnitId) {
        self.shift_research(id, |_, _| 0);
    }
}

impl Cx<'_> {
    /// Life and mana keep their shares.
    fn update_research(&mut self, id: UnitId, before: impl Fn(&World, Rawcode) -> i32) {
        let shares = self.world.vital_shares(id);
        self.world.shift_research(id, before);
        self.keep_vital_shares(shares);
        self.apply_bonuses(id);
        self.world.rouse(id);
    }

    pub(crate) fn research_changed_hands(&mut self, id: UnitId, previous: PlayerId) {
        self.update_research(id, |world, upgrade| world.research_level(previous, upgrade));
    }

    /// Sets the level, and changes the player's units to suit it.
    pub fn set_research(&mut self, player: PlayerId, upgrade: Rawcode, level: i32) {
        let world = &mut *self.world;
        let from = world.research_level(player, upgrade);
        world.set_research(player, upgrade, level);
        if world.research_level(player, upgrade) == from {
            return;
        }
        world.shift_availability(player, upgrade, world.research_level(player, upgrade));
        let uses_it = |id: &UnitId| {
            world
                .units
                .get(*id)
                .is_some_and(|unit| world.rules.units.get(unit.kind).upgrades.contains(&upgrade))
        };
        let users: Vec<_> = world.players[player].units().filter(uses_it).collect();
        // Every unit changes before any script runs, since a script may change the level again.
        let shares: Vec<_> = users.iter().map(|&id| world.vital_shares(id)).collect();
        for &id in &users {
            world.shift_research(
                id,
                |world, it| if it == upgrade { from } else { world.research_level(player, it) },
            );
        }
        let waits = |&id: &UnitId| world.behaviours_of(id).any(|(it, _)| !it.researched_states().is_empty());
        let waiting: Vec<_> = world.players[player].units().filter(waits).collect();
        for (id, shares) in users.into_iter().zip(shares) {
            self.keep_vital_shares(shares);
            self.apply_bonuses(id);
            self.world.rouse(id);
        }
        waiting.into_iter().for_each(|id| self.apply_bonuses(id));
    }
}
