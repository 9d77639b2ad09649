//! Tornado: a summoned storm that lasts while it is channelled, batters buildings and lifts walkers.

use crate::abilities::prelude::*;

const BEAT: Time = Time::from_millis(250);

pub(super) struct Tornado;

impl Behaviour for Tornado {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852597, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (life, buff) = (Time::from_seconds(row.duration), row.buff(0, b"BNto"));
        if let Some((kind, spot)) = row.summoned().zip(cx.world.spot_of(cast))
            && let Some(storm) = cx.summon(cast, kind, spot, life, buff)
        {
            cx.bind_minion(cast, storm, buff);
        }
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, _: u32) -> Channel {
        if cx.world.minions_of(cast).is_empty() { Channel::Over } else { Channel::Again(BEAT) }
    }

    fn cast_ended(&self, cx: &mut Cx, cast: Cast) {
        cx.world.minions_of(cast).into_iter().for_each(|storm| cx.kill(storm, None));
    }
}

/// Each ring's radius and damage a second, from the inside out. The row's area is the last.
const RINGS: [(Number, Number); 2] = [(Number('D'), Number('E')), (Number('B'), Number('C'))];
const OUTER_DAMAGE: Number = Number('A');

pub(super) struct Battering;

impl Behaviour for Battering {
    fn is_magic(&self) -> bool {
        false
    }

    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            let gap = cx.world.distance_to(victim, centre);
            let ring = RINGS.into_iter().find(|&(radius, _)| gap < row.number(radius));
            let per_second = row.number(ring.map_or(OUTER_DAMAGE, |(_, damage)| damage));
            cx.smite(cast, victim, per_second * BEAT.seconds(), DamageType::UNIVERSAL);
        }
        Some(BEAT)
    }
}

/// From being lifted until it can be again.
const REPRIEVE: Number = Number('A');
const REST: Number = Number('B');

pub(super) struct Updraught;

impl Behaviour for Updraught {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        let (mut near, spared) = (cx.world.subjects_within(cast, centre, row.area), row.buff(1, b"Btsa"));
        near.retain(|&id| cx.world.units.get(id).is_some_and(|unit| unit.buff(spared).is_none()));
        let Some(&victim) = cx.world.random.pick(&near) else { return Some(BEAT) };
        let aloft = (States::STUNNED | States::INVULNERABLE).into();
        cx.bestow(cast.on(victim), row.buff(0, b"Btsp"), Nature::BAD | Nature::MAGIC, aloft);
        let (bonus, until) = (Bonus::default(), cx.world.now + row.seconds(REPRIEVE));
        cx.add_buff(victim, Buff { id: spared, source: cast, nature: Nature::empty(), bonus, until });
        Some(row.seconds(REST))
    }
}
