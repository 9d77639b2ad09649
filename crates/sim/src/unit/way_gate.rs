//! Which units are way gates, and where they lead.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::magic::Number;
use crate::{Point, Rect, UnitFlags, UnitId, World};

const WAY_GATE: Rawcode = Rawcode::new(b"Awrp");
const WIDTH: Number = Number('A');
const HEIGHT: Number = Number('B');
const DESTINATION_GRID: f32 = 64.0;
/// As in the original, further gates are left out of routes.
const MOST_GATES: usize = 255;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WayGate {
    pub is_active: bool,
    destination: Point,
}

impl WayGate {
    pub fn destination(&self) -> Point {
        self.destination
    }

    pub fn lead_to(&mut self, near: Point) {
        let snapped = |value: f32| (libm::floorf(value / DESTINATION_GRID) + 0.5) * DESTINATION_GRID;
        self.destination = Point::new(snapped(near.x), snapped(near.y));
    }
}

/// A gate that works now.
#[derive(Clone, Copy)]
pub(crate) struct Portal {
    pub id: UnitId,
    pub entry: Rect,
    pub exit: Point,
}

impl World {
    /// `None` unless the unit has the ability to be one.
    pub fn way_gate(&self, id: UnitId) -> Option<WayGate> {
        let is_gate = self.has_ability_code(self.units.get(id)?, WAY_GATE);
        is_gate.then(|| self.services.way_gates.get(&id).copied().unwrap_or_default())
    }

    pub fn way_gate_mut(&mut self, id: UnitId) -> Option<&mut WayGate> {
        self.way_gate(id)?;
        Some(self.services.way_gates.entry(id).or_default())
    }

    /// A gate that loses its ability must be set up again.
    pub(super) fn close_lost_gate(&mut self, id: UnitId) {
        if self.way_gate(id).is_none() {
            self.services.way_gates.remove(&id);
        }
    }

    /// `None` for a gate that is inactive, dead or hidden, or whose owner may not use its ability.
    pub(crate) fn portal(&self, id: UnitId) -> Option<Portal> {
        let gate = self.services.way_gates.get(&id).filter(|gate| gate.is_active)?;
        let unit = self.units.get(id).filter(|unit| unit.is_alive() && !unit.is(UnitFlags::HIDDEN))?;
        let ability = unit.abilities.iter().find(|ability| self.code_of(ability.id) == WAY_GATE)?;
        let row = self.row(self.cast_of(id, ability.id).filter(|&cast| self.check_unlocked(cast).is_ok())?);
        let half = Point::new(row.number(WIDTH), row.number(HEIGHT)) * 0.5;
        let entry = Rect::new(self.on_map(unit.position - half), self.on_map(unit.position + half));
        Some(Portal { id, entry, exit: self.on_map(gate.destination) })
    }

    pub(crate) fn portals(&self) -> Vec<Portal> {
        self.services.way_gates.keys().filter_map(|&id| self.portal(id)).take(MOST_GATES).collect()
    }
}
