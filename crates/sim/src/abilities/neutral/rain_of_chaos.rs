//! Rain of Chaos: calls down Infernos around a point. It is not channelled, and outlives its caster.

use super::Meteor;
use crate::abilities::prelude::*;

const INFERNO: Ids = Ids('A');
const LANDINGS: Number = Number('B');

pub(crate) struct RainOfChaos;

impl Behaviour for RainOfChaos {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852237, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let mut left = row.number(LANDINGS) as u32;
        if left > 1 && row.duration <= 0.0 {
            cx.warn(format!("{} has no time between its landings, so only one lands", cast.ability));
            left = 1;
        }
        cx.start(ChaosLandings { cast, left });
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ChaosLandings {
    cast: Cast,
    left: u32,
}

impl Effect for ChaosLandings {
    fn visual(&self, world: &World) -> Option<Visual> {
        let row = world.row(self.cast);
        let art = row.effects.first().copied().unwrap_or(self.cast.ability);
        Some(Visual::Area { art, centre: world.spot_of(self.cast)?, radius: row.area })
    }

    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        self.left = self.left.checked_sub(1)?;
        let (row, centre) = (cx.world.row(self.cast), cx.world.spot_of(self.cast)?);
        let target = Target::Point(cx.world.random_point_within(centre, row.area));
        Meteor::call_down(cx.world, Cast { ability: row.id(INFERNO)?, level: 1, target, ..self.cast });
        (self.left > 0).then_some((Time::from_seconds(row.duration), self))
    }
}
