//! Units that spells bring into the world.

use muster_rules::{Classes, Rawcode};

use super::Cast;
use crate::{Cx, Point, Time, UnitEvent, UnitId};

impl Cx<'_> {
    /// Creates a unit for the cast's owner. It shows `buff` while its life lasts, which is for ever if zero.
    pub(crate) fn summon(
        &mut self,
        cast: Cast,
        kind: Rawcode,
        near: Point,
        life: Time,
        buff: Rawcode,
    ) -> Option<UnitId> {
        let facing = self.world.units.get(cast.caster).map_or(0.0, |caster| caster.facing);
        let id = self.create_unit(cast.owner, kind, near, facing)?;
        self.world.units.get_mut(id)?.stats.classes |= Classes::SUMMONED;
        if life > Time::ZERO {
            self.world.apply_timed_life(id, buff, life);
            // Scripts are limited to a few buffs, and spells are not.
            self.world.units.get_mut(id)?.timed_life_buff = buff;
        }
        self.fire_unit(id, UnitEvent::Summoned { summoner: cast.caster });
        Some(id)
    }
}
