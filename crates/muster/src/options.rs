//! The options that several commands share.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, ValueEnum};
use muster_game::{Difficulty, Inputs, Options, Race, Stage, internal};

#[derive(Args, Default)]
pub struct DataOptions {
    /// An install, an archive, a folder of tables, or a .toml file of objects. Repeatable; later wins. If
    /// absent, the paths in MUSTER_DATA are used
    #[arg(long, value_name = "PATH")]
    data: Vec<PathBuf>,
}

impl DataOptions {
    pub fn paths(&self) -> Vec<PathBuf> {
        match env::var_os("MUSTER_DATA") {
            Some(list) if self.data.is_empty() => {
                env::split_paths(&list).filter(|path| !path.as_os_str().is_empty()).collect()
            }
            _ => self.data.clone(),
        }
    }

    pub fn added_to(&self, mut inputs: Inputs) -> Inputs {
        inputs.data = self.paths();
        // The variable is a default, which the data that a save or a replay names comes before.
        if self.data.is_empty() && !inputs.data.is_empty() && finds_own_data(&inputs.stage) {
            inputs.data.clear();
        }
        inputs
    }
}

fn finds_own_data(stage: &Stage) -> bool {
    let Stage::Map(path) = stage else { return false };
    let origin = if internal::is_save(path) {
        internal::describe_save(path).ok().map(|(_, origin)| origin)
    } else {
        internal::replay::describe(path).ok().map(|replay| replay.origin)
    };
    origin.is_some_and(|origin| origin.data.iter().all(|path| path.exists()))
}

#[derive(Args)]
#[command(next_help_heading = "Game options")]
pub struct GameOptions {
    /// The seed of everything random [default: 0, or in a window, a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Mark every user slot as a computer's. Otherwise they are idle people, and the first is the local
    /// player
    #[arg(long)]
    computers: bool,
    /// The races of the slots, in order; the list repeats
    #[arg(long, value_name = "RACE,...", value_delimiter = ',', ignore_case = true)]
    races: Vec<RaceName>,
    /// How well the computers play, in the order of the slots; the list repeats [default: normal]
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', ignore_case = true)]
    difficulty: Vec<DifficultyName>,
    /// The operations that a thread may run without sleeping: 300000 is patch 1.27's; `none` lifts the limit
    /// [default: 3000000]
    #[arg(long, value_name = "N", value_parser = op_limit)]
    op_limit: Option<OpLimit>,
    /// The memory that scripts and their objects may take, such as 500MiB [default: 2GiB]
    #[arg(long, value_name = "SIZE")]
    heap_limit: Option<ByteSize>,
    /// Serialise the game at this interval and carry on from the bytes; results must not change
    #[arg(long, value_name = "TIME", value_parser = interval)]
    reload_every: Option<Duration>,
    /// Turn off the original's known bugs
    #[arg(long)]
    no_quirks: bool,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "lower")]
pub enum RaceName {
    Human,
    Orc,
    NightElf,
    Undead,
}

impl From<RaceName> for Race {
    fn from(name: RaceName) -> Self {
        match name {
            RaceName::Human => Race::Human,
            RaceName::Orc => Race::Orc,
            RaceName::NightElf => Race::NightElf,
            RaceName::Undead => Race::Undead,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyName {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy)]
struct OpLimit(Option<u64>);

impl GameOptions {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    pub fn options(&self) -> Options {
        let difficulty = |name: &DifficultyName| match name {
            DifficultyName::Easy => Difficulty::Easy,
            DifficultyName::Normal => Difficulty::Normal,
            DifficultyName::Hard => Difficulty::Hard,
        };
        let mut options = Options::default();
        options.seed = self.seed.unwrap_or(0);
        options.computers = self.computers;
        options.races = self.races.iter().copied().map(Race::from).collect();
        options.difficulties = self.difficulty.iter().map(difficulty).collect();
        options.reload_every = self.reload_every;
        options.quirks = !self.no_quirks;
        if let Some(OpLimit(limit)) = self.op_limit {
            options.op_limit = limit;
        }
        if let Some(limit) = self.heap_limit {
            options.heap_limit = limit.as_u64().try_into().unwrap_or(usize::MAX);
        }
        options
    }
}

pub fn time(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text).map_err(|_| "expected a time such as 90s, 10m or 0.5s".to_owned())
}

fn interval(text: &str) -> Result<Duration, String> {
    Some(time(text)?).filter(|time| !time.is_zero()).ok_or_else(|| "must be more than 0s".to_owned())
}

fn op_limit(text: &str) -> Result<OpLimit, String> {
    match text.parse() {
        Ok(limit @ 1..) => Ok(OpLimit(Some(limit))),
        _ if text == "none" => Ok(OpLimit(None)),
        _ => Err("expected a number above 0, or `none`".to_owned()),
    }
}
