//! Breaks through rocks and gates that stand between the army and its goal.

use muster_sim::{DestructableId, OrderId, Point, Target, Time, Widget};
use serde::{Deserialize, Serialize};

use super::force::Force;
use crate::view::{Orders, Seen, View, least, seconds};
use crate::walk::{Flood, barriers};

const LONGEST_BREACH: Time = seconds(120);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Breach {
    barrier: DestructableId,
    until: Time,
}

impl Breach {
    /// `None` if there is a way on foot already, or no known barrier has closed ground behind it.
    pub fn towards(view: &View, force: &Force, goal: Point) -> Option<Self> {
        let world = view.world;
        let flood = Flood::of_map(world, force.core);
        flood.distance(goal).is_none().then_some(())?;
        let helpful = barriers(world).filter(|&(id, solid)| {
            let widget = Widget::Destructable(id);
            world.can_point_at(view.me, widget)
                && flood.distance(solid.centre()).is_some()
                && flood.has_missed_ground_near(world, solid)
                && force
                    .members
                    .iter()
                    .any(|it| world.weapon_against(it.id, Target::Widget(widget)).is_some())
        });
        let (barrier, _) = least(helpful, |(_, solid)| solid.distance(goal))?;
        Some(Self { barrier, until: view.now + LONGEST_BREACH })
    }

    pub fn is_standing(&self, view: &View) -> bool {
        view.world.destructables.get(self.barrier).is_some_and(|it| it.is_alive())
    }

    pub fn is_overdue(&self, view: &View) -> bool {
        view.now >= self.until
    }

    pub fn press(&self, view: &View, free: &[&Seen], orders: &mut Orders) {
        let target = Target::Widget(Widget::Destructable(self.barrier));
        for soldier in free.iter().filter(|it| view.world.weapon_against(it.id, target).is_some()) {
            if soldier.unit.current_order().is_none_or(|order| order.target != target) {
                orders.give(soldier.id, OrderId::ATTACK, target);
            }
        }
    }
}
