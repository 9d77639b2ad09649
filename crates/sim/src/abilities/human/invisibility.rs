//! Invisibility: one unit is unseen until it attacks or casts. The buff outlasts the ability's availability.

use crate::abilities::prelude::*;

const FADE_TIME: Number = Number('A');

pub(crate) struct Invisibility;

impl Behaviour for Invisibility {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852069, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(target)) = (cx.world.row(cast), cast.target_unit()) else { return };
        let was_invisible = cx.world.units.get(target).is_some_and(|unit| cx.world.is_invisible(unit));
        let bonus = (States::INVISIBLE | States::LIES_LOW).into();
        cx.bestow(cast, row.buff(0, b"Binv"), Nature::GOOD | Nature::MAGIC, bonus);
        cx.world.fade_out(target, if was_invisible { Time::ZERO } else { row.seconds(FADE_TIME) });
    }
}
