//! Life and mana, and how they regenerate.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::prefetch::TO_REGENERATE;
use crate::{Cx, Event, LEAST_LIFE, PlayerId, Time, Unit, UnitFlags, UnitId, World};

const REGENERATION_PERIOD: Time = Time::from_millis(100);
const PREFETCH_LEAD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vital {
    Life,
    Mana,
}

impl World {
    pub(crate) fn watch_regeneration(&mut self, id: UnitId) {
        if !self.regenerating.contains(id.slot())
            && self.units.get(id).is_some_and(|unit| self.may_regenerate(unit))
        {
            self.regenerating.insert(id.slot());
        }
    }

    fn may_regenerate(&self, unit: &Unit) -> bool {
        let changes = |rate: f32, now: f32, most: f32| rate < 0.0 && now > 0.0 || rate > 0.0 && now < most;
        unit.is_alive()
            && (changes(unit.stats.life_regen, unit.life, self.max_life(unit))
                || changes(self.life_regen(unit), unit.life, self.max_life(unit))
                || changes(unit.stats.mana_regen, unit.mana, self.max_mana(unit))
                || changes(self.mana_regen(unit), unit.mana, self.max_mana(unit)))
    }

    /// Life and mana after a change. Negative regeneration and lost attributes never kill.
    fn vitals_after(&self, unit: &Unit, life: f32, mana: f32) -> (f32, f32) {
        let life = (unit.life + life).max(unit.life.min(1.0));
        (life.min(self.max_life(unit)), (unit.mana + mana).min(self.max_mana(unit)).max(0.0))
    }

    pub(crate) fn life_share(&self, id: UnitId) -> Option<LifeShare> {
        let unit = self.units.get(id).filter(|unit| unit.is_alive())?;
        Some(LifeShare { id, life: unit.life, most: self.max_life(unit) })
    }
}

/// A unit's life and mana before a change of their maxima, each with its maximum.
pub(crate) struct VitalShares {
    life: LifeShare,
    mana: f32,
    most_mana: f32,
}

impl World {
    pub(crate) fn vital_shares(&self, id: UnitId) -> Option<VitalShares> {
        let unit = self.units.get(id)?;
        Some(VitalShares { life: self.life_share(id)?, mana: unit.mana, most_mana: self.max_mana(unit) })
    }
}

/// A unit's life before a change of its maximum.
pub(crate) struct LifeShare {
    id: UnitId,
    life: f32,
    most: f32,
}

impl Cx<'_> {
    /// Scales life by as much as its maximum has changed since.
    pub(crate) fn keep_life_share(&mut self, before: Option<LifeShare>) -> Option<()> {
        let LifeShare { id, life, most } = before?;
        let now = self.world.life_share(id).filter(|now| now.most != most)?;
        self.set_vital(id, Vital::Life, (life / most * now.most).max(LEAST_LIFE));
        Some(())
    }

    pub(crate) fn keep_vital_shares(&mut self, before: Option<VitalShares>) -> Option<()> {
        let VitalShares { life, mana, most_mana } = before?;
        let id = life.id;
        self.keep_life_share(Some(life));
        let most_now = self.world.max_mana(self.world.units.get(id)?);
        if most_now != most_mana && most_mana > 0.0 {
            self.set_vital(id, Vital::Mana, mana / most_mana * most_now);
        }
        self.world.watch_regeneration(id);
        Some(())
    }

    pub fn set_handicap(&mut self, player: PlayerId, handicap: f32) {
        let shares: Vec<_> = self.world.players[player].units().map(|id| self.world.life_share(id)).collect();
        self.world.players[player].handicap = handicap.clamp(0.01, 100.0);
        shares.into_iter().for_each(|share| _ = self.keep_life_share(share));
    }

    /// Too little life kills. The dead keep what they are given, and stay dead.
    pub fn set_vital(&mut self, id: UnitId, vital: Vital, value: f32) {
        let Some(unit) = self.world.units.get(id) else { return };
        if vital == Vital::Life && value < LEAST_LIFE && unit.is_alive() {
            return self.kill(id, None);
        }
        let most = if vital == Vital::Life { self.world.max_life(unit) } else { self.world.max_mana(unit) };
        let after = value.min(most).max(0.0);
        let Some(unit) = self.world.units.get_mut(id) else { return };
        let before =
            std::mem::replace(if vital == Vital::Life { &mut unit.life } else { &mut unit.mana }, after);
        if after != before {
            self.world.watch_regeneration(id);
        }
        self.report_vital(id, vital, before, after);
    }

    pub(crate) fn report_vital(&mut self, id: UnitId, vital: Vital, before: f32, after: f32) {
        if before != after && self.world.units.get(id).is_some_and(|unit| unit.is(UnitFlags::VITALS_WATCHED))
        {
            self.fire(Event::VitalChanged { unit: id, vital, before, after });
        }
    }

    /// After a change of the maxima or of the rates.
    pub(crate) fn fit_vitals(&mut self, id: UnitId) {
        self.add_vitals(id, 0.0, 0.0);
        self.world.watch_regeneration(id);
    }

    pub(crate) fn add_vitals(&mut self, id: UnitId, life: f32, mana: f32) {
        if let Some(unit) = self.world.units.get(id).filter(|unit| unit.is_alive()) {
            self.set_vital(id, Vital::Life, self.world.vitals_after(unit, life, 0.0).0);
        }
        if let Some(unit) = self.world.units.get(id) {
            self.set_vital(id, Vital::Mana, unit.mana + mana);
        }
    }

    pub(crate) fn regenerate(&mut self) {
        if !self.world.now.is_beat_of(REGENERATION_PERIOD) {
            return;
        }
        let slots: SmallVec<[usize; 64]> = self.world.regenerating.iter().collect();
        for (turn, &slot) in slots.iter().enumerate() {
            if let Some(&later) = slots.get(turn + PREFETCH_LEAD) {
                self.world.request_unit(later, TO_REGENERATE);
            }
            if self.regenerate_occupant(slot).is_none() {
                self.world.regenerating.remove(slot);
            }
        }
    }

    /// `None` if nothing there regenerates.
    fn regenerate_occupant(&mut self, slot: usize) -> Option<()> {
        let (world, seconds) = (&mut *self.world, REGENERATION_PERIOD.seconds());
        let (id, unit) = world.units.occupant(slot).filter(|(_, unit)| world.may_regenerate(unit))?;
        let (life, mana) = (world.life_regen(unit) * seconds, world.mana_regen(unit) * seconds);
        if unit.is(UnitFlags::VITALS_WATCHED) {
            self.add_vitals(id, life, mana);
        } else {
            let vitals = world.vitals_after(unit, life, mana);
            let unit = world.units.get_mut(id)?;
            (unit.life, unit.mana) = vitals;
        }
        Some(())
    }
}
