//! Resurrection and Ancestral Spirit: fallen units return to life for good.

use muster_rules::Classes;

use crate::abilities::prelude::*;

const MOST_RAISED: Number = Number('A');
const ARE_INVULNERABLE: Number = Number('B');
const LIFE_SHARE: Number = Number('A');
const MANA_SHARE: Number = Number('B');

/// The corpses that the mask admits, the highest level first and then the nearest.
fn fallen(world: &World, cast: Cast, radius: f32) -> Vec<UnitId> {
    let mut corpses =
        world.spot_of(cast).map(|centre| world.corpses_for(cast, centre, radius)).unwrap_or_default();
    corpses.retain(|&id| world.units.get(id).is_some_and(|unit| !unit.is_summoned()));
    corpses.sort_by_key(|&id| std::cmp::Reverse(world.units.get(id).map(|unit| unit.level())));
    corpses
}

fn restore(cx: &mut Cx, id: UnitId, life_share: f32, mana_share: f32) -> Option<()> {
    let unit = cx.world.units.get(id)?;
    let (life, mana) = (cx.world.max_life(unit) * life_share, cx.world.max_mana(unit) * mana_share);
    cx.raise_from_the_dead(id, unit.position(), life, mana)
}

pub(super) struct Resurrection {
    pub order: u32,
}

impl Behaviour for Resurrection {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget.unless(!fallen(world, cast, world.row(cast).area).is_empty())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        for id in fallen(cx.world, cast, row.area).into_iter().take(row.number(MOST_RAISED) as usize) {
            restore(cx, id, 1.0, 0.0);
            if row.flag(ARE_INVULNERABLE) {
                cx.bestow(cast.on(id), row.buff(0, b"Bvul"), Nature::GOOD, States::INVULNERABLE.into());
            }
        }
    }
}

fn fallen_tauren(world: &World, cast: Cast) -> Option<UnitId> {
    let is_tauren =
        |&id: &UnitId| world.units.get(id).is_some_and(|it| it.stats.classes.contains(Classes::TAUREN));
    fallen(world, cast, world.row(cast).range).into_iter().find(is_tauren)
}

pub(super) struct AncestralSpirit;

impl Behaviour for AncestralSpirit {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852490, Aim::Nothing)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        fallen_tauren(world, cast).map(drop).ok_or(Refusal::WrongTarget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        if let Some(id) = fallen_tauren(cx.world, cast) {
            restore(cx, id, row.number(LIFE_SHARE), row.number(MANA_SHARE));
        }
    }
}
