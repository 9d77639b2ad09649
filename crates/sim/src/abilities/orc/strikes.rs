//! Abilities that add to their carrier's blows, always or by chance.

use crate::abilities::prelude::*;
use crate::combat::Swing;
use crate::{Damage, PlayerState};

const PERCENT: Number = Number('A');
const FACTOR: Number = Number('B');
const EXTRA_DAMAGE: Number = Number('C');
const EVASION: Number = Number('D');
const NEVER_MISSES: Number = Number('E');

/// Whether the mask admits the victim, and column A's chance comes up. Friends are spared.
fn comes_up(world: &mut World, cast: Cast) -> bool {
    let chance = world.row(cast).number(PERCENT) / 100.0;
    world.friend_of(cast).is_none()
        && world.admits_target(cast)
        && chance > 0.0
        && world.random.chance(chance)
}

fn is_real(world: &World, id: UnitId) -> bool {
    world.units.get(id).is_some_and(|unit| !unit.is_illusion())
}

/// A factor of zero leaves the damage alone.
fn multiply(swing: &mut Swing, factor: f32) {
    if factor > 0.0 {
        swing.damage.amount *= factor;
    }
}

/// Drunken Brawler too, which differs only in its numbers.
pub(super) struct CriticalStrike;

impl Behaviour for CriticalStrike {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn evasion(&self, row: &Row) -> f32 {
        row.number(EVASION)
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        let row = world.row(cast);
        if cast.target_unit().is_some_and(|it| !row.targets.is_empty() || !world.is_building(it))
            && comes_up(world, cast)
        {
            multiply(swing, row.number(FACTOR));
            swing.damage.amount += if is_real(world, cast.caster) { row.number(EXTRA_DAMAGE) } else { 0.0 };
            swing.never_misses |= row.flag(NEVER_MISSES);
        }
        false
    }
}

pub(super) struct Bash;

impl Behaviour for Bash {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn evasion(&self, row: &Row) -> f32 {
        row.number(EVASION)
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        let (row, bashes) = (world.row(cast), is_real(world, cast.caster) && comes_up(world, cast));
        if bashes {
            multiply(swing, row.number(FACTOR));
            swing.never_misses |= row.flag(NEVER_MISSES);
        }
        bashes
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        let (row, Some(victim)) = (cx.world.row(cast), cast.target_unit()) else { return };
        // A stun of no length would last for ever.
        if cx.world.units.get(victim).is_some_and(|unit| row.duration_on(unit) > Time::ZERO) {
            cx.stun(cast, row.buff(0, b"BPSE"));
        }
        cx.smite(cast, victim, row.number(EXTRA_DAMAGE), DamageType::MAGIC);
    }
}

pub(super) struct Demolish;

impl Demolish {
    const ON_BUILDINGS: Number = Number('B');
    const ON_UNITS: Number = Number('C');
    const ON_HEROES: Number = Number('D');
}

impl Behaviour for Demolish {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        if comes_up(world, cast)
            && let Some(victim) = world.unit_aimed_at(cast)
        {
            let column = match () {
                () if victim.is(crate::UnitFlags::STRUCTURE) => Self::ON_BUILDINGS,
                () if victim.hero.is_some() => Self::ON_HEROES,
                () => Self::ON_UNITS,
            };
            multiply(swing, world.row(cast).number(column));
        }
        false
    }
}

pub(super) struct Pulverize;

impl Pulverize {
    const DAMAGE: Number = Number('B');
    const FULL_RADIUS: Number = Number('C');
    const HALF_RADIUS: Number = Number('D');
}

impl Behaviour for Pulverize {
    fn is_magic(&self) -> bool {
        false
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        is_real(world, cast.caster) && comes_up(world, cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast.at(Target::None))) else {
            return;
        };
        let (full, half) = (row.number(Self::FULL_RADIUS), row.number(Self::HALF_RADIUS));
        cx.world.record_blast(cast, centre, full);
        for victim in cx.world.foes_within(cast, centre, full.max(half)) {
            let share = if cx.world.distance_to(victim, centre) <= full { 1.0 } else { 0.5 };
            cx.smite(cast, victim, row.number(Self::DAMAGE) * share, DamageType::ENHANCED);
        }
    }
}

pub(super) struct Cleave;

impl Cleave {
    const SHARE: Number = Number('A');
}

impl Behaviour for Cleave {
    fn is_magic(&self) -> bool {
        false
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        swing.is_melee && world.enemy_of(cast).is_some()
    }

    /// Armor does not count against it.
    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, _: f32) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let share = Damage { damage_type: DamageType::ENHANCED, is_attack: false, ..damage }
            .scaled(row.number(Self::SHARE));
        for victim in cx.world.foes_within(cast, centre, row.area) {
            if Some(victim) != cast.target_unit() {
                cx.damage(Widget::Unit(victim), share);
            }
        }
    }
}

/// Pays a share of a building's price for the share of its life that a blow takes.
pub(super) struct Pillage;

impl Pillage {
    const SHARE: Number = Number('A');
    /// Loot is paid in multiples of this.
    const STEP: Number = Number('B');
}

impl Behaviour for Pillage {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        world.enemy_of(cast).is_some() && world.admits_target(cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, dealt: f32) {
        let Some(victim) = cx.world.unit_aimed_at(cast) else { return };
        let share = cx.world.row(cast).number(Self::SHARE) * dealt / cx.world.max_life(victim);
        let data = cx.world.rules.units.get(victim.kind());
        let (prices, step) =
            ([data.gold_cost, data.lumber_cost], cx.world.row(cast).number(Self::STEP).max(1.0));
        for (place, resource) in [PlayerState::Gold, PlayerState::Lumber].into_iter().enumerate() {
            let loot = &mut cx.world.economy.loot.entry(cast.caster).or_default()[place];
            *loot += prices[place] as f32 * share;
            // The margin keeps rounding from holding a whole step back.
            let paid = libm::floorf(*loot / step + 0.001) * step;
            *loot -= paid;
            cx.adjust_player_state(cast.owner, resource, paid as i32);
        }
    }
}

pub(super) struct LiquidFire;

impl LiquidFire {
    const DAMAGE_PER_SECOND: Number = Number('A');
    const MOVE_SPEED_LOST: Number = Number('B');
    const ATTACK_SPEED_LOST: Number = Number('C');
    const ALLOWS_REPAIR: Number = Number('D');
}

impl Behaviour for LiquidFire {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        world.admits_target(cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) =
            (-row.number(Self::MOVE_SPEED_LOST), -row.number(Self::ATTACK_SPEED_LOST));
        let id = row.buff(0, b"Bliq");
        if cx.burn(cast, id, cast.damage(row.number(Self::DAMAGE_PER_SECOND), DamageType::FIRE)).is_some() {
            let states = if row.flag(Self::ALLOWS_REPAIR) { States::empty() } else { States::BEYOND_REPAIR };
            cx.bestow(cast, id, Nature::BAD, Bonus { move_speed, attack_speed, ..states.into() });
        }
    }
}
