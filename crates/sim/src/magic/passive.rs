//! What abilities do merely by being carried: bonuses, pulses, auras and reactions to death.

use muster_rules::Rawcode;

use super::{Behaviour, Bonus, Buff, Cast, Nature};
use crate::world::Task;
use crate::{Cx, ItemId, Target, Time, Unit, UnitFlags, UnitId, World};

const AURA_PERIOD: Time = Time::from_millis(500);
/// How long an aura stays on a unit that has left its range.
const AURA_LINGER: Time = Time::from_millis(2000);

impl World {
    /// Each ability of the unit that has behaviour.
    pub(crate) fn behaviours_of(&self, id: UnitId) -> impl Iterator<Item = (&'static dyn Behaviour, Cast)> {
        self.units.get(id).into_iter().flat_map(move |unit| {
            unit.abilities.iter().filter_map(move |carried| {
                let (ability, level, item) = (carried.id, carried.level, carried.item);
                let cast = Cast { caster: id, owner: unit.owner, ability, level, item, target: Target::None };
                Some((self.behaviour(ability)?, cast))
            })
        })
    }

    pub(crate) fn sum_bonuses(&self, id: UnitId, unit: &Unit) -> Bonus {
        let mut sum = Bonus { attack_speed: self.researched_attack_speed(unit), ..Bonus::default() };
        for (behaviour, cast) in self.behaviours_of(id) {
            let row = self.row(cast);
            behaviour.passive(&row, &mut sum);
            sum.states |= behaviour.states_of_form(&row, unit.kind);
            if behaviour.reacts_to_blows() {
                sum.states |= super::States::REACTS;
            }
        }
        for (states, cast) in self.behaviours_of(id).map(|(it, cast)| (it.researched_states(), cast)) {
            if !states.is_empty() && self.check_unlocked(cast).is_ok() {
                sum.states |= states;
            }
        }
        unit.buffs.iter().for_each(|buff| sum += buff.bonus);
        if unit.is_illusion() { self.bonus_for_illusion(sum) } else { sum }
    }

    /// Starts every pulse of the unit that is not running.
    pub(crate) fn start_pulses(&mut self, id: UnitId) {
        let idle =
            |&(_, cast): &(_, Cast)| self.carried(cast).is_some_and(|ability| ability.pulse_at.is_none());
        for (_, cast) in self.behaviours_of(id).filter(idle).collect::<Vec<_>>() {
            self.schedule_pulse(cast, Some(Time::ZERO));
        }
    }

    fn schedule_pulse(&mut self, cast: Cast, delay: Option<Time>) {
        let at = delay.map(|delay| self.now + delay.max(Time::STEP));
        if let Some(ability) = self.carried_mut(cast) {
            ability.pulse_at = at;
            at.map(|at| self.agenda.add(at, Task::Pulse(cast.caster, cast.ability, cast.item)));
        }
    }
}

impl Cx<'_> {
    pub(crate) fn pulse(&mut self, id: UnitId, ability: Rawcode, item: Option<ItemId>) -> Option<()> {
        let cast = Cast { item, ..self.world.cast_of(id, ability)? };
        let cast = Cast { level: self.world.carried(cast)?.level, ..cast };
        // An ability that was removed and added again has a newer task.
        self.world.carried(cast)?.pulse_at.filter(|&at| at <= self.world.now)?;
        let behaviour = self.world.behaviour(ability)?;
        let again = if self.world.units.get(id)?.is_alive() { behaviour.pulse(self, cast) } else { None };
        self.world.schedule_pulse(cast, again);
        Some(())
    }

    /// The pulse of an aura: renews its buff on everything in the row's area. Of two, the higher level holds.
    pub(crate) fn radiate(
        &mut self,
        cast: Cast,
        id: Rawcode,
        bonus: impl Fn(&Unit) -> Bonus,
    ) -> Option<Time> {
        self.radiate_where(cast, id, |_, unit| Some(bonus(unit)))
    }

    /// As `radiate`, passing over the units for which there is no bonus.
    pub(crate) fn radiate_where(
        &mut self,
        cast: Cast,
        id: Rawcode,
        bonus: impl Fn(&World, &Unit) -> Option<Bonus>,
    ) -> Option<Time> {
        let carrier = self.world.units.get(cast.caster)?;
        let constants = &self.world.rules.constants;
        let is_muted = carrier.has(super::States::POLYMORPHED)
            || carrier.is_illusion() && !constants.illusions_bestow_auras
            || self.world.is_invisible(carrier) && !constants.invisible_units_bestow_auras;
        if is_muted || carrier.is(UnitFlags::HIDDEN) || self.world.check_unlocked(cast).is_err() {
            return Some(AURA_PERIOD);
        }
        let (now, reached) =
            (self.world.now, self.world.affected_units(cast, carrier.position, self.world.row(cast).area));
        for target in reached {
            let Some(unit) = self.world.units.get(target) else { continue };
            if unit.buff(id).is_none_or(|old| old.source.level <= cast.level)
                && let Some(bonus) = bonus(self.world, unit)
            {
                let side = if self.world.players.is_enemy(cast.owner, unit.owner) {
                    Nature::BAD
                } else {
                    Nature::GOOD
                };
                let buff =
                    Buff { id, source: cast, nature: side | Nature::AURA, bonus, until: now + AURA_LINGER };
                self.add_buff(target, buff);
            }
        }
        Some(AURA_PERIOD)
    }

    pub(crate) fn announce_visitor(&mut self, host: UnitId, visitor: UnitId) {
        for (behaviour, cast) in self.world.behaviours_of(host).collect::<Vec<_>>() {
            if self.world.check_unlocked(cast).is_ok() {
                behaviour.welcome(self, cast.on(visitor));
            }
        }
    }

    /// One that is about to rise again stays its summoner's.
    pub(crate) fn remove_buffs_of_the_dead(&mut self, id: UnitId) {
        if let Some(unit) = self.world.units.get(id).filter(|unit| !unit.is_alive()) {
            let rises = unit.is(UnitFlags::REINCARNATING);
            self.remove_buffs(id, |buff| !(rises && buff.is_bond(id)));
        }
    }

    /// After the death event, so that a trigger can still see the unit's buffs.
    pub(crate) fn end_magic_of_the_dead(
        &mut self,
        id: UnitId,
        abilities: Vec<(&'static dyn Behaviour, Cast)>,
    ) {
        self.remove_buffs_of_the_dead(id);
        for (behaviour, cast) in abilities {
            if self.world.check_unlocked(cast).is_ok() {
                behaviour.carrier_died(self, cast);
            }
        }
    }
}
