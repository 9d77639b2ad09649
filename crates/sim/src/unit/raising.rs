//! Buildings that go up by themselves, with their builder inside or gone on its way.

use muster_rules::{Classes, Rawcode};
use serde::{Deserialize, Serialize};

use crate::magic::Effect;
use crate::{Cx, PlayerId, Point, Price, Time, UnitFlags, UnitId};

const PERIOD: Time = Time::from_millis(100);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Raising {
    site: UnitId,
    /// The worker inside.
    builder: Option<UnitId>,
    /// Whether the worker becomes part of the finished building.
    takes_builder: bool,
    /// In place of its type's build time.
    seconds: Option<f32>,
}

impl Cx<'_> {
    /// `fuses` says that a worker inside is used up if the building is an Ancient.
    pub(crate) fn let_it_rise(&mut self, site: UnitId, builder: Option<UnitId>, fuses: bool) -> Option<()> {
        let building = self.world.units.get_mut(site).filter(|building| building.is_alive())?;
        building.construction.as_mut()?.rises_alone = true;
        let takes_builder = fuses && building.stats.classes.contains(Classes::ANCIENT);
        if let Some(builder) = builder {
            self.world.set_absent(builder, true);
            self.world.deselect_everywhere(builder);
        }
        self.world.later(PERIOD, Raising { site, builder, takes_builder, seconds: None });
        Some(())
    }

    /// A building that costs nothing, and goes up by itself in `seconds`.
    pub(crate) fn conjure_building(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        spot: Point,
        seconds: f32,
    ) -> Option<()> {
        let site = self.lay_foundation(owner, kind, spot, Price::default())?;
        self.world.units.get_mut(site)?.construction.as_mut()?.rises_alone = true;
        self.world
            .later(PERIOD, Raising { site, builder: None, takes_builder: false, seconds: Some(seconds) });
        Some(())
    }
}

impl Raising {
    /// False once the building is finished or gone.
    fn work(&self, cx: &mut Cx) -> bool {
        let Some(building) = cx.world.units.get(self.site).filter(|it| it.is_alive()) else { return false };
        let Some(progress) = building.construction_progress() else { return false };
        if !building.is(UnitFlags::PAUSED) {
            let seconds = self
                .seconds
                .unwrap_or(cx.world.rules.units.get(building.kind).build_time)
                .max(PERIOD.seconds());
            // The margin keeps rounding from adding a stroke.
            cx.set_construction_progress(self.site, progress + PERIOD.seconds() / seconds * 1.0001);
        }
        cx.world.units.get(self.site).is_some_and(|it| it.is_alive() && it.is_unfinished())
    }
}

impl Effect for Raising {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        if self.work(cx) {
            return Some((PERIOD, self));
        }
        let builder = self.builder?;
        let door = cx.world.units.get(builder)?.position;
        if self.takes_builder && cx.world.units.get(self.site).is_some_and(|it| it.is_alive()) {
            cx.remove_unit(builder);
        } else {
            cx.reappear(builder, door);
        }
        None
    }
}
