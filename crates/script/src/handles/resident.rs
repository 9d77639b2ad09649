//! What has a handle but lives in the world.

use muster_sim::{PlayerId, Widget, World};
use serde::{Deserialize, Serialize};

/// Something in the world, as opposed to an object that only scripts know.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Resident {
    Player(PlayerId),
    Widget(Widget),
    Ability(HeldAbility),
}

/// What scripts call an `ability`: one unit's or one item's own.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldAbility {
    pub holder: Widget,
    pub id: muster_rules::Rawcode,
}

impl Resident {
    pub(super) fn exists(self, world: &World) -> bool {
        match self {
            Self::Player(_) => true,
            Self::Widget(widget) => world.life(widget).is_some(),
            Self::Ability(HeldAbility { holder, id }) => world.holds_ability(holder, id),
        }
    }

    /// Which directory lists it, and where.
    pub fn place(self) -> (usize, usize) {
        match self {
            Self::Player(id) => (0, id.number().into()),
            Self::Widget(Widget::Unit(id)) => (1, id.slot()),
            Self::Widget(Widget::Destructable(id)) => (2, id.slot()),
            Self::Widget(Widget::Item(id)) => (3, id.slot()),
            Self::Ability(ability) => (4, Self::Widget(ability.holder).place().1),
        }
    }
}
