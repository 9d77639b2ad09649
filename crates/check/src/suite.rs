//! Finds `test_*` functions and runs each in a game of its own.

use std::time::{Duration, Instant};

use muster_game::internal::TestFunction;
use muster_game::{Error, Game, Inputs, Options, Scenario, internal};
use muster_script::Watched;
use muster_script::observe::Observer;
use rayon::prelude::*;
use serde::Serialize;

use crate::Coverage;

/// The game time after which a test that has not returned fails.
pub const TIME_LIMIT: Duration = Duration::from_secs(600);

pub struct Suite {
    scenario: Scenario,
    tests: Vec<TestFunction>,
    /// Whether outcomes get their [`Coverage`].
    pub counts_lines: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    pub name: String,
    pub passed: bool,
    /// Why it failed, a line for each reason; empty if it passed.
    pub message: String,
    pub file: String,
    pub line: u32,
    /// What fails no test but may explain a failure: faults in other threads, and what was unmodelled.
    pub notes: Vec<String>,
    /// What the script showed to the local player.
    pub messages: Vec<String>,
    pub game_seconds: f64,
    #[serde(skip)]
    pub wall_time: Duration,
    #[serde(skip)]
    pub coverage: Coverage,
}

impl Suite {
    /// Only the scripts in `inputs` hold tests, whatever the map calls its own functions.
    pub fn load(inputs: &Inputs) -> Result<Self, Error> {
        let scenario = Scenario::load(inputs)?;
        let files: Vec<_> = inputs.scripts.iter().map(|path| path.display().to_string()).collect();
        let tests = internal::test_functions(&scenario, &files)?;
        Ok(Self { scenario, tests, counts_lines: false })
    }

    pub fn warnings(&self) -> &[String] {
        self.scenario.warnings()
    }

    /// Keeps the tests whose names contain `text`.
    pub fn filter(&mut self, text: &str) {
        self.tests.retain(|test| test.name.contains(text));
    }

    pub fn len(&self) -> usize {
        self.tests.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tests.is_empty()
    }

    /// Runs the tests in parallel, calling `on_finish` after each. The outcomes are in source order.
    pub fn run(&self, options: &Options, on_finish: impl Fn() + Sync) -> Vec<Outcome> {
        let run = |test| internal::with_deep_stack(|| self.run_one(test, options));
        self.tests.par_iter().with_max_len(1).map(run).inspect(|_| on_finish()).collect()
    }

    fn start(&self, options: &Options) -> Result<Game, Error> {
        match self.counts_lines {
            true => internal::start_observed(&self.scenario, options, Observer::of_coverage()),
            false => Game::start(&self.scenario, options),
        }
    }

    fn run_one(&self, test: &TestFunction, options: &Options) -> Outcome {
        let started = Instant::now();
        let outcome = if !test.needs_arguments {
            match self.start(options) {
                Ok(game) => judge(game, test),
                Err(error) => Outcome { message: error.to_string(), ..Outcome::default() },
            }
        } else {
            Outcome { message: "a test must take nothing".to_owned(), ..Outcome::default() }
        };
        Outcome {
            name: test.name.clone(),
            file: test.file.clone(),
            line: test.line,
            wall_time: started.elapsed(),
            ..outcome
        }
    }
}

/// Plays until the test's verdict is certain.
fn play(game: &mut Game, test: &TestFunction) -> Result<(), Error> {
    internal::with_env(game, |env| {
        env.scripts.function(&test.name).into_iter().for_each(|it| env.run_watched(it))
    })?;
    loop {
        let scripts = internal::scripts(game);
        let is_open =
            matches!(scripts.watched(), Watched::Running) && scripts.report.failed_assertions.is_empty();
        if !is_open || game.time() >= TIME_LIMIT {
            return Ok(());
        }
        game.step()?;
    }
}

fn judge(mut game: Game, test: &TestFunction) -> Outcome {
    let stopped = play(&mut game, test).err();
    let mut summary = game.summary();
    let mut reasons: Vec<_> = summary.failed_assertions.iter().map(ToString::to_string).collect();
    reasons.extend(stopped.map(|error| error.to_string()));
    match internal::scripts(&game).watched() {
        Watched::Faulted(fault) => {
            let fault = internal::finding(fault);
            summary.faults.retain(|other| (&other.message, &other.stack) != (&fault.message, &fault.stack));
            reasons.push(fault.to_string());
        }
        Watched::Running if reasons.is_empty() => {
            reasons.push(format!("did not return within {} game minutes", TIME_LIMIT.as_secs() / 60));
        }
        Watched::Running | Watched::Returned => {}
    }
    let faults = summary.faults.iter().map(|fault| match fault.kind.as_str() {
        "bad-call" => fault.to_string(),
        _ => format!("another thread died: {fault}"),
    });
    let gaps =
        summary.unmodelled.lists().map(|(kind, names)| format!("unmodelled {kind}: {}", names.join(", ")));
    Outcome {
        passed: reasons.is_empty(),
        message: reasons.join("\n"),
        notes: faults.chain(gaps).collect(),
        messages: game.take_messages(),
        game_seconds: summary.game_seconds,
        coverage: Coverage::of(internal::env(&mut game).scripts),
        ..Outcome::default()
    }
}
