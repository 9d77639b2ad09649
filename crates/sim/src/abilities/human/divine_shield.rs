//! Divine Shield: the caster cannot be hurt for a while.

use crate::abilities::prelude::*;

const CAN_END: Number = Number('A');

pub(super) struct DivineShield;

impl Behaviour for DivineShield {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852090, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(852091, Aim::Nothing)
    }

    fn ends_freely(&self) -> bool {
        true
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        let row = world.row(cast);
        row.flag(CAN_END)
            && world.units.get(cast.caster).is_some_and(|it| it.buff(row.buff(0, b"BHds")).is_some())
    }

    fn delays(&self, row: &Row, _cast_point: f32) -> (f32, f32) {
        (row.cast_time, 0.0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let id = cx.world.row(cast).buff(0, b"BHds");
        if self.is_on(cx.world, cast) {
            cx.remove_buffs(cast.caster, |buff| buff.id == id);
        } else {
            cx.bestow(cast.on(cast.caster), id, Nature::GOOD, States::INVULNERABLE.into());
        }
    }
}
