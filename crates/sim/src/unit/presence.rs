//! Where a unit is and whose it is, with everything that is derived from that.

use muster_rules::UnitStats;

use crate::pathing::Obstacle;
use crate::spatial::Entry;
use crate::{
    Cx, Order, OrderId, PlayerId, PlayerSet, PlayerState, Point, Queue, Unit, UnitEvent, UnitFlags, UnitId,
    World,
};

/// Footprints lie the same way whichever way their unit faces.
pub(crate) const FOOTPRINT_FACING: f32 = 1.5 * std::f32::consts::PI;

impl World {
    /// Adds a unit to, or takes it from, everything that is derived from it.
    pub(crate) fn set_unit_present(&mut self, id: UnitId, present: bool) {
        let Some(unit) = self.units.get_mut(id).filter(|unit| !unit.is_removed()) else { return };
        let (position, alive) = (unit.position, unit.is_alive());
        let owner = &mut self.players[unit.owner];
        for roll in
            [Some(&mut owner.units), unit.hero.as_ref().map(|_| &mut owner.heroes)].into_iter().flatten()
        {
            _ = if present { roll.insert(id) } else { roll.remove(&id) };
        }
        (unit.solid, unit.is_obstacle) = (None, false);
        if let Some(footprint) = &self.rules.units.get(unit.kind).footprint
            && alive
            && !unit.is(UnitFlags::HIDDEN | UnitFlags::UPROOTED)
        {
            let obstacle = Obstacle { footprint, centre: position, facing: FOOTPRINT_FACING, is_deck: false };
            (unit.solid, unit.is_obstacle) = (obstacle.solid(), true);
            self.pathing.set_obstacle(&obstacle, present);
        }
        if !present {
            self.unit_index.remove(id);
            self.bodies.remove(id);
        } else if unit.is_on_map() {
            let side = if alive { PlayerSet::only(unit.owner) } else { PlayerSet::NONE };
            self.unit_index.insert(Entry { id, position, radius: unit.stats.collision, side });
            self.list_body(id);
        }
    }

    /// Changes something that the index or the pathing grid depends on.
    pub(crate) fn alter(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        self.set_unit_present(id, false);
        self.units.get_mut(id).map(change);
        self.set_unit_present(id, true);
    }

    pub(crate) fn restore_units(&mut self) {
        for (id, wake_at) in self.units.iter().map(|(id, unit)| (id, unit.wake_at)).collect::<Vec<_>>() {
            self.set_unit_present(id, true);
            self.wake_at(id, wake_at);
        }
    }

    /// Puts a unit exactly there. Scripts hear of it through [`Cx::report_pending`].
    pub(crate) fn place(&mut self, id: UnitId, to: Point) {
        let to = self.on_map(to);
        let Some(unit) = self.units.get_mut(id).filter(|unit| !unit.is_removed()) else { return };
        let from = unit.position;
        if unit.is_obstacle {
            self.alter(id, |unit| unit.position = to);
        } else {
            unit.position = to;
            self.unit_index.shift(id, to);
            self.bodies.shift(id, to);
        }
        if from.cell() != to.cell() {
            self.moves.push((id, from, to));
        }
    }

    /// Switches flags that no trigger can react to.
    pub fn set_flags(&mut self, id: UnitId, flags: UnitFlags, on: bool) {
        self.alter(id, |unit| unit.flags.set(flags, on));
    }

    /// A paused unit keeps its orders, and its timed life stands still.
    pub fn pause(&mut self, id: UnitId, paused: bool) {
        let Some(unit) = self.units.get_mut(id) else { return };
        unit.flags.set(UnitFlags::PAUSED, paused);
        if unit.is_alive() {
            self.halt(id);
            self.hold_timed_life(id, paused);
            self.production_paused_or_resumed(id);
            self.wake(id);
        }
    }
}

impl Cx<'_> {
    /// Ignores pathing and keeps orders.
    pub fn shift(&mut self, id: UnitId, to: Point) {
        self.world.place(id, to);
        let creeps = self.world.players.neutral_hostile();
        self.world.units.get_mut(id).filter(|unit| unit.owner != creeps).map(Unit::take_post);
        self.report_pending();
    }

    /// Stops the unit, and puts it on the nearest spot that is free.
    pub fn teleport(&mut self, id: UnitId, near: Point) {
        let spot = self.world.free_spot_for(id, near);
        self.world.place(id, spot);
        self.issue(id, Order::immediate(OrderId::STOP), Queue::Replace);
        self.report_pending();
    }

    /// The leader keeps its order. Unless the others cluster, they stand round `to` as they stood round `from`.
    pub(crate) fn teleport_party(
        &mut self,
        leader: UnitId,
        others: &[UnitId],
        from: Point,
        to: Point,
        clusters: bool,
    ) {
        self.shift(leader, self.world.free_spot_for(leader, to));
        for &id in others {
            let Some(unit) = self.world.units.get(id) else { continue };
            self.teleport(id, if clusters { to } else { to + (unit.position() - from) });
        }
    }

    pub fn set_hidden(&mut self, id: UnitId, hidden: bool) {
        if self.world.units.get(id).is_none_or(|unit| unit.is(UnitFlags::HIDDEN) == hidden) {
            return;
        }
        self.world.set_flags(id, UnitFlags::HIDDEN, hidden);
        if hidden {
            self.world.deselect_everywhere(id);
            self.fire_unit(id, UnitEvent::Hidden);
        }
    }

    pub fn set_owner(&mut self, id: UnitId, owner: PlayerId) {
        let Some(unit) = self.world.units.get(id).filter(|unit| unit.owner != owner && !unit.is_removed())
        else {
            return;
        };
        let (previous, food, alive) = (unit.owner, self.world.food_of(unit), unit.is_alive());
        let share = self.world.life_share(id);
        self.world.alter(id, |unit| unit.owner = owner);
        if alive {
            self.world.clear_orders(id);
        }
        self.report_pending();
        self.keep_life_share(share);
        self.research_changed_hands(id, previous);
        self.abandon_production(id);
        self.cancel_revival_of(id);
        self.count_food(previous, food, -1);
        self.count_food(owner, food, 1);
        self.fire_unit(id, UnitEvent::OwnerChanged { previous });
    }

    pub fn set_uses_food(&mut self, id: UnitId, uses: bool) {
        let food = |world: &World| world.units.get(id).map(|unit| (unit.owner, world.food_of(unit).used));
        let Some((owner, before)) = food(self.world) else { return };
        self.world.set_flags(id, UnitFlags::USES_NO_FOOD, !uses);
        let after = food(self.world).map_or(before, |(_, used)| used);
        self.adjust_player_state(owner, PlayerState::FoodUsed, after.saturating_sub(before));
    }

    /// Changes one unit's own numbers. Life and mana keep their amounts, as far as they fit.
    pub fn change_stats(&mut self, id: UnitId, change: impl FnOnce(&mut UnitStats)) {
        self.world.alter(id, |unit| change(&mut unit.stats));
        self.fit_vitals(id);
        self.world.rouse(id);
    }
}
