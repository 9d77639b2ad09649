//! Sums up the games of a batch.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::play::{Contestant, Played, Tally};

/// For 95% confidence.
const Z: f64 = 1.96;

#[derive(Serialize)]
pub struct Report {
    pub won: usize,
    pub unfinished: usize,
    pub failed: usize,
    /// Of the games that were won.
    pub length: Option<Length>,
    pub rates: Vec<Rate>,
    pub units: Vec<UnitRow>,
    pub games: Vec<Played>,
}

#[derive(Serialize)]
pub struct Length {
    pub shortest_seconds: f64,
    pub median_seconds: f64,
    pub longest_seconds: f64,
}

#[derive(Serialize)]
pub struct Rate {
    pub by: &'static str,
    pub name: String,
    pub played: u32,
    pub wins: u32,
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

/// Means over the games in which the type appeared.
#[derive(Serialize)]
pub struct UnitRow {
    pub id: String,
    pub name: String,
    pub games: u32,
    pub fielded: f64,
    pub lost: f64,
    pub kills: f64,
}

impl Report {
    pub fn of(games: Vec<Played>) -> Self {
        let mut lengths: Vec<_> = games.iter().filter(|it| it.is_won()).map(|it| it.game_seconds).collect();
        lengths.sort_by(f64::total_cmp);
        let (won, failed) = (lengths.len(), games.iter().filter(|it| it.error.is_some()).count());
        let length = lengths.first().map(|&shortest_seconds| Length {
            shortest_seconds,
            median_seconds: (lengths[(won - 1) / 2] + lengths[won / 2]) / 2.0,
            longest_seconds: lengths[won - 1],
        });
        let rates = [
            rates(&games, "slot", |it, _| Some(format!("Player({})", it.player))),
            rates(&games, "race", |it, all| {
                all.iter().any(|other| other.race != it.race).then(|| it.race.into())
            }),
            rates(&games, "difficulty", |it, all| {
                all.iter().any(|other| other.difficulty != it.difficulty).then(|| it.difficulty.into())
            }),
            rates(&games, "match-up", |it, all| {
                let other = all.iter().find(|other| all.len() == 2 && other.race > it.race)?;
                Some(format!("{} against {}", it.race, other.race))
            }),
        ];
        let (rates, units) = (rates.into_iter().flatten().collect(), units(&games));
        Self { won, unfinished: games.len() - won - failed, failed, length, rates, units, games }
    }

    /// Each fault and unmodelled thing once, since the rates may be wrong because of them.
    pub fn shortcomings(&self) -> Vec<String> {
        let (mut faults, mut unmodelled) = (BTreeMap::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for game in &self.games {
            for fault in &game.faults {
                faults
                    .entry((&fault.file, fault.line))
                    .or_insert_with(|| format!("seed {}: {fault}", game.seed));
            }
            for (kind, names) in game.unmodelled.lists() {
                unmodelled.entry(kind).or_default().extend(names.iter().map(String::as_str));
            }
        }
        let lists = unmodelled
            .into_iter()
            .map(|(kind, names)| format!("unmodelled {kind}: {}", Vec::from_iter(names).join(", ")));
        faults.into_values().chain(lists).collect()
    }
}

/// Only games that somebody won count. `group` leaves out a player whose game says nothing of its group.
fn rates(
    games: &[Played],
    by: &'static str,
    group: impl Fn(&Contestant, &[Contestant]) -> Option<String>,
) -> Vec<Rate> {
    let mut counts = BTreeMap::<_, (u32, u32)>::new();
    for game in games.iter().filter(|game| game.is_won()) {
        for player in &game.players {
            let Some(name) = group(player, &game.players) else { continue };
            let (played, wins) = counts.entry(name).or_default();
            (*played, *wins) = (*played + 1, *wins + u32::from(player.won));
        }
    }
    let rate = |(name, (played, wins))| {
        let (low, high) = wilson_interval(wins, played);
        Rate { by, name, played, wins, rate: rounded(f64::from(wins) / f64::from(played)), low, high }
    };
    counts.into_iter().map(rate).collect()
}

/// Unlike the usual interval, Wilson's holds for few games and for rates near 0 or 1.
fn wilson_interval(wins: u32, played: u32) -> (f64, f64) {
    let (wins, played) = (f64::from(wins), f64::from(played));
    let middle = wins + Z * Z / 2.0;
    let spread = Z * (wins * (played - wins) / played + Z * Z / 4.0).sqrt();
    let [low, high] = [middle - spread, middle + spread].map(|it| rounded((it / (played + Z * Z)).max(0.0)));
    (low, high)
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

/// The deadliest first.
fn units(games: &[Played]) -> Vec<UnitRow> {
    let mut totals = BTreeMap::<_, (u32, Tally)>::new();
    for (id, tally) in games.iter().flat_map(|game| &game.units) {
        let (games, total) = totals.entry(id).or_default();
        *games += 1;
        total.add(tally);
        total.name.clone_from(&tally.name);
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|(_, (_, total))| std::cmp::Reverse(total.kills));
    let row = |(id, (games, total)): (&String, (u32, Tally))| {
        let [fielded, lost, kills] =
            [total.units, total.lost, total.kills].map(|sum| rounded(f64::from(sum) / f64::from(games)));
        UnitRow { id: id.clone(), name: total.name, games, fielded, lost, kills }
    };
    totals.into_iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_match_the_textbook() {
        assert_eq!(super::wilson_interval(8, 10), (0.49, 0.943));
        assert_eq!(super::wilson_interval(0, 20), (0.0, 0.161));
        assert_eq!(super::wilson_interval(50, 100), (0.404, 0.596));
    }
}
