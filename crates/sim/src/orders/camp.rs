//! What neutral units do of their own accord: rise as a camp, and stroll.

use super::travel::Move;
use crate::{PlayerSet, Point, UnitFlags, UnitId, World};

impl World {
    /// The idle creeps near `centre` turn on the intruder, asleep or not.
    pub(crate) fn alarm_creeps(
        &mut self,
        centre: Point,
        radius: f32,
        intruder: UnitId,
        spared: Option<UnitId>,
    ) {
        for id in self.unit_index.living(centre, radius, PlayerSet::only(self.players.neutral_hostile())) {
            if Some(id) != spared && self.units.get(id).is_some_and(|unit| unit.is_idle()) {
                self.turn_on(id, intruder);
            }
        }
    }

    /// A creep that has picked a fight brings its camp along.
    pub(super) fn rouse_camp(&mut self, id: UnitId, intruder: UnitId) {
        if let Some(creep) = self.units.get(id).filter(|it| it.owner == self.players.neutral_hostile()) {
            self.alarm_creeps(creep.position, self.rules.constants.creep_call_for_help, intruder, Some(id));
        }
    }

    /// An idle unit walks to a spot nearby, with no order, and takes that for its post.
    pub(crate) fn stroll(&mut self, id: UnitId, radius: f32) -> Option<()> {
        let unit = self.units.get(id).filter(|unit| unit.is_idle() && unit.can_move())?;
        let is_free =
            !unit.is(UnitFlags::PAUSED | UnitFlags::HIDDEN) && !unit.is_stunned() && !self.is_asleep(unit);
        let near = self.random_point_within(is_free.then_some(unit.position)?, radius);
        let goal = self.free_spot_for(id, near);
        self.volunteer(id, Move::to(goal).into());
        let orders = &mut self.units.get_mut(id)?.orders;
        // It stays where the walk ends, even short of the goal.
        orders.stack.remove(0);
        orders.post = goal;
        Some(())
    }
}
