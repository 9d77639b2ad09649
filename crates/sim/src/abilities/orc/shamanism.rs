//! Purge, Lightning Shield and Spirit Link.

use crate::Damage;
use crate::abilities::human::strip;
use crate::abilities::prelude::*;

pub(crate) struct Purge;

impl Purge {
    /// In how many steps the victim regains each speed. Zero leaves it alone.
    const MOVE_STEPS: Number = Number('A');
    const ATTACK_STEPS: Number = Number('B');
    const SUMMON_DAMAGE: Number = Number('C');
    const UNIT_PAUSE: Number = Number('D');
    const HERO_PAUSE: Number = Number('E');
    const MANA_LOST: Number = Number('F');

    const BEAT: Time = Time::from_millis(100);
}

impl Behaviour for Purge {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852111, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        strip(
            cx,
            cast,
            Nature::GOOD | Nature::BAD,
            row.number(Self::MANA_LOST),
            row.number(Self::SUMMON_DAMAGE),
        );
        if cx.world.enemy_of(cast).is_some_and(|enemy| row.duration_on(enemy) > Time::ZERO) {
            cx.bestow_with_rhythm(cast, row.buff(0, b"Bprg"), Nature::BAD | Nature::MAGIC, Bonus::default());
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        Self::wear_off(cx, cast, beat, b"Bprg")
    }
}

impl Purge {
    /// Sets the slow of the buff on the cast's target to what is left of it.
    pub(crate) fn wear_off(cx: &mut Cx, cast: Cast, beat: u32, stock_buff: &[u8; 4]) -> Option<Time> {
        let (row, victim) = (cx.world.row(cast), cx.world.unit_aimed_at(cast)?);
        let elapsed = beat as f32 * Self::BEAT.seconds();
        let progress = elapsed / row.duration_on(victim).seconds();
        let loss = |column| match row.number(column) {
            steps if steps > 0.0 => (libm::floorf(progress * steps) / steps - 1.0).min(0.0),
            _ => 0.0,
        };
        let pause = row.number(if victim.hero.is_some() { Self::HERO_PAUSE } else { Self::UNIT_PAUSE });
        let states = if elapsed < pause { States::ROOTED } else { States::empty() };
        let bonus = Bonus {
            move_speed: loss(Self::MOVE_STEPS),
            attack_speed: loss(Self::ATTACK_STEPS),
            ..states.into()
        };
        let buff = Buff { bonus, ..*victim.buff(row.buff(0, stock_buff))? };
        cx.add_buff(cast.target_unit()?, buff);
        Some(Self::BEAT)
    }
}

pub(super) struct LightningShield;

impl LightningShield {
    const DAMAGE_PER_SECOND: Number = Number('A');

    const BEAT: Time = Time::from_millis(500);
}

impl Behaviour for LightningShield {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852110, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let side = if cx.world.enemy_of(cast).is_some() { Nature::BAD } else { Nature::GOOD };
        cx.bestow_with_rhythm(
            cast,
            cx.world.row(cast).buff(0, b"Blsh"),
            side | Nature::MAGIC,
            Bonus::default(),
        );
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        let amount = row.number(Self::DAMAGE_PER_SECOND) * Self::BEAT.seconds();
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            if Some(victim) != cast.target_unit() {
                cx.smite(cast, victim, amount, DamageType::LIGHTNING);
            }
        }
        Some(Self::BEAT)
    }
}

pub(super) struct SpiritLink;

impl SpiritLink {
    const SHARE: Number = Number('A');
    const MOST_TARGETS: Number = Number('B');
}

impl Behaviour for SpiritLink {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852499, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let (id, mut near) = (row.buff(0, b"Bspl"), cx.world.subjects_within(cast, centre, row.area));
        cx.world.sort_by_distance(&mut near, centre);
        let is_linked = |unit| cx.world.units.get(unit).is_some_and(|unit| unit.buff(id).is_some());
        near.sort_by_key(|&unit| (Some(unit) != cast.target_unit(), is_linked(unit)));
        for friend in near.into_iter().take(row.number(Self::MOST_TARGETS) as usize) {
            cx.bestow(cast.on(friend), id, Nature::GOOD | Nature::MAGIC, States::REACTS.into());
        }
    }

    /// The share is split evenly over the owner's linked units, the victim among them. It kills none of the others.
    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let (row, Some(victim)) = (cx.world.row(cast), cx.world.unit_aimed_at(cast)) else { return };
        let is_other_link = |&id: &UnitId| {
            Some(id) != cast.target_unit()
                && cx.world.units.get(id).is_some_and(|unit| unit.buff(row.buff(0, b"Bspl")).is_some())
        };
        let others: Vec<_> = cx.world.players[victim.owner()].units().filter(is_other_link).collect();
        let each = damage.amount * row.number(Self::SHARE) / (others.len() + 1) as f32;
        damage.amount -= each * others.len() as f32;
        others.into_iter().for_each(|other| cx.add_vitals(other, -each, 0.0));
    }
}
