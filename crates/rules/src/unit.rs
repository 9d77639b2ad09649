//! Unit types.

use serde::{Deserialize, Serialize};

use crate::{Footprint, Rawcode, Requirements, StockTerms, Targets, Weapon};

/// What all units of one type share.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct UnitType {
    pub art: crate::UnitArt,
    /// The stock id that this type derives from; its own id if it is stock.
    pub base: Rawcode,
    /// Neither the data nor the stand-in set has `base`, so the numbers are a guess. The generic type
    /// that [`Catalog::get`](crate::Catalog::get) falls back on is shared, and its `base` is zero.
    pub is_generic: bool,
    pub name: String,
    /// The name that `UnitId` and `GroupEnumUnitsOfType` know, such as `footman`.
    pub script_name: String,
    pub race: Race,
    pub is_structure: bool,
    pub pathing_texture: String,
    pub footprint: Option<Footprint>,
    pub hero: Option<HeroType>,
    pub abilities: Vec<Rawcode>,
    pub default_autocast: Option<Rawcode>,
    pub upgrades: Vec<Rawcode>,
    pub gold_cost: i32,
    pub lumber_cost: i32,
    pub build_time: f32,
    /// What repairs are priced and timed from, in place of the costs and the build time.
    pub gold_repair: i32,
    pub lumber_repair: i32,
    pub repair_time: f32,
    pub food_used: i32,
    pub food_made: i32,
    pub starting_mana: f32,
    /// Runs from an attacker that it cannot hit back.
    pub flees: bool,
    /// The places that it takes in a transport. Anything less than one counts as one.
    pub cargo_size: i32,
    pub requirements: Requirements,
    /// How many sets of requirements it has. Which one holds depends on how many the player has already.
    pub requirement_tiers: i32,
    /// For the second, the third and so on.
    pub later_requirements: [Requirements; 8],
    /// Types that meet a requirement for this one.
    pub equivalents: Vec<Rawcode>,
    pub needs_blight: bool,
    pub stock: StockTerms,
    /// What each level of an armor upgrade, and of a weapon upgrade, adds.
    pub armor_per_upgrade: f32,
    pub damage_per_upgrade: [f32; 2],
    pub trains: Vec<Rawcode>,
    pub builds: Vec<Rawcode>,
    pub researches: Vec<Rawcode>,
    pub upgrades_to: Vec<Rawcode>,
    pub sells_units: Vec<Rawcode>,
    pub sells_items: Vec<Rawcode>,
    /// Items that only the owner's side may buy.
    pub makes_items: Vec<Rawcode>,
    pub revives_heroes: bool,
    pub hotkey: Option<char>,
    pub model: String,
    pub scale: f32,
    pub icon: String,
    pub stats: UnitStats,
}

/// The numbers that each unit copies from its type, so that scripts can change them one unit at a time.
/// Those that most steps read come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct UnitStats {
    pub collision: f32,
    pub classes: Classes,
    /// What the unit counts as when something picks targets: ground, air, structure or ward.
    pub targeted_as: Targets,
    pub move_type: MoveType,
    pub regen_type: RegenType,
    pub defense_type: DefenseType,
    pub speed: f32,
    /// Zero means the gameplay constant.
    pub min_speed: f32,
    /// Zero means the gameplay constant.
    pub max_speed: f32,
    /// Radians per 0.03 s.
    pub turn_rate: f32,
    /// Radians. The unit stands still while its heading is further off than this.
    pub propulsion_window: f32,
    pub acquire_range: f32,
    pub min_range: f32,
    /// Before hero attributes, as are mana, regeneration and armor.
    pub max_life: f32,
    pub life_regen: f32,
    pub max_mana: f32,
    pub mana_regen: f32,
    pub armor: f32,
    pub day_sight: f32,
    pub night_sight: f32,
    pub weapons: [Weapon; 2],
    pub level: i32,
    pub fly_height: f32,
    /// Higher comes first among the subgroups of a selection.
    pub priority: i32,
    pub cast_point: f32,
    pub cast_backswing: f32,
    pub death_time: f32,
    pub can_be_raised: bool,
    pub decays: bool,
    pub can_sleep: bool,
    pub point_value: i32,
    pub gold_bounty: Dice,
    pub lumber_bounty: Dice,
}

/// `base` plus `count` dice of 1 to `sides`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub base: i32,
    pub count: i32,
    pub sides: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct HeroType {
    pub primary: Attribute,
    /// At level 1, indexed by [`Attribute`].
    pub attributes: [i32; 3],
    /// Per level, indexed by [`Attribute`].
    pub growth: [f32; 3],
    pub skills: Vec<Rawcode>,
    pub proper_names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attribute {
    #[default]
    Strength,
    Agility,
    Intelligence,
}

/// Numbered as scripts see them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    #[default]
    Unknown = 0,
    Human = 1,
    Orc = 2,
    Undead = 3,
    NightElf = 4,
    Demon = 5,
    Other = 7,
    Creeps = 8,
    Commoner = 9,
    Critters = 10,
    Naga = 11,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveType {
    /// Ignores pathing; whether it moves at all depends on its speed.
    #[default]
    None,
    Foot,
    Horse,
    Hover,
    Fly,
    Float,
    Amphibious,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RegenType {
    #[default]
    None,
    Always,
    Blight,
    Day,
    Night,
}

/// In the order of the damage table's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DefenseType {
    Light,
    Medium,
    Heavy,
    Fortified,
    #[default]
    Normal,
    Hero,
    Divine,
    Unarmored,
}

bitflags::bitflags! {
    /// The editor's "unit classification".
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Classes: u16 {
        const GIANT = 1;
        const UNDEAD = 1 << 1;
        const SUMMONED = 1 << 2;
        const MECHANICAL = 1 << 3;
        const WORKER = 1 << 4;
        const SAPPER = 1 << 5;
        const TOWN_HALL = 1 << 6;
        const ANCIENT = 1 << 7;
        const NEUTRAL = 1 << 8;
        const WARD = 1 << 9;
        const WALKABLE = 1 << 10;
        const TAUREN = 1 << 11;
        const TREE = 1 << 12;
    }
}
