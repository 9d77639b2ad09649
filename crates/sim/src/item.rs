//! Items, on the ground and in inventories.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::spatial::Entry;
use crate::{Cx, Event, Id, LEAST_LIFE, PlayerId, PlayerSet, Point, Unit, UnitEvent, UnitId, Widget, World};

pub type ItemId = Id<Item>;

pub const INVENTORY_SLOTS: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    kind: Rawcode,
    /// Where it lies, or last lay.
    position: Point,
    carrier: Option<UnitId>,
    /// Whether the triggers on its drop are running, which is never so between steps.
    #[serde(skip)]
    is_being_dropped: bool,
    life: f32,
    pub owner: PlayerId,
    /// Overrides the type's name.
    pub name: Option<String>,
    pub level: i32,
    pub max_life: f32,
    /// The type of the unit that dropped it, if a script has said so.
    pub dropped_by: Rawcode,
    pub charges: i32,
    /// Its type's, unless a script has changed them.
    pub(crate) abilities: Vec<Rawcode>,
    pub user_data: i32,
    pub hidden: bool,
    pub invulnerable: bool,
    pub droppable: bool,
    pub drops_on_death: bool,
    pub pawnable: bool,
}

impl Item {
    pub fn kind(&self) -> Rawcode {
        self.kind
    }

    pub fn position(&self) -> Point {
        self.position
    }

    pub fn abilities(&self) -> &[Rawcode] {
        &self.abilities
    }

    pub fn carrier(&self) -> Option<UnitId> {
        self.carrier
    }

    pub fn life(&self) -> f32 {
        self.life
    }

    /// Whether a unit could walk up and take it.
    pub fn lies_about(&self) -> bool {
        self.carrier.is_none() && !self.hidden && self.life > 0.0
    }
}

impl World {
    pub fn create_item(&mut self, kind: Rawcode, at: Point) -> Option<ItemId> {
        if !kind.is_printable() {
            return None;
        }
        let data = self.rules.items.get(kind);
        let id = self.items.insert(Item {
            kind,
            position: at,
            carrier: None,
            is_being_dropped: false,
            life: data.max_life.max(1.0),
            owner: self.players.neutral_passive(),
            name: None,
            level: data.level,
            max_life: data.max_life.max(1.0),
            dropped_by: Rawcode::NONE,
            charges: data.charges,
            abilities: data.abilities.clone(),
            user_data: 0,
            hidden: false,
            invulnerable: false,
            droppable: data.droppable,
            drops_on_death: data.drops_on_death,
            pawnable: data.pawnable,
        });
        if data.is_generic {
            self.note_generic(kind, data.base);
        }
        self.note_newcomer(crate::Widget::Item(id));
        self.lay_item(id, at);
        Some(id)
    }

    /// Takes an item from the ground or from its slot.
    fn lift_item(&mut self, id: ItemId) {
        let Some(item) = self.items.get_mut(id) else { return };
        self.item_index.remove(id);
        let Some(carrier) = item.carrier.take() else { return };
        if let Some(unit) = self.units.get_mut(carrier) {
            unit.inventory.iter_mut().filter(|slot| **slot == Some(id)).for_each(|slot| *slot = None);
            self.take_back_abilities(carrier, id, None);
        }
    }

    /// The slot that an item of this type would go into. A power-up needs none, so any will do.
    pub(crate) fn slot_for_kind(&self, taker: &Unit, kind: Rawcode, wanted: Option<usize>) -> Option<usize> {
        let needs_no_slot = self.rules.items.get(kind).is_powerup;
        (0..self.inventory_size(taker)).find(|&slot| {
            needs_no_slot || taker.inventory[slot].is_none() && wanted.is_none_or(|wanted| wanted == slot)
        })
    }

    fn slot_for(&self, unit: UnitId, id: ItemId, wanted: Option<usize>) -> Option<usize> {
        let item = self.items.get(id).filter(|item| item.carrier != Some(unit) && item.life > 0.0)?;
        let taker = self.units.get(unit).filter(|unit| unit.is_alive() && !unit.is_illusion())?;
        self.slot_for_kind(taker, item.kind, wanted)
    }

    /// Whether the unit could take the item now.
    pub fn has_room_for(&self, unit: UnitId, id: ItemId) -> bool {
        self.slot_for(unit, id, None).is_some() || self.stack_for(unit, id).is_some()
    }

    /// Items come to rest on walkable ground, which maps use to test for it.
    fn lay_item(&mut self, id: ItemId, near: Point) {
        self.lift_item(id);
        let position = self.nearest_walkable(self.on_map(near));
        if let Some(item) = self.items.get_mut(id) {
            item.position = position;
            self.item_index.insert(Entry { id, position, radius: 0.0, side: PlayerSet::NONE });
        }
    }

    pub(crate) fn discard_item(&mut self, id: ItemId) {
        self.lift_item(id);
        self.items.remove(id);
    }

    pub(crate) fn restore_items(&mut self) {
        for (id, item) in self.items.iter().filter(|(_, item)| item.carrier.is_none()) {
            self.item_index.insert(Entry { id, position: item.position, radius: 0.0, side: PlayerSet::NONE });
        }
    }
}

