//! Avatar: more life, armor and damage, and spell immunity. Once cast, it runs its course.

use crate::abilities::prelude::*;

const ARMOR: Number = Number('A');
const LIFE: Number = Number('B');
const DAMAGE: Number = Number('C');
/// The share of magic damage that is taken all the same.
const MAGIC_FACTOR: Number = Number('D');

pub(crate) struct Avatar;

impl Behaviour for Avatar {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852086, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus {
            armor: row.number(ARMOR),
            life: row.number(LIFE),
            damage: row.number(DAMAGE),
            magic_leak: row.number(MAGIC_FACTOR),
            ..States::SPELL_IMMUNE.into()
        };
        cx.bestow(cast.on(cast.caster), row.buff(0, b"BHav"), Nature::GOOD, bonus);
    }
}
