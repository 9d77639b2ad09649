//! Unstable Concoction: the caster blows itself up on a flyer.

use crate::abilities::prelude::*;

const FULL_RADIUS: Number = Number('A');
const FULL_DAMAGE: Number = Number('B');
const PARTIAL_RADIUS: Number = Number('C');
const PARTIAL_DAMAGE: Number = Number('D');

pub(super) struct Concoction;

impl Behaviour for Concoction {
    /// It goes off at the row's range without a dive, and columns E and F are not read.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852500, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let radius = row.number(FULL_RADIUS).max(row.number(PARTIAL_RADIUS));
        cx.shift(cast.caster, centre);
        cx.world.record_blast(cast, centre, radius);
        for victim in cx.world.foes_within(cast, centre, radius) {
            let is_near = Some(victim) == cast.target_unit()
                || cx.world.distance_to(victim, centre) < row.number(FULL_RADIUS);
            cx.smite(
                cast,
                victim,
                row.number(if is_near { FULL_DAMAGE } else { PARTIAL_DAMAGE }),
                DamageType::DEMOLITION,
            );
        }
        cx.kill(cast.caster, None);
    }
}
