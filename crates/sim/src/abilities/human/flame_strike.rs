//! Flame Strike and Burning Oil: ground that burns fiercely for `HeroDur`, then gently until `Dur`.

use crate::abilities::prelude::*;

const FULL_DAMAGE: Number = Number('A');
const FULL_INTERVAL: Number = Number('B');
const LOW_DAMAGE: Number = Number('C');
const LOW_INTERVAL: Number = Number('D');
const BUILDING_FACTOR: Number = Number('E');
const MOST_PER_BEAT: Number = Number('F');

fn scorch(cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
    let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
    let [full, low] = [FULL_INTERVAL, LOW_INTERVAL].map(|it| row.number(it).max(Time::STEP.seconds()));
    let full_beats = libm::ceilf(row.hero_duration.min(row.duration) / full);
    let (damage, interval, elapsed) = match beat as f32 {
        beat if beat < full_beats => (FULL_DAMAGE, full, beat * full),
        beat => (LOW_DAMAGE, low, full_beats * full + (beat - full_beats) * low),
    };
    (elapsed < row.duration).then_some(())?;
    cx.world.record_blast(cast, centre, row.area);
    let victims = cx.world.affected(cast, centre, row.area);
    let units = victims.iter().filter(|victim| victim.unit().is_some()).count();
    let share = Some(row.number(MOST_PER_BEAT) / units as f32).filter(|&share| share > 0.0);
    let amount = row.number(damage).min(share.unwrap_or(f32::INFINITY));
    for victim in victims {
        let is_building = victim.unit().is_some_and(|id| cx.world.is_building(id));
        let factor = if is_building { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
        cx.damage(victim, cast.damage(amount * factor, DamageType::FIRE));
    }
    Some(Time::from_seconds(interval))
}

pub(super) struct FlameStrike;

impl Behaviour for FlameStrike {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852488, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        scorch(cx, cast, beat)
    }
}

pub(super) struct BurningOil;

impl Behaviour for BurningOil {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn shot_landed(&self, cx: &mut Cx, cast: Cast) {
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        scorch(cx, cast, beat)
    }
}
