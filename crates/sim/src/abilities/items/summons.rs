//! Figurines and Water Elementals: units that appear in front of their summoner, for a while.

use crate::abilities::prelude::*;

const FIRST_COUNT: Number = Number('A');
const SECOND_COUNT: Number = Number('B');
const FIRST_KIND: Ids = Ids('C');
const SECOND_KIND: Ids = Ids('D');

/// Bounds the work of one cast.
const MOST_SUMMONS: f32 = 100.0;

fn call_up(cx: &mut Cx, cast: Cast, kind: Option<Rawcode>, count: Number, buff: &[u8; 4]) -> Option<()> {
    let (row, caster) = (cx.world.row(cast), cx.world.units.get(cast.caster)?);
    let spot = caster.position() + Point::polar(caster.facing, row.area);
    for _ in 0..row.number(count).min(MOST_SUMMONS) as u32 {
        cx.summon(cast, kind?, spot, Time::from_seconds(row.duration), row.buff(0, buff));
    }
    Some(())
}

pub(super) struct Figurine;

impl Behaviour for Figurine {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852261, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        call_up(cx, cast, row.id(FIRST_KIND), FIRST_COUNT, b"BFig");
        call_up(cx, cast, row.id(SECOND_KIND), SECOND_COUNT, b"BFig");
    }
}

pub(super) struct WaterElemental;

impl Behaviour for WaterElemental {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852097, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        call_up(cx, cast, cx.world.row(cast).summoned(), FIRST_COUNT, b"BHwe");
    }
}
