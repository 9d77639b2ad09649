//! Death, decay and timed life.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::world::Task;
use crate::{Countdown, Cx, PlayerState, Time, UnitEvent, UnitFlags, UnitId, Vital, World};

/// The first stands in for any that is not listed.
const TIMED_LIFE_BUFFS: [&[u8; 4]; 7] = [b"BTLF", b"BUan", b"Bapl", b"BEfn", b"Bhwd", b"Brai", b"BHwe"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Alive,
    Dying,
    Flesh,
    Bones,
    Dissipating,
    /// A dead hero, which stays until it is revived or removed.
    Revivable,
    Removed,
}

impl World {
    pub(crate) fn begin_phase(&mut self, id: UnitId, phase: Phase) {
        let Some(unit) = self.units.get(id) else { return };
        let constants = &self.rules.constants;
        let span = match phase {
            Phase::Dying if unit.is(UnitFlags::EXPLODES) => Time::ZERO,
            Phase::Dying => Time::from_seconds(unit.stats.death_time),
            Phase::Flesh if unit.is(UnitFlags::STRUCTURE) => {
                Time::from_seconds(constants.structure_decay_time)
            }
            Phase::Flesh => Time::from_seconds(constants.flesh_decay_time),
            Phase::Bones => Time::from_seconds(constants.bone_decay_time),
            Phase::Dissipating => Time::from_seconds(constants.dissipate_time),
            Phase::Alive | Phase::Revivable | Phase::Removed => Time::NEVER,
        };
        let until = self.now + span;
        self.alter(id, |unit| (unit.phase, unit.decay) = (phase, Some(Countdown::Running { until })));
        self.wake_at(id, until);
    }

    pub fn hold_decay(&mut self, id: UnitId, held: bool) {
        let Some(unit) = self.units.get_mut(id).filter(|unit| !unit.is_alive() && !unit.is_removed()) else {
            return;
        };
        unit.decay = unit.decay.map(|decay| decay.held(held, self.now));
        let deadline = unit.decay.map_or(Time::NEVER, Countdown::deadline);
        self.wake_at(id, deadline);
    }

    /// Of several timed lives, the one that ends first counts.
    pub fn apply_timed_life(&mut self, id: UnitId, buff: Rawcode, span: Time) {
        let is_sooner = self.timed_life_left(id).is_none_or(|left| span < left);
        if let Some(unit) = self.units.get_mut(id).filter(|unit| unit.is_alive() && is_sooner) {
            unit.timed_life = Some(Countdown::Held { left: span.max(Time(1)) });
            let is_known = TIMED_LIFE_BUFFS.contains(&&buff.bytes());
            unit.timed_life_buff = if is_known { buff } else { Rawcode::new(TIMED_LIFE_BUFFS[0]) };
            let paused = unit.is(UnitFlags::PAUSED);
            self.hold_timed_life(id, paused);
        }
    }

    pub fn hold_timed_life(&mut self, id: UnitId, held: bool) {
        let Some(timed_life) = self.units.get_mut(id).and_then(|unit| unit.timed_life.as_mut()) else {
            return;
        };
        let before = std::mem::replace(timed_life, timed_life.held(held, self.now));
        if !held && before != *timed_life {
            self.agenda.add(timed_life.deadline(), Task::EndTimedLife(id));
        }
    }

    pub fn timed_life_left(&self, id: UnitId) -> Option<Time> {
        Some(self.units.get(id)?.timed_life?.left(self.now))
    }
}

impl Cx<'_> {
    pub(crate) fn end_timed_life(&mut self, id: UnitId) {
        let timed_life = self.world.units.get(id).and_then(|unit| unit.timed_life);
        if timed_life.is_some_and(|timed_life| timed_life.deadline() <= self.world.now) {
            self.kill(id, None);
        }
    }

    pub fn kill(&mut self, id: UnitId, killer: Option<UnitId>) {
        let Some(unit) = self.world.units.get(id).filter(|unit| unit.is_alive()) else { return };
        let (owner, life, food) = (unit.owner, unit.life, self.world.food_of(unit));
        let is_real = !unit.is_illusion();
        let has_run_out = unit.timed_life.is_some_and(|timed_life| timed_life.deadline() <= self.world.now);
        let second_life =
            self.world.second_life(id).filter(|_| !has_run_out && !unit.is(UnitFlags::EXPLODES));
        let timed_life = unit.timed_life.filter(|_| second_life.is_some());
        self.world.clear_orders(id);
        self.world.deselect_everywhere(id);
        self.world.alter(id, |unit| (unit.life, unit.timed_life) = (0.0, timed_life));
        self.world.begin_phase(id, Phase::Dying);
        self.world.tally.deaths += u64::from(second_life.is_none());
        let abilities = self.world.behaviours_of(id).filter(|_| is_real).collect();

        if let Some(cast) = second_life {
            self.begin_second_life(cast);
        }
        self.abandon_production(id);
        self.report_pending();
        self.count_food(owner, food, -1);
        self.report_vital(id, Vital::Life, life, 0.0);
        if second_life.is_some() {
            return self.remove_buffs_of_the_dead(id);
        }
        if let Some(killer) = killer.filter(|_| is_real) {
            self.pay_bounty(id, killer);
            self.share_experience(id, killer);
        }
        self.drop_items_on_death(id);
        self.fire_unit(id, UnitEvent::Died { killer });
        self.end_magic_of_the_dead(id, abilities);
    }

    fn pay_bounty(&mut self, victim: UnitId, killer: UnitId) {
        let world = &mut *self.world;
        let (Some(victim), Some(killer)) = (world.units.get(victim), world.units.get(killer)) else { return };
        let payee = killer.owner;
        if world.players[victim.owner].state(PlayerState::GivesBounty) != 0
            && world.players.is_enemy(payee, victim.owner)
        {
            let gold = world.random.roll(victim.stats.gold_bounty);
            let lumber = world.random.roll(victim.stats.lumber_bounty);
            self.adjust_player_state(payee, PlayerState::Gold, gold);
            self.adjust_player_state(payee, PlayerState::Lumber, lumber);
        }
    }

    /// Moves a dead unit on to its next phase.
    pub(crate) fn decay(&mut self, id: UnitId) {
        let Some(unit) = self.world.units.get(id) else { return };
        let is_structure = unit.is(UnitFlags::STRUCTURE);
        let leaves_remains = (unit.stats.decays || is_structure) && !unit.is(UnitFlags::EXPLODES);
        let (next, event) = match unit.phase {
            Phase::Dying if unit.hero.is_some() && !unit.is_illusion() => (Phase::Dissipating, None),
            Phase::Dissipating => (Phase::Revivable, Some(UnitEvent::Revivable)),
            Phase::Dying if leaves_remains => (Phase::Flesh, Some(UnitEvent::Decaying)),
            Phase::Flesh if !is_structure => (Phase::Bones, None),
            Phase::Dying | Phase::Flesh | Phase::Bones => return self.remove_unit(id),
            Phase::Alive | Phase::Revivable | Phase::Removed => return,
        };
        self.world.begin_phase(id, next);
        if let Some(event) = event {
            self.fire_unit(id, event);
        }
    }
}
