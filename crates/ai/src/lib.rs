//! Computer players for melee games. They read the world through their own fog, and act only by `Command`s.
//!
//! Internal to Muster: this crate's API may change in any release.

mod army;
mod atlas;
mod economy;
mod intel;
pub mod plan;
mod strength;
mod view;
mod walk;

use std::collections::BTreeMap;

use muster_rules::Race;
use muster_sim::{Command, PlayerId, Point, Random, Time, World};
use serde::{Deserialize, Serialize};

use crate::army::Army;
use crate::atlas::Atlas;
use crate::economy::Economy;
use crate::intel::Intel;
use crate::view::{Orders, View};

/// It is quicker only while its army fights.
const CALM_PACE: Time = Time::from_millis(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// What every computer player remembers.
#[derive(Default, Serialize, Deserialize)]
pub struct Computers {
    minds: BTreeMap<PlayerId, Mind>,
}

#[derive(Serialize, Deserialize)]
struct Mind {
    race: Race,
    thinks_at: Time,
    /// So it knows neither its race nor its home, and starts again when the map gives it some.
    began_without_units: bool,
    atlas: Atlas,
    intel: Intel,
    economy: Economy,
    army: Army,
}

impl Computers {
    pub fn is_due(&self, player: PlayerId, now: Time) -> bool {
        self.minds.get(&player).is_none_or(|mind| mind.thinks_at <= now)
    }

    /// What the player does now. `starts` are the map's start locations, which a lobby shows to everyone.
    pub fn think(
        &mut self,
        world: &World,
        player: PlayerId,
        difficulty: Difficulty,
        starts: impl Iterator<Item = Point>,
    ) -> Vec<Command> {
        let has_units = world.living_units(player).next().is_some();
        if has_units && self.minds.get(&player).is_some_and(|mind| mind.began_without_units) {
            self.minds.remove(&player);
        }
        let mind = self.minds.entry(player).or_insert_with(|| Mind::new(world, player, starts));
        let (level, mut orders) = (plan::level(difficulty), Orders::default());
        let reaction = Time::from_seconds(level.reaction_seconds);
        mind.thinks_at = world.now() + reaction.max(CALM_PACE);
        let Some((_, plan)) = plan::plans().iter().find(|(race, _)| *race == mind.race) else {
            return Vec::new();
        };
        let view = View::new(world, player, plan, level, |id| mind.economy.employs(id));
        mind.intel.update(&view);
        mind.atlas.update(&view);
        let news = mind.army.think(&view, &mut mind.atlas, &mut mind.intel, &mind.economy, &mut orders);
        mind.economy.think(&view, &mind.atlas, &mind.intel, news, &mut orders);
        if news.is_fighting {
            mind.thinks_at = world.now() + reaction;
        }
        orders.into_commands()
    }
}

impl Mind {
    fn new(world: &World, player: PlayerId, starts: impl Iterator<Item = Point>) -> Self {
        // A map may hand a player the workers of another race.
        let owns = |kind| world.living_units(player).any(|unit| unit.kind() == kind);
        let fitting = plan::plans().iter().find(|(_, plan)| owns(plan.worker));
        // Drawn from a copy, so that thinking leaves the game's own luck alone.
        let seed = world.random.clone().between(0, i32::MAX) as u64;
        Self {
            race: fitting.map_or(world.players[player].race, |&(race, _)| race),
            thinks_at: Time::ZERO,
            began_without_units: world.living_units(player).next().is_none(),
            atlas: Atlas::survey(world, player, starts),
            intel: Intel::default(),
            economy: Economy::new(Random::new(seed << 8 | u64::from(player.number()))),
            army: Army::default(),
        }
    }
}
