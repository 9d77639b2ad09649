//! Inner Fire: more damage and armor for one unit.

use crate::abilities::prelude::*;

const DAMAGE_SHARE: Number = Number('A');
const ARMOR: Number = Number('B');
const AUTOCAST_RANGE: Number = Number('C');
const LIFE_REGEN: Number = Number('D');

pub(crate) struct InnerFire;

impl Behaviour for InnerFire {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852066, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus {
            damage_share: row.number(DAMAGE_SHARE),
            armor: row.number(ARMOR),
            life_regen: row.number(LIFE_REGEN),
            ..Bonus::default()
        };
        cx.bestow(cast, row.buff(0, b"Binf"), Nature::GOOD | Nature::MAGIC, bonus);
    }

    fn autocast_range(&self, row: &Row, _: f32) -> f32 {
        row.number(AUTOCAST_RANGE)
    }

    /// The nearest friend that is in a fight and likely to live through it.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let friend = world.friend_of(cast).filter(|friend| world.victim_of(friend).is_some())?;
        let caster = world.units.get(cast.caster)?;
        let least_share = if caster.mana() >= world.max_mana(caster) { 0.1 } else { 0.3 };
        let is_fit = friend.life() > least_share * world.max_life(friend);
        (is_fit && friend.buff(world.row(cast).buff(0, b"Binf")).is_none()).then_some(gap)
    }
}
