//! Far Sight, flares and the crystal ball: show a distant area, with what is invisible in it.

use crate::abilities::prelude::*;

/// Bit 0 is for invisible units.
const DETECTED_KINDS: Number = Number('A');
const DELAY: Number = Number('B');
/// How many a unit has. Zero sets no limit.
const FLARES: Number = Number('C');

pub(super) struct FarSight {
    pub order: u32,
    pub is_delayed: bool,
}

impl Behaviour for FarSight {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Point)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (most, used) = (world.row(cast).number(FLARES), world.carried(cast).map_or(0.0, |it| it.spread));
        Refusal::LimitReached.unless(!self.is_delayed || most <= 0.0 || used < most)
    }

    /// `spread` counts its uses.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.carried_mut(cast).into_iter().for_each(|ability| ability.spread += 1.0);
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        if beat == 0 && self.is_delayed {
            return Some(row.seconds(DELAY));
        }
        let span = Time::from_seconds(row.duration);
        cx.world.reveal(cast, centre, row.area, span);
        if row.number(DETECTED_KINDS) as u32 & 1 != 0 {
            cx.world.scan(cast.owner, centre, row.area, span);
        }
        None
    }
}
