//! Fields that scripts have set and that the simulation does not read: tooltips, icons and the like.

use std::collections::BTreeMap;

use muster_rules::{FieldValue, Rawcode};
use muster_sim::{Widget, World};
use serde::{Deserialize, Serialize};

const MOST_CAPTIONS: usize = 1 << 18;

/// What a field belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Captioned {
    /// Every ability, unit or item with this id.
    Type(Rawcode),
    Widget(Widget),
    /// One holder's ability.
    Ability(Widget, Rawcode),
}

/// By owner, field id, and level or weapon, counted from zero.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Captions(BTreeMap<(Captioned, Rawcode, i32), FieldValue>);

impl Captions {
    pub fn get(&self, owner: Captioned, field: Rawcode, index: i32) -> Option<&FieldValue> {
        self.0.get(&(owner, field, index))
    }

    /// False if there is no room.
    pub(crate) fn set(&mut self, owner: Captioned, field: Rawcode, index: i32, value: FieldValue) -> bool {
        let has_room = self.0.len() < MOST_CAPTIONS || self.get(owner, field, index).is_some();
        self.0.extend(has_room.then_some(((owner, field, index), value)));
        has_room
    }

    pub(super) fn tidy(&mut self, world: &World) {
        self.0.retain(|&(owner, ..), _| match owner {
            Captioned::Type(_) => true,
            Captioned::Widget(widget) => world.life(widget).is_some(),
            Captioned::Ability(holder, ability) => world.holds_ability(holder, ability),
        });
    }
}
