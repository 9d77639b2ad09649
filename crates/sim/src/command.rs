//! What a player can do. Mouse, computer player, network and replay all speak this.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Cx, Event, Input, Order, PlayerId, Queue, Target, UnitEvent, UnitId, Widget};

const SELECTION_LIMIT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Order {
        units: Vec<UnitId>,
        order: Order,
        queue: Queue,
    },
    /// Names the ability by id, since two that a unit carries may answer to the same order.
    Autocast {
        units: Vec<UnitId>,
        ability: Rawcode,
        on: bool,
    },
    /// Replaces the selection.
    Select(Vec<UnitId>),
    Input(Input),
}

impl Cx<'_> {
    /// Orders to units that `player` does not control, or at what it cannot see, are ignored.
    pub fn command(&mut self, player: PlayerId, command: Command) {
        match command {
            Command::Order { order: Order { target: Target::Widget(target), .. }, .. }
                if !self.world.can_point_at(player, target) => {}
            Command::Order { units, order, queue } => {
                for id in units {
                    if self.obeys(id, player) {
                        self.issue(id, order, queue);
                    }
                }
            }
            Command::Autocast { units, ability, on } => {
                let Some(toggles) = self.world.spell_orders(ability).and_then(|orders| orders.autocast)
                else {
                    return;
                };
                let order = Order::immediate(if on { toggles.0 } else { toggles.1 });
                for id in units {
                    if self.obeys(id, player) {
                        self.toggle_autocast(id, order, ability, on);
                    }
                }
            }
            Command::Select(mut units) => {
                units.retain(|&id| self.world.can_point_at(player, Widget::Unit(id)));
                for id in self.world.players[player].selection.clone() {
                    self.set_selected(player, id, units.contains(&id));
                }
                units.into_iter().for_each(|id| self.set_selected(player, id, true));
            }
            Command::Input(input) => self.fire(Event::Input(player, input)),
        }
    }

    fn obeys(&self, id: UnitId, player: PlayerId) -> bool {
        self.world
            .units
            .get(id)
            .is_some_and(|unit| unit.is_alive() && self.world.players.controls(player, unit.owner))
    }

    fn set_selected(&mut self, by: PlayerId, id: UnitId, selected: bool) {
        let selectable = self.world.units.get(id).is_some_and(|unit| unit.is_alive() && unit.is_on_map());
        let selection = &mut self.world.players[by].selection;
        match selection.iter().position(|&member| member == id) {
            None if selected && selectable && selection.len() < SELECTION_LIMIT => {
                selection.push(id);
                self.fire_unit(id, UnitEvent::Selected { by });
            }
            Some(place) if !selected => {
                selection.remove(place);
                self.fire_unit(id, UnitEvent::Deselected { by });
            }
            _ => {}
        }
    }
}
