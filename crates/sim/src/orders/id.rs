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
    pub const GET_ITEM: Self = Self(851981);
    pub const DROP_ITEM: Self = Self(852001);
    pub const RESUME_HARVESTING: Self = Self(852017);
    pub const HARVEST: Self = Self(852018);
    pub const RETURN_RESOURCES: Self = Self(852020);
    /// To a laboratory, with the point to reveal.
    pub const BUY_REVEAL: Self = Self(852023);
    /// To a passenger, with the transport as the target.
    pub const BOARD: Self = Self(852043);
    /// To a transport, with one passenger as the target.
    pub const LOAD: Self = Self(852046);
    pub const UNLOAD: Self = Self(852047);
    /// To an altar and to a tavern, with the dead hero as the target.
    pub const REVIVE: Self = Self(852039);
    pub const AWAKEN: Self = Self(852466);
    /// To a shop, with the unit that is to buy as the target.
    pub const CHOOSE_PATRON: Self = Self(852566);

    /// Moves the item that it targets to a slot, counted from zero.
    pub const fn move_to_slot(slot: usize) -> Self {
        Self(852002_u32.saturating_add(slot as u32))
    }

    /// Uses the item in a slot, counted from zero.
    pub const fn use_slot(slot: usize) -> Self {
        Self(852008_u32.saturating_add(slot as u32))
    }

    /// Whether it is of the kind that takes up an [`Offer`](crate::Offer).
    pub(crate) fn may_be_offered(self) -> bool {
        self == Self::REVIVE || self == Self::AWAKEN || Rawcode(self.0).is_printable()
    }

    /// In any letter case.
    pub fn named(name: &[u8]) -> Option<Self> {
        NAMES.iter().find(|(_, known)| known.as_bytes().eq_ignore_ascii_case(name)).map(|&(id, _)| Self(id))
    }

    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|&&(id, _)| id == self.0).map(|&(_, name)| name)
    }

    /// Whether the original game has such an order, other than one that takes up an offer.
    pub(super) fn exists(self) -> bool {
        super::names::NUMBERS.contains(&self.0) && !self.may_be_offered()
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
