//! Being paused, stunned or aloft.

use serde::{Deserialize, Serialize};

use crate::{Cx, States, Time, Unit, UnitFlags, UnitId, World};

/// What keeps a unit from acting. Each reason is lifted on its own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Restraints {
    paused: bool,
    /// A spell has taken it off the map.
    absent: bool,
    /// May go negative, as in the original, and then absorbs as many stuns.
    stuns: i32,
}

/// A change of fly height that takes time. It ends at the height in the unit's stats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Climb {
    from: f32,
    since: Time,
    per_second: f32,
}

impl Unit {
    pub fn is_paused_by_script(&self) -> bool {
        self.restraints.paused
    }

    pub fn is_stunned(&self) -> bool {
        self.restraints.stuns > 0 || self.has(States::STUNNED)
    }
}

impl World {
    fn restrain(&mut self, id: UnitId, change: impl FnOnce(&mut Restraints)) {
        if let Some(unit) = self.units.get_mut(id) {
            change(&mut unit.restraints);
            let is_held = unit.restraints.paused || unit.restraints.absent || unit.restraints.stuns > 0;
            self.pause(id, is_held);
        }
    }

    pub fn set_paused_by_script(&mut self, id: UnitId, paused: bool) {
        self.restrain(id, |restraints| restraints.paused = paused);
    }

    pub(crate) fn set_absent(&mut self, id: UnitId, absent: bool) {
        self.set_flags(id, UnitFlags::HIDDEN, absent);
        self.restrain(id, |restraints| restraints.absent = absent);
    }

    pub fn fly_height(&self, unit: &Unit) -> f32 {
        let goal = unit.stats.fly_height;
        let Some(climb) = unit.climb else { return goal };
        let covered = climb.per_second * (self.now - climb.since).seconds();
        if climb.from < goal { (climb.from + covered).min(goal) } else { (climb.from - covered).max(goal) }
    }

    /// A rate of zero means at once.
    pub fn set_fly_height(&mut self, id: UnitId, height: f32, per_second: f32) {
        let Some(from) = self.units.get(id).map(|unit| self.fly_height(unit)) else { return };
        if let Some(unit) = self.units.get_mut(id) {
            unit.climb = (per_second > 0.0).then_some(Climb { from, since: self.now, per_second });
            unit.stats.fly_height = height.max(0.0);
        }
    }
}

impl Cx<'_> {
    /// Stuns are counted, so each needs its own release.
    pub fn set_stunned(&mut self, id: UnitId, stunned: bool) {
        self.world.restrain(id, |it| it.stuns = it.stuns.saturating_add(if stunned { 1 } else { -1 }));
        if stunned {
            self.world.interrupt(id);
            self.report_pending();
        }
    }
}
