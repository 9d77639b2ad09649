//! Life and mana, and how they regenerate.

use std::ops::Bound;

use serde::{Deserialize, Serialize};

use crate::{Cx, Event, LEAST_LIFE, PlayerId, Time, Unit, UnitFlags, UnitId, World};

const REGENERATION_PERIOD: Time = Time::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vital {
    Life,
    Mana,
}

impl World {
    pub(crate) fn watch_regeneration(&mut self, id: UnitId) {
        if self.units.get(id).is_some_and(|unit| self.may_regenerate(unit)) {
            self.regenerating.insert(id);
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

    /// Runs a change that may move the unit's maximum life or mana, and scales both to match.
    pub(crate) fn keeping_vital_shares(&mut self, id: UnitId, change: impl FnOnce(&mut Self)) {
        let maxima =
            |world: &Self| world.units.get(id).map(|unit| (world.max_life(unit), world.max_mana(unit)));
        let before = maxima(self);
        change(self);
        let (Some(before), Some(after), Some(unit)) = (before, maxima(self), self.units.get_mut(id)) else {
            return;
        };
        if unit.is_alive() && before != after {
            unit.life = (unit.life / before.0 * after.0).max(LEAST_LIFE);
            unit.mana = if before.1 > 0.0 { unit.mana / before.1 * after.1 } else { after.1 };
        }
        self.watch_regeneration(id);
    }

    pub fn set_handicap(&mut self, player: PlayerId, handicap: f32) {
        let (before, after) = (self.players[player].handicap, handicap.clamp(0.01, 100.0));
        self.players[player].handicap = after;
        for id in self.players[player].units.clone() {
            if let Some(unit) = self.units.get_mut(id).filter(|unit| unit.is_alive()) {
                unit.life = (unit.life / before * after).max(LEAST_LIFE);
            }
        }
    }
}

impl Cx<'_> {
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
            // Negative regeneration and lost attributes never kill.
            self.set_vital(id, Vital::Life, (unit.life + life).max(unit.life.min(1.0)));
        }
        if let Some(unit) = self.world.units.get(id) {
            self.set_vital(id, Vital::Mana, unit.mana + mana);
        }
    }

    pub(crate) fn regenerate(&mut self) {
        if !self.world.now.is_beat_of(REGENERATION_PERIOD) {
            return;
        }
        let mut after = Bound::Unbounded;
        while let Some(&id) = self.world.regenerating.range((after, Bound::Unbounded)).next() {
            after = Bound::Excluded(id);
            match self.world.units.get(id).filter(|unit| self.world.may_regenerate(unit)) {
                Some(unit) => {
                    let seconds = REGENERATION_PERIOD.seconds();
                    self.add_vitals(
                        id,
                        self.world.life_regen(unit) * seconds,
                        self.world.mana_regen(unit) * seconds,
                    );
                }
                None => _ = self.world.regenerating.remove(&id),
            }
        }
    }
}
