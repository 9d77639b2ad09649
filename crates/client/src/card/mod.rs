//! The command card as plain data: the focused subgroup, its buttons, and the commands that clicks produce.

mod buttons;
mod clicks;

use muster_rules::Rawcode;
use muster_sim::{PlayerId, UnitId, World};

pub use buttons::{Action, Button};
pub use clicks::{Mouse, Over, Response};

/// One player's card. The selection itself is in the world, since scripts can see it.
pub struct Card {
    player: PlayerId,
    focus: Option<Rawcode>,
    aiming: Option<Action>,
    /// Where each mouse button went down, if the card took the press.
    pressed: [Option<Over>; 2],
}

impl Card {
    pub fn new(player: PlayerId) -> Self {
        Self { player, focus: None, aiming: None, pressed: [None; 2] }
    }

    /// The unit types in the selection: heroes, then by priority, then in the order of selecting.
    pub fn subgroups(&self, world: &World) -> Vec<Rawcode> {
        let mut units: Vec<_> =
            world.players[self.player].selection().iter().filter_map(|&id| world.units.get(id)).collect();
        units.sort_by_key(|unit| std::cmp::Reverse((unit.hero().is_some(), unit.stats().priority)));
        let mut kinds = Vec::new();
        for unit in units {
            if !kinds.contains(&unit.kind()) {
                kinds.push(unit.kind());
            }
        }
        kinds
    }

    /// The type whose buttons are shown.
    pub fn focus(&self, world: &World) -> Option<Rawcode> {
        let kinds = self.subgroups(world);
        self.focus.filter(|kind| kinds.contains(kind)).or(kinds.first().copied())
    }

    /// What Tab does.
    pub fn focus_next(&mut self, world: &World) {
        let (kinds, present) = (self.subgroups(world), self.focus(world));
        self.focus = kinds.into_iter().skip_while(|&kind| Some(kind) != present).nth(1);
        self.aiming = None;
    }

    /// The action that waits for a target.
    pub fn aiming(&self) -> Option<Action> {
        self.aiming
    }

    /// The radius of the circle to show under the pointer while aiming, if the action has one.
    pub fn area_cursor(&self, world: &World) -> Option<f32> {
        let Action::Ability(ability) = self.aiming? else { return None };
        world.spell_orders(ability).filter(|orders| orders.aim == muster_sim::Aim::Point)?;
        let cast = world.cast_of(*self.carriers(world, ability).first()?, ability)?;
        Some(world.rules.abilities.get(ability).level(cast.level).area).filter(|&radius| radius > 0.0)
    }

    fn controlled<'a>(&self, world: &'a World) -> impl Iterator<Item = UnitId> + use<'a> {
        let player = self.player;
        let is_controlled = move |&id: &UnitId| {
            world.units.get(id).is_some_and(|unit| world.players.controls(player, unit.owner()))
        };
        world.players[player].selection().iter().copied().filter(is_controlled)
    }

    fn subgroup<'a>(&self, world: &'a World) -> impl Iterator<Item = UnitId> + use<'a> {
        let focus = self.focus(world);
        self.controlled(world).filter(move |&id| world.units.get(id).map(|unit| unit.kind()) == focus)
    }
}
