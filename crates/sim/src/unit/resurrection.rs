//! Coming back from the dead: revival and reincarnation.

use crate::{Cast, Cx, Phase, Point, Unit, UnitEvent, UnitFlags, UnitId, Vital, World};

impl World {
    /// The ability that would bring the unit back if it died now. Its own come before its items'.
    pub(super) fn second_life(&self, id: UnitId) -> Option<Cast> {
        let able =
            self.behaviours_of(id).filter(|&(it, cast)| it.cheats_death() && self.check_ready(cast).is_ok());
        able.map(|(_, cast)| cast).min_by_key(|cast| cast.item.is_some())
    }
}

impl Cx<'_> {
    /// For a unit that has just fallen.
    pub(super) fn begin_second_life(&mut self, cast: Cast) -> Option<()> {
        self.world.set_flags(cast.caster, UnitFlags::REINCARNATING, true);
        self.world.hold_decay(cast.caster, true);
        self.world.behaviour(cast.ability)?.effect(self, cast);
        self.pay_for(cast);
        if let Some(item) = cast.item
            && self.world.spend_charge(item)
        {
            self.remove_item(item);
        }
        Some(())
    }

    /// False unless the unit is a dead hero.
    pub fn revive(&mut self, id: UnitId, near: Point) -> bool {
        let heroes = &self.world.rules.constants.heroes;
        let shares = (heroes.revive_life_factor, heroes.revive_mana_factor);
        self.revive_with(id, near, shares, heroes.revive_with_starting_mana)
    }

    /// With these shares of its life and mana.
    pub(crate) fn revive_with(
        &mut self,
        id: UnitId,
        near: Point,
        shares: (f32, f32),
        adds_mana: bool,
    ) -> bool {
        // It may be revived from inside its death event.
        self.remove_buffs_of_the_dead(id);
        self.cancel_revival_of(id);
        let world = &*self.world;
        let fallen = |unit: &&Unit| {
            unit.hero.is_some() && !unit.is_alive() && !unit.is_removed() && !unit.is_illusion()
        };
        let Some(unit) = world.units.get(id).filter(fallen) else { return false };
        let starting_mana = if adds_mana { world.rules.units.get(unit.kind).starting_mana } else { 0.0 };
        let (life, mana) = (world.max_life(unit) * shares.0, starting_mana + world.max_mana(unit) * shares.1);
        self.raise_from_the_dead(id, near, life, mana);
        self.fire_unit(id, UnitEvent::Revived);
        true
    }

    /// Life and mana are kept within their bounds.
    pub(crate) fn raise_from_the_dead(
        &mut self,
        id: UnitId,
        near: Point,
        life: f32,
        mana: f32,
    ) -> Option<()> {
        let world = &mut *self.world;
        let unit = world.units.get(id).filter(|unit| !unit.is_alive() && !unit.is_removed())?;
        let (life, mana) = (life.min(world.max_life(unit)).max(1.0), mana.min(world.max_mana(unit)).max(0.0));
        let spot = world.free_spot_for(id, near);
        world.place(id, spot);
        world.revive_sight(id);
        world.alter(id, |unit| {
            (unit.phase, unit.decay, unit.life, unit.mana) = (Phase::Alive, None, life, mana);
            unit.flags.remove(UnitFlags::REINCARNATING);
        });
        // A timed life may have run out meanwhile.
        if let Some(left) = world.timed_life_left(id) {
            world.agenda.add(world.now + left, crate::world::Task::EndTimedLife(id));
        }
        self.enter_play(id);
        self.report_pending();
        self.report_vital(id, Vital::Life, 0.0, life);
        Some(())
    }
}
