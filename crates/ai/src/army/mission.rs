//! Decides what the army does next.

use std::mem::discriminant;

use muster_sim::{PlayerState, Point, Time};
use serde::{Deserialize, Serialize};

use super::Army;
use super::alarm::Raid;
use super::breach::Breach;
use super::force::Force;
use crate::atlas::{Atlas, Camp};
use crate::economy::Economy;
use crate::intel::Intel;
use crate::view::{Seen, View, least, seconds};

const FLEE_AT_ODDS: f32 = 1.35;

const TOWN_RADIUS: f32 = 1300.0;
const LONGEST_RETREAT: Time = seconds(40);
const LONGEST_REST: Time = seconds(40);
const PATIENCE: Time = seconds(25);
const SHUNNED_FOR: Time = seconds(150);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mission {
    #[default]
    Muster,
    Defend(Raid),
    Creep(Point),
    /// With the strength that set out.
    Attack(f32),
    Retreat,
}

impl Mission {
    /// Where a town portal should take the force, if it is worth one.
    pub(super) fn wants_to_be_home(self, force: &Force, atlas: &Atlas) -> Option<Point> {
        let goal = match self {
            Self::Retreat if force.is_engaged() => atlas.home,
            Self::Defend(raid) if raid.strength > 0.4 * force.strength => raid.at,
            _ => return None,
        };
        (!force.core.is_within(3000.0, goal)).then_some(goal)
    }
}

impl Army {
    pub(super) fn choose_mission(
        &mut self,
        view: &View,
        force: &Force,
        raid: Option<Raid>,
        atlas: &mut Atlas,
        intel: &Intel,
        economy: &Economy,
    ) {
        let next = self.best_mission(view, force, raid, atlas, intel, economy);
        if discriminant(&next) != discriminant(&self.mission) {
            match self.mission {
                Mission::Attack(_) => self.last_attack_ended = view.now,
                Mission::Creep(camp) if next == Mission::Retreat => shun_camp(atlas, camp, view.now),
                _ => {}
            }
            (self.since, self.progress) = (view.now, (force.core, view.now));
        }
        self.mission = next;
    }

    fn best_mission(
        &self,
        view: &View,
        force: &Force,
        raid: Option<Raid>,
        atlas: &Atlas,
        intel: &Intel,
        economy: &Economy,
    ) -> Mission {
        let is_attacking = matches!(self.mission, Mission::Attack(_));
        let is_home = force.core.is_within(TOWN_RADIUS, atlas.muster_point);
        if let Some(raid) = raid {
            // New soldiers see to a nuisance.
            let is_nuisance = is_attacking && raid.strength < 0.25 * force.strength;
            if !is_nuisance {
                return Mission::Defend(raid);
            }
        }
        let is_fleeing = self.mission == Mission::Retreat && view.now < self.since + LONGEST_RETREAT;
        if !is_home && !economy.is_spent && (is_fleeing || force.odds_against(view) > FLEE_AT_ODDS) {
            return Mission::Retreat;
        }
        let is_rival_building = |foe: &Seen| foe.is_building() && !view.is_creep(foe);
        match self.mission {
            Mission::Attack(at_first)
                if force.whole_strength > 0.0
                    && (economy.is_spent
                        || force.strength > (0.4 * at_first).min(2.0 * intel.army_strength())) =>
            {
                return self.mission;
            }
            // It has come upon a town, and has the upper hand.
            Mission::Creep(_)
                if view.now >= earliest_attack(view) && force.opponents.iter().any(is_rival_building) =>
            {
                return Mission::Attack(force.strength);
            }
            Mission::Creep(at)
                if atlas.camps.iter().any(|it| it.at == at && it.shunned_until <= view.now) =>
            {
                return self.mission;
            }
            // Loot is lying about.
            Mission::Creep(_) if view.heroes().any(super::heroes::is_fetching) => return self.mission,
            _ => {}
        }
        let is_rested =
            force.health > 0.6 || self.mission == Mission::Muster && view.now > self.since + LONGEST_REST;
        let can_beat = |camp: &&Camp| {
            camp.shunned_until <= view.now
                && force.strength > view.level.creeping_margin * camp.strength
                && force.anti_air_strength >= view.level.creeping_margin * camp.air_strength
                && !intel.has_building_near(camp.at, 1500.0)
        };
        let guards = economy.coveted_mine.and_then(|mine| atlas.guards_of(mine)).filter(can_beat);
        if !is_rested {
            Mission::Muster
        } else if let Some(camp) = guards {
            Mission::Creep(camp.at)
        } else if self.is_ready_to_attack(view, force, intel, economy) {
            Mission::Attack(force.strength)
        } else {
            let camps = atlas.camps.iter().filter(|_| view.heroes().next().is_some()).filter(can_beat);
            // A small force stays near home.
            let camps = camps.filter(|camp| camp.walk_from_home < 4000.0 + 6.0 * force.strength);
            let nearest = least(camps, |camp| camp.at.distance(force.core) + 0.6 * camp.walk_from_home);
            nearest.map_or(Mission::Muster, |camp| Mission::Creep(camp.at))
        }
    }

