//! Transmute: kills a unit, and pays its caster's owner a share of its price.

use crate::Price;
use crate::abilities::prelude::*;

const GOLD_SHARE: Number = Number('A');
const LUMBER_SHARE: Number = Number('B');
const HIGHEST_CREEP_LEVEL: Number = Number('C');
const ALLOWS_BOUNTY: Number = Number('D');

pub(super) struct Transmute;

impl Behaviour for Transmute {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852665, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP_LEVEL))?;
        Refusal::WrongTarget.unless(world.unit_aimed_at(cast).is_some_and(|it| !it.has(States::RESISTANT)))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let Some((id, victim)) = cast.target_unit().zip(cx.world.unit_aimed_at(cast)) else { return };
        let (row, price) = (cx.world.row(cast), Price::of_unit(cx.world.rules.units.get(victim.kind())));
        if !row.flag(ALLOWS_BOUNTY) {
            cx.change_stats(id, |stats| (stats.gold_bounty, stats.lumber_bounty) = Default::default());
        }
        cx.kill(id, Some(cast.caster));
        cx.refund(cast.owner, Price { gold: price.gold, ..Price::default() }, row.number(GOLD_SHARE));
        cx.refund(cast.owner, Price { lumber: price.lumber, ..Price::default() }, row.number(LUMBER_SHARE));
    }
}
