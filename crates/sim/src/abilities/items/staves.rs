//! Items that move units: the staves that send one home, and the amulet that recalls many.

use muster_rules::Classes;

use crate::abilities::prelude::*;
use crate::{Damage, Unit, UnitFlags};

/// A bit each for town halls, mines, buildings that train, and all others.
const HOMES: Number = Number('A');
const HERO_DELAY: Number = Number('B');
const UNIT_DELAY: Number = Number('C');
const MAGIC_SPARED: Number = Number('D');
const LIFE_PER_SECOND: Number = Number('E');

const HEALING_BEAT: Time = Time::from_millis(250);

/// The building's bit in `HOMES`.
fn role(world: &World, id: UnitId, building: &Unit) -> u32 {
    match () {
        () if building.stats.classes.contains(Classes::TOWN_HALL) => 0,
        () if world.miners_at(id).is_some() => 1,
        () if !world.rules.units.get(building.kind()).trains.is_empty() => 2,
        () => 3,
    }
}

/// The best of the buildings that the target's owner has, and of equals the oldest.
fn home(world: &World, cast: Cast) -> Option<Point> {
    let (allowed, owner) = (world.row(cast).number(HOMES) as u32, world.unit_aimed_at(cast)?.owner());
    let own = world.players[owner].units().filter_map(|id| Some((id, world.units.get(id)?)));
    let standing = own.filter(|(_, it)| it.is(UnitFlags::STRUCTURE) && it.is_alive() && !it.is_unfinished());
    let homes =
        standing.map(|(id, it)| (role(world, id, it), it)).filter(|(role, _)| allowed >> role & 1 != 0);
    homes.min_by_key(|&(role, it)| (role, -world.town_hall_tier(it))).map(|(_, it)| it.position())
}

#[derive(PartialEq, Eq)]
pub(super) enum Staff {
    Preservation,
    /// The traveller stands stunned until it is healed.
    Sanctuary,
}

impl Behaviour for Staff {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(if *self == Self::Preservation { 852568 } else { 852569 }, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let can_travel = world.friend_of(cast).is_some_and(|unit| !unit.is(UnitFlags::STRUCTURE));
        Refusal::WrongTarget.unless(can_travel && home(world, cast).is_some())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some((traveller, goal)) = cast.target_unit().zip(home(cx.world, cast)) else { return };
        cx.teleport(traveller, goal);
        if *self == Self::Sanctuary {
            let (id, bonus) =
                (cx.world.row(cast).buff(0, b"BNsa"), (States::STUNNED | States::REACTS).into());
            cx.add_buff_with_rhythm(Buff {
                id,
                source: cast,
                nature: Nature::GOOD,
                bonus,
                until: Time::NEVER,
            });
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, id) = (cx.world.row(cast), cast.target_unit()?);
        if beat == 0 {
            return Some(row.seconds(if cx.world.units.get(id)?.hero.is_some() {
                HERO_DELAY
            } else {
                UNIT_DELAY
            }));
        }
        cx.add_vitals(id, row.number(LIFE_PER_SECOND) * HEALING_BEAT.seconds(), 0.0);
        let patient = cx.world.units.get(id)?;
        if patient.life() < cx.world.max_life(patient) && row.number(LIFE_PER_SECOND) > 0.0 {
            return Some(HEALING_BEAT);
        }
        cx.remove_buffs(id, |buff| buff.source == cast);
        None
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        if damage.damage_type.is_magic() {
            damage.amount = (damage.amount - cx.world.row(cast).number(MAGIC_SPARED)).max(0.0);
        }
    }
}

const MOST_RECALLED: Number = Number('A');
const CLUSTERS: Number = Number('B');

pub(super) struct Recall;

impl Behaviour for Recall {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852279, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, world) = (cx.world.row(cast), &*cx.world);
        let Some((start, goal)) = world.spot_of(cast).zip(world.spot_of(cast.at(Target::None))) else {
            return;
        };
        let mut party = world.subjects_within(cast, start, row.area);
        party.retain(|&id| id != cast.caster && world.units.get(id).is_some_and(Unit::can_move));
        world.sort_by_distance(&mut party, start);
        for id in party.into_iter().take(row.number(MOST_RECALLED) as usize) {
            let Some(unit) = cx.world.units.get(id) else { continue };
            cx.teleport(id, if row.flag(CLUSTERS) { goal } else { goal + (unit.position() - start) });
        }
    }
}
