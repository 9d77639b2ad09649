//! Incinerate: each blow on one target burns more than the last, and a target that dies alight explodes.

use crate::Damage;
use crate::abilities::prelude::*;
use crate::combat::Swing;

const DAMAGE_PER_BLOW: Number = Number('A');
const FULL_DAMAGE: Number = Number('B');
const FULL_RADIUS: Number = Number('C');
const OUTER_DAMAGE: Number = Number('D');
const OUTER_RADIUS: Number = Number('E');
const EXPLOSION_DELAY: Number = Number('F');

#[derive(PartialEq, Eq)]
pub(super) enum Incinerate {
    Passive,
    Arrow,
}

fn kindle(cx: &mut Cx, cast: Cast) -> Option<()> {
    let (row, id) = (cx.world.row(cast), cast.target_unit().filter(|_| cx.world.admits_target(cast))?);
    let buff = row.buff(0, b"BNic");
    let blows = 1.0 + cx.world.units.get(id)?.buff(buff).map_or(0.0, |it| it.bonus.store);
    cx.bestow(cast, buff, Nature::BAD, Bonus { store: blows, ..Bonus::default() });
    cx.smite(cast, id, blows * row.number(DAMAGE_PER_BLOW), DamageType::FIRE);
    Some(())
}

fn explode(cx: &mut Cx, cast: Cast, centre: Point) {
    let row = cx.world.row(cast);
    let radius = row.number(OUTER_RADIUS).max(row.number(FULL_RADIUS));
    cx.world.record_blast(cast, centre, radius);
    for victim in cx.world.subjects_within(cast, centre, radius) {
        let is_close = cx.world.distance_to(victim, centre) <= row.number(FULL_RADIUS);
        cx.smite(
            cast,
            victim,
            row.number(if is_close { FULL_DAMAGE } else { OUTER_DAMAGE }),
            DamageType::FIRE,
        );
    }
}

impl Behaviour for Incinerate {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852670, Aim::Attack).filter(|_| *self == Self::Arrow)
    }

    fn reacts_to_blows(&self) -> bool {
        *self == Self::Passive
    }

    fn swing(&self, _: &mut World, _: Cast, _: &mut Swing) -> bool {
        true
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        kindle(cx, cast);
    }

    /// An arrow arrives at a unit, and an explosion at a point.
    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        match cast.target {
            Target::Point(centre) => explode(cx, cast, centre),
            _ => _ = kindle(cx, cast),
        }
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        if let Some(spot) = cx.world.units.get(bearer).filter(|it| !it.is_alive()).map(|it| it.position()) {
            let delay = cx.world.row(buff.source).seconds(EXPLOSION_DELAY);
            cx.world.later(delay, Delayed(buff.source.at(Target::Point(spot))));
        }
    }
}
