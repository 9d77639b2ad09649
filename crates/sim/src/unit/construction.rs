//! Buildings that are not finished, and the workers at them.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::FOOTPRINT_FACING;
use crate::{
    Cast, Cx, PlayerId, PlayerState, Point, Price, Target, Unit, UnitEvent, UnitFlags, UnitId, Vital, Widget,
    World,
};

/// The share of its life that a building gains while it goes up. It starts with the rest.
const LIFE_FROM_WORK: f32 = 0.9;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Construction {
    progress: f32,
    /// In order of arrival. Some may have left since.
    crew: Vec<UnitId>,
    /// So that a trigger which cancels it again gets no second refund.
    is_cancelled: bool,
    /// What was paid for it.
    price: Price,
    /// It needs no crew, and takes none.
    pub(super) rises_alone: bool,
}

fn life_share(progress: f32) -> f32 {
    1.0 - LIFE_FROM_WORK * (1.0 - progress)
}

impl Unit {
    /// An unfinished building gives no food, counts for no requirement, and neither attacks nor casts.
    pub fn is_unfinished(&self) -> bool {
        self.construction.is_some()
    }

    pub(crate) fn rises_alone(&self) -> bool {
        self.construction.as_ref().is_some_and(|construction| construction.rises_alone)
    }

    /// From 0 to 1, while it is unfinished.
    pub fn construction_progress(&self) -> Option<f32> {
        self.construction.as_ref().map(|construction| construction.progress)
    }
}

impl World {
    fn repair_in_hand(&self, worker: &Unit) -> Option<Cast> {
        let is_at_it = !worker.motion.is_moving() && !worker.is(UnitFlags::PAUSED);
        worker
            .casting
            .filter(|cast| is_at_it && self.behaviour(cast.ability).is_some_and(|it| it.is_repair()))
    }

    /// What the unit is repairing or building just now, which is when it shows its work animation.
    pub fn work_of(&self, worker: &Unit) -> Option<Widget> {
        match self.repair_in_hand(worker)?.target {
            Target::Widget(target) => Some(target),
            _ => None,
        }
    }

    /// The repairs that are raising a building, oldest first.
    pub(crate) fn crew_of(&self, site: UnitId) -> impl Iterator<Item = Cast> {
        let listed = self.units.get(site).and_then(|building| building.construction.as_ref());
        let workers = listed.into_iter().flat_map(|it| &it.crew).filter_map(|&id| self.units.get(id));
        workers
            .filter_map(|worker| self.repair_in_hand(worker))
            .filter(move |cast| cast.target_unit() == Some(site))
    }
}

impl Cx<'_> {
    /// Pays for a building and lays its foundation.
    pub(crate) fn start_construction(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        site: Point,
    ) -> Option<UnitId> {
        self.lay_foundation(owner, kind, site, Price::of_unit(self.world.rules.units.get(kind)))
    }

    pub(super) fn lay_foundation(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        site: Point,
        price: Price,
    ) -> Option<UnitId> {
        self.pay(owner, price);
        let id = self.world.add_unit(owner, kind, FOOTPRINT_FACING)?;
        let building = self.world.units.get_mut(id)?;
        building.construction = Some(Box::new(Construction { price, ..Construction::default() }));
        building.life = (building.life * life_share(0.0)).max(1.0);
        self.bring_in(id, owner, site);
        self.world.clear_site(id);
        self.report_pending();
        if self.world.units.get(id)?.is_alive() {
            self.fire_unit(id, UnitEvent::ConstructionStarted);
        }
        Some(id)
    }

    pub(crate) fn work_on_construction(&mut self, site: UnitId, worker: UnitId, share: f32) {
        let mut crew: Vec<_> = self.world.crew_of(site).map(|cast| cast.caster).collect();
        if !crew.contains(&worker) {
            crew.push(worker);
        }
        if let Some(construction) = self.world.units.get_mut(site).and_then(|it| it.construction.as_mut()) {
            construction.crew = crew;
            let progress = construction.progress + share;
            self.set_construction_progress(site, progress);
        }
    }

    /// Life follows, less the damage taken so far. At 1 the building is finished; a finished one stays so.
    pub fn set_construction_progress(&mut self, id: UnitId, progress: f32) {
        let Some(building) = self.world.units.get(id).filter(|building| building.is_alive()) else { return };
        let Some(before) = building.construction_progress() else { return };
        let (progress, max_life) = (progress.clamp(0.0, 1.0), self.world.max_life(building));
        let life = max_life * life_share(progress) - (max_life * life_share(before) - building.life);
        let (owner, food) = (building.owner, self.world.rules.units.get(building.kind).food_made);
        let Some(Unit { construction, .. }) = self.world.units.get_mut(id) else { return };
        construction.iter_mut().for_each(|construction| construction.progress = progress);
        let is_finished = construction.take_if(|_| progress >= 1.0).is_some();
        if is_finished {
            self.world.rouse(id);
            self.adjust_player_state(owner, PlayerState::FoodCap, food);
        }
        let is_standing = |world: &World| world.units.get(id).is_some_and(Unit::is_alive);
        if is_standing(self.world) {
            self.set_vital(id, Vital::Life, life.max(1.0));
        }
        if is_finished && is_standing(self.world) {
            self.fire_unit(id, UnitEvent::ConstructionFinished);
        }
    }

    /// Pulls an unfinished building down, and refunds part of its price.
    pub(crate) fn cancel_construction(&mut self, id: UnitId) {
        let soundness =
            |it: &Unit| Some(it.life / (self.world.max_life(it) * life_share(it.construction_progress()?)));
        let lessened = self.world.units.get(id).filter(|_| self.world.rules.constants.damage_lessens_refund);
        // The margin keeps rounding from counting as damage.
        let kept = lessened.and_then(soundness).filter(|&share| share < 0.999).unwrap_or(1.0);
        let Some(building) = self.world.units.get_mut(id) else { return };
        let Some(construction) = building.construction.as_mut().filter(|it| !it.is_cancelled) else { return };
        construction.is_cancelled = true;
        let (owner, price) = (building.owner, construction.price);
        self.refund(owner, price, self.world.rules.constants.construction_refund * kept);
        self.fire_unit(id, UnitEvent::ConstructionCancelled);
        self.kill(id, None);
    }
}
