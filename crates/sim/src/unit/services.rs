//! What scripts have set up in shops and way gates. Nothing buys or travels yet.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Point, UnitId, World};

/// A command card has twelve buttons, and a shop needs one to choose its customer.
const DEFAULT_SLOTS: usize = 11;
const MOST_SLOTS: i32 = 12;
const SELL_ITEMS: Rawcode = Rawcode::new(b"Asid");
const SELL_UNITS: Rawcode = Rawcode::new(b"Asud");
const WAY_GATE: Rawcode = Rawcode::new(b"Awrp");
const DESTINATION_GRID: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Goods {
    Items,
    Units,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub kind: Rawcode,
    pub count: i32,
    pub most: i32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Shelf {
    /// Overrides the number that all shops have.
    slots: Option<usize>,
    /// Oldest first.
    wares: Vec<Ware>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WayGate {
    pub is_active: bool,
    destination: Point,
}

impl WayGate {
    pub fn destination(&self) -> Point {
        self.destination
    }

    pub fn lead_to(&mut self, near: Point) {
        let snapped = |value: f32| (libm::floorf(value / DESTINATION_GRID) + 0.5) * DESTINATION_GRID;
        self.destination = Point::new(snapped(near.x), snapped(near.y));
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Services {
    slots: BTreeMap<Goods, usize>,
    shelves: BTreeMap<(UnitId, Goods), Shelf>,
    way_gates: BTreeMap<UnitId, WayGate>,
}

impl Services {
    /// What scripts have added to the shop's own list.
    pub fn wares(&self, shop: UnitId, goods: Goods) -> &[Ware] {
        self.shelves.get(&(shop, goods)).map_or(&[], |shelf| &shelf.wares)
    }

    /// A full shelf loses its oldest ware.
    pub fn stock(&mut self, shop: UnitId, goods: Goods, ware: Ware) {
        let shelf = self.shelves.entry((shop, goods)).or_default();
        match shelf.wares.iter_mut().find(|known| known.kind == ware.kind) {
            Some(known) => *known = ware,
            None => shelf.wares.push(ware),
        }
        let slots = shelf.slots.or(self.slots.get(&goods).copied()).unwrap_or(DEFAULT_SLOTS);
        shelf.wares.drain(..shelf.wares.len().saturating_sub(slots));
    }

    pub fn unstock(&mut self, shop: UnitId, goods: Goods, kind: Rawcode) {
        if let Some(shelf) = self.shelves.get_mut(&(shop, goods)) {
            shelf.wares.retain(|ware| ware.kind != kind);
        }
    }

    /// For one shop, or for all that have no number of their own.
    pub fn set_slots(&mut self, shop: Option<UnitId>, goods: Goods, slots: i32) {
        let slots = slots.clamp(0, MOST_SLOTS) as usize;
        match shop {
            Some(shop) => self.shelves.entry((shop, goods)).or_default().slots = Some(slots),
            None => _ = self.slots.insert(goods, slots),
        }
    }

    pub(super) fn forget(&mut self, id: UnitId) {
        self.shelves.remove(&(id, Goods::Items));
        self.shelves.remove(&(id, Goods::Units));
        self.way_gates.remove(&id);
    }
}

impl World {
    /// The units that have the ability to sell what scripts stock.
    pub fn shops_selling(&self, goods: Goods) -> Vec<UnitId> {
        let code = if goods == Goods::Items { SELL_ITEMS } else { SELL_UNITS };
        self.units.iter().filter(|(_, unit)| self.has_ability_code(unit, code)).map(|(id, _)| id).collect()
    }

    /// `None` unless the unit has the ability to be one.
    pub fn way_gate(&self, id: UnitId) -> Option<WayGate> {
        let is_gate = self.has_ability_code(self.units.get(id)?, WAY_GATE);
        is_gate.then(|| self.services.way_gates.get(&id).copied().unwrap_or_default())
    }

    pub fn way_gate_mut(&mut self, id: UnitId) -> Option<&mut WayGate> {
        self.way_gate(id)?;
        Some(self.services.way_gates.entry(id).or_default())
    }
}
