//! `muster run`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use muster_check::text::safe_line;
use muster_game::{Finding, Game, Inputs, Options, Playback, Scenario, Stage, Summary, internal};
use serde::Serialize;

use crate::Verdict;
use crate::options::{self, DataOptions, GameOptions};
use crate::output::{self, Output, counted, note, plain};

const DEFAULT_LENGTH: Duration = Duration::from_secs(60);
const MATCH_LENGTH: Duration = Duration::from_secs(180);
const MATCH_PICTURE: &str = "muster.png";
/// The text summary cuts its lists short; the JSON has everything.
const FINDINGS_SHOWN: usize = 10;
const NAMES_SHOWN: usize = 20;

#[derive(Args)]
pub struct Arguments {
    /// A map (.w3x, .w3m or a folder), on disk or inside --data, a save, a replay, or a .j script, which
    /// runs in a flat arena [default: the bundled map]
    game: Option<PathBuf>,
    /// Game time to run, unless the game ends sooner: 90s, 10m, or 0s to initialise only [default: 60s, or
    /// all of a replay]
    #[arg(long = "for", value_name = "TIME", value_parser = options::time)]
    length: Option<Duration>,
    /// Write a top-down PNG of the map at the end
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Write a save at the end. Run that file to carry on, with the options that it was started with
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a replay as the game goes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    game_options: GameOptions,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    hash: &'a str,
    messages: &'a [String],
    warnings: &'a [String],
    /// For a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<Difference>>,
    /// Why the run stopped early.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Difference {
    game_seconds: f64,
    resumed_seconds: Option<f64>,
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let inputs = arguments.game.map_or(Inputs::new(Stage::Bundled), |path| Inputs::from_paths([path]));
    let (inputs, options) = (arguments.data.added_to(inputs), arguments.game_options.options());
    let products = Products {
        picture: arguments.picture.as_deref(),
        save: arguments.save.as_deref(),
        replay: arguments.record.as_deref(),
    };
    simulate(&inputs, &options, arguments.length, products, output)
}

/// What `muster` does without a command when, for `reason`, it can show no menu.
pub fn bundled_match(reason: impl std::fmt::Display, output: &mut Output) -> Result<Verdict> {
    note(format_args!(
        "note: {reason}.\nThe bundled match is played headless instead. For more, see `muster --help`."
    ));
    let inputs = DataOptions::default().added_to(Inputs::new(Stage::Bundled));
    let products = Products { picture: Some(Path::new(MATCH_PICTURE)), save: None, replay: None };
    let mut options = Options::default();
    options.computers = true;
    simulate(&inputs, &options, Some(MATCH_LENGTH), products, output)
}

/// The files to write.
struct Products<'a> {
    picture: Option<&'a Path>,
    save: Option<&'a Path>,
    replay: Option<&'a Path>,
}

pub fn replay_path(inputs: &Inputs) -> Option<&Path> {
    match &inputs.stage {
        Stage::Map(path) if internal::replay::is_replay(path) => Some(path),
        _ => None,
    }
}

/// What is wrong with the replay, and where it first went another way.
pub fn playback_warnings(path: &Path, playback: &Playback) -> Vec<String> {
    let first = playback.differences.first().map(|first| match playback.differences.len() - 1 {
        0 => format!("{}: {first}", path.display()),
        more => format!("{}: {first}; it differs again in {}", path.display(), counted(more, "later place")),
    });
    playback.warnings.iter().cloned().chain(first).collect()
}

pub fn is_save(inputs: &Inputs) -> bool {
    let is_named_so = |path: &Path| path.extension().is_some_and(|extension| extension == "save");
    matches!(&inputs.stage, Stage::Map(path) if internal::is_save(path) || is_named_so(path))
}

/// The game, and the warnings about its files.
pub fn begin(inputs: &Inputs, options: &Options) -> Result<(Game, Vec<String>)> {
    if let Some(path) = replay_path(inputs) {
        return Ok((Game::replay(path, &inputs.data, options)?, Vec::new()));
    }
    if let Stage::Map(path) = &inputs.stage
        && is_save(inputs)
    {
        let mut game = Game::resume(path, &inputs.data, options)?;
        internal::lockstep::play_alone(&mut game);
        return Ok((game, Vec::new()));
    }
    let scenario = Scenario::load(inputs)?;
    output::warn(scenario.warnings());
    Ok((Game::start(&scenario, options)?, scenario.warnings().to_vec()))
}

