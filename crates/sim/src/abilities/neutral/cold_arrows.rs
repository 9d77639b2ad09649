//! Cold Arrows and Frost Arrows: attacks that hurt more and slow their target.

use crate::Damage;
use crate::abilities::prelude::*;

const EXTRA_DAMAGE: Number = Number('A');
const MOVE_SPEED_LOST: Number = Number('B');
const ATTACK_SPEED_LOST: Number = Number('C');
/// Bits 1 and 2 add up the two slows of several archers.
const STACKING: Number = Number('D');

pub(crate) struct ColdArrows;

impl Behaviour for ColdArrows {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852243, Aim::Attack)
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(victim)) = (cx.world.row(cast), cast.target_unit()) else { return };
        let id = row.buff(1, b"Bcsd");
        let archers = 1.0 + cx.world.other_doses(victim, id, cast.caster) as f32;
        let slow = |column, bit: u32| {
            -row.number(column) * if row.number(STACKING) as u32 >> bit & 1 != 0 { archers } else { 1.0 }
        };
        let bonus = Bonus {
            move_speed: slow(MOVE_SPEED_LOST, 1),
            attack_speed: slow(ATTACK_SPEED_LOST, 2),
            ..Bonus::default()
        };
        // A harm of nothing, by which the archers are counted.
        let harm = Harm { stacks: true, ..Harm::wasting(cast.damage(0.0, DamageType::COLD)) };
        if cx.afflict(cast, id, Nature::BAD, bonus, harm).is_none() {
            cx.bestow(cast, id, Nature::BAD, bonus);
        }
    }
}
