//! Avatar: more life, armor and damage, and spell immunity. Once cast, it runs its course.

use crate::abilities::prelude::*;

const ARMOR: Number = Number('A');
const LIFE: Number = Number('B');
const DAMAGE: Number = Number('C');

pub(crate) struct Avatar;

impl Behaviour for Avatar {
    /// Column D, a reduction of magic damage, is not read.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852086, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus {
            armor: row.number(ARMOR),
            life: row.number(LIFE),
            damage: row.number(DAMAGE),
            ..States::SPELL_IMMUNE.into()
        };
        cx.bestow(cast.on(cast.caster), row.buff(0, b"BHav"), Nature::GOOD, bonus);
    }
}
