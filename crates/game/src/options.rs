//! What to load, and how to play it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The files that make up a [`Scenario`](crate::Scenario).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inputs {
    pub stage: Stage,
    /// JASS files, compiled in order after the map's own script.
    pub scripts: Vec<PathBuf>,
    /// Installs, archives, folders of tables, or TOML files in the stand-in set's format. Later ones win.
    pub data: Vec<PathBuf>,
}

/// Where a game takes place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// A `.w3x` or `.w3m` file or a folder, on disk or inside the data.
    Map(PathBuf),
    /// The map that is built into Muster.
    Bundled,
    /// Flat ground from -8192 to 8192, with twelve mutually hostile players.
    Arena,
}

impl Inputs {
    pub fn new(stage: Stage) -> Self {
        Self { stage, scripts: Vec::new(), data: Vec::new() }
    }

    /// A map followed by scripts, or scripts alone, which run in the arena. The first path is taken for a
    /// map unless it ends in `.j` or `.lua`.
    pub fn from_paths(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let mut paths = paths.into_iter().map(Into::into).peekable();
        let map = paths.next_if(|path| !crate::locate::has_extension(path, &["j", "lua"]));
        Self { scripts: paths.collect(), ..Self::new(map.map_or(Stage::Arena, Stage::Map)) }
    }
}

/// The settings of one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub seed: u64,
    /// Marks every user slot as a computer's. Otherwise they are idle people.
    pub computers: bool,
    /// The races of the slots, in order; the list repeats. If it is empty, the map and the seed choose.
    pub races: Vec<Race>,
    /// How well the computers among the slots play, in the slots' order; the list repeats. If it is empty, normally.
    pub difficulties: Vec<Difficulty>,
    /// What a lobby has decided, which wins over `computers`, `races` and `difficulties`. A slot that is not listed
    /// stays as the map has it, and one that the map lacks is ignored.
    pub slots: Vec<Slot>,
    /// The operations that a thread may run without sleeping.
    pub op_limit: Option<u64>,
    /// Bytes of script memory, handles and objects.
    pub heap_limit: usize,
    /// Serialises the game at this interval and carries on from the bytes, which must change no result.
    pub reload_every: Option<Duration>,
    /// Keeps the original's known bugs.
    pub quirks: bool,
    pub(crate) seating: Seating,
}

/// What sets one client of a game apart from the others.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seating {
    /// Wins over the slots.
    pub local: Option<u8>,
    pub has_peers: bool,
    pub is_watching: bool,
}

impl Options {
    pub const DEFAULT_OP_LIMIT: u64 = 3_000_000;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            computers: false,
            races: Vec::new(),
            difficulties: Vec::new(),
            slots: Vec::new(),
            op_limit: Some(Self::DEFAULT_OP_LIMIT),
            heap_limit: muster_jass::limits::DEFAULT_HEAP_BYTES,
            reload_every: None,
            quirks: true,
            seating: Seating::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Race {
    Human,
    Orc,
    NightElf,
    Undead,
}

/// How well a computer plays. None of them cheats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// Who plays in one of a map's slots. What is `None` stays as the map has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slot {
    /// Counted from 0.
    pub player: u8,
    pub occupant: Occupant,
    pub race: Option<Race>,
    /// Slots that name the same team are allies, and share vision and victory.
    pub team: Option<u8>,
    /// Counted from 0, which is red.
    pub colour: Option<u8>,
    /// For a computer.
    pub difficulty: Option<Difficulty>,
    /// The player's name.
    pub name: Option<String>,
}

impl Slot {
    pub fn new(player: u8, occupant: Occupant) -> Self {
        Self { player, occupant, race: None, team: None, colour: None, difficulty: None, name: None }
    }

    pub(crate) fn is_person(&self) -> bool {
        matches!(self.occupant, Occupant::Local | Occupant::Person)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Occupant {
    /// The person at this screen.
    Local,
    /// Another person.
    Person,
    Computer,
    /// Nobody.
    Closed,
}
