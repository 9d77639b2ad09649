//! Upgrade types, and what things need before they are available.

use serde::Serialize;

use crate::{Levels, Rawcode};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct UpgradeType {
    /// Column and row on the command card.
    pub button: Option<[u8; 2]>,
    pub base: Rawcode,
    pub is_generic: bool,
    /// That of level 1.
    pub name: String,
    pub levels: i32,
    pub gold_cost: PerLevel,
    pub lumber_cost: PerLevel,
    pub time: PerLevel,
    pub effects: [UpgradeEffect; 4],
    pub by_level: Levels<UpgradeLevel>,
}

impl UpgradeType {
    /// Counted from 1. Any number gives an answer.
    pub fn level(&self, level: i32) -> &UpgradeLevel {
        self.by_level.get(level)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct UpgradeLevel {
    pub tip: crate::Tip,
    pub name: String,
    pub hotkey: Option<char>,
    pub icon: String,
    pub requirements: Requirements,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct UpgradeEffect {
    /// Such as `ratd`, more attack dice.
    pub kind: Option<Rawcode>,
    pub amount: PerLevel,
    /// The ability or unit type that it concerns.
    pub subject: Option<Rawcode>,
}

/// `base` at level 1, and `step` more at each further level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct PerLevel {
    pub base: f32,
    pub step: f32,
}

impl PerLevel {
    pub fn at(self, level: i32) -> f32 {
        self.base + self.step * (level.max(1) - 1) as f32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Requirements {
    /// Unit types and upgrades.
    pub ids: Vec<Rawcode>,
    /// The count or level needed of each; 1 where the list ends early.
    pub amounts: Vec<i32>,
}

impl Requirements {
    pub fn iter(&self) -> impl Iterator<Item = (Rawcode, i32)> {
        self.ids.iter().copied().zip(self.amounts.iter().copied().chain(std::iter::repeat(1)))
    }
}
