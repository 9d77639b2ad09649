//! What a step has left in the world, for finding the differences that the calls alone do not show.

use muster_sim::{PlayerState, Point, Widget, World};

use super::calls::digest;
use crate::handles::Resident;

#[derive(Default, PartialEq, Eq)]
pub struct Outcome {
    /// Of the random generator and the counts of units, which nearly any difference soon reaches.
    overall: u64,
    /// For each player, unit and item: which it is, as in [`Call::target`](super::Call::target), and its state.
    things: Vec<(u64, u64)>,
}

/// Adding zero makes both zeros the same.
fn bits<const N: usize>(Point { x, y }: Point, more: [f32; N]) -> impl std::hash::Hash {
    ([x, y].map(|it| (it + 0.0).to_bits()), more.map(|it| (it + 0.0).to_bits()))
}

impl Outcome {
    pub(super) fn of(world: &World) -> Self {
        let players = world.players.playable().map(|id| {
            let stock = [PlayerState::Gold, PlayerState::Lumber].map(|state| world.players[id].state(state));
            (Resident::Player(id), digest(stock))
        });
        let units = world.units.iter().map(|(id, unit)| {
            let figures = bits(unit.position(), [unit.life(), unit.mana(), unit.facing]);
            (Resident::Widget(Widget::Unit(id)), digest((figures, unit.owner().number())))
        });
        let items = world.items.iter().map(|(id, item)| {
            (Resident::Widget(Widget::Item(id)), digest(bits(item.position(), [item.life()])))
        });
        let things = players.chain(units).chain(items).map(|(thing, state)| (digest(thing.place()), state));
        let draw = world.random.clone().between(0, i32::MAX - 1);
        Self {
            overall: digest((draw, world.tally.units_created, world.tally.deaths)),
            things: things.collect(),
        }
    }

    /// The things whose state is not the same in both.
    pub fn differing<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = u64> + 'a {
        self.things.iter().zip(&other.things).filter(|(ours, theirs)| ours != theirs).map(|(ours, _)| ours.0)
    }
}
