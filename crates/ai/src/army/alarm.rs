//! Notices a raid on a town, and calls the workers to arms when the soldiers will not do.

use muster_sim::{Point, Target};
use serde::{Deserialize, Serialize};

use super::Army;
use crate::strength::strength;
use crate::view::{Orders, Seen, View, least};

/// From any building of its own or of an ally.
const TOWN_EDGE: f32 = 850.0;
/// Creeps that merely live nearby are no raid.
const CREEP_TOWN_EDGE: f32 = 400.0;
const BELL_RANGE: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raid {
    pub at: Point,
    pub strength: f32,
}

/// The strongest, if there are several.
pub fn raid(view: &View) -> Option<Raid> {
    let has_allies = view.world.players.playable().any(|other| {
        other != view.me
            && !view.world.players.is_enemy(view.me, other)
            && view.world.players[other].units().next().is_some()
    });
    let is_in_town = |foe: &&Seen| {
        let edge = if view.is_creep(foe) { CREEP_TOWN_EDGE } else { TOWN_EDGE };
        view.buildings.iter().any(|own| own.at.is_within(edge, foe.at))
            || has_allies
                && !foe.is_building()
                && view.friends_near(foe.at, edge).any(|friend| friend.is_building())
    };
    let is_menace = |foe: &&Seen| !view.is_creep(foe) || foe.unit.is_armed() && !foe.is_building();
    let raiders =
        view.foes.iter().filter(|foe| !foe.unit.is_invulnerable()).filter(is_menace).filter(is_in_town);
    let raiders: Vec<_> = raiders.map(|foe| (foe.at, strength(view.world, foe.unit))).collect();
    let raids = raiders.iter().map(|&(at, _)| {
        let together = raiders.iter().filter(|(other, _)| other.is_within(1200.0, at));
        Raid { at, strength: together.map(|(_, strength)| strength).sum() }
    });
    least(raids, |raid| -raid.strength)
}

impl Army {
    pub(super) fn sound_alarm(&mut self, view: &View, raid: Option<Raid>, orders: &mut Orders) {
        let (code, place) = match raid {
            Some(raid) if !self.is_under_arms => {
                let defenders = view.soldiers.iter().filter(|it| it.at.is_within(1500.0, raid.at));
                let defence: f32 = defenders.map(|it| strength(view.world, it.unit)).sum();
                if raid.strength < defence.max(150.0) {
                    return;
                }
                (view.plan.call_to_arms, Some(raid.at))
            }
            None if self.is_under_arms => {
                self.is_under_arms = false;
                (view.plan.stand_down, None)
            }
            _ => return,
        };
        for building in
            view.buildings.iter().filter(|it| place.is_none_or(|at| it.at.is_within(BELL_RANGE, at)))
        {
            if let Some(order) = code.and_then(|code| view.cast_order(building, code, Target::None)) {
                orders.give(building.id, order, Target::None);
                self.is_under_arms = place.is_some();
            }
        }
    }
}