fn simulate(
    inputs: &Inputs,
    options: &Options,
    length: Option<Duration>,
    Products { picture, save, replay }: Products,
    output: &mut Output,
) -> Result<Verdict> {
    let started = Instant::now();
    save.map_or(Ok(()), output::check_save_path)?;
    picture.map_or(Ok(()), output::refuse_to_replace_input)?;
    let (mut game, mut warnings) = begin(inputs, options)?;
    replay.map_or(Ok(()), |path| game.record(path))?;
    let whole = game.playback().map(|playback| playback.end.saturating_sub(game.time()));
    let length = length.or(whole).unwrap_or(DEFAULT_LENGTH);
    let mut messages = Vec::new();
    let played = internal::with_deep_stack(|| play(&mut game, length, &mut messages, output));
    let recorded = game.stop_recording();
    if let (Some(path), Some(playback)) = (replay_path(inputs), game.playback()) {
        warnings = playback_warnings(path, playback);
        output::warn(&warnings);
    }
    let drawn = picture.map_or(Ok(()), |path| output::write_file(path, game.picture()));
    let (summary, hash) = (game.summary(), game.hash());
    let saved = save.filter(|_| played.is_ok()).map_or(Ok(()), |path| game.save(path));
    let result = played.and(recorded.and(saved).map_err(Into::into)).and(drawn);
    if output.is_json {
        let error = result.as_ref().err().map(|error| format!("{error:#}"));
        let (warnings, differences) = (&warnings, game.playback().map(differences));
        output.json(&Report {
            summary: &summary,
            hash: &hash,
            messages: &messages,
            warnings,
            differences,
            error,
        })?;
    } else {
        describe(game.title(), &summary, &hash, started.elapsed());
        for (label, path) in [("picture", picture), ("save", save), ("replay", replay)] {
            if let Some(path) = path.filter(|_| result.is_ok()) {
                row(label, &path.display().to_string());
            }
        }
    }
    result.map(|()| Verdict::Done)
}

fn differences(playback: &Playback) -> Vec<Difference> {
    let in_seconds = |difference: &muster_game::Difference| Difference {
        game_seconds: difference.at.as_secs_f64(),
        resumed_seconds: difference.resumed_at.map(|time| time.as_secs_f64()),
    };
    playback.differences.iter().map(in_seconds).collect()
}

/// Prints the script's messages as they come, or for JSON, keeps them in `kept`.
fn play(game: &mut Game, length: Duration, kept: &mut Vec<String>, output: &mut Output) -> Result<()> {
    let bar = output::progress_bar(length.as_secs(), "game seconds")?;
    let (start, mut stepped) = (game.time(), Ok(()));
    loop {
        let messages = game.take_messages();
        if output.is_json {
            kept.extend(messages);
        } else if !messages.is_empty() {
            bar.suspend(|| messages.iter().try_for_each(|message| output.line(message)))?;
        }
        if stepped.is_err() || game.is_over() || game.time() - start >= length {
            return Ok(stepped?);
        }
        stepped = game.step();
        if game.time().subsec_nanos() == 0 {
            bar.set_position((game.time() - start).as_secs());
        }
    }
}

pub fn describe(title: &str, summary: &Summary, hash: &str, took: Duration) {
    let state = if summary.ended { "ended after" } else { "ran for" };
    note(format_args!(
        "{}: {state} {} game seconds, in {:.2} s",
        plain(title),
        summary.game_seconds,
        took.as_secs_f64()
    ));
    let Summary { units_alive, units_created, deaths, .. } = summary;
    row("units", &format!("{units_alive} alive, {units_created} created, {deaths} died"));
    if !summary.winners.is_empty() {
        let winners: Vec<_> = summary.winners.iter().map(|number| format!("Player({number})")).collect();
        row("winners", &winners.join(", "));
    }
    list_findings("fault", &summary.faults);
    list_findings("assertion", &summary.failed_assertions);
    for (kind, names) in summary.unmodelled.lists() {
        let (shown, rest) = names.split_at(names.len().min(NAMES_SHOWN));
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        row("unmodelled", &format!("{kind}: {}{more}", shown.join(", ")));
    }
    row("hash", hash);
}

fn list_findings(label: &str, findings: &[Finding]) {
    let (shown, rest) = findings.split_at(findings.len().min(FINDINGS_SHOWN));
    shown.iter().for_each(|finding| row(label, &finding.to_string()));
    if !rest.is_empty() {
        row("", &format!("and {}; --json lists all", counted(rest.len(), "other")));
    }
}

fn row(label: &str, text: &str) {
    note(format_args!("  {label:<11} {}", safe_line(text)));
}
