//! What a player can do. Mouse, computer player, network and replay all speak this.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Cx, Event, Input, Order, OrderId, PlayerId, Queue, Target, UnitEvent, UnitId, Widget};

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
    /// Drops a carried item at a point, gives it to a unit, or sells it to a shop.
    HandOver {
        unit: UnitId,
        item: crate::ItemId,
        target: Target,
        queue: Queue,
    },
    /// Cancels an entry of a production queue, counted from zero, or a building's own construction.
    Cancel {
        unit: UnitId,
        entry: usize,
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
            | Command::HandOver { target: Target::Widget(target), .. }
                if !self.world.can_point_at(player, target) && !self.has_button_for(player, target) => {}
            Command::Order { units, order, queue } => {
                for id in units {
                    if !self.obeys(id, player)
                        || order.id == OrderId::CHOOSE_PATRON
                        || self.is_sale(player, id, order)
                    {
                        self.issue_as_customer(player, id, order);
                    } else if !self.world.is_held_by_spell(id) || queue == Queue::Append {
                        self.issue(id, order, queue);
                    }
                }
            }
            Command::HandOver { unit, item, target, queue } => {
                if self.obeys(unit, player) && (!self.world.is_held_by_spell(unit) || queue == Queue::Append)
                {
                    self.issue_with_item(unit, Order { id: OrderId::DROP_ITEM, target }, Some(item), queue);
                }
            }
            Command::Cancel { unit, entry } => {
                if self.obeys(unit, player) && !self.cancel_production(unit, entry) {
                    self.cancel_construction(unit);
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

    /// A dead hero and a carried item are not on the map, but the player's own can be named all the same.
    fn has_button_for(&self, player: PlayerId, widget: Widget) -> bool {
        let holder = match widget {
            Widget::Unit(id) => {
                self.world.units.get(id).filter(|unit| unit.phase() == crate::Phase::Revivable)
            }
            Widget::Item(id) => {
                self.world.items.get(id).and_then(|item| self.world.units.get(item.carrier()?))
            }
            Widget::Destructable(_) => None,
        };
        holder.is_some_and(|unit| self.world.players.controls(player, unit.owner))
    }

    /// Whoever buys pays, even in a shop that an ally shares with them.
    fn is_sale(&self, player: PlayerId, id: UnitId, order: Order) -> bool {
        order.id.may_be_offered()
            && self.world.offer_for(id, player, order).is_some_and(|offer| offer.is_sale())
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
