//! Town Portal: after a wait, takes the user and its owner's units near it to a friendly town hall.

use muster_rules::Classes;

use crate::abilities::prelude::*;
use crate::{PlayerSet, Unit};

const MOST_UNITS: Number = Number('A');
const CLUSTERS: Number = Number('B');

const SHIELD: Rawcode = Rawcode::new(b"Bvul");

pub(super) struct TownPortal;

/// Where the travellers arrive: by the hall that is nearest the target, on the target's side.
fn arrival(world: &World, cast: Cast) -> Option<Point> {
    let aim = world.spot_of(cast)?;
    let allies = world.players[cast.owner].grants(crate::Alliance::Passive).without(world.players.neutrals());
    let is_hall = |unit: &&Unit| unit.stats().classes.contains(Classes::TOWN_HALL) && !unit.is_unfinished();
    let halls = allies.iter().flat_map(|ally| world.living_units(ally)).filter(is_hall);
    let hall = halls.min_by_key(|hall| hall.position().distance(aim).to_bits())?;
    Some(hall.position().towards(aim, world.row(cast).area))
}

fn travel(cx: &mut Cx, cast: Cast) -> Option<()> {
    let (row, goal) = (cx.world.row(cast), arrival(cx.world, cast)?);
    let start = cx.world.units.get(cast.caster)?.position();
    let mut party = cx.world.unit_index.living(start, row.area, PlayerSet::only(cast.owner));
    party.retain(|&id| id != cast.caster && cx.world.units.get(id).is_some_and(Unit::can_move));
    party.truncate((row.number(MOST_UNITS) as usize).saturating_sub(1));
    cx.teleport_party(cast.caster, &party, start, goal, row.flag(CLUSTERS));
    Some(())
}

impl Behaviour for TownPortal {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852287, Aim::WidgetOrPoint)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn aims_by_mask(&self, _: &Row) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        arrival(world, cast).map(drop).ok_or(Refusal::WrongTarget)
    }

    /// The wait comes after the scroll is spent.
    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if beat > 0 {
            travel(cx, cast);
            return Channel::Over;
        }
        let (wait, bonus) = (Time::from_seconds(cx.world.row(cast).cast_time), States::INVULNERABLE.into());
        let until = cx.world.now() + wait;
        cx.add_buff(cast.caster, Buff { id: SHIELD, source: cast, nature: Nature::GOOD, bonus, until });
        Channel::Again(wait)
    }

    fn holds_caster(&self, _: &Row) -> bool {
        true
    }

    fn cast_ended(&self, cx: &mut Cx, cast: Cast) {
        cx.remove_buffs(cast.caster, |buff| buff.id == SHIELD && buff.source.ability == cast.ability);
    }
}
