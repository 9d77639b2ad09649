//! Invisibility and detection.

use crate::{Cx, PlayerId, States, Time, Unit, UnitFlags, UnitId, Widget, World};

impl World {
    /// Whether it takes detection to see the unit now.
    pub fn is_invisible(&self, unit: &Unit) -> bool {
        unit.has(States::INVISIBLE)
            && !unit.has(States::EXPOSED)
            && unit.is_alive()
            && unit.sight.shows_until <= self.now
    }

    /// Whether the unit is invisible, and a detector whose sight the player has is near enough to it.
    pub fn is_detected(&self, player: PlayerId, unit: &Unit) -> bool {
        let detects = |&id: &UnitId| {
            let Some(detector) = self.units.get(id) else { return false };
            let gap = detector.position.distance(unit.position) - unit.stats.collision;
            detector.is_alive()
                && !detector.is(UnitFlags::HIDDEN)
                && self.audience_of(detector).contains(player)
                && self.behaviours_of(id).any(|(behaviour, cast)| {
                    behaviour.detection_range(&self.row(cast)).is_some_and(|range| gap <= range)
                        && self.check_unlocked(cast).is_ok()
                })
        };
        self.is_invisible(unit)
            && (self.is_scanned(player, unit) || self.vision.detectors.iter().any(detects))
    }

    /// Whether invisibility keeps the unit from the player, whatever the fog does.
    pub fn is_concealed(&self, player: PlayerId, unit: &Unit) -> bool {
        self.is_invisible(unit) && !self.audience_of(unit).contains(player) && !self.is_detected(player, unit)
    }

    pub(crate) fn conceals(&self, player: PlayerId, widget: Widget) -> bool {
        widget.unit().and_then(|id| self.units.get(id)).is_some_and(|unit| self.is_concealed(player, unit))
    }

    /// Whether it would rather stay unseen than start a fight.
    pub(crate) fn lies_low(&self, unit: &Unit) -> bool {
        unit.has(States::LIES_LOW) && self.is_invisible(unit)
    }

    /// Keeps a unit in view for this long, even if it has invisibility.
    pub(crate) fn fade_out(&mut self, id: UnitId, span: Time) {
        if let Some(unit) = self.units.get_mut(id) {
            unit.sight.shows_until = self.now + span;
        }
    }

    fn restart_fade(&mut self, id: UnitId, has_acted: bool) {
        let fades = self.behaviours_of(id).filter_map(|(it, cast)| it.fade_time(self, cast, has_acted));
        let shortest = fades.min().unwrap_or(Time::ZERO);
        self.fade_out(id, shortest);
    }

    pub(crate) fn stealth_changed(&mut self, id: UnitId, before: States, after: States) {
        if after.difference(before).contains(States::INVISIBLE) {
            self.restart_fade(id, false);
        }
        let detectors = &mut self.vision.detectors;
        _ = if after.contains(States::DETECTS) { detectors.insert(id) } else { detectors.remove(&id) };
    }
}

impl Cx<'_> {
    /// For a unit that attacks or casts: a spell's invisibility ends, and its own has to fade in again.
    pub(crate) fn break_stealth(&mut self, id: UnitId) {
        if self.world.units.get(id).is_some_and(|unit| unit.has(States::INVISIBLE)) {
            self.remove_buffs(id, |buff| buff.bonus.states.contains(States::INVISIBLE));
            self.world.restart_fade(id, true);
        }
    }
}
