//! Types of destructables, doodads, items and buffs.

use serde::Serialize;

use crate::{Footprint, Rawcode, Requirements, Targets};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DestructableType {
    pub art: crate::SceneryArt,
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
    pub pathing_texture: String,
    pub footprint: Option<Footprint>,
    pub dead_pathing_texture: String,
    pub dead_footprint: Option<Footprint>,
    pub gold_repair: i32,
    pub lumber_repair: i32,
    pub repair_time: f32,
    pub model: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DoodadType {
    pub art: crate::SceneryArt,
    pub base: Rawcode,
    pub is_generic: bool,
    pub is_walkable: bool,
    pub pathing_texture: String,
    /// The editor has already drawn it into the map's pathing file.
    pub footprint: Option<Footprint>,
    pub model: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ItemType {
    pub art: crate::ItemArt,
    pub base: Rawcode,
    pub is_generic: bool,
    pub name: String,
    #[serde(skip)]
    pub captions: crate::Captions,
    pub class: ItemClass,
    pub level: i32,
    pub max_life: f32,
    pub charges: i32,
    /// The most charges that one slot gathers, where items stack.
    pub stack_size: i32,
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
    /// Items of one group share a cooldown. Without one, those with the same ability do.
    pub cooldown_group: Option<Rawcode>,
    pub ignores_cooldown: bool,
    pub stock: StockTerms,
    pub requirements: Requirements,
    /// May be chosen as a random item.
    pub is_random_choice: bool,
    pub model: String,
    pub icon: String,
}

/// How shops keep a unit or an item in stock. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct StockTerms {
    pub most: i32,
    /// Between deliveries. Zero means that it never runs out.
    pub interval: f32,
    /// The game time of the first delivery.
    pub start: f32,
}

/// Numbered as scripts see them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BuffType {
    pub art: crate::BuffArt,
    pub base: Rawcode,
    pub is_generic: bool,
    pub name: String,
    pub icon: String,
}
