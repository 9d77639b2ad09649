//! What a map's `config` function asks of the lobby, and the settings of the game that results.

use std::collections::{BTreeMap, BTreeSet};

use muster_sim::{PlayerId, PlayerSet, Point};
use serde::{Deserialize, Serialize};

use crate::values::Raw;

const NORMAL_SPEED: Raw = Raw(2);
const NORMAL_DIFFICULTY: Raw = Raw(1);
const MEDIUM_DENSITY: Raw = Raw(2);

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// Bits: human 1, orc 2, night elf 4, undead 8, random 32.
    pub race_preferences: BTreeMap<PlayerId, u32>,
    pub start_locations: BTreeMap<i32, Point>,
    pub name: String,
    pub description: String,
    pub is_paused: bool,
    pub off_score_screen: PlayerSet,
    pub computers: BTreeMap<PlayerId, ComputerBrief>,
    /// By player and `playerscore`.
    pub scores: BTreeMap<(PlayerId, u32), i32>,
    /// Types and levels, for the score screen.
    pub final_heroes: BTreeMap<PlayerId, Vec<(muster_rules::Rawcode, i32)>>,
    pub(crate) player_count: i32,
    pub(crate) team_count: i32,
    pub(crate) allied_starts: BTreeMap<i32, StartPreferences>,
    pub(crate) enemy_starts: BTreeMap<i32, StartPreferences>,
    pub(crate) placement: Raw,
    pub(crate) speed: Raw,
    pub(crate) difficulty: Raw,
    pub(crate) default_difficulty: Raw,
    pub(crate) creature_density: Raw,
    pub(crate) resource_density: Raw,
    /// Bits, as `gametype` numbers them.
    pub(crate) supported_types: u32,
    /// Bits, as `mapflag` numbers them.
    pub(crate) flags: u32,
    pub(crate) integer_states: [i32; 2],
    pub(crate) cheats: BTreeSet<Cheat>,
}

/// What the lobby and the map have asked of one computer player.
#[derive(Default, Serialize, Deserialize)]
pub struct ComputerBrief {
    /// An `aidifficulty` number.
    pub difficulty: Option<u32>,
    /// The path of the AI script that it was started with.
    pub script: Option<String>,
    pub is_melee: bool,
    pub is_paused: bool,
    /// From `CommandAI`, oldest first.
    pub commands: Vec<(i32, i32)>,
}

/// By place in a start location's list: another start location, and its `startlocprio`.
pub(crate) type StartPreferences = BTreeMap<i32, (i32, Raw)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Cheat {
    NoVictory,
    NoDefeat,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            race_preferences: BTreeMap::new(),
            start_locations: BTreeMap::new(),
            name: String::new(),
            description: String::new(),
            is_paused: false,
            off_score_screen: PlayerSet::NONE,
            computers: BTreeMap::new(),
            scores: BTreeMap::new(),
            final_heroes: BTreeMap::new(),
            player_count: 0,
            team_count: 0,
            allied_starts: BTreeMap::new(),
            enemy_starts: BTreeMap::new(),
            placement: Raw::default(),
            speed: NORMAL_SPEED,
            difficulty: NORMAL_DIFFICULTY,
            default_difficulty: NORMAL_DIFFICULTY,
            creature_density: MEDIUM_DENSITY,
            resource_density: MEDIUM_DENSITY,
            supported_types: 0,
            flags: 0,
            integer_states: [0; 2],
            cheats: BTreeSet::new(),
        }
    }
}
