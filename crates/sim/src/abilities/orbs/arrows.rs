//! Attacks that cost mana: Searing Arrows, Black Arrow and Orb of Annihilation.

use crate::Damage;
use crate::abilities::prelude::*;
use crate::combat::Swing;

const EXTRA_DAMAGE: Number = Number('A');

pub(super) struct SearingArrows;

impl Behaviour for SearingArrows {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852173, Aim::Attack)
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }
}

const MINION_COUNT: Number = Number('B');
const MINION_LIFETIME: Number = Number('C');

/// What dies with its mark leaves a minion in place of a corpse.
pub(super) struct BlackArrow;

impl Behaviour for BlackArrow {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852577, Aim::Attack)
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        if cast.target_unit().and_then(|id| cx.world.units.get(id)).is_some_and(|it| it.hero().is_none()) {
            cx.bestow(cast, cx.world.row(cast).buff(0, b"BNba"), Nature::BAD, Bonus::default());
        }
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        let row = cx.world.row(buff.source);
        let brood = (row.number(MINION_COUNT), row.seconds(MINION_LIFETIME), row.buff(1, b"BNdm"));
        crate::abilities::undead::hatch_from_the_dead(cx, buff.source, bearer, brood);
    }
}

const MEDIUM_SHARE: Number = Number('B');
const SMALL_SHARE: Number = Number('C');
const FULL_RADIUS: Number = Number('D');
const MEDIUM_RADIUS: Number = Number('E');

pub(super) struct OrbOfAnnihilation;

impl Behaviour for OrbOfAnnihilation {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852539, Aim::Attack)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        matches!(cast.target, Target::Widget(target) if world.attack_rider(cast.caster, target) == Some(cast))
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, _: f32) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        for victim in cx.world.affected(cast, centre, row.area) {
            let Some(gap) = cx.world.outline(victim).map(|it| it.distance(centre)) else { continue };
            let share = match () {
                () if Target::Widget(victim) == cast.target => continue,
                () if gap <= row.number(FULL_RADIUS) => 1.0,
                () if gap <= row.number(MEDIUM_RADIUS) => row.number(MEDIUM_SHARE),
                () => row.number(SMALL_SHARE),
            };
            cx.damage(victim, Damage { is_attack: false, ..damage.scaled(share) });
        }
    }
}
