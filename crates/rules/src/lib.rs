//! Typed object data: the stand-in set, then the user's tables, then the map's changes.
//!
//! Internal to Muster: this crate's API may change in any release.

mod constants;
mod footprint;
mod objects;
mod targets;
mod unit;
mod weapon;

use std::collections::BTreeMap;

pub use constants::{Constants, HeroConstants, Progression};
pub use footprint::{Blocks, Footprint};
pub use muster_formats::Rawcode;
pub use objects::{AbilityType, DestructableType, DoodadType, ItemClass, ItemType, UpgradeType};
pub use targets::Targets;
pub use unit::{
    Attribute, Classes, DefenseType, Dice, HeroType, MoveType, Race, RegenType, UnitStats, UnitType,
};
pub use weapon::{AttackType, Delivery, Weapon};

/// Everything that the data says about a game. Immutable once loaded.
#[derive(Debug, Default)]
pub struct Rules {
    pub units: Catalog<UnitType>,
    pub items: Catalog<ItemType>,
    pub destructables: Catalog<DestructableType>,
    pub doodads: Catalog<DoodadType>,
    pub abilities: Catalog<AbilityType>,
    pub upgrades: Catalog<UpgradeType>,
    pub constants: Constants,
}

/// The types of one kind of object.
#[derive(Debug, Default)]
pub struct Catalog<T> {
    known: BTreeMap<Rawcode, T>,
    generic: T,
}

impl<T> Catalog<T> {
    /// The type, or a generic one if nothing defines it.
    pub fn get(&self, id: Rawcode) -> &T {
        self.find(id).unwrap_or(&self.generic)
    }

    pub fn find(&self, id: Rawcode) -> Option<&T> {
        self.known.get(&id)
    }

    /// In id order.
    pub fn iter(&self) -> impl Iterator<Item = (Rawcode, &T)> {
        self.known.iter().map(|(&id, object)| (id, object))
    }
}
