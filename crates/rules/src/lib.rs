//! Typed object data: the stand-in set, then the user's tables, then the map's changes.
//!
//! Internal to Muster: this crate's API may change in any release.

mod ability;
mod art;
mod catalog;
mod constants;
mod error;
mod field_values;
mod fields;
mod footprint;
mod footprint_names;
mod layers;
mod levels;
mod load;
mod objects;
mod targets;
mod tiles;
mod tooltip;
mod unit;
mod upgrade;
mod weapon;

pub use ability::{AbilityLevel, AbilityType, Cell, WrongCell};
pub use art::{AbilityArt, BuffArt, ItemArt, SceneryArt, Tip, UnitArt};
pub use catalog::Catalog;
pub use constants::{Constants, HeroConstants, Progression, RevivalTerms};
pub use error::Error;
pub use field_values::{Captions, FieldValue};
pub use footprint::{Blocks, Footprint};
use layers::stand_in;
pub use levels::Levels;
pub use muster_formats::Rawcode;
pub use objects::{BuffType, DestructableType, DoodadType, ItemClass, ItemType, StockTerms};
pub use targets::Targets;
pub use unit::{
    Attribute, Classes, DefenseType, Dice, HeroType, MoveType, Race, RegenType, UnitStats, UnitType,
};
pub use upgrade::{PerLevel, Requirements, UpgradeEffect, UpgradeLevel, UpgradeType};
pub use weapon::{AttackType, Delivery, Weapon};

/// Everything that the data says about a game. Immutable once loaded.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub units: Catalog<UnitType>,
    pub items: Catalog<ItemType>,
    pub destructables: Catalog<DestructableType>,
    pub doodads: Catalog<DoodadType>,
    pub abilities: Catalog<AbilityType>,
    pub buffs: Catalog<BuffType>,
    pub upgrades: Catalog<UpgradeType>,
    pub constants: Constants,
    /// The path of each ground texture, without its extension. Empty without game data.
    pub tiles: std::collections::BTreeMap<Rawcode, String>,
    /// What was wrong with the data but did not stop it from loading.
    pub warnings: Vec<String>,
    /// The files that were looked for in the data and the map, whether or not they were there.
    pub files_consulted: Vec<String>,
}

impl Rules {
    /// The stand-in set alone.
    pub fn stand_in() -> Self {
        stand_in::draft().finish(footprint_names::from_name).expect("finishing reads no input")
    }

    /// The stand-in set with more TOML of the same format laid over it. An entry changes the object with
    /// its id, or makes a custom one from its `base`.
    ///
    /// ```
    /// use muster_rules::{Rawcode, Rules};
    ///
    /// let rules = Rules::stand_in_with("unit.h000 = { base = 'hfoo', life = 50, attack1.range = 200 }")?;
    /// assert_eq!(rules.units.get(Rawcode::new(b"h000")).stats.max_life, 50.0);
    /// # Ok::<(), muster_rules::Error>(())
    /// ```
    pub fn stand_in_with(toml: &str) -> Result<Self, Error> {
        let mut draft = stand_in::draft();
        stand_in::lay(&mut draft, &[("the extra TOML", toml)], stand_in::Entries::Custom)?;
        draft.finish(footprint_names::from_name)
    }

    /// The name of whichever kind of object has this id.
    pub fn object_name(&self, id: Rawcode) -> Option<&str> {
        (self.units.find(id).map(|unit| &unit.name))
            .or_else(|| self.items.find(id).map(|item| &item.name))
            .or_else(|| self.abilities.find(id).map(|ability| &ability.name))
            .or_else(|| self.upgrades.find(id).map(|upgrade| &upgrade.name))
            .or_else(|| self.destructables.find(id).map(|destructable| &destructable.name))
            .or_else(|| self.buffs.find(id).map(|buff| &buff.name))
            .map(String::as_str)
    }
}
