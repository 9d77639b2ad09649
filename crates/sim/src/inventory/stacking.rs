//! Charges that move from a new item to a carried one of its type, in maps that switch this on.

use muster_rules::Rawcode;

use crate::{Cx, ItemId, UnitEvent, UnitId, World};

impl World {
    /// The first carried item of the type that has room for more charges, and how many.
    pub(crate) fn stack_with_room(&self, taker: UnitId, kind: Rawcode) -> Option<(ItemId, i32)> {
        let taker =
            self.units.get(taker).filter(|unit| unit.is_alive() && self.rules.constants.items_stack)?;
        let most = self.rules.items.get(kind).stack_size;
        let carried = taker.inventory.iter().flatten().filter_map(|&id| Some((id, self.items.get(id)?)));
        let mut fitting = carried.filter(|(_, item)| item.kind() == kind && item.charges < most);
        fitting.next().map(|(id, item)| (id, most.saturating_sub(item.charges)))
    }

    /// Where the item's charges would go if the unit took it.
    pub(crate) fn stack_for(&self, taker: UnitId, id: ItemId) -> Option<(ItemId, i32)> {
        let item = self.items.get(id).filter(|item| item.charges > 0 && item.life() > 0.0)?;
        self.stack_with_room(taker, item.kind()).filter(|_| item.carrier() != Some(taker))
    }
}

impl Cx<'_> {
    /// Tops up the unit's stacks from the item. `None` unless that has used the item up.
    pub(crate) fn absorb_item(&mut self, taker: UnitId, source: ItemId) -> Option<()> {
        for _ in 0..crate::INVENTORY_SLOTS {
            let (target, room) = self.world.stack_for(taker, source)?;
            let left = &mut self.world.items.get_mut(source)?.charges;
            let moved = room.min(*left);
            *left -= moved;
            let is_empty = *left == 0;
            let stack = &mut self.world.items.get_mut(target)?.charges;
            let charges_before = std::mem::replace(stack, *stack + moved);
            self.fire_unit(taker, UnitEvent::ItemStacked { source, target, charges_before });
            if is_empty {
                self.fire_unit(taker, UnitEvent::ItemAbsorbed { item: source, into: target });
                self.remove_item(source);
                return Some(());
            }
        }
        None
    }
}
