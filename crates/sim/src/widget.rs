//! Anything with life that can be targeted: a unit, a destructable or an item.

use serde::{Deserialize, Serialize};

use crate::{Cx, DestructableId, Goal, ItemId, Point, Rect, UnitId, Vital, World};

/// Anything with less life than this is dead.
pub const LEAST_LIFE: f32 = 0.405;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Widget {
    Unit(UnitId),
    Destructable(DestructableId),
    Item(ItemId),
}

impl Widget {
    pub fn unit(self) -> Option<UnitId> {
        if let Self::Unit(id) = self { Some(id) } else { None }
    }
}

/// The ground that a widget takes up.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub centre: Point,
    pub radius: f32,
    /// The part of its footprint that nothing can walk on.
    pub solid: Option<Rect>,
}

impl Outline {
    pub fn point(centre: Point) -> Self {
        Self { centre, radius: 0.0, solid: None }
    }

    /// Without the circle, if it has a footprint.
    pub fn by_footprint(self) -> Self {
        Self { radius: if self.solid.is_some() { 0.0 } else { self.radius }, ..self }
    }

    /// From a point to the nearest edge.
    pub fn distance(&self, from: Point) -> f32 {
        let to_circle = (from.distance(self.centre) - self.radius).max(0.0);
        self.solid.map_or(to_circle, |solid| solid.distance(from).min(to_circle))
    }

    /// Where a unit's centre is within `reach` of the edge.
    pub fn goal(&self, reach: f32) -> Goal {
        match self.solid {
            Some(area) => Goal { area, reach },
            None => Goal::near(self.centre, reach + self.radius),
        }
    }
}

impl World {
    pub fn outline(&self, widget: Widget) -> Option<Outline> {
        Some(match widget {
            Widget::Unit(id) => {
                let unit = self.units.get(id)?;
                Outline { centre: unit.position, radius: unit.stats.collision, solid: unit.solid }
            }
            Widget::Destructable(id) => {
                let destructable = self.destructables.get(id)?;
                Outline { solid: destructable.solid, ..Outline::point(destructable.position()) }
            }
            Widget::Item(id) => Outline::point(self.items.get(id)?.position()),
        })
    }

    pub fn life(&self, widget: Widget) -> Option<f32> {
        match widget {
            Widget::Unit(id) => self.units.get(id).map(|unit| unit.life()),
            Widget::Destructable(id) => self.destructables.get(id).map(|destructable| destructable.life()),
            Widget::Item(id) => self.items.get(id).map(|item| item.life()),
        }
    }
}

impl Cx<'_> {
    /// Too little life kills.
    pub fn set_life(&mut self, widget: Widget, life: f32) {
        match widget {
            Widget::Unit(id) => self.set_vital(id, Vital::Life, life),
            Widget::Destructable(id) => self.set_destructable_life(id, life),
            Widget::Item(id) => self.set_item_life(id, life),
        }
    }
}
