//! Thunder Clap and War Stomp: hurt the enemies round the caster, and slow or stun them.

use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');
const MOVE_SPEED_LOST: Number = Number('C');
const ATTACK_SPEED_LOST: Number = Number('D');

fn shake(cx: &mut Cx, cast: Cast, afflict: impl Fn(&mut Cx, Cast)) {
    let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
    cx.world.record_blast(cast, centre, row.area);
    for victim in cx.world.foes_within(cast, centre, row.area) {
        afflict(cx, cast.on(victim));
        cx.smite(cast, victim, row.number(DAMAGE), DamageType::SONIC);
    }
}

/// Column B is for a single target, which these never have.
pub(super) struct ThunderClap {
    pub order: u32,
    pub buff: &'static [u8; 4],
}

impl Behaviour for ThunderClap {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (-row.number(MOVE_SPEED_LOST), -row.number(ATTACK_SPEED_LOST));
        let bonus = Bonus { move_speed, attack_speed, ..Bonus::default() };
        shake(cx, cast, |cx, cast| {
            cx.bestow(cast, row.buff(0, self.buff), Nature::BAD | Nature::MAGIC, bonus)
        });
    }
}

pub(super) struct WarStomp;

impl Behaviour for WarStomp {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852127, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let buff = cx.world.row(cast).buff(0, b"BPSE");
        shake(cx, cast, |cx, cast| _ = cx.stun(cast, buff));
    }
}
