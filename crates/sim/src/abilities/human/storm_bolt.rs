//! Storm Bolt: a missile that hurts and stuns.

use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');

pub(crate) struct StormBolt;

impl Behaviour for StormBolt {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852095, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Target::Widget(target)) = (cx.world.row(cast), cast.target) else { return };
        cx.stun(cast, row.buff(0, b"BPSE"));
        cx.damage(target, cast.damage(row.number(DAMAGE), DamageType::FORCE));
    }
}
