//! Casters that leave the map for a while, and what their owners see meanwhile.

use serde::{Deserialize, Serialize};

use super::{Cast, Effect, Nature};
use crate::{Cx, FogArea, FogModifier, FogModifierId, FogState, Point, Time, UnitId, World};

/// Ends a spell's fog modifier.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Reveal(FogModifierId);

impl Effect for Reveal {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        cx.world.stop_fog_modifier(self.0);
        None
    }
}

impl World {
    /// Shows an area to the cast's owner, and to those who share its vision.
    pub(crate) fn reveal(&mut self, cast: Cast, centre: Point, radius: f32, span: Time) {
        let modifier = FogModifier {
            player: cast.owner,
            state: FogState::Visible,
            area: FogArea::Circle { centre, radius },
            is_shared: true,
            after_units: false,
        };
        self.set_fog(modifier);
        let running = self.start_fog_modifier(modifier);
        self.later(span, Reveal(running));
    }
}

impl Cx<'_> {
    /// Hides and pauses a unit, and rids it of magic.
    pub(crate) fn vanish(&mut self, id: UnitId) {
        self.world.set_absent(id, true);
        self.remove_buffs(id, |buff| buff.nature.contains(Nature::MAGIC));
    }

    /// Brings it back on the nearest spot that is free. It keeps its orders.
    pub(crate) fn reappear(&mut self, id: UnitId, near: Point) {
        self.world.set_absent(id, false);
        self.shift(id, self.world.free_spot_for(id, near));
    }
}
