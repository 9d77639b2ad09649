//! Spends in order of need. What it cannot pay for yet is saved up for, ahead of everything later.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use muster_sim::{Offer, Order, OrderId, PlayerState, Point, Price, Refusal, Target, UnitId};

use super::sites::Surveyor;
use super::{Economy, Job};
use crate::atlas::Atlas;
use crate::view::{Orders, Seen, View, seconds};

/// A building becomes another at most this often, as a hall does twice.
const MOST_UPGRADES: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Bought,
    Saving,
    /// Something other than gold or lumber is lacking.
    Impossible,
}

pub struct Shopper<'a> {
    pub economy: &'a mut Economy,
    pub view: &'a View<'a>,
    pub atlas: &'a Atlas,
    orders: &'a mut Orders,
    /// What is neither spent nor set aside.
    pub gold: i32,
    lumber: i32,
    /// With what is in queues.
    pub food_used: i32,
    /// With what is being built.
    pub food_made: i32,
    /// By type: what it owns, and what is on its way.
    stock: BTreeMap<Rawcode, i32>,
    /// Finished buildings with an empty queue.
    pub idle: Vec<Seen<'a>>,
}

impl<'a> Shopper<'a> {
    pub fn new(
        economy: &'a mut Economy,
        view: &'a View<'a>,
        atlas: &'a Atlas,
        orders: &'a mut Orders,
    ) -> Self {
        let mut shopper = Self {
            economy,
            view,
            atlas,
            orders,
            gold: view.state(PlayerState::Gold),
            lumber: view.state(PlayerState::Lumber),
            food_used: view.state(PlayerState::FoodUsed),
            food_made: view.state(PlayerState::FoodCap),
            stock: BTreeMap::new(),
            idle: Vec::new(),
        };
        shopper.take_stock();
        shopper
    }

    fn take_stock(&mut self) {
        let view = self.view;
        let own = view.world.players[view.me].units().filter_map(|id| view.world.units.get(id));
        let counted = own.filter(|unit| !unit.is_illusion() && (unit.is_alive() || unit.hero().is_some()));
        counted.for_each(|unit| *self.stock.entry(unit.kind()).or_default() += 1);
        for building in &view.buildings {
            if building.unit.is_unfinished() {
                self.food_made += view.data(building.unit.kind()).food_made;
            } else if view.world.is_producing(building.id) {
                let queue =
                    view.world.production_queue(building.id).into_iter().filter(|it| it.hero.is_none());
                queue.for_each(|entry| *self.stock.entry(entry.id).or_default() += 1);
            } else {
                self.idle.push(*building);
            }
        }
        let planned = self.economy.jobs.values().filter_map(|job| match job {
            Job::Build { kind, .. } => Some(*kind),
            _ => None,
        });
        planned.collect::<Vec<_>>().into_iter().for_each(|kind| self.count_building(kind));
    }

    /// A builder pays only on arrival.
    fn count_building(&mut self, kind: Rawcode) {
        let data = self.view.data(kind);
        self.gold -= data.gold_cost;
        self.lumber -= data.lumber_cost;
        self.food_made += data.food_made;
        *self.stock.entry(kind).or_default() += 1;
    }

    /// How many it has or awaits, counting what they have become; or the level of a research.
    pub fn count(&self, kind: Rawcode) -> i32 {
        self.count_from(kind, MOST_UPGRADES) + self.view.world.research_level(self.view.me, kind)
    }

    fn count_from(&self, kind: Rawcode, depth: u8) -> i32 {
        let later =
            self.view.world.rules.units.find(kind).filter(|_| depth > 0).map(|data| &data.upgrades_to);
        let later: i32 = later.into_iter().flatten().map(|&next| self.count_from(next, depth - 1)).sum();
        self.stock.get(&kind).copied().unwrap_or(0) + later
    }

    /// False if it must save first. Gold is not held back for what lacks lumber, since it would lie idle.
    fn can_pay(&mut self, price: Price) -> bool {
        let lacks_lumber = price.lumber > self.lumber.max(0);
        let lacks = lacks_lumber || price.gold > self.gold.max(0);
        if lacks {
            self.lumber -= price.lumber;
            self.gold -= if lacks_lumber { 0 } else { price.gold };
        }
        !lacks
    }

    pub fn get(&mut self, kind: Rawcode) -> Outcome {
        if self.view.data(self.view.plan.worker).builds.contains(&kind) {
            return self.build(kind, |surveyor| surveyor.in_town());
        }
        match self.offer_of(kind) {
            Some((maker, offer)) => self.take_up(maker, &offer),
            None => Outcome::Impossible,
        }
    }

    /// From a building that is free to make it, if only gold or lumber could be lacking.
    pub fn offer_of(&self, kind: Rawcode) -> Option<(UnitId, Offer)> {
        let maker = self.idle.iter().find(|building| {
            let data = self.view.data(building.unit.kind());
            [&data.trains, &data.researches, &data.upgrades_to].iter().any(|list| list.contains(&kind))
        })?;
        let offer = self.view.world.offer_for(maker.id, self.view.me, Order::immediate(OrderId(kind.0)))?;
        self.is_within_reach(&offer).then_some((maker.id, offer))
    }

    pub fn is_within_reach(&self, offer: &Offer) -> bool {
        let has_room = offer.price.food == 0
            || self.food_used + offer.price.food <= self.view.state(PlayerState::FoodCap);
        has_room && matches!(offer.refusal, None | Some(Refusal::NoGold | Refusal::NoLumber))
    }

    pub fn take_up(&mut self, maker: UnitId, offer: &Offer) -> Outcome {
        self.idle.retain(|building| building.id != maker);
        if !self.can_pay(offer.price) {
            return Outcome::Saving;
        }
        self.gold -= offer.price.gold;
        self.lumber -= offer.price.lumber;
        self.food_used += offer.price.food;
        *self.stock.entry(offer.id).or_default() += i32::from(offer.hero().is_none());
        self.orders.give(maker, offer.order.id, offer.order.target);
        Outcome::Bought
    }

    pub fn build(&mut self, kind: Rawcode, find_site: impl FnOnce(&Surveyor) -> Option<Point>) -> Outcome {
        let (view, data) = (self.view, self.view.data(kind));
        let verdict = view.world.check_building(view.me, kind);
        if self.economy.homeless.get(&kind).is_some_and(|&until| until > view.now)
            || !matches!(verdict, Ok(()) | Err(Refusal::NoGold | Refusal::NoLumber))
            || self.economy.spare_worker(view, self.atlas.home).is_none()
        {
            return Outcome::Impossible;
        }
        if !self.can_pay(Price { gold: data.gold_cost, lumber: data.lumber_cost, ..Price::default() }) {
            return Outcome::Saving;
        }
        let site = find_site(&Surveyor::new(view, self.atlas, self.economy, kind));
        let Some((site, worker)) = site.and_then(|site| Some((site, self.economy.spare_worker(view, site)?)))
        else {
            self.economy.homeless.insert(kind, view.now + seconds(20));
            return Outcome::Impossible;
        };
        self.economy.jobs.insert(worker.id, Job::Build { kind, site });
        self.orders.give(worker.id, OrderId(kind.0), Target::Point(site));
        self.count_building(kind);
        Outcome::Bought
    }
}
