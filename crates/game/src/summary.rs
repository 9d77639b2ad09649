//! What has happened in a game.

use std::fmt;

use muster_sim::Outcome;
use serde::Serialize;

use crate::Game;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub game_seconds: f64,
    pub ended: bool,
    pub units_alive: u64,
    pub units_created: u64,
    pub deaths: u64,
    /// Player numbers, counted from 0 as scripts count them.
    pub winners: Vec<u8>,
    /// What ended script threads early. Each distinct fault is listed once.
    pub faults: Vec<Finding>,
    /// Calls of `Assert` whose condition was false.
    pub failed_assertions: Vec<Finding>,
    pub unmodelled: Unmodelled,
}

/// Something that went wrong in a script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Such as `dead-thread` or `op-limit`.
    pub kind: String,
    pub message: String,
    pub file: String,
    pub line: u32,
    /// Function names, innermost first.
    pub stack: Vec<String>,
    /// How often it happened.
    pub count: u64,
}

/// What the game has used that the engine or the data lacks. Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unmodelled {
    /// They did nothing and returned zero.
    pub natives: Vec<String>,
    /// Ability codes with no behaviour.
    pub abilities: Vec<String>,
    /// Ids for which a generic object stood in.
    pub objects: Vec<String>,
    /// They were refused.
    pub orders: Vec<String>,
}

impl Summary {
    pub(crate) fn of(game: &Game) -> Self {
        let (world, report) = (&game.state.world, &game.state.scripts.report);
        let winners =
            world.players.playable().filter(|&id| world.players[id].outcome == Some(Outcome::Victory));
        Self {
            game_seconds: game.time().as_micros() as f64 / 1e6,
            ended: game.state.scripts.ended,
            units_alive: world.units.iter().filter(|(_, unit)| unit.is_alive()).count() as u64,
            units_created: world.tally.units_created,
            deaths: world.tally.deaths,
            winners: winners.map(|id| id.number()).collect(),
            faults: report.faults.iter().map(finding).collect(),
            failed_assertions: report.failed_assertions.iter().map(finding).collect(),
            unmodelled: Unmodelled {
                natives: names(&report.unmodelled_natives),
                abilities: names(&world.unmodelled.abilities),
                objects: names(&world.unmodelled.objects),
                orders: names(&world.unmodelled.orders),
            },
        }
    }
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut names: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    names.sort();
    names
}

pub fn finding(found: &muster_script::Finding) -> Finding {
    Finding {
        kind: found.kind.to_owned(),
        message: found.message.clone(),
        file: found.file.clone(),
        line: found.line,
        stack: found.stack.clone(),
        count: found.count,
    }
}

/// One line, with the place and the innermost calls.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FRAMES_SHOWN: usize = 6;
        if self.file.is_empty() {
            return f.write_str(&self.message);
        }
        write!(f, "{} ({}:{}", self.message, self.file, self.line)?;
        for (depth, function) in self.stack.iter().take(FRAMES_SHOWN).enumerate() {
            write!(f, "{}{function}", if depth == 0 { ", in " } else { " < " })?;
        }
        if self.stack.len() > FRAMES_SHOWN {
            f.write_str(" < ...")?;
        }
        if self.count > 1 {
            write!(f, ", {} times", self.count)?;
        }
        f.write_str(")")
    }
}

impl Unmodelled {
    /// The lists that are not empty, each with its field's name.
    pub fn lists(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let all = [
            ("natives", &self.natives),
            ("abilities", &self.abilities),
            ("objects", &self.objects),
            ("orders", &self.orders),
        ];
        all.into_iter().filter(|(_, names)| !names.is_empty()).map(|(kind, names)| (kind, names.as_slice()))
    }
}
