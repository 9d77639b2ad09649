//! Ability types.

use std::fmt;

use serde::Serialize;

use crate::{Levels, Rawcode, Requirements, Targets};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AbilityType {
    pub art: crate::AbilityArt,
    pub base: Rawcode,
    pub is_generic: bool,
    /// Picks the behaviour.
    pub code: Rawcode,
    pub name: String,
    pub levels: i32,
    pub is_hero_skill: bool,
    pub is_item_ability: bool,
    pub required_level: i32,
    /// Hero levels between ranks; zero means the gameplay constant.
    pub level_skip: i32,
    pub missile_speed: f32,
    pub hotkey: Option<char>,
    pub icon: String,
    pub requirements: Requirements,
    /// Whether `requirements` are enforced.
    pub checks_requirements: bool,
    pub by_level: Levels<AbilityLevel>,
    #[serde(skip)]
    pub captions: crate::Captions,
}

impl AbilityType {
    /// Counted from 1. Any number gives an answer.
    pub fn level(&self, level: i32) -> &AbilityLevel {
        self.by_level.get(level)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AbilityLevel {
    pub tip: crate::Tip,
    pub mana_cost: i32,
    pub cooldown: f32,
    pub cast_time: f32,
    pub range: f32,
    pub area: f32,
    pub duration: f32,
    pub hero_duration: f32,
    pub targets: Targets,
    pub buffs: Vec<Rawcode>,
    pub effects: Vec<Rawcode>,
    /// Most often the one unit type that is summoned or turned into.
    pub unit_id: Cell,
    /// Columns A to I, whose meaning depends on the ability's code.
    pub data: [Cell; 9],
}

/// A data cell of an ability.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    #[default]
    Empty,
    Number(f32),
    Id(Rawcode),
    List(Vec<Rawcode>),
    /// An order string, a path or a list of targets.
    Text(String),
}

/// A cell holds another kind of value than its reader expects.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("expected {expected} in an ability's data, but found `{found}`")]
pub struct WrongCell {
    pub expected: &'static str,
    pub found: Cell,
}

impl Cell {
    /// An empty cell is zero.
    pub fn number(&self) -> Result<f32, WrongCell> {
        self.number_or(0.0)
    }

    pub fn number_or(&self, if_empty: f32) -> Result<f32, WrongCell> {
        match self {
            Self::Empty => Ok(if_empty),
            Self::Number(number) => Ok(*number),
            _ => Err(WrongCell { expected: "a number", found: self.clone() }),
        }
    }

    /// The id, or the first of a list.
    pub fn id(&self) -> Result<Option<Rawcode>, WrongCell> {
        Ok(self.ids()?.first().copied())
    }

    pub fn ids(&self) -> Result<&[Rawcode], WrongCell> {
        match self {
            // The tables write 0 in id cells that they do not use.
            Self::Empty | Self::Number(0.0) => Ok(&[]),
            Self::Id(id) => Ok(std::slice::from_ref(id)),
            Self::List(ids) => Ok(ids),
            _ => Err(WrongCell { expected: "ids", found: self.clone() }),
        }
    }
}

/// As a table would write it, which is how to read text: four letters of it parse as an id.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Id(id) => id.fmt(f),
            Self::List(ids) => f.write_str(&ids.iter().map(Rawcode::to_string).collect::<Vec<_>>().join(",")),
            Self::Text(text) => f.write_str(text),
        }
    }
}
