//! Order ids and their strings.

use std::fmt;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::names::NAMES;

/// An order's number. To train or build is to order the type's rawcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OrderId(pub u32);

impl OrderId {
    pub const SMART: Self = Self(851971);
    pub const STOP: Self = Self(851972);
    pub const CANCEL: Self = Self(851976);
    pub const SET_RALLY: Self = Self(851980);
    pub const ATTACK: Self = Self(851983);
    pub const ATTACK_GROUND: Self = Self(851984);
    pub const ATTACK_ONCE: Self = Self(851985);
    pub const MOVE: Self = Self(851986);
    pub const AI_MOVE: Self = Self(851988);
    pub const PATROL: Self = Self(851990);
    pub const HOLD_POSITION: Self = Self(851993);

    /// In any letter case.
    pub fn named(name: &[u8]) -> Option<Self> {
        NAMES.iter().find(|(_, known)| known.as_bytes().eq_ignore_ascii_case(name)).map(|&(id, _)| Self(id))
    }

    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|&&(id, _)| id == self.0).map(|&(_, name)| name)
    }

    /// Whether the original game has such an order at all.
    pub(super) fn exists(self) -> bool {
        super::names::NUMBERS.contains(&self.0) || Rawcode(self.0).is_printable()
    }
}

impl fmt::Display for OrderId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => Rawcode(self.0).fmt(f),
        }
    }
}