impl Cx<'_> {
    /// Triggers see the item still carried. If they drop or remove it themselves, that fires no second event.
    pub fn take_from_carrier(&mut self, id: ItemId) {
        let Some(carrier) = self.world.items.get(id).and_then(Item::carrier) else { return };
        if let Some(item) = self.world.items.get_mut(id).filter(|item| !item.is_being_dropped) {
            item.is_being_dropped = true;
            self.fire_unit(carrier, UnitEvent::ItemDropped(id));
            self.world.items.get_mut(id).into_iter().for_each(|item| item.is_being_dropped = false);
        }
        if self.world.items.get(id).and_then(Item::carrier) == Some(carrier) {
            let feet = self.world.units.get(carrier).map_or(Point::default(), |unit| unit.position);
            self.world.lay_item(id, feet);
            self.abilities_changed(carrier);
        }
    }

    /// Parts an item from its carrier, even if a trigger on the drop hands it to a unit again.
    fn wrest_item(&mut self, id: ItemId, then: impl FnOnce(&mut World)) {
        self.take_from_carrier(id);
        let new_carrier = self.world.items.get(id).and_then(Item::carrier);
        then(self.world);
        new_carrier.into_iter().for_each(|carrier| self.abilities_changed(carrier));
    }

    /// Puts an item on the ground, in plain view, wherever it was before.
    pub fn move_item(&mut self, id: ItemId, to: Point) {
        self.wrest_item(id, |world| {
            world.lay_item(id, to);
            world.items.get_mut(id).into_iter().for_each(|item| item.hidden = false);
        });
    }

    pub fn remove_item(&mut self, id: ItemId) {
        self.wrest_item(id, |world| world.discard_item(id));
    }

    pub fn set_item_life(&mut self, id: ItemId, life: f32) {
        let Some(item) = self.world.items.get_mut(id) else { return };
        let was_alive = item.life > 0.0;
        item.life = if life < LEAST_LIFE { 0.0 } else { life.min(item.max_life).max(LEAST_LIFE) };
        if was_alive && life < LEAST_LIFE {
            self.take_from_carrier(id);
            self.fire(Event::WidgetDied(Widget::Item(id)));
        }
    }

    /// Puts an item in `slot`, or the first free one. A power-up needs no slot, and is used up.
    pub fn give_item(&mut self, unit: UnitId, id: ItemId, slot: Option<usize>) -> bool {
        if slot.is_none() && self.absorb_item(unit, id).is_some() {
            return true;
        }
        if self.world.slot_for(unit, id, slot).is_none() {
            return false;
        }
        self.take_from_carrier(id);
        let is_taken = self.stow_item(unit, id, slot);
        if is_taken {
            self.report_pickup(unit, id);
        }
        is_taken
    }

    /// Takes an item from the ground, without the event.
    fn stow_item(&mut self, unit: UnitId, id: ItemId, slot: Option<usize>) -> bool {
        let world = &mut *self.world;
        let is_loose = world.items.get(id).is_some_and(|item| item.carrier.is_none());
        let Some(slot) = world.slot_for(unit, id, slot).filter(|_| is_loose) else { return false };
        world.lift_item(id);
        let (Some(item), Some(taker)) = (world.items.get_mut(id), world.units.get_mut(unit)) else {
            return false;
        };
        (item.carrier, item.owner, item.hidden) = (Some(unit), taker.owner, false);
        let abilities = item.abilities.clone();
        if world.rules.items.get(item.kind).is_powerup {
            abilities.into_iter().for_each(|ability| world.note_ability(ability));
        } else {
            taker.inventory[slot] = Some(id);
            world.lend_abilities(unit, id, &abilities);
            self.abilities_changed(unit);
        }
        true
    }

    /// Moves an item to another slot of its carrier, whose item takes its place.
    pub(crate) fn swap_item(&mut self, unit: UnitId, id: ItemId, slot: usize) -> Option<()> {
        let size = self.world.inventory_size(self.world.units.get(unit)?);
        let inventory = &mut self.world.units.get_mut(unit)?.inventory;
        let from = inventory.iter().position(|&held| held == Some(id))?;
        (slot < size).then(|| inventory.swap(from, slot))
    }

    pub(crate) fn drop_items_without_slot(&mut self, id: UnitId) {
        let Some(unit) = self.world.units.get(id) else { return };
        for carried in unit.inventory.into_iter().skip(self.world.inventory_size(unit)).flatten() {
            if self.world.items.get(carried).is_some_and(|item| item.carrier == Some(id)) {
                self.take_from_carrier(carried);
            }
        }
    }

    /// Heroes keep what is not marked to drop.
    pub(crate) fn drop_items_on_death(&mut self, id: UnitId) {
        let Some(unit) = self.world.units.get(id) else { return };
        let (inventory, keeps) = (unit.inventory, self.world.keeps_items_in_death(unit));
        for carried in inventory.into_iter().flatten() {
            let item = self.world.items.get(carried);
            if item.is_some_and(|item| item.carrier == Some(id) && (item.drops_on_death || !keeps)) {
                self.take_from_carrier(carried);
            }
        }
    }
}
