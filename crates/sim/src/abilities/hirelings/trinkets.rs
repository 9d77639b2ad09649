//! Dust of Appearance, the Vampiric Potion and the old Orb of Lightning's purge.

use crate::Damage;
use crate::abilities::orc::Purge;
use crate::abilities::prelude::*;
use crate::combat::Swing;

/// Bit 0 is for invisible units.
const DETECTED_KINDS: Number = Number('A');

pub(super) struct Dust;

impl Behaviour for Dust {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852625, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let Some(centre) = cx.world.spot_of(cast).filter(|_| row.number(DETECTED_KINDS) as u32 & 1 != 0)
        else {
            return;
        };
        for id in cx.world.subjects_within(cast, centre, row.area) {
            if cx.world.units.get(id).is_some_and(|unit| unit.has(States::INVISIBLE)) {
                cx.bestow(
                    cast.on(id),
                    row.buff(0, b"Bdet"),
                    Nature::BAD | Nature::MAGIC,
                    States::EXPOSED.into(),
                );
            }
        }
    }
}

const DAMAGE: Number = Number('A');
const STOLEN: Number = Number('B');
const IS_FLAT: Number = Number('C');

pub(super) struct VampiricPotion;

impl Behaviour for VampiricPotion {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852622, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus { damage: row.number(DAMAGE), ..States::REACTS.into() };
        cx.bestow(cast.on(cast.caster), row.buff(0, b"BIpv"), Nature::GOOD | Nature::MAGIC, bonus);
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        world.admits_target(cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, dealt: f32) {
        let row = cx.world.row(cast);
        cx.add_vitals(damage.source, row.number(STOLEN) * if row.flag(IS_FLAT) { 1.0 } else { dealt }, 0.0);
    }
}

pub(super) struct PurgingBlows;

impl Behaviour for PurgingBlows {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        cast.target_unit().is_some_and(|it| world.check_target(cast, Widget::Unit(it)).is_ok())
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        Purge.effect(cx, cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        Purge.recur(cx, cast, beat)
    }
}
