//! Cold Arrows and Frost Arrows: attacks that hurt more and slow their target.

use crate::Damage;
use crate::abilities::prelude::*;

const EXTRA_DAMAGE: Number = Number('A');
const MOVE_SPEED_LOST: Number = Number('B');
const ATTACK_SPEED_LOST: Number = Number('C');

pub(crate) struct ColdArrows;

impl Behaviour for ColdArrows {
    /// Column D, which lets the slows of several archers stack, is not read.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852243, Aim::Attack)
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (-row.number(MOVE_SPEED_LOST), -row.number(ATTACK_SPEED_LOST));
        cx.bestow(
            cast,
            row.buff(1, b"Bcsd"),
            Nature::BAD,
            Bonus { move_speed, attack_speed, ..Bonus::default() },
        );
    }
}
