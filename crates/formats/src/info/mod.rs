//! `war3map.w3i`: a map's name, options, players and forces.

mod parse;

use crate::{DataSet, Rawcode};

/// The format versions at which fields appeared.
pub(crate) mod since {
    pub const OLDEST: u32 = 18;
    pub const EXPANSION: u32 = 23;
    pub const ITEM_TABLES: u32 = 24;
    pub const WEATHER: u32 = 25;
    pub const GAME_VERSION: u32 = 27;
    pub const LANGUAGE: u32 = 28;
    pub const REFORGED: u32 = 31;
    pub const ZOOM: u32 = 32;
    pub const MIN_ZOOM: u32 = 33;
    pub const NEWEST: u32 = 33;
}

/// Texts have their `TRIGSTR_` references resolved. What a file lacks keeps its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapInfo {
    pub version: u32,
    pub saves: u32,
    pub editor_version: u32,
    /// Major, minor, patch and build of the game that saved the map.
    pub game_version: Option<[u32; 4]>,
    pub name: String,
    pub author: String,
    pub description: String,
    pub recommended_players: String,
    /// Bottom left, top right, top left and bottom right, in world units.
    pub camera_bounds: [[f32; 2]; 4],
    /// Unplayable tiles at the left, right, bottom and top.
    pub margins: [i32; 4],
    /// In tiles.
    pub playable_size: [u32; 2],
    pub flags: MapFlags,
    /// A letter.
    pub tileset: u8,
    /// The number of a stock loading screen, or -1.
    pub loading_background: i32,
    pub loading_screen: Screen,
    pub data_choice: DataChoice,
    pub prologue: Screen,
    pub fog: Fog,
    pub weather: Rawcode,
    pub sound_environment: String,
    /// The letter of the tileset whose lighting is used, or 0.
    pub light_environment: u8,
    /// RGBA.
    pub water_tint: [u8; 4],
    pub language: Language,
    /// Bit 0 for classic graphics, bit 1 for Reforged.
    pub graphics_modes: u32,
    /// Saved by Reign of Chaos, or asks for its data.
    pub reign_of_chaos: bool,
    /// Default, greatest and least camera distance; 0 where not given.
    pub zoom: [u32; 3],
    pub players: Vec<Player>,
    pub forces: Vec<Force>,
    pub upgrades: Vec<UpgradeAvailability>,
    pub unavailable_tech: Vec<UnavailableTech>,
    pub random_groups: Vec<RandomGroup>,
    pub item_tables: Vec<ItemTable>,
}

impl MapInfo {
    /// The stock tables that the map plays with.
    pub fn data_set(&self) -> DataSet {
        let custom = match self.data_choice {
            DataChoice::ByMeleeFlag => !self.flags.contains(MapFlags::MELEE),
            DataChoice::Custom => true,
            DataChoice::Melee => false,
        };
        DataSet { expansion: !self.reign_of_chaos, custom }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MapFlags: u32 {
        const HIDE_MINIMAP_PREVIEW = 1;
        const MODIFY_ALLY_PRIORITIES = 1 << 1;
        const MELEE = 1 << 2;
        const MASKED_AREAS_PARTLY_VISIBLE = 1 << 4;
        const FIXED_PLAYER_SETTINGS = 1 << 5;
        const CUSTOM_FORCES = 1 << 6;
        const CUSTOM_TECH_TREE = 1 << 7;
        const CUSTOM_ABILITIES = 1 << 8;
        const CUSTOM_UPGRADES = 1 << 9;
        const WAVES_ON_CLIFF_SHORES = 1 << 11;
        const WAVES_ON_ROLLING_SHORES = 1 << 12;
        const TERRAIN_FOG = 1 << 13;
        const REQUIRES_EXPANSION = 1 << 14;
        const ITEM_CLASSIFICATION = 1 << 15;
        const WATER_TINT = 1 << 16;
        const ACCURATE_PROBABILITY = 1 << 17;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ForceFlags: u32 {
        const ALLIED = 1;
        const ALLIED_VICTORY = 1 << 1;
        const SHARED_VISION = 1 << 3;
        const SHARED_CONTROL = 1 << 4;
        const SHARED_ADVANCED_CONTROL = 1 << 5;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Jass,
    Lua,
}

impl Language {
    /// `jass` or `lua`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jass => "jass",
            Self::Lua => "lua",
        }
    }
}

/// The editor's "Game Data Set" option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DataChoice {
    #[default]
    ByMeleeFlag,
    Custom,
    Melee,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub model: String,
    pub text: String,
    pub title: String,
    pub subtitle: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fog {
    pub style: u32,
    pub start: f32,
    pub end: f32,
    pub density: f32,
    /// RGBA.
    pub colour: [u8; 4],
}

/// Sets of players, here and below, have bit n set for player n.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// Counted from 0. Not checked against the number of slots.
    pub number: u32,
    pub controller: Controller,
    pub race: Race,
    pub fixed_start: bool,
    pub name: String,
    pub start: [f32; 2],
    /// The players to start near, at low and at high priority.
    pub ally_priorities: [u32; 2],
    pub enemy_priorities: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    None,
    #[default]
    User,
    Computer,
    Neutral,
    Rescuable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Race {
    #[default]
    Selectable,
    Human,
    Orc,
    Undead,
    NightElf,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Force {
    pub flags: ForceFlags,
    /// The editor also sets the bits of unused slots.
    pub players: u32,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpgradeAvailability {
    pub players: u32,
    pub id: Rawcode,
    /// Counted from 0.
    pub level: u32,
    pub availability: Availability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Unavailable,
    Available,
    Researched,
}

/// A unit, item or ability that some players may not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnavailableTech {
    pub players: u32,
    pub id: Rawcode,
}

/// One row is drawn for the whole group, and gives an id to each position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RandomGroup {
    pub number: u32,
    pub name: String,
    /// What each position holds: 0 a unit, 1 a building, 2 an item.
    pub positions: Vec<u32>,
    pub rows: Vec<RandomRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RandomRow {
    pub percent: u32,
    pub ids: Vec<Rawcode>,
}

/// One item is drawn from each set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ItemTable {
    pub number: u32,
    pub name: String,
    pub sets: Vec<Vec<Chance>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub id: Rawcode,
    pub percent: u32,
}
