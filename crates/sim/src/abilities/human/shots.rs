//! What the humans' weapons do besides their damage: Feedback, shrapnel, and the rockets of Barrage.

use muster_rules::DefenseType;

use crate::Damage;
use crate::abilities::night_elf::Knife;
use crate::abilities::prelude::*;
use crate::combat::Swing;

/// An illusion's shots carry nothing.
fn applies(world: &World, cast: Cast) -> bool {
    world.admits_target(cast) && world.units.get(cast.caster).is_some_and(|it| !it.is_illusion())
}

pub(super) struct Feedback;

impl Feedback {
    /// The most mana that a blow burns, and the damage for each point.
    const ON_UNITS: (Number, Number) = (Number('A'), Number('B'));
    const ON_HEROES: (Number, Number) = (Number('C'), Number('D'));
    const SUMMON_DAMAGE: Number = Number('E');
}

impl Behaviour for Feedback {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        applies(world, cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        let victim = cx.world.unit_aimed_at(cast).filter(|unit| !unit.has(States::SPELL_IMMUNE));
        let (row, Some((id, victim))) = (cx.world.row(cast), cast.target_unit().zip(victim)) else { return };
        let (most, ratio) = if victim.hero.is_some() { Self::ON_HEROES } else { Self::ON_UNITS };
        let burnt = victim.mana().min(row.number(most));
        let extra = if victim.is_summoned() { row.number(Self::SUMMON_DAMAGE) } else { 0.0 };
        cx.add_vitals(id, 0.0, -burnt);
        cx.smite(cast, id, burnt * row.number(ratio) + extra, DamageType::MAGIC);
    }
}

/// Flak Cannons and Fragmentation Shards: three rings of damage round the unit that is hit.
#[derive(PartialEq, Eq)]
pub(super) enum Shrapnel {
    Flak,
    /// Only the unarmored and those in medium armor feel these.
    Shards,
}

impl Shrapnel {
    const MEDIUM_RADIUS: Number = Number('A');
    const SMALL_RADIUS: Number = Number('B');
    const DAMAGES: [Number; 3] = [Number('C'), Number('D'), Number('E')];
}

impl Behaviour for Shrapnel {
    fn is_magic(&self) -> bool {
        false
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        applies(world, cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, _: f32) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let radii = [row.area, row.number(Self::MEDIUM_RADIUS), row.number(Self::SMALL_RADIUS)];
        for victim in cx.world.subjects_within(cast, centre, radii.into_iter().fold(0.0, f32::max)) {
            let armor = cx.world.units.get(victim).map(|unit| unit.stats.defense_type);
            if *self == Self::Shards && !matches!(armor, Some(DefenseType::Unarmored | DefenseType::Medium)) {
                continue;
            }
            let gap = cx.world.distance_to(victim, centre);
            if let Some((_, column)) = radii.into_iter().zip(Self::DAMAGES).find(|&(radius, _)| gap <= radius)
            {
                cx.damage(
                    Widget::Unit(victim),
                    Damage { amount: row.number(column), is_attack: false, ..damage },
                );
            }
        }
    }
}

/// Each attack also sends rockets at other enemies near the attacker.
pub(super) struct Barrage;

impl Barrage {
    const DAMAGE: Number = Number('A');
    const MOST_DAMAGE: Number = Number('B');
    const MOST_TARGETS: Number = Number('C');
}

impl Behaviour for Barrage {
    fn is_magic(&self) -> bool {
        false
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        applies(world, cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, _: f32) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast.at(Target::None))) else {
            return;
        };
        let mut victims = cx.world.foes_within(cast, centre, row.area);
        victims.retain(|&id| Some(id) != cast.target_unit() && cx.world.can_see(cast.owner, id));
        cx.world.sort_by_distance(&mut victims, centre);
        victims.truncate(row.number(Self::MOST_TARGETS) as usize);
        let share = Some(row.number(Self::MOST_DAMAGE) / victims.len() as f32).filter(|&share| share > 0.0);
        let own = Some(row.number(Self::DAMAGE)).filter(|&own| own > 0.0).unwrap_or(damage.amount);
        let amount = own.min(share.unwrap_or(f32::INFINITY));
        for victim in victims {
            let speed = row.kind().missile_speed;
            Knife::throw(cx.world, centre, victim, speed, Damage { amount, is_attack: false, ..damage });
        }
    }
}
