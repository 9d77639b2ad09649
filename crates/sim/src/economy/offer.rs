//! What a unit offers a player: to train, research, become, revive, build, sell or learn. Orders and the
//! command card both ask here, so they cannot disagree.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Price, Stock};
use crate::{
    Cx, Goods, Order, OrderId, PlayerId, Refusal, Target, Time, Unit, UnitEvent, UnitId, Widget, World,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferKind {
    Train,
    Research,
    /// The building becomes another type.
    Upgrade,
    /// In the queue of an altar, or at once in a tavern.
    Revive,
    Build,
    SellUnit,
    SellItem,
    Learn,
    /// A laboratory's Reveal. Its order still needs a point.
    SellSpell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub kind: OfferKind,
    /// A unit type, upgrade, item type or skill, as `kind` implies.
    pub id: Rawcode,
    /// The level of research or skill that it gives, or of the hero that it revives. Otherwise zero.
    pub level: i32,
    /// To send to the unit that offers it. An order to build still needs its point.
    pub order: Order,
    pub price: Price,
    pub time: Time,
    /// Only for what is sold.
    pub stock: Option<Stock>,
    /// Why the order would be refused now.
    pub refusal: Option<Refusal>,
    /// The requirements that are not met, each with the count or level that it needs.
    pub missing: Vec<(Rawcode, i32)>,
    /// For a skill: the hero level that its next rank needs.
    pub required_level: i32,
}

impl Offer {
    fn new(kind: OfferKind, id: Rawcode) -> Self {
        Self {
            kind,
            id,
            level: 0,
            order: Order::immediate(OrderId(id.0)),
            price: Price::default(),
            time: Time::ZERO,
            stock: None,
            refusal: None,
            missing: Vec::new(),
            required_level: 0,
        }
    }

    /// The dead hero that it brings back.
    pub fn hero(&self) -> Option<UnitId> {
        if let Target::Widget(Widget::Unit(hero)) = self.order.target { Some(hero) } else { None }
    }

    /// Whether its order is given at a point.
    pub fn needs_point(&self) -> bool {
        matches!(self.kind, OfferKind::Build | OfferKind::SellSpell)
    }

    /// Whether the customer pays, rather than the unit's owner.
    pub fn is_sale(&self) -> bool {
        matches!(self.kind, OfferKind::SellUnit | OfferKind::SellItem | OfferKind::SellSpell)
            || self.order.id == OrderId::AWAKEN
    }

    /// The first reason given stands.
    pub(super) fn require(&mut self, check: Result<(), Refusal>) {
        self.refusal = self.refusal.or(check.err());
    }
}

impl World {
    /// In the order of the data's lists. It leaves out what a limit of zero forbids, and what is fully
    /// researched or learned.
    pub fn offers(&self, id: UnitId, player: PlayerId) -> Vec<Offer> {
        let listed = self.listings(id, player).into_iter();
        listed.filter_map(|offer| self.appraise(id, player, offer)).collect()
    }

    /// The offer that an order would take up. The point of an order to build is not looked at.
    pub fn offer_for(&self, id: UnitId, player: PlayerId, order: Order) -> Option<Offer> {
        let answers = |offer: &Offer| match order.target {
            Target::Point(_) => offer.needs_point() && offer.order.id == order.id,
            _ => !offer.needs_point() && offer.order == order,
        };
        self.listings(id, player).into_iter().filter(answers).find_map(|it| self.appraise(id, player, it))
    }

    /// Offers that have only their kind, id and order.
    fn listings(&self, id: UnitId, player: PlayerId) -> Vec<Offer> {
        let Some(unit) = self.units.get(id).filter(|unit| unit.is_alive() && !unit.is_illusion()) else {
            return Vec::new();
        };
        let (data, mut offers) = (self.rules.units.get(unit.kind), Vec::new());
        let mut list = |kind, ids: &[Rawcode]| offers.extend(ids.iter().map(|&id| Offer::new(kind, id)));
        let (is_own, is_open) = (self.players.controls(player, unit.owner), self.is_open_to(unit, player));
        if is_own {
            list(OfferKind::Train, &data.trains);
            list(OfferKind::Research, &data.researches);
            list(OfferKind::Upgrade, &data.upgrades_to);
            list(OfferKind::Build, &data.builds);
            list(OfferKind::Learn, self.skills_of(unit));
        }
        if is_open {
            list(OfferKind::SellUnit, &self.goods_of(id, unit, Goods::Units));
            list(OfferKind::SellItem, &self.goods_of(id, unit, Goods::Items));
            offers.extend(self.reveal_on_sale(id).map(|spell| Offer {
                order: Order::immediate(OrderId::BUY_REVEAL),
                ..Offer::new(OfferKind::SellSpell, spell.ability)
            }));
        }
        let revivals = [
            (is_own && data.revives_heroes, OrderId::REVIVE, unit.owner),
            (is_open && self.awakens_heroes(unit), OrderId::AWAKEN, player),
        ];
        for (_, order, payer) in revivals.into_iter().filter(|&(applies, ..)| applies) {
            offers.extend(self.revivable_heroes(payer).map(|(hero, kind)| Offer {
                order: Order { id: order, target: Target::Widget(Widget::Unit(hero)) },
                ..Offer::new(OfferKind::Revive, kind)
            }));
        }
        offers
    }

    /// Fills in the terms. `None` for what is not shown at all.
    fn appraise(&self, id: UnitId, player: PlayerId, mut offer: Offer) -> Option<Offer> {
        let unit = self.units.get(id)?;
        let is_sale = offer.is_sale();
        let payer = if is_sale { player } else { unit.owner };
        if offer.kind != OfferKind::Revive && self.players[payer].tech_limits.get(&offer.id) == Some(&0) {
            return None;
        }
        offer.require(Refusal::Unfinished.unless(!unit.is_unfinished()));
        match offer.kind {
            OfferKind::Train | OfferKind::Upgrade | OfferKind::Build | OfferKind::SellUnit => {
                self.appraise_unit(unit, payer, &mut offer);
            }
            OfferKind::Research => self.appraise_research(payer, &mut offer)?,
            OfferKind::Revive => self.appraise_revival(payer, &mut offer)?,
            OfferKind::SellItem => {
                let data = self.rules.items.get(offer.id);
                offer.price = Price { gold: data.gold_cost, lumber: data.lumber_cost, ..Price::default() };
                offer.missing = self.missing_requirements(payer, &data.requirements);
            }
            OfferKind::Learn => self.appraise_skill(unit, &mut offer)?,
            OfferKind::SellSpell => self.appraise_reveal(id, payer, &mut offer)?,
        }
        offer.require(Refusal::NotResearched.unless(offer.missing.is_empty()));
        let mut due_now = offer.price;
        if is_sale {
            self.appraise_sale(id, payer, &mut offer);
        } else if !matches!(offer.kind, OfferKind::Build | OfferKind::Learn) {
            offer.require(self.check_queue(id, offer.kind));
            // Food is needed only at the head of the queue.
            due_now.food *= i32::from(!self.is_producing(id));
        }
        offer.require(self.check_price(payer, due_now));
        Some(offer)
    }

    fn appraise_unit(&self, maker: &Unit, payer: PlayerId, offer: &mut Offer) {
        let data = self.rules.units.get(offer.id);
        offer.price = match offer.kind {
            OfferKind::Build => Price::of_unit(data),
            OfferKind::Upgrade => self.price_of_upgrade(maker.kind, offer.id),
            _ => self.price_of_recruit(payer, data),
        };
        if offer.kind != OfferKind::SellUnit {
            offer.time = Time::from_seconds(data.build_time);
        }
        offer.missing = self.missing_for_unit(payer, offer.id);
        offer.require(Refusal::LimitReached.unless(self.is_below_limit(payer, offer.id)));
    }

    /// The data usually prices a building together with those that it was upgraded from.
    fn price_of_upgrade(&self, from: Rawcode, to: Rawcode) -> Price {
        let [from, to] = [from, to].map(|kind| Price::of_unit(self.rules.units.get(kind)));
        let paid = if self.rules.constants.upgrade_prices_are_relative { Price::default() } else { from };
        Price {
            gold: to.gold.saturating_sub(paid.gold).max(0),
            lumber: to.lumber.saturating_sub(paid.lumber).max(0),
            food: to.food.saturating_sub(from.food).max(0),
            hero_tokens: 0,
        }
    }

    fn appraise_research(&self, payer: PlayerId, offer: &mut Offer) -> Option<()> {
        let (data, player) = (self.rules.upgrades.get(offer.id), &self.players[payer]);
        let most = player.tech_limits.get(&offer.id).map_or(data.levels, |&limit| limit.min(data.levels));
        let level = Some(self.research_level(payer, offer.id)).filter(|&level| level < most)? + 1;
        let [gold, lumber] = [data.gold_cost, data.lumber_cost].map(|cost| cost.at(level) as i32);
        (offer.level, offer.price) = (level, Price { gold, lumber, ..Price::default() });
        offer.time = Time::from_seconds(data.time.at(level));
        offer.missing = self.missing_requirements(payer, &data.level(level).requirements);
        let is_under_way = self.jobs_of(payer).any(|it| it.kind == OfferKind::Research && it.id == offer.id);
        offer.require(Refusal::UnderWay.unless(!is_under_way));
        Some(())
    }

    fn appraise_skill(&self, unit: &Unit, offer: &mut Offer) -> Option<()> {
        let (hero, known) = (unit.hero()?, unit.own_ability_level(offer.id));
        let is_available = !self.players[unit.owner].unavailable_abilities.contains(&offer.id);
        (is_available && known < self.rules.abilities.get(offer.id).levels).then_some(())?;
        offer.level = known + 1;
        offer.required_level = self.level_for_rank(offer.id, offer.level);
        offer.require(Refusal::LevelTooLow.unless(hero.level() >= offer.required_level));
        offer.require(Refusal::NoSkillPoints.unless(hero.skill_points > 0));
        Some(())
    }
}

impl Cx<'_> {
    /// Carries out an order that is paid for and interrupts nothing. `None` if it is of another kind.
    pub(crate) fn trade(&mut self, player: PlayerId, id: UnitId, order: Order) -> Option<bool> {
        match (order.id, order.target) {
            (OrderId::CHOOSE_PATRON, Target::Widget(Widget::Unit(patron))) => {
                return Some(self.world.choose_patron(id, player, patron));
            }
            (_, Target::Widget(Widget::Unit(mine))) if self.world.is_open_mine(mine) => return None,
            (_, Target::None | Target::Widget(_)) if order.id.may_be_offered() => {}
            (OrderId::BUY_REVEAL, Target::Point(_)) if self.world.reveal_on_sale(id).is_some() => {}
            _ => return None,
        }
        let offer = self.world.offer_for(id, player, order).filter(|offer| offer.refusal.is_none());
        Some(offer.is_some_and(|offer| self.accept(player, id, &Offer { order, ..offer })))
    }

    fn accept(&mut self, player: PlayerId, id: UnitId, offer: &Offer) -> bool {
        if offer.is_sale() {
            self.sell(id, player, offer);
        } else if offer.kind == OfferKind::Learn {
            self.fire_unit(id, UnitEvent::Ordered(offer.order));
            return self.learn_skill(id, offer.id);
        } else {
            self.enqueue(id, offer);
        }
        true
    }

    /// An order from a player who need not control the unit, as to a shop.
    pub fn issue_as_customer(&mut self, player: PlayerId, id: UnitId, order: Order) -> bool {
        let is_click = order.id == OrderId::SMART && matches!(order.target, Target::Widget(Widget::Unit(_)));
        let order = if is_click { Order { id: OrderId::CHOOSE_PATRON, ..order } } else { order };
        self.trade(player, id, order).unwrap_or(false)
    }
}
