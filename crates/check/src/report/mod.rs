//! The result of a check, and the forms that it is shown in.

mod chart;
mod html;
mod terminal;

use muster_game::{Game, Unmodelled};
use serde::Serialize;

use crate::profile::{Profile, Sample};
use crate::{Finding, Kind};

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub title: String,
    pub findings: Vec<Finding>,
    /// Those that a baseline knows.
    pub baselined: Vec<Finding>,
    pub unmodelled: Unmodelled,
    pub game_seconds: f64,
    pub ended: bool,
    /// The numbers of the players who had a client.
    pub clients: Vec<u8>,
    /// How many people the lobby holds.
    pub people: usize,
    /// Less than `game_seconds` if clients could not be brought together again after a desync.
    pub compared_seconds: f64,
    pub seed: u64,
    /// Unreachable at the end, whether they pile up or not.
    pub lost_objects: usize,
    pub profile: Profile,
    pub timeline: Vec<Sample>,
    /// What the players did, as the lines of a scenario.
    pub actions: Vec<String>,
    /// The chat commands and buttons that exploring left alone, since they end the game.
    pub avoided: Vec<String>,
    pub warnings: Vec<String>,
    /// Why the run stopped early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// A PNG file.
    #[serde(skip)]
    pub picture: Option<Vec<u8>>,
}

/// What any of the games has lacked.
pub(crate) fn unmodelled<'a>(games: impl Iterator<Item = &'a Game>) -> Unmodelled {
    let mut all = Unmodelled::default();
    for own in games.map(|game| game.summary().unmodelled) {
        let lists = [&mut all.natives, &mut all.abilities, &mut all.objects, &mut all.orders];
        for (list, more) in lists.into_iter().zip([own.natives, own.abilities, own.objects, own.orders]) {
            list.extend(more);
            list.sort();
            list.dedup();
        }
    }
    all
}

impl Report {
    pub fn count(&self, kind: Kind) -> usize {
        self.findings.iter().filter(|finding| finding.kind == kind).count()
    }

    /// Such as `1 desync, 3 leaks`.
    pub fn tally(&self) -> String {
        let found = Kind::ALL.into_iter().filter(|&kind| self.count(kind) > 0);
        let parts: Vec<_> = found.map(|kind| counted(self.count(kind), kind.name())).collect();
        let tally = if parts.is_empty() { "no findings".to_owned() } else { parts.join(", ") };
        match self.baselined.len() {
            0 => tally,
            known => format!("{tally}, apart from {known} in the baseline"),
        }
    }

    /// Such as `2 clients, 1:00 of game time, seed 0`.
    pub fn scope(&self) -> String {
        let (clients, time) = (counted(self.clients.len(), "client"), clock(self.game_seconds));
        let actions = Some(self.actions.len()).filter(|&count| count > 0);
        let actions =
            actions.map(|count| format!(", {}", counted(count, "player action"))).unwrap_or_default();
        format!("{clients}, {time} of game time{actions}, seed {}", self.seed)
    }

    /// What the run leaves open, beside what was unmodelled.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        match (self.clients.len(), self.people) {
            (_, ..=1) => {
                caveats.push("the map seats one person, so there were no clients to compare".to_owned())
            }
            (clients, people) if clients < people => {
                caveats.push(format!("only {clients} of the map's {people} people had a client"))
            }
            _ => {}
        }
        if self.compared_seconds < self.game_seconds {
            caveats.push(format!("clients were compared only until {}", clock(self.compared_seconds)));
        }
        if self.ended {
            caveats.push(format!("the game ended after {}", clock(self.game_seconds)));
        }
        caveats.extend(
            self.avoided.iter().map(|choice| format!("`{choice}` ends the game, so it was left alone")),
        );
        if self.actions.is_empty() {
            caveats
                .push("no player did anything; --explore and --scenario reach more of the script".to_owned());
        }
        caveats
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `1:05` or `0:12.35`.
fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    let fraction =
        if hundredths.is_multiple_of(100) { String::new() } else { format!(".{:02}", hundredths % 100) };
    format!("{}:{:02}{fraction}", hundredths / 6000, hundredths / 100 % 60)
}

/// Such as `1,234,567`.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// When a finding happened, and how often.
fn occurrence(finding: &Finding) -> String {
    match finding.count {
        _ if finding.kind == Kind::Leak => format!("since {}", clock(finding.game_seconds)),
        1 => format!("at {}", clock(finding.game_seconds)),
        count => format!("{} times, first at {}", grouped(count), clock(finding.game_seconds)),
    }
}
