//! A unit's attacks.

use serde::{Deserialize, Serialize};

use crate::{Dice, Targets};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
// What picking a target reads stays together at the start.
#[repr(C)]
pub struct Weapon {
    pub enabled: bool,
    pub attack_type: AttackType,
    pub delivery: Delivery,
    pub targets: Targets,
    pub damage: Dice,
    pub range: f32,
    /// How far the target may move off during a swing and still be hit.
    pub range_buffer: f32,
    pub cooldown: f32,
    pub damage_point: f32,
    pub backswing: f32,
    pub missile_speed: f32,
    pub missile_arc: f32,
    pub homing: bool,
    /// Full, medium and small damage. A bounce looks for its next target within the first.
    pub splash_radii: [f32; 3],
    /// The share of the damage in the medium and the small ring.
    pub splash_factors: [f32; 2],
    pub splash_targets: Targets,
    /// Targets of a bouncing missile, the first included.
    pub max_targets: i32,
    /// The share of the damage lost at each bounce or unit passed through.
    pub damage_loss: f32,
    pub spill_distance: f32,
    pub spill_radius: f32,
}

/// Numbered as scripts see them, and in the order of the damage table's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AttackType {
    Spells,
    #[default]
    Normal,
    Pierce,
    Siege,
    Magic,
    Chaos,
    Hero,
}

/// How a blow reaches its target: the editor's "weapon type".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    #[default]
    Melee,
    Instant,
    Missile,
    Splash,
    Bounce,
    Line,
    Artillery,
    ArtilleryLine,
}
