//! A unit's effective numbers: its own, plus hero attributes and its owner's handicap.

use muster_rules::{Attribute, Dice, RegenType};

use crate::{States, Unit, UnitFlags, World};

/// The original's movement code can go no faster, whatever the gameplay constants say.
const SPEED_CEILING: f32 = 522.0;

impl Unit {
    /// Zero for units that are not heroes.
    fn points_of(&self, attribute: Attribute) -> f32 {
        self.total_attribute(attribute) as f32
    }

    pub fn is_armed(&self) -> bool {
        self.stats.weapons.iter().any(|weapon| weapon.enabled)
    }

    pub fn can_move(&self) -> bool {
        self.stats.speed > 0.0 && self.solid.is_none()
    }
}

impl World {
    pub fn attribute_life(&self, unit: &Unit) -> f32 {
        unit.points_of(Attribute::Strength) * self.rules.constants.heroes.life_per_strength
    }

    pub fn attribute_mana(&self, unit: &Unit) -> f32 {
        unit.points_of(Attribute::Intelligence) * self.rules.constants.heroes.mana_per_intelligence
    }

    pub fn attribute_armor(&self, unit: &Unit) -> f32 {
        let heroes = &self.rules.constants.heroes;
        let from_agility = unit.points_of(Attribute::Agility) * heroes.armor_per_agility;
        if unit.hero.is_some() { heroes.base_armor + from_agility } else { 0.0 }
    }

    pub fn max_life(&self, unit: &Unit) -> f32 {
        ((unit.stats.max_life + unit.bonus.max_life + self.attribute_life(unit))
            * self.players[unit.owner].handicap
            + unit.bonus.life)
            .max(1.0)
    }

    pub fn max_mana(&self, unit: &Unit) -> f32 {
        (unit.stats.max_mana + unit.bonus.max_mana + self.attribute_mana(unit)).max(0.0)
    }

    /// Per second, here and now.
    pub fn life_regen(&self, unit: &Unit) -> f32 {
        let applies = match unit.stats.regen_type {
            RegenType::None => false,
            RegenType::Always => true,
            RegenType::Blight => self.terrain.nearest_corner(unit.position).is_blighted,
            RegenType::Day => self.is_day(),
            RegenType::Night => !self.is_day(),
        };
        let from_strength =
            unit.points_of(Attribute::Strength) * self.rules.constants.heroes.regen_per_strength;
        from_strength + unit.bonus.life_regen + if applies { unit.stats.life_regen } else { 0.0 }
    }

    pub fn mana_regen(&self, unit: &Unit) -> f32 {
        if unit.has(States::NO_MANA_BY_DAY) && self.is_day() {
            return 0.0;
        }
        let per_point = self.rules.constants.heroes.regen_per_intelligence;
        let own = unit.stats.mana_regen + unit.points_of(Attribute::Intelligence) * per_point;
        own * (1.0 + unit.bonus.mana_regen_share) + unit.bonus.mana_regen
    }

    pub fn armor(&self, unit: &Unit) -> f32 {
        unit.stats.armor + self.attribute_armor(unit) + unit.bonus.armor
    }

    /// What a hero's primary attribute adds to each roll.
    pub fn attribute_damage(&self, unit: &Unit) -> f32 {
        let points = unit.hero.as_ref().map_or(0.0, |hero| unit.points_of(hero.primary));
        libm::floorf(points * self.rules.constants.heroes.damage_per_primary)
    }

    /// What buffs and passive abilities add to each roll of `dice`. A share is whole, and never nothing.
    pub fn bonus_damage(&self, unit: &Unit, dice: Dice) -> f32 {
        let average = dice.base as f32
            + dice.count as f32 * (dice.sides as f32 + 1.0) / 2.0
            + self.attribute_damage(unit);
        let share = unit.bonus.damage_share;
        unit.bonus.damage
            + if share == 0.0 { 0.0 } else { libm::roundf(average * share.abs()).max(1.0).copysign(share) }
    }

    /// Divides every time in an attack.
    pub fn attack_speed(&self, unit: &Unit) -> f32 {
        let bonus = unit.points_of(Attribute::Agility) * self.rules.constants.heroes.attack_speed_per_agility;
        (1.0 + bonus + unit.bonus.attack_speed).clamp(0.2, 5.0)
    }

    /// Per second. Zero for a unit that cannot move.
    pub fn move_speed(&self, unit: &Unit) -> f32 {
        if !unit.can_move() {
            return 0.0;
        }
        let (constants, stats) = (&self.rules.constants, &unit.stats);
        let (least, most) = if unit.is(UnitFlags::STRUCTURE) {
            (constants.min_structure_speed, constants.max_structure_speed)
        } else {
            (constants.min_unit_speed, constants.max_unit_speed)
        };
        let own = |own: f32, otherwise: f32| if own > 0.0 { own } else { otherwise };
        let speed = stats.speed + unit.points_of(Attribute::Agility) * constants.heroes.speed_per_agility;
        let speed =
            (speed + unit.bonus.flat_speed + unit.bonus.best_flat_speed) * (1.0 + unit.bonus.move_speed);
        // A type that is slower than the general minimum, such as a critter, stays that slow.
        let type_speed = if speed >= least { least } else { self.rules.units.get(unit.kind).stats.speed };
        let least = own(stats.min_speed, least.min(own(type_speed, least)));
        speed.max(least).min(own(stats.max_speed, most)).min(SPEED_CEILING)
    }
}
