//! The score screen's counts, and tournaments.

use muster_sim::{OfferKind, PlayerState, UnitEvent, UnitFlags};

use crate::listeners::EventId;
use crate::natives::prelude::*;
use crate::natives::threads::during;

// As `playerscore` numbers them.
const UNITS_TRAINED: u32 = 0;
const UNITS_KILLED: u32 = 1;
const STRUCTURES_BUILT: u32 = 2;
const STRUCTURES_RAZED: u32 = 3;
const HEROES_KILLED: u32 = 7;
const ITEMS_GAINED: u32 = 8;
const MERCENARIES_HIRED: u32 = 9;
const GOLD_MINED: u32 = 10;
const LUMBER_GATHERED: u32 = 16;

const FINISH_SOON: &[u32] = &[EventId::TOURNAMENT_ENDS_SOON.0];
const FINISH_NOW: &[u32] = &[EventId::TOURNAMENT_ENDS_NOW.0];

impl Env<'_> {
    pub(crate) fn keep_score(&mut self, unit: UnitId, owner: PlayerId, event: UnitEvent) -> Option<()> {
        let owner_of = |id| self.world.units.get(id).map(|unit| unit.owner());
        let (player, score) = match event {
            UnitEvent::Died { killer } => {
                let victim = self.world.units.get(unit).filter(|victim| !victim.is_illusion())?;
                let score = match (victim.hero(), victim.is(UnitFlags::STRUCTURE)) {
                    (Some(_), _) => HEROES_KILLED,
                    (None, true) => STRUCTURES_RAZED,
                    (None, false) => UNITS_KILLED,
                };
                (owner_of(killer?).filter(|&killer| killer != owner)?, score)
            }
            UnitEvent::Work { kind: OfferKind::Train, made: Some(_), .. } => (owner, UNITS_TRAINED),
            UnitEvent::ConstructionFinished => (owner, STRUCTURES_BUILT),
            UnitEvent::ItemPickedUp(_) => (owner, ITEMS_GAINED),
            UnitEvent::SoldUnit { unit, .. } => (owner_of(unit)?, MERCENARIES_HIRED),
            _ => return None,
        };
        let count = self.scripts.setup.scores.entry((player, score)).or_default();
        *count = count.saturating_add(1);
        Some(())
    }
}

fn score(env: &mut Env, player: PlayerId, Raw(which): Raw) -> Option<i32> {
    match which {
        GOLD_MINED => Some(env.world.players[player].state(PlayerState::GoldGathered)),
        LUMBER_GATHERED => Some(env.world.players[player].state(PlayerState::LumberGathered)),
        _ => env.scripts.setup.scores.get(&(player, which)).copied(),
    }
}

/// The original's weights are not known, so this is what the player's living units cost.
fn tournament_score(env: &mut Env, player: PlayerId) -> i32 {
    let costs = env.world.living_units(player).map(|unit| env.world.rules.units.get(unit.kind()));
    costs.fold(0, |sum: i32, kind| sum.saturating_add(kind.gold_cost).saturating_add(kind.lumber_cost))
}

/// The score screen shows the heroes as they were now, even if they are removed later.
fn remember_heroes(env: &mut Env, player: PlayerId) {
    let units = env.world.players[player].units().filter_map(|id| env.world.units.get(id));
    let heroes = units.filter(|unit| unit.hero().is_some()).map(|unit| (unit.kind(), unit.level())).collect();
    env.scripts.setup.final_heroes.insert(player, heroes);
}

natives! {
    pure {
        GetTournamentFinishNowPlayer => |env: &mut Env| during(env, FINISH_NOW).map(|it| it.player),
        GetTournamentFinishNowRule => |env: &mut Env| during(env, FINISH_NOW).map(|it| it.number),
        GetTournamentFinishSoonTimeRemaining => |env: &mut Env| during(env, FINISH_SOON).map(|it| it.amount),
    }
    partial {
        CachePlayerHeroData => remember_heroes,
    }
    // The totals, and the counts of food, research, upkeep, taxes and gifts, are not kept.
    incomplete {
        GetPlayerScore => score,
        GetTournamentScore => tournament_score,
    }
}
