//! Carrying an item to a spot, to another unit, or to a shop that buys it.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use crate::movement::Travel;
use crate::{Cx, ItemId, Order, OrderId, Outline, Queue, Refusal, Target, UnitId, Widget, World};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct HandOver {
    pub item: ItemId,
    pub target: Target,
}

enum Recipient {
    Ground,
    Unit(UnitId),
    Shop(UnitId),
}

impl HandOver {
    /// To whom, where, and how near is near enough.
    fn destination(&self, world: &World, id: UnitId) -> Result<(Recipient, Outline, f32), Refusal> {
        let item = world.items.get(self.item).filter(|item| item.carrier() == Some(id));
        let (item, giver) = item.zip(world.units.get(id)).ok_or(Refusal::Unavailable)?;
        Refusal::Undroppable.unless(item.droppable && world.inventory_rights(giver).drops)?;
        let constants = &world.rules.constants;
        let other = match self.target {
            Target::Point(point) => {
                return Ok((Recipient::Ground, Outline::point(point), constants.drop_item_range));
            }
            Target::Widget(Widget::Unit(other)) if other != id => other,
            _ => return Err(Refusal::WrongTarget),
        };
        let taker = world.units.get(other).filter(|unit| unit.is_alive() && unit.is_on_map());
        let (taker, outline) = taker.zip(world.outline(Widget::Unit(other))).ok_or(Refusal::WrongTarget)?;
        if world.buys_items(taker, giver.owner) {
            Refusal::Unpawnable.unless(item.pawnable)?;
            Ok((Recipient::Shop(other), outline, constants.pawn_item_range))
        } else {
            Refusal::WrongTarget.unless(world.inventory_size(taker) > 0)?;
            Ok((Recipient::Unit(other), outline, constants.give_item_range))
        }
    }
}

impl Act for HandOver {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        let Ok((recipient, outline, reach)) = self.destination(cx.world, ticket.unit) else {
            return Next::Done;
        };
        match (cx.world.travel(ticket.unit, outline.goal(reach)), recipient) {
            (Travel::Moving, _) => return Next::Step,
            (Travel::Blocked, _) => {}
            (Travel::Arrived, Recipient::Shop(shop)) => _ = cx.pawn(ticket.unit, self.item, shop),
            (Travel::Arrived, Recipient::Unit(taker)) if cx.world.has_room_for(taker, self.item) => {
                cx.give_item(taker, self.item, None);
            }
            (Travel::Arrived, _) => cx.move_item(self.item, outline.centre),
        }
        Next::Done
    }
}

impl World {
    /// Whether the unit could drop the item at a point, give it to a unit, or sell it to a shop.
    pub fn check_hand_over(&self, id: UnitId, item: ItemId, target: Target) -> Result<(), Refusal> {
        HandOver { item, target }.destination(self, id).map(drop)
    }
}

impl Cx<'_> {
    /// Orders the unit to drop an item of its own at a point, give it to a unit, or sell it to a shop.
    pub fn order_hand_over(&mut self, id: UnitId, item: ItemId, target: Target) -> bool {
        self.issue_with_item(id, Order { id: OrderId::DROP_ITEM, target }, Some(item), Queue::Replace)
    }
}
