//! What units are worth in a fight. The figures add up, and a Footman is about 65.

use muster_rules::{Classes, Targets, UnitStats, Weapon};
use muster_sim::{Unit, World};

const LIFE_PER_ARMOR: f32 = 0.06;

fn damage_per_second(world: &World, unit: &Unit, weapon: &Weapon) -> f32 {
    let dice = weapon.damage;
    let blow = dice.base as f32 + dice.count as f32 * (dice.sides as f32 + 1.0) / 2.0;
    (blow + world.attribute_damage(unit)) / weapon.cooldown.max(0.2)
}

pub fn strength(world: &World, unit: &Unit) -> f32 {
    let stats = unit.stats();
    let weapons = stats.weapons.iter().filter(|weapon| weapon.enabled && !unit.is_unfinished());
    let damage = weapons.map(|weapon| damage_per_second(world, unit, weapon)).fold(0.0, f32::max);
    let endurance = unit.life() * (1.0 + LIFE_PER_ARMOR * world.armor(unit)).max(0.5);
    let skill = match unit.hero() {
        // Anyone knows that only one of several like heroes is real.
        _ if unit.is_illusion() => 0.2,
        Some(hero) => 1.1 + 0.15 * hero.level() as f32,
        None if stats.classes.contains(Classes::WORKER) => 0.2,
        None if stats.max_mana > 0.0 => 1.3,
        None => 1.0,
    };
    // An army wins in proportion to its damage times its life, so the root of that adds up.
    (damage * endurance).max(0.0).sqrt() * skill
}

pub fn flies(unit: &Unit) -> bool {
    unit.stats().targeted_as.contains(Targets::AIR)
}

pub fn hits_air(stats: &UnitStats) -> bool {
    stats.weapons.iter().any(|weapon| weapon.enabled && weapon.targets.contains(Targets::AIR))
}
