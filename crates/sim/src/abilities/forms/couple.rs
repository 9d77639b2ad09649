//! An Archer mounts a Hippogryph, and gets off again. Each way, the share of life carries over.

use crate::abilities::prelude::*;
use crate::{CELL, Order, OrderId, Queue, Vital};

const PARTNER: Ids = Ids('A');
const SECOND_PARTNER: Ids = Ids('B');
/// Otherwise the caster waits, and the partner comes over.
const GOES_TO_PARTNER: Number = Number('B');

/// Between edges.
const REACH: f32 = 4.0 * CELL;
/// How often a caster that waits looks for its partner.
const GLANCE: Time = Time::from_millis(100);

fn life_share(world: &World, id: UnitId) -> Option<f32> {
    world.units.get(id).map(|unit| unit.life() / world.max_life(unit))
}

fn replace(cx: &mut Cx, cast: Cast, old: &[UnitId], new: &[Option<Rawcode>]) -> Option<()> {
    let share = old.iter().filter_map(|&id| life_share(cx.world, id)).sum::<f32>() / old.len() as f32;
    let (spot, facing) = cx.world.units.get(cast.caster).map(|unit| (unit.position(), unit.facing))?;
    let cooldown = Time::from_seconds(cx.world.row(cast).cooldown);
    new.iter().all(Option::is_some).then_some(())?;
    old.iter().for_each(|&id| cx.remove_unit(id));
    for &kind in new.iter().flatten() {
        let id = cx.create_unit(cast.owner, kind, spot, facing)?;
        let life = cx.world.max_life(cx.world.units.get(id)?) * share;
        cx.set_vital(id, Vital::Life, life.max(1.0));
        let ways_back = cx.world.behaviours_of(id).map(|(_, it)| it);
        let ways_back =
            ways_back.filter(|it| matches!(&cx.world.code_of(it.ability).bytes(), b"Acoi" | b"Adec"));
        ways_back.collect::<Vec<_>>().into_iter().for_each(|it| cx.world.set_cooldown(it, cooldown));
    }
    Some(())
}

fn nearest_partner(world: &World, cast: Cast) -> Option<UnitId> {
    let (row, spot) = (world.row(cast), world.spot_of(cast)?);
    let near = world.unit_index.living(spot, row.area, crate::PlayerSet::only(cast.owner)).into_iter();
    let units = near.filter(|&id| id != cast.caster).filter_map(|id| Some((id, world.units.get(id)?)));
    let partners = units.filter(|(_, unit)| Some(unit.kind()) == row.id(PARTNER));
    partners.min_by_key(|(_, unit)| unit.position().distance(spot).to_bits()).map(|(id, _)| id)
}

pub(super) struct Couple;

impl Behaviour for Couple {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852508, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn own_target(&self, world: &World, cast: Cast) -> Option<UnitId> {
        cast.target_unit().or_else(|| nearest_partner(world, cast))
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        let row = world.row(cast);
        if row.flag(GOES_TO_PARTNER) { REACH } else { row.area }
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let partner = self.own_target(world, cast).and_then(|id| world.units.get(id));
        let suits = |unit: &crate::Unit| {
            unit.owner() == cast.owner && Some(unit.kind()) == world.row(cast).id(PARTNER)
        };
        Refusal::WrongTarget.unless(partner.is_some_and(suits))
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        meet(cx, cast, beat).map_or(Channel::Over, Channel::Again)
    }
}

/// Joins the two if they are close. Otherwise returns how long to wait for the partner.
fn meet(cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
    cx.world.check_aim(cast).ok()?;
    let (partner, caster) = (cast.target_unit()?, cx.world.units.get(cast.caster)?);
    let call = Order { id: OrderId::MOVE, target: Target::Point(caster.position()) };
    if cx.world.distance_to(partner, caster.position()) <= REACH + caster.stats.collision {
        replace(cx, cast, &[cast.caster, partner], &[cx.world.row(cast).summoned()]);
        return None;
    }
    if beat == 0 {
        cx.issue(partner, call, Queue::Replace);
    }
    (cx.world.units.get(partner)?.current_order()?.id == OrderId::MOVE).then_some(GLANCE)
}

pub(super) struct Decouple;

impl Behaviour for Decouple {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852509, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        replace(cx, cast, &[cast.caster], &[row.id(PARTNER), row.id(SECOND_PARTNER)]);
    }
}
