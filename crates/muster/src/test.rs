//! `muster test`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use muster_check::{Coverage, Outcome, Suite};
use muster_game::Inputs;
use serde_json::json;

use crate::Verdict;
use crate::options::{DataOptions, GameOptions};
use crate::output::{self, Output, counted, note};
use crate::watch::Watcher;

#[derive(Args)]
pub struct Arguments {
    /// An optional map, then JASS files, which are compiled together in order. Without a map, tests run in a
    /// flat arena
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Run only the tests whose names contain this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write which lines the tests have run, in the LCOV format
    #[arg(long, value_name = "FILE")]
    coverage: Option<PathBuf>,
    /// Run again whenever the map or one of the files changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    game_options: GameOptions,
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    if !arguments.watch {
        return run_once(&arguments, output);
    }
    let objects = arguments.data.paths().into_iter().filter(|path| path.is_file());
    let mut watcher = Watcher::new(arguments.files.iter().cloned().chain(objects).collect());
    let outputs: Vec<_> = arguments.junit.iter().chain(&arguments.coverage).map(PathBuf::as_path).collect();
    loop {
        // A script that does not compile is the usual reason for the next edit.
        let mut output = Output::new(output.is_json);
        if let Err(error) = run_once(&arguments, &mut output) {
            output.fail(&error);
        }
        note("Waiting for a change. Ctrl+C stops.\n");
        watcher.wait(&outputs);
    }
}

fn run_once(arguments: &Arguments, output: &mut Output) -> Result<Verdict> {
    let mut suite = load(arguments)?;
    suite.counts_lines = arguments.coverage.is_some();
    let bar = output::progress_bar(suite.len() as u64, "tests")?;
    let outcomes = suite.run(&arguments.game_options.options(), || bar.inc(1));
    drop(bar);
    let failed = outcomes.iter().filter(|outcome| !outcome.passed).count();
    if output.is_json {
        output.json(&json!({ "tests": outcomes }))?;
    } else {
        outcomes.iter().try_for_each(|outcome| describe(outcome, output))?;
        // Passing tests mostly share their notes, which come from the map's start.
        let passed = outcomes.iter().filter(|outcome| outcome.passed);
        let notes: BTreeSet<_> = passed.flat_map(|outcome| &outcome.notes).collect();
        notes.iter().for_each(|line| note(format_args!("note: {line}")));
        let total = outcomes.len();
        note(format_args!("\n{}: {} passed, {failed} failed", counted(total, "test"), total - failed));
    }
    if let Some(path) = &arguments.junit {
        output::write_file(path, muster_check::junit(&outcomes)?)?;
    }
    if let Some(path) = &arguments.coverage {
        let mut coverage = Coverage::default();
        outcomes.iter().for_each(|outcome| coverage.add(&outcome.coverage));
        output::write_file(path, coverage.to_string())?;
        let (run, all) = coverage.lines();
        note(format_args!("coverage: {run} of {}", counted(all, "line")));
    }
    Ok(if failed == 0 { Verdict::Done } else { Verdict::Failed })
}

/// Having nothing to run is an error, or a slip in a file name would pass for success.
fn load(arguments: &Arguments) -> Result<Suite> {
    let inputs = arguments.data.added_to(Inputs::from_paths(&arguments.files));
    let mut suite = Suite::load(&inputs)?;
    output::warn(suite.warnings());
    let names: Vec<_> = arguments.files.iter().map(|path| path.display().to_string()).collect();
    let names = names.join(", ");
    if inputs.scripts.is_empty() {
        bail!("{names}: is a map; name the JASS files with its tests after it");
    }
    if suite.is_empty() {
        bail!("{names}: no function has a name that starts with `test_`");
    }
    if let Some(text) = &arguments.filter {
        suite.filter(text);
        if suite.is_empty() {
            bail!("{names}: no test has `{text}` in its name");
        }
    }
    Ok(suite)
}

fn describe(outcome: &Outcome, output: &mut Output) -> Result<()> {
    outcome.messages.iter().try_for_each(|message| output.line(message))?;
    if outcome.passed {
        note(format_args!("ok      {}", outcome.name));
    } else {
        note(format_args!("FAILED  {} ({}:{})", outcome.name, outcome.file, outcome.line));
        outcome.message.lines().for_each(|line| note(format_args!("          {line}")));
        outcome.notes.iter().for_each(|line| note(format_args!("          note: {line}")));
    }
    Ok(())
}
