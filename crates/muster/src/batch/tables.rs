//! A batch's report as text and as CSV.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::Table;
use super::statistics::Report;
use crate::output::{counted, plain};

const UNITS_SHOWN: usize = 20;

pub fn text(title: &str, report: &Report) -> Vec<String> {
    let Report { won, unfinished, failed, .. } = report;
    let games = counted(report.games.len(), "game");
    let mut lines =
        vec![format!("{}: {games}, {won} won, {unfinished} unfinished, {failed} failed", plain(title))];
    lines.extend(report.length.iter().map(|it| {
        let [median, least, most] = [it.median_seconds, it.shortest_seconds, it.longest_seconds].map(clock);
        format!("A win took {median} (median), from {least} to {most}.")
    }));
    let mut heading = "";
    for rate in &report.rates {
        if rate.by != heading {
            heading = rate.by;
            lines.extend([
                String::new(),
                format!("{heading:<26}{:>7}{:>6}{:>6}  95% interval", "played", "wins", "rate"),
            ]);
        }
        let [share, low, high] = [rate.rate, rate.low, rate.high].map(|it| format!("{:.0}%", 100.0 * it));
        lines.push(format!(
            "  {:<24}{:>7}{:>6}{share:>6}  {low} to {high}",
            rate.name, rate.played, rate.wins
        ));
    }
    if !report.units.is_empty() {
        let heading =
            format!("{:<33}{:>6}{:>9}{:>7}{:>7}", "unit, a game", "games", "fielded", "lost", "kills");
        lines.extend([String::new(), heading]);
    }
    for it in report.units.iter().take(UNITS_SHOWN) {
        let (id, name) = (&it.id, &it.name);
        lines.push(format!(
            "  {id} {name:<26}{:>6}{:>9.1}{:>7.1}{:>7.1}",
            it.games, it.fielded, it.lost, it.kills
        ));
    }
    if let Some(rest) = report.units.len().checked_sub(UNITS_SHOWN).filter(|&rest| rest > 0) {
        lines.push(format!("  and {}; --csv units lists all", counted(rest, "other")));
    }
    lines
}

fn clock(seconds: f64) -> String {
    muster_net::clock(Duration::from_secs(seconds as u64))
}

pub fn csv(report: &Report, table: Table) -> Result<String> {
    #[derive(Serialize)]
    struct Game {
        seed: u64,
        game_seconds: f64,
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    match table {
        Table::Rates => report.rates.iter().try_for_each(|row| writer.serialize(row))?,
        Table::Units => report.units.iter().try_for_each(|row| writer.serialize(row))?,
        Table::Games => {
            for played in &report.games {
                let game = Game { seed: played.seed, game_seconds: played.game_seconds };
                played.players.iter().try_for_each(|player| writer.serialize((&game, player)))?;
            }
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
