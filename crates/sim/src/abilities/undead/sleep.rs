//! Sleep: the target does nothing until it is hurt, which it cannot be at first.

use crate::abilities::prelude::*;

const INVULNERABLE_FOR: Number = Number('A');

pub(super) struct Sleep;

impl Behaviour for Sleep {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852227, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, states) = (cx.world.row(cast), States::STUNNED | States::ASLEEP | States::ENDS_ON_DAMAGE);
        let sleep =
            cx.world.buff_from(cast, row.buff(0, b"BUsl"), Nature::BAD | Nature::MAGIC, states.into());
        let Some((target, sleep)) = cast.target_unit().zip(sleep) else { return };
        cx.add_buff(target, sleep);
        let until = sleep.until.min(cx.world.now + row.seconds(INVULNERABLE_FOR));
        if until > cx.world.now {
            cx.add_buff(
                target,
                Buff { id: row.buff(1, b"BUsp"), bonus: States::INVULNERABLE.into(), until, ..sleep },
            );
        }
    }
}
