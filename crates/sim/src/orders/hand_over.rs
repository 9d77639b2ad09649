//! Carrying an item to a spot or to another unit.

use serde::{Deserialize, Serialize};

use super::Plan;
use super::activity::{Act, Next, Ticket};
use crate::movement::Travel;
use crate::{Cx, ItemId, Order, OrderId, Outline, Target, UnitId, Widget, World};

const DROP_ITEM: OrderId = OrderId(852001);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct HandOver {
    item: ItemId,
    target: Target,
}

impl HandOver {
    /// Where to, and how near is near enough. `None` if it can no longer be done.
    fn destination(&self, world: &World, giver: UnitId) -> Option<(Outline, f32)> {
        world.items.get(self.item).filter(|item| item.carrier() == Some(giver) && item.droppable)?;
        let constants = &world.rules.constants;
        match self.target {
            Target::Point(point) => Some((Outline::point(point), constants.drop_item_range)),
            Target::Widget(widget @ Widget::Unit(id)) if id != giver => {
                let taker = world.units.get(id).filter(|unit| unit.is_alive() && unit.is_on_map())?;
                let outline = world.outline(widget).filter(|_| world.inventory_size(taker) > 0)?;
                Some((outline, constants.give_item_range))
            }
            _ => None,
        }
    }
}

impl Act for HandOver {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        let Some((outline, reach)) = self.destination(cx.world, ticket.unit) else { return Next::Done };
        match (cx.world.travel(ticket.unit, outline.goal(reach)), self.target) {
            (Travel::Moving, _) => return Next::Step,
            (Travel::Blocked, _) => {}
            (Travel::Arrived, Target::Widget(Widget::Unit(taker))) => {
                _ = cx.give_item(taker, self.item, None)
            }
            (Travel::Arrived, _) => cx.move_item(self.item, outline.centre),
        }
        Next::Done
    }
}

impl Cx<'_> {
    /// Orders the unit to drop an item of its own at a point, or to give it to a unit.
    pub fn order_hand_over(&mut self, id: UnitId, item: ItemId, mut target: Target) -> bool {
        if let Target::Point(point) = &mut target {
            *point = self.world.on_map(*point);
        }
        let activity = HandOver { item, target };
        let is_able = self.world.units.get(id).is_some_and(|unit| unit.is_alive())
            && activity.destination(self.world, id).is_some();
        if is_able {
            self.world.clear_orders(id);
            self.begin(id, Order { id: DROP_ITEM, target }, Plan::Start(activity.into()));
        }
        is_able
    }
}
