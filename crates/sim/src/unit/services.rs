//! What scripts have set up in shops and way gates, and what shops have sold.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Time, UnitId, WayGate, World};

/// A command card has twelve buttons, and a shop needs one to choose its customer.
const DEFAULT_SLOTS: usize = 11;
const MOST_SLOTS: i32 = 12;
const SELL_ITEMS: Rawcode = Rawcode::new(b"Asid");
const SELL_UNITS: Rawcode = Rawcode::new(b"Asud");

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
    /// When `count` held. The next delivery is timed from here.
    pub since: Time,
}

impl Goods {
    /// What a shop needs in order to sell what scripts stock.
    pub(crate) fn selling_ability(self) -> Rawcode {
        if self == Self::Items { SELL_ITEMS } else { SELL_UNITS }
    }
}

impl Ware {
    /// With the deliveries up to `now`. A full shelf times its next one from the sale.
    pub(crate) fn replenished(self, now: Time, interval: Time) -> Self {
        if self.since > now {
            return self;
        }
        let deliveries = (now - self.since).0.checked_div(interval.0).unwrap_or(u64::MAX);
        if deliveries >= self.most.saturating_sub(self.count).max(0) as u64 {
            Self { count: self.count.max(self.most), since: now, ..self }
        } else {
            Self {
                count: self.count + deliveries as i32,
                since: self.since + Time(deliveries * interval.0),
                ..self
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Shelf {
    /// Overrides the number that all shops have.
    slots: Option<usize>,
    /// Oldest first.
    wares: Vec<Ware>,
    /// Those of the shop's own lists that it has sold any of.
    own_wares: Vec<Ware>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Services {
    slots: BTreeMap<Goods, usize>,
    shelves: BTreeMap<(UnitId, Goods), Shelf>,
    pub(super) way_gates: BTreeMap<UnitId, WayGate>,
}

impl Services {
    /// What scripts have added to the shop's own list.
    pub fn wares(&self, shop: UnitId, goods: Goods) -> &[Ware] {
        self.shelves.get(&(shop, goods)).map_or(&[], |shelf| &shelf.wares)
    }

    pub(crate) fn ware(&self, shop: UnitId, goods: Goods, kind: Rawcode) -> Option<Ware> {
        let shelf = self.shelves.get(&(shop, goods))?;
        shelf.wares.iter().chain(&shelf.own_wares).find(|ware| ware.kind == kind).copied()
    }

    /// Notes what is left after a sale.
    pub(crate) fn record(&mut self, shop: UnitId, goods: Goods, ware: Ware) {
        let shelf = self.shelves.entry((shop, goods)).or_default();
        match shelf.wares.iter_mut().chain(&mut shelf.own_wares).find(|known| known.kind == ware.kind) {
            Some(known) => *known = ware,
            None => shelf.own_wares.push(ware),
        }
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

    pub(crate) fn has_active_gate(&self) -> bool {
        self.way_gates.values().any(|gate| gate.is_active)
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
        let code = goods.selling_ability();
        self.units.iter().filter(|(_, unit)| self.has_ability_code(unit, code)).map(|(id, _)| id).collect()
    }
}
