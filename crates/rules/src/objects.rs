//! Types of destructables, doodads, items, abilities and upgrades.

use crate::{Footprint, Rawcode, Targets};

#[derive(Clone, Debug, Default)]
pub struct DestructableType {
    pub base: Rawcode,
    pub is_generic: bool,
    pub name: String,
    pub max_life: f32,
    pub targeted_as: Targets,
    /// A bridge or platform: while it stands, its footprint replaces the pathing of the ground.
    pub is_walkable: bool,
    pub cliff_height: i32,
    pub occluder_height: f32,
    /// Degrees.
    pub fixed_facing: Option<f32>,
    pub footprint: Option<Footprint>,
    pub dead_footprint: Option<Footprint>,
}

#[derive(Clone, Debug, Default)]
pub struct DoodadType {
    pub base: Rawcode,
    pub is_generic: bool,
    pub footprint: Option<Footprint>,
}

#[derive(Clone, Debug, Default)]
pub struct ItemType {
    pub base: Rawcode,
    pub is_generic: bool,
    pub name: String,
    pub class: ItemClass,
    pub level: i32,
    pub max_life: f32,
    pub charges: i32,
    pub gold_cost: i32,
    pub lumber_cost: i32,
    pub abilities: Vec<Rawcode>,
    pub is_powerup: bool,
    pub usable: bool,
    pub perishable: bool,
    pub droppable: bool,
    pub drops_on_death: bool,
    pub pawnable: bool,
    pub sellable: bool,
    /// May be chosen as a random item.
    pub is_random_choice: bool,
}

/// Numbered as scripts see them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ItemClass {
    Permanent,
    Charged,
    Powerup,
    Artifact,
    Purchasable,
    Campaign,
    Miscellaneous,
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub struct AbilityType {
    pub base: Rawcode,
    pub is_generic: bool,
    /// Picks the behaviour.
    pub code: Rawcode,
    pub name: String,
    pub levels: i32,
    pub is_hero_skill: bool,
    pub required_level: i32,
    /// Hero levels between ranks; zero means the gameplay constant.
    pub level_skip: i32,
}

#[derive(Clone, Debug, Default)]
pub struct UpgradeType {
    pub base: Rawcode,
    pub is_generic: bool,
    pub name: String,
    pub levels: i32,
}
