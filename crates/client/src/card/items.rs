//! The inventory of the unit that the card shows.

use muster_sim::{Command, Order, OrderId, Queue, Refusal, Target, Widget, World};

use super::{Action, Button, Card, Icon};

impl Card {
    /// One entry for each slot. An enemy's inventory is not shown.
    pub fn inventory(&self, world: &World) -> Vec<Option<Button>> {
        let unit = self.leader(world).and_then(|id| world.units.get(id));
        let size = unit
            .filter(|unit| !world.players.is_enemy(self.player, unit.owner()))
            .map_or(0, |it| world.inventory_size(it));
        (0..size).map(|slot| self.item_button(world, slot)).collect()
    }

    pub(super) fn item_button(&self, world: &World, slot: usize) -> Option<Button> {
        let id = self.leader(world)?;
        let item = world.items.get((*world.units.get(id)?.inventory().get(slot)?)?)?;
        let (kind, usage) = (world.rules.items.get(item.kind()), world.item_use(id, slot));
        let name = item.name.as_ref().unwrap_or(&kind.name);
        let icon = Icon::guessed(item.kind(), name, &kind.icon);
        let mut button = Button::new(Action::UseItem(slot), icon, name, &kind.art.tip.text);
        button.count = Some(item.charges).filter(|&charges| charges > 0);
        button.is_passive = usage.is_none() || !self.controls(world, id);
        button.is_unmodelled = kind.abilities.iter().any(|&ability| !world.is_modelled(ability));
        if let Some(usage) = usage {
            (button.mana_cost, button.refusal) = (usage.mana_cost, usage.refusal);
            (button.cooldown, button.cooldown_left) = (usage.cooldown, usage.cooldown_left);
        }
        Some(button)
    }

    pub(super) fn use_item(
        &self,
        world: &World,
        slot: usize,
        target: Target,
        queue: Queue,
    ) -> Result<Command, Refusal> {
        let id = self.leader(world).ok_or(Refusal::Unavailable)?;
        let usage = world.item_use(id, slot).ok_or(Refusal::Unavailable)?;
        let target = super::commands::suited(world, usage.aim, target);
        world.check_item_use(id, slot, target)?;
        Ok(Command::Order { units: vec![id], order: Order { id: usage.order, target }, queue })
    }

    pub(super) fn hand_over(
        &self,
        world: &World,
        slot: usize,
        target: Target,
        queue: Queue,
    ) -> Result<Command, Refusal> {
        let (unit, item) = self.held(world, slot).ok_or(Refusal::Unavailable)?;
        world.check_hand_over(unit, item, target)?;
        Ok(Command::HandOver { unit, item, target, queue })
    }

    pub(super) fn move_item(&self, world: &World, from: usize, to: usize) -> Option<Command> {
        let (unit, item) = self.held(world, from)?;
        let order = Order { id: OrderId::move_to_slot(to), target: Target::Widget(Widget::Item(item)) };
        Some(Command::Order { units: vec![unit], order, queue: Queue::Replace })
    }

    pub(super) fn held(
        &self,
        world: &World,
        slot: usize,
    ) -> Option<(muster_sim::UnitId, muster_sim::ItemId)> {
        let id = self.subgroup(world).next()?;
        Some((id, (*world.units.get(id)?.inventory().get(slot)?)?))
    }
}
