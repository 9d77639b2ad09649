//! Units that come from a portal, or from the death of another.

use crate::abilities::prelude::*;

/// Bounds the work of one cast.
const MOST_SPAWNS: f32 = 100.0;

pub(super) struct DarkPortal;

impl DarkPortal {
    const KINDS: Ids = Ids('A');
    const FEWEST: Number = Number('B');
    const MOST: Number = Number('C');
}

impl Behaviour for DarkPortal {
    /// They all come at once, and not `Dur` apart.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852229, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(spot)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let [fewest, most] =
            [Self::FEWEST, Self::MOST].map(|it| row.number(it).clamp(0.0, MOST_SPAWNS) as i32);
        for _ in 0..cx.world.random.between(fewest, most) {
            if let Some(&kind) = cx.world.random.pick(row.ids(Self::KINDS)) {
                cx.summon(cast, kind, spot, Time::ZERO, Rawcode::NONE);
            }
        }
    }
}

pub(super) struct Brood;

impl Brood {
    const COUNT: Number = Number('A');
    const KIND: Ids = Ids('B');
}

impl Behaviour for Brood {
    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let Some((kind, spot)) = row.id(Self::KIND).zip(cx.world.spot_of(cast)) else { return };
        for _ in 0..row.number(Self::COUNT).min(MOST_SPAWNS) as u32 {
            cx.create_unit(cast.owner, kind, spot, 0.0);
        }
    }
}