    fn is_ready_to_attack(&self, view: &View, force: &Force, intel: &Intel, economy: &Economy) -> bool {
        let earliest = earliest_attack(view);
        // The longer it has waited, the less it asks for.
        let minutes_waited = (view.now - self.last_attack_ended.max(earliest)).seconds() / 60.0;
        let is_large = force.food as f32 >= view.level.attack_food as f32 - 2.0 * minutes_waited;
        let is_strong = force.strength * (1.0 + 0.1 * minutes_waited) > 1.15 * intel.army_strength();
        let is_full = view.state(PlayerState::FoodUsed) >= view.level.most_food - 4;
        let is_together = force.strength > 0.75 * force.whole_strength;
        is_together && (economy.is_spent || view.now >= earliest && (is_large && is_strong || is_full))
    }

    /// A force that neither moves nor hurts anything has a goal that it cannot get to.
    pub(super) fn give_up_if_stuck(
        &mut self,
        view: &View,
        force: &Force,
        atlas: &mut Atlas,
        intel: &mut Intel,
    ) {
        let foes_life = force.opponents.iter().map(|foe| foe.unit.life()).sum();
        let is_attacking = matches!(self.mission, Mission::Attack(_));
        self.breach = self.breach.filter(|breach| is_attacking && breach.is_standing(view));
        let is_breaching = self.breach.is_some_and(|breach| !breach.is_overdue(view));
        if is_breaching || !force.core.is_within(400.0, self.progress.0) || foes_life < self.foes_life - 1.0 {
            self.progress = (force.core, view.now);
        }
        self.foes_life = foes_life;
        if view.now < self.progress.1 + PATIENCE {
            return;
        }
        self.progress.1 = view.now;
        match self.mission {
            Mission::Creep(camp) => shun_camp(atlas, camp, view.now),
            Mission::Defend(raid) if raid.strength < 0.25 * force.strength => {
                self.ignores_raids_until = view.now + PATIENCE
            }
            Mission::Attack(_) => {
                let open = intel.buildings.values_mut().filter(|it| it.shunned_until <= view.now);
                let building = least(open, |it| it.at.distance(force.core));
                let place = super::march::next_lookout(atlas, force.core, 0, 1);
                let goal = building.as_ref().map(|it| it.at).or(place.map(|place| atlas.lookouts[place].at));
                // A breach that is still there has failed.
                let goal = goal.filter(|_| self.breach.is_none());
                self.breach = goal.and_then(|goal| Breach::towards(view, force, goal));
                match (self.breach, building, place) {
                    (None, Some(building), _) => building.shunned_until = view.now + SHUNNED_FOR,
                    (None, None, Some(place)) => atlas.lookouts[place].is_searched = true,
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

fn earliest_attack(view: &View) -> Time {
    seconds(60 * view.level.first_attack_minute)
}

fn shun_camp(atlas: &mut Atlas, at: Point, now: Time) {
    atlas
        .camps
        .iter_mut()
        .filter(|camp| camp.at == at)
        .for_each(|camp| camp.shunned_until = now + SHUNNED_FOR);
}
