//! Plays one game of a batch, and keeps its figures.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use muster_game::{Error, Finding, Game, Options, Scenario, Summary, Unmodelled, internal};
use muster_rules::Race;
use muster_sim::{Controller, Happening, Outcome, PlayerId, PlayerState, UnitEvent, UnitId, World};
use serde::Serialize;

use crate::output::plain;

#[derive(Default, Serialize)]
pub struct Played {
    pub seed: u64,
    pub game_seconds: f64,
    pub players: Vec<Contestant>,
    /// Why the game could not go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub faults: Vec<Finding>,
    pub unmodelled: Unmodelled,
    /// By type.
    #[serde(skip)]
    pub units: BTreeMap<String, Tally>,
}

#[derive(Serialize)]
pub struct Contestant {
    pub player: u8,
    pub race: &'static str,
    pub difficulty: &'static str,
    pub won: bool,
    pub gold: i32,
    pub lumber: i32,
    pub units: u32,
    pub lost: u32,
    pub kills: u32,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub name: String,
    pub units: u32,
    pub lost: u32,
    pub kills: u32,
}

/// By unit, so that a hero who comes back counts once.
type Records = BTreeMap<UnitId, (PlayerId, muster_rules::Rawcode, Tally)>;

impl Played {
    pub fn is_won(&self) -> bool {
        self.players.iter().any(|player| player.won)
    }
}

pub fn play(scenario: &Scenario, options: &Options, length: Duration) -> Played {
    // One game's crash must not lose the others' results.
    let game = AssertUnwindSafe(|| internal::with_deep_stack(|| watch(scenario, options, length)));
    let error = match catch_unwind(game) {
        Ok(Ok(played)) => return played,
        Ok(Err(error)) => error.to_string(),
        Err(_) => "Muster panicked, which is a bug".to_owned(),
    };
    Played { seed: options.seed, error: Some(error), ..Played::default() }
}

fn watch(scenario: &Scenario, options: &Options, length: Duration) -> Result<Played, Error> {
    let mut game = Game::start(scenario, options)?;
    let players = &internal::world(&game).players;
    let seated: Vec<_> =
        players.playable().filter(|&id| players[id].controller == Controller::Computer).collect();
    let mut records = Records::new();
    // The journal is kept from the first time that it is asked for.
    internal::take_happenings(&mut game);
    while game.time() < length && !game.is_over() {
        game.take_messages();
        game.step()?;
        for happening in internal::take_happenings(&mut game) {
            if let Happening::Unit(victim, UnitEvent::Died { killer }) = happening {
                let world = internal::world(&game);
                record(&mut records, world, victim).into_iter().for_each(|tally| tally.lost += 1);
                killer
                    .and_then(|id| record(&mut records, world, id))
                    .into_iter()
                    .for_each(|it| it.kills += 1);
            }
        }
    }
    let world = internal::world(&game);
    world.units.iter().for_each(|(id, _)| _ = record(&mut records, world, id));
    records.retain(|_, (owner, ..)| seated.contains(owner));

    let mut units = BTreeMap::<_, Tally>::new();
    for (_, kind, tally) in records.values() {
        let name = || Tally { name: plain(&world.rules.units.get(*kind).name), ..Tally::default() };
        units.entry(kind.to_string()).or_insert_with(name).add(tally);
    }
    let players = seated.into_iter().map(|id| contestant(&game, id, &records)).collect();
    let Summary { game_seconds, faults, unmodelled, .. } = game.summary();
    Ok(Played { seed: options.seed, game_seconds, players, error: None, faults, unmodelled, units })
}

fn record<'a>(records: &'a mut Records, world: &World, id: UnitId) -> Option<&'a mut Tally> {
    let unit = world.units.get(id).filter(|unit| !unit.is_illusion())?;
    let first = || (unit.owner(), unit.kind(), Tally { units: 1, ..Tally::default() });
    Some(&mut records.entry(id).or_insert_with(first).2)
}

fn contestant(game: &Game, id: PlayerId, records: &Records) -> Contestant {
    let player = &internal::world(game).players[id];
    let mut total = Tally::default();
    records.values().filter(|(owner, ..)| *owner == id).for_each(|(.., tally)| total.add(tally));
    Contestant {
        player: id.number(),
        race: match player.race {
            Race::Human => "human",
            Race::Orc => "orc",
            Race::NightElf => "nightelf",
            Race::Undead => "undead",
            _ => "other",
        },
        difficulty: match internal::scripts(game).setup.computers.get(&id).and_then(|it| it.difficulty) {
            Some(0) => "easy",
            Some(2) => "hard",
            _ => "normal",
        },
        won: player.outcome == Some(Outcome::Victory),
        gold: player.state(PlayerState::GoldGathered),
        lumber: player.state(PlayerState::LumberGathered),
        units: total.units,
        lost: total.lost,
        kills: total.kills,
    }
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.units += other.units;
        self.lost += other.lost;
        self.kills += other.kills;
    }
}
