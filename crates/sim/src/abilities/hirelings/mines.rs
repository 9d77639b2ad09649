//! Land mines, and the blast of a unit that dies.

use crate::abilities::prelude::*;

pub(super) struct PlaceMine;

impl Behaviour for PlaceMine {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852278, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some((kind, spot)) = cx.world.row(cast).summoned().zip(cx.world.spot_of(cast)) {
            cx.create_unit(cast.owner, kind, spot, 0.0);
        }
    }
}

const ARMING_TIME: Number = Number('A');
const FADE_TIME: Number = Number('B');

/// How often a mine feels for enemies.
const WATCH: Time = Time::from_millis(250);

pub(super) struct Mine;

impl Behaviour for Mine {
    fn passive(&self, _: &Row, bonus: &mut Bonus) {
        bonus.states |= States::INVISIBLE;
    }

    fn fade_time(&self, world: &World, cast: Cast, _: bool) -> Option<Time> {
        Some(world.row(cast).seconds(FADE_TIME))
    }

    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        cx.start_rhythm(cast);
        None
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, world) = (cx.world.row(cast), &*cx.world);
        let mine =
            world.units.get(cast.caster).filter(|mine| mine.is_alive() && world.carried(cast).is_some())?;
        if beat == 0 {
            return Some(row.seconds(ARMING_TIME));
        }
        let near = world.unit_index.living(mine.position(), row.range, world.players[mine.owner()].enemies());
        let treads = |id| {
            world
                .units
                .get(id)
                .is_some_and(|it| it.can_move() && it.stats.move_type != muster_rules::MoveType::Fly)
        };
        if !near.into_iter().any(treads) {
            return Some(WATCH);
        }
        cx.kill(cast.caster, None);
        None
    }
}

const FULL_RADIUS: Number = Number('A');
const FULL_DAMAGE: Number = Number('B');
const PARTIAL_RADIUS: Number = Number('C');
const PARTIAL_DAMAGE: Number = Number('D');

pub(super) struct DeathBlast;

impl Behaviour for DeathBlast {
    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        if let Some(spot) = cx.world.spot_of(cast) {
            cx.start_rhythm(cast.at(Target::Point(spot)));
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        if beat == 0 {
            return Some(Time::from_seconds(row.duration));
        }
        let (full, partial) = (row.number(FULL_RADIUS), row.number(PARTIAL_RADIUS));
        cx.world.record_blast(cast, centre, full.max(partial));
        for victim in cx.world.affected(cast, centre, full.max(partial)) {
            let is_near = cx.world.outline(victim).is_some_and(|outline| outline.distance(centre) <= full);
            cx.damage(
                victim,
                cast.damage(
                    row.number(if is_near { FULL_DAMAGE } else { PARTIAL_DAMAGE }),
                    DamageType::DEMOLITION,
                ),
            );
        }
        None
    }
}
