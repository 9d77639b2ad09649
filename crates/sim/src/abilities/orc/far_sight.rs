//! Far Sight, flares and the crystal ball: show a distant area, with what is invisible in it.

use crate::abilities::prelude::*;

/// Bit 0 is for invisible units.
const DETECTED_KINDS: Number = Number('A');
const DELAY: Number = Number('B');

pub(super) struct FarSight {
    pub order: u32,
    pub is_delayed: bool,
}

impl Behaviour for FarSight {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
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
