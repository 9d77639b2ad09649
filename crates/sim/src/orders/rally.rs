//! Rally points: where the units that a building makes are to go.

use muster_rules::Rawcode;

use super::Plan;
use crate::{Cx, Order, OrderId, Target, Unit, UnitEvent, UnitId, World};

const RALLY: Rawcode = Rawcode::new(b"ARal");

impl World {
    /// `None` if it has none, or if that was set on something that has died since.
    pub fn rally_of(&self, id: UnitId) -> Option<Target> {
        self.units.get(id)?.orders.rally.filter(|&rally| match rally {
            Target::Widget(widget) => self.life(widget).is_some_and(|life| life > 0.0),
            _ => true,
        })
    }

    /// A right click sets it too, unless the unit can walk or shoot there.
    pub(super) fn plan_rally(&self, id: UnitId, unit: &Unit, order: Order) -> Option<Plan> {
        let is_click = order.id == OrderId::SMART && !unit.can_move();
        if order.id != OrderId::SET_RALLY && !is_click {
            return None;
        }
        let has_rally =
            !self.rules.units.get(unit.kind).trains.is_empty() || self.has_ability_code(unit, RALLY);
        let is_fit = match order.target {
            Target::None => false,
            Target::Point(_) => true,
            Target::Widget(widget) => {
                let attacks =
                    self.invites_attack(unit, widget) && self.weapon_against(id, order.target).is_some();
                self.outline(widget).is_some() && !(is_click && attacks)
            }
        };
        if has_rally && is_fit { Some(Plan::Rally) } else { (!is_click).then_some(Plan::Refuse) }
    }
}

impl Cx<'_> {
    /// It interrupts nothing. A rally point on the unit itself is none.
    pub(super) fn set_rally(&mut self, id: UnitId, order: Order) {
        if let Some(unit) = self.world.units.get_mut(id) {
            unit.orders.rally =
                Some(order.target).filter(|&it| it != Target::Widget(crate::Widget::Unit(id)));
        }
        self.fire_unit(id, UnitEvent::Ordered(order));
    }
}
