//! Building: walk to the site, pay, lay the foundation, and raise it as the worker's race does.

use muster_rules::{Race, Rawcode};
use serde::{Deserialize, Serialize};

use super::activity::{Act, Next, Ticket};
use super::{Casting, Plan};
use crate::movement::Travel;
use crate::{
    CELL, Cast, Cx, Order, OrderId, PlayerId, Point, Price, Refusal, Target, Unit, UnitId, Widget, World,
};

/// From the builder's edge to the site's.
const REACH: f32 = CELL;
/// Between the middles of a gold mine and of a building that takes gold.
const MINE_CLEARANCE: f32 = 22.0 * CELL;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Build {
    kind: Rawcode,
    near: Point,
    is_founded: bool,
}

impl World {
    /// Whether `owner` has what a building needs, wherever it is to stand.
    pub fn check_building(&self, owner: PlayerId, kind: Rawcode) -> Result<(), Refusal> {
        self.check_building_unlocked(owner, kind)?;
        self.check_price(owner, Price::of_unit(self.rules.units.get(kind)))
    }

    fn check_building_unlocked(&self, owner: PlayerId, kind: Rawcode) -> Result<(), Refusal> {
        Refusal::LimitReached.unless(self.is_below_limit(owner, kind))?;
        Refusal::NotResearched.unless(self.missing_for_unit(owner, kind).is_empty())
    }

    fn check_ground(&self, kind: Rawcode, near: Point) -> Result<(), Refusal> {
        if self.is_built_on_mines(kind) {
            return Refusal::NeedsMine.unless(self.open_mine_at(near).is_some());
        }
        Refusal::NoRoom.unless(self.is_buildable(kind, near))?;
        let centre = self.building_site(kind, near).centre;
        Refusal::NearMine
            .unless(!self.takes_gold(kind) || self.open_mine_within(MINE_CLEARANCE, centre).is_none())?;
        let is_blighted = self.terrain.nearest_corner(centre).is_blighted;
        Refusal::NeedsBlight.unless(is_blighted || !self.rules.units.get(kind).needs_blight)
    }

    /// Whether `owner` could lay a foundation there now.
    pub fn check_site(&self, owner: PlayerId, kind: Rawcode, near: Point) -> Result<(), Refusal> {
        self.check_ground(kind, near)?;
        Refusal::NoRoom.unless(!self.is_site_taken(self.building_site(kind, near), owner))
    }

    /// The first of the unit's repairs that it may use on `target`.
    fn repair_for(&self, id: UnitId, target: Widget) -> Option<Cast> {
        let repairs = self.behaviours_of(id).filter(|(behaviour, _)| behaviour.is_repair());
        repairs.map(|(_, cast)| cast.at(Target::Widget(target))).find(|&cast| self.check_cast(cast).is_ok())
    }

    /// `None` unless the order is one of a worker's or cancels a building's work.
    pub(super) fn plan_work(&self, id: UnitId, unit: &Unit, order: Order) -> Option<Plan> {
        let (data, kind) = (self.rules.units.get(unit.kind), Rawcode(order.id.0));
        match (order.id, order.target) {
            (OrderId::SMART, Target::Widget(target)) => {
                let repair = self.repair_for(id, target).filter(|&cast| self.enemy_of(cast).is_none())?;
                Some(Plan::Start(Casting::new(repair, true).into()))
            }
            (OrderId::CANCEL, Target::None) if unit.is_unfinished() => Some(Plan::CancelConstruction),
            (OrderId::CANCEL, Target::None) if self.is_producing(id) => Some(Plan::CancelProduction),
            (_, Target::Widget(mine)) if kind.is_printable() && self.is_built_on_mines(kind) => {
                self.plan_work(id, unit, Order { target: Target::Point(self.outline(mine)?.centre), ..order })
            }
            (_, Target::Point(near)) if kind.is_printable() => {
                // As in the original, the price and units in the way count only on arrival.
                let is_possible = data.builds.contains(&kind)
                    && !unit.is_illusion()
                    && self.check_building_unlocked(unit.owner, kind).is_ok()
                    && self.check_ground(kind, near).is_ok();
                Some(if is_possible {
                    Plan::Start(Build { kind, near, is_founded: false }.into())
                } else {
                    Plan::Refuse
                })
            }
            _ => None,
        }
    }
}

impl Build {
    /// `None` ends the order.
    fn advance(&mut self, cx: &mut Cx, ticket: Ticket) -> Option<Next> {
        let builder = cx.world.units.get(ticket.unit).filter(|_| !self.is_founded)?;
        let race = cx.world.rules.units.get(builder.kind).race;
        let (owner, site) = (builder.owner, cx.world.building_site(self.kind, self.near));
        match cx.world.travel(ticket.unit, site.goal(REACH + builder.stats.collision)) {
            Travel::Moving => return Some(Next::Step),
            Travel::Blocked => return None,
            Travel::Arrived => {}
        }
        cx.world
            .check_site(owner, self.kind, self.near)
            .and(cx.world.check_building(owner, self.kind))
            .ok()?;
        self.is_founded = true;
        let building =
            match cx.world.open_mine_at(self.near).filter(|_| cx.world.is_built_on_mines(self.kind)) {
                Some(mine) => cx.cover_mine(mine, owner, self.kind, None)?,
                None => cx.start_construction(owner, self.kind, site.centre)?,
            };
        if race != Race::Human {
            let enters = matches!(race, Race::Orc | Race::NightElf | Race::Naga);
            let inside =
                cx.world.units.get(ticket.unit).filter(|it| enters && it.is_alive()).map(|_| ticket.unit);
            cx.let_it_rise(building, inside, race == Race::NightElf);
            // A worker inside keeps the order until it comes out.
            return Some(Next::Step);
        }
        let repair = cx.world.repair_for(ticket.unit, Widget::Unit(building))?;
        let order = Order { id: cx.world.spell_orders(repair.ability)?.cast, target: repair.target };
        cx.world.orders_for(ticket)?.current = Some(order);
        Some(Next::Child(Casting::new(repair, true).into()))
    }
}

impl Act for Build {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        self.advance(cx, ticket).unwrap_or(Next::Done)
    }
}
