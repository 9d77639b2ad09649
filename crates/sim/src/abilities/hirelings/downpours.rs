//! Spells that fall on an area in waves: Cluster Rockets, Healing Spray and Monsoon.

use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');
const INTERVAL: Number = Number('B');
// Column C only says how many missiles are drawn.
const MOST_PER_WAVE: Number = Number('D');
const BUILDING_FACTOR: Number = Number('E');

fn capped(row: &Row, subjects: usize) -> f32 {
    let share = Some(row.number(MOST_PER_WAVE) / subjects as f32).filter(|&share| share > 0.0);
    row.number(AMOUNT).min(share.unwrap_or(f32::INFINITY))
}

fn batter(
    cx: &mut Cx,
    cast: Cast,
    victim: UnitId,
    amount: f32,
    building_factor: f32,
    damage_type: DamageType,
) {
    let factor = if cx.world.is_building(victim) { building_factor } else { 1.0 };
    cx.smite(cast, victim, amount * factor, damage_type);
}

/// A stun of no length would last for ever.
pub(super) fn daze(cx: &mut Cx, cast: Cast, buff: &[u8; 4]) {
    let row = cx.world.row(cast);
    let is_open =
        |unit: &crate::Unit| !unit.is(crate::UnitFlags::STRUCTURE) && row.duration_on(unit) > Time::ZERO;
    if cx.world.unit_aimed_at(cast).is_some_and(is_open) {
        cx.stun(cast, row.buff(0, buff));
    }
}

pub(super) struct ClusterRockets;

impl ClusterRockets {
    const SPAN: Number = Number('F');
}

impl Behaviour for ClusterRockets {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852652, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        let interval = row.seconds(INTERVAL).max(Time::STEP);
        cx.world.record_blast(cast, centre, row.area);
        let victims = cx.world.subjects_within(cast, centre, row.area);
        let amount = capped(&row, victims.len());
        for victim in victims {
            if beat == 0 {
                daze(cx, cast.on(victim), b"BNcs");
            }
            batter(cx, cast, victim, amount, row.number_or(BUILDING_FACTOR, 1.0), DamageType::FORCE);
        }
        ((beat as f32 + 2.0) * interval.seconds() <= row.number(Self::SPAN)).then_some(interval)
    }
}

pub(super) struct HealingSpray;

impl HealingSpray {
    const WAVES: Number = Number('F');
}

impl Behaviour for HealingSpray {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852664, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat >= row.number(Self::WAVES) as u32 {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        let patients = cx.world.subjects_within(cast, centre, row.area);
        let amount = capped(&row, patients.len());
        for patient in patients {
            let factor =
                if cx.world.is_building(patient) { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
            cx.mend(patient, amount * factor);
        }
        Channel::Again(row.seconds(INTERVAL))
    }
}

pub(super) struct Monsoon;

impl Monsoon {
    const BUILDING_FACTOR: Number = Number('C');
}

impl Behaviour for Monsoon {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852591, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        let interval = row.seconds(INTERVAL).max(Time::STEP);
        if beat as f32 * interval.seconds() >= row.duration {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            batter(
                cx,
                cast,
                victim,
                row.number(AMOUNT),
                row.number_or(Self::BUILDING_FACTOR, 1.0),
                DamageType::LIGHTNING,
            );
        }
        Channel::Again(interval)
    }
}
