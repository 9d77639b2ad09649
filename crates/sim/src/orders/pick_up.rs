//! Walking to an item and taking it.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use crate::movement::Travel;
use crate::{Cx, Goal, ItemId};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PickUp {
    pub item: ItemId,
}

impl Act for PickUp {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        let Some(item) = cx.world.items.get(self.item).filter(|item| item.lies_about()) else {
            return Next::Done;
        };
        match cx
            .world
            .travel(ticket.unit, Goal::near(item.position(), cx.world.rules.constants.pickup_item_range))
        {
            Travel::Moving => return Next::Step,
            Travel::Arrived => _ = cx.give_item(ticket.unit, self.item, None),
            Travel::Blocked => {}
        }
        Next::Done
    }
}
