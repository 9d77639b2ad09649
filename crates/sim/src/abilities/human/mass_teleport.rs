//! Mass Teleport: after a wait, takes the caster and its owner's units near it to a friend.

use crate::PlayerSet;
use crate::abilities::prelude::*;

const MOST_UNITS: Number = Number('A');
const DELAY: Number = Number('B');
const CLUSTERS: Number = Number('C');

fn travel(cx: &mut Cx, cast: Cast) -> Option<()> {
    let row = cx.world.row(cast);
    let goal = cx.world.unit_aimed_at(cast).filter(|anchor| anchor.is_alive())?.position();
    let start = cx.world.units.get(cast.caster)?.position();
    let mut party = cx.world.unit_index.living(start, row.area, PlayerSet::only(cast.owner));
    let travels = |id| id != cast.caster && Some(id) != cast.target_unit();
    party.retain(|&id| travels(id) && cx.world.units.get(id).is_some_and(|unit| unit.can_move()));
    cx.world.sort_by_distance(&mut party, start);
    party.truncate((row.number(MOST_UNITS) as usize).saturating_sub(1));
    cx.teleport_party(cast.caster, &party, start, goal, row.flag(CLUSTERS));
    Some(())
}

pub(super) struct MassTeleport;

impl Behaviour for MassTeleport {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852093, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, _: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget.unless(cast.target_unit().is_some_and(|anchor| anchor != cast.caster))
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if beat == 0 {
            return Channel::Again(cx.world.row(cast).seconds(DELAY));
        }
        travel(cx, cast);
        Channel::Over
    }
}
