//! Devotion Aura: armor for friends nearby.

use crate::abilities::prelude::*;

const ARMOR: Number = Number('A');
const IS_SHARE: Number = Number('B');

pub(crate) struct DevotionAura;

impl Behaviour for DevotionAura {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let row = cx.world.row(cast);
        cx.radiate(cast, row.buff(0, b"BHad"), |unit| {
            let armor = row.number(ARMOR) * if row.flag(IS_SHARE) { unit.stats().armor } else { 1.0 };
            Bonus { armor, ..Bonus::default() }
        })
    }
}
