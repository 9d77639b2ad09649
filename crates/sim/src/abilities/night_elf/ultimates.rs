//! The channels round their caster: Starfall and Tranquility.

use crate::UnitFlags;
use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');
const INTERVAL: Number = Number('B');
const BUILDING_SHARE: Number = Number('C');

pub(super) enum Downpour {
    Starfall,
    Tranquility,
}

impl Behaviour for Downpour {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(if matches!(self, Self::Starfall) { 852183 } else { 852184 }, Aim::Nothing)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        let interval = row.seconds(INTERVAL).max(Time::STEP);
        if interval.0.saturating_mul(beat.into()) >= Time::from_seconds(row.duration).0 {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        for id in cx.world.affected_units(cast, centre, row.area) {
            let is_building = cx.world.units.get(id).is_some_and(|it| it.is(UnitFlags::STRUCTURE));
            let amount = row.number(AMOUNT) * if is_building { row.number(BUILDING_SHARE) } else { 1.0 };
            match self {
                Self::Starfall => _ = cx.damage(Widget::Unit(id), cast.damage(amount, DamageType::UNIVERSAL)),
                Self::Tranquility => cx.mend(id, amount),
            }
        }
        Channel::Again(interval)
    }
}
