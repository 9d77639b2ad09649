//! `muster check`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use muster_check::{Baseline, Behaviour, Check, Kind, Recorded, Report, Settings, Steps};
use muster_game::{Game, Inputs, Stage, internal};

use crate::Verdict;
use crate::options::{self, DataOptions, GameOptions};
use crate::output::{self, Output, counted, note};

const DEFAULT_LENGTH: Duration = Duration::from_secs(60);
/// How long a scenario's last step gets to show its effects.
const AFTERMATH: Duration = Duration::from_secs(10);
const FINDINGS_SHOWN_PER_KIND: usize = 15;

#[derive(Args)]
pub struct Arguments {
    /// A map (.w3x, .w3m or a folder), which more scripts may follow, or scripts alone, which run in a flat
    /// arena, or a replay, whose players do again what they did
    #[arg(value_name = "GAME", required = true)]
    files: Vec<PathBuf>,
    /// Game time to run, unless the game ends sooner [default: 60s, a replay's length, or until 10s after a
    /// scenario's last step]
    #[arg(long = "for", value_name = "TIME", value_parser = options::time)]
    length: Option<Duration>,
    /// How many clients to compare [default: one for each person that the map seats]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    players: Option<u8>,
    /// Say the map's chat commands, click its dialog buttons and give seeded orders
    #[arg(long)]
    explore: bool,
    /// Do what this file says, a line for each step, such as `5s 0 chat -easy`
    #[arg(long, value_name = "FILE", conflicts_with = "explore")]
    scenario: Option<PathBuf>,
    /// The findings that give exit status 1: desync, dead-thread, op-limit, assertion, bad-call, leak; or all, or none
    #[arg(long, value_name = "KINDS", default_value = "all", value_parser = kinds)]
    fail_on: Kinds,
    /// Excuse the findings in this file, which --write-baseline or --json has made
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept every finding, and write them to this file for --baseline
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
    /// Write the report as one page, with the map's picture and charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    game_options: GameOptions,
}

#[derive(Clone)]
struct Kinds(Vec<Kind>);

fn kinds(text: &str) -> Result<Kinds, String> {
    match text {
        "all" => Ok(Kind::ALL.into()),
        "none" => Ok(Vec::new()),
        _ => text.split(',').map(|name| name.trim().parse()).collect(),
    }
    .map(Kinds)
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let (mut settings, baseline) =
        (settings(&arguments)?, arguments.baseline.as_deref().map(read_baseline).transpose()?);
    let mut inputs = arguments.data.added_to(Inputs::from_paths(&arguments.files));
    if let Stage::Map(path) = &inputs.stage
        && internal::is_save(path)
    {
        bail!("{}: is a save, which holds only one client's game; check its map instead", path.display());
    }
    if let Some(path) = crate::run::replay_path(&inputs) {
        inputs = follow_replay(path, &arguments, &mut settings)?;
    }
    let check = Check::load(&inputs)?;
    output::warn(check.warnings());
    let bar = output::progress_bar(settings.length.as_secs(), "game seconds")?;
    let mut report = check.run(&settings, &|time| bar.set_position(time.as_secs()))?;
    drop(bar);

    let unused = baseline.map_or(0, |baseline| baseline.apply(&mut report));
    if let Some(path) = &arguments.write_baseline {
        let baseline = Baseline::of(&report);
        output::write_file(path, baseline.to_json()?)?;
        report.baselined.append(&mut report.findings);
    }
    let Kinds(failing) = &arguments.fail_on;
    if output.is_json {
        output.json(&report)?;
    } else {
        describe(&report, failing, unused, output)?;
    }
    output::warn(report.warnings.iter().skip(check.warnings().len()));
    if let Some(path) = &arguments.html {
        output::write_file(path, report.html())?;
    }
    match report.error {
        Some(error) => Err(anyhow!(error)),
        None if report.findings.iter().any(|finding| failing.contains(&finding.kind)) => Ok(Verdict::Failed),
        None => Ok(Verdict::Done),
    }
}

/// Returns the map and the data that it was recorded with.
fn follow_replay(path: &Path, arguments: &Arguments, settings: &mut Settings) -> Result<Inputs> {
    let data = arguments.data.paths();
    let Some((inputs, options)) = internal::replay::beginning(path, &data)? else {
        bail!(
            "{}: begins in the middle of a game, with only one client's state; check its map",
            path.display()
        );
    };
    if arguments.explore || arguments.scenario.is_some() || arguments.files.len() > 1 {
        bail!("{}: is a replay, which takes no --explore, --scenario or further scripts", path.display());
    }
    let (recorded, playback) = Recorded::read(path, &data, arguments.length.unwrap_or(Duration::MAX))?;
    output::warn(crate::run::playback_warnings(path, &playback));
    // One more step lets the last commands act.
    settings.length = arguments.length.unwrap_or(playback.end.saturating_add(Game::STEP));
    (settings.options, settings.behaviour) = (options, Behaviour::Repeat(recorded));
    Ok(inputs)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("{}: cannot be read", path.display()))
}

fn read_baseline(path: &Path) -> Result<Baseline> {
    if !path.exists() {
        bail!("{}: does not exist; make it with --write-baseline", path.display());
    }
    Baseline::parse(&read(path)?).with_context(|| format!("{}: is not a baseline", path.display()))
}

fn settings(arguments: &Arguments) -> Result<Settings> {
    let mut length = arguments.length.unwrap_or(DEFAULT_LENGTH);
    let behaviour = match &arguments.scenario {
        Some(path) => {
            let steps = Steps::parse(&path.display().to_string(), &read(path)?)?;
            if arguments.length.is_none() {
                length = length.max(steps.end().saturating_add(AFTERMATH));
            }
            Behaviour::Follow(steps)
        }
        None if arguments.explore => Behaviour::Explore,
        None => Behaviour::Idle,
    };
    Ok(Settings {
        options: arguments.game_options.options(),
        length,
        clients: arguments.players.map(usize::from),
        behaviour,
        draws_picture: arguments.html.is_some(),
    })
}

fn describe(report: &Report, failing: &[Kind], unused_in_baseline: usize, output: &mut Output) -> Result<()> {
    let is_coloured =
        io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (shown, left_out) = report.foremost(FINDINGS_SHOWN_PER_KIND);
    for finding in shown {
        output.print(&(finding.annotated(failing.contains(&finding.kind), is_coloured) + "\n"))?;
    }
    if left_out > 0 {
        output
            .line(format_args!("and {}; --json and --html list all", counted(left_out, "other finding")))?;
    }
    report.overview().iter().for_each(|line| note(muster_check::text::safe_line(line)));
    if unused_in_baseline > 0 {
        note(format_args!("note: {} of the baseline did not occur", counted(unused_in_baseline, "finding")));
    }
    note(format_args!("\n{}: {} ({})", output::plain(&report.title), report.tally(), report.scope()));
    Ok(())
}
