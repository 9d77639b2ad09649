//! Selling units and items, and buying items back.

use muster_rules::{Rawcode, StockTerms};

use super::{Offer, OfferKind, Price};
use crate::{
    Cx, Goods, Item, ItemId, PlayerId, Refusal, Target, Time, Unit, UnitEvent, UnitId, Ware, Widget, World,
};

const BUYS_ITEMS: Rawcode = Rawcode::new(b"Apit");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    pub count: i32,
    pub most: i32,
    /// `None` while no more is coming.
    pub next_in: Option<Time>,
    /// The whole wait of which `next_in` is left.
    pub interval: Time,
}

fn goods_for(kind: OfferKind) -> Option<Goods> {
    match kind {
        OfferKind::SellItem => Some(Goods::Items),
        OfferKind::SellUnit => Some(Goods::Units),
        _ => None,
    }
}

impl World {
    /// Its type's lists, then what scripts have stocked.
    pub(super) fn goods_of(&self, id: UnitId, shop: &Unit, goods: Goods) -> Vec<Rawcode> {
        let data = self.rules.units.get(shop.kind);
        let mut kinds = match goods {
            Goods::Items => [&data.sells_items[..], &data.makes_items].concat(),
            Goods::Units => data.sells_units.clone(),
        };
        for ware in self.services.wares(id, goods) {
            if !kinds.contains(&ware.kind) && self.has_ability_code(shop, goods.selling_ability()) {
                kinds.push(ware.kind);
            }
        }
        kinds
    }

    fn stock_terms(&self, goods: Goods, kind: Rawcode) -> StockTerms {
        match goods {
            Goods::Items => self.rules.items.get(kind).stock,
            Goods::Units => self.rules.units.get(kind).stock,
        }
    }

    /// The ware as it is now. Until its first delivery, `since` lies ahead.
    fn ware(&self, shop: UnitId, goods: Goods, kind: Rawcode) -> Ware {
        let terms = self.stock_terms(goods, kind);
        let untouched = || {
            let maker = self.units.get(shop).map(|unit| self.rules.units.get(unit.kind));
            let is_made_here = maker.is_some_and(|data| data.makes_items.contains(&kind));
            let since = if is_made_here { Time::ZERO } else { Time::from_seconds(terms.start) };
            let most = terms.most.max(0);
            Ware { kind, count: if since == Time::ZERO { most } else { most.min(1) }, most, since }
        };
        let ware = self.services.ware(shop, goods, kind).unwrap_or_else(untouched);
        ware.replenished(self.now, Time::from_seconds(terms.interval))
    }

    fn stock_of(&self, shop: UnitId, goods: Goods, kind: Rawcode) -> Stock {
        let Ware { count, most, since, .. } = self.ware(shop, goods, kind);
        if since > self.now {
            return Stock { count: 0, most, next_in: Some(since - self.now), interval: since };
        }
        let interval = Time::from_seconds(self.stock_terms(goods, kind).interval);
        Stock { count, most, next_in: (count < most).then(|| since + interval - self.now), interval }
    }

    /// The unit that buys. A shop that picks no patron serves its owner from afar.
    fn buyer_at(&self, shop: UnitId, player: PlayerId, kind: OfferKind) -> Result<Option<UnitId>, Refusal> {
        let is_own = self.units.get(shop).is_some_and(|unit| self.players.controls(player, unit.owner));
        let patron = self.patron(shop, player);
        let needs_none = !self.wants_patron(shop) || is_own && kind != OfferKind::SellItem;
        Refusal::NoPatron.unless(patron.is_some() || needs_none).map(|()| patron)
    }

    pub(super) fn appraise_sale(&self, shop: UnitId, player: PlayerId, offer: &mut Offer) {
        offer.stock = goods_for(offer.kind).map(|goods| self.stock_of(shop, goods, offer.id));
        offer.require(Refusal::OutOfStock.unless(offer.stock.is_none_or(|stock| stock.count > 0)));
        let buyer = self.buyer_at(shop, player, offer.kind);
        offer.require(buyer.map(drop));
        if let (OfferKind::SellItem, Ok(Some(buyer))) = (offer.kind, buyer) {
            let carrier = self.units.get(buyer).filter(|unit| self.inventory_size(unit) > 0);
            let has_room = carrier.is_none_or(|unit| self.slot_for_kind(unit, offer.id, None).is_some());
            let stacks = self.stack_with_room(buyer, offer.id).is_some();
            offer.require(Refusal::InventoryFull.unless(has_room || stacks));
        }
    }

    fn raise_alarm_at_sale(&mut self, shop: UnitId, buyer: UnitId, kind: OfferKind) -> Option<()> {
        let radius = match kind {
            OfferKind::SellUnit => self.rules.constants.unit_sale_alarm,
            OfferKind::SellItem => self.rules.constants.item_sale_alarm,
            OfferKind::SellSpell => self.rules.constants.spell_sale_alarm,
            _ => 0.0,
        };
        let centre = self.units.get(shop)?.position;
        (radius > 0.0).then(|| self.alarm_creeps(centre, radius, buyer, None))
    }

    /// Whether the shop buys items from the units of `player`.
    pub(crate) fn buys_items(&self, shop: &Unit, player: PlayerId) -> bool {
        self.has_ability_code(shop, BUYS_ITEMS)
            && !shop.is_unfinished()
            && !self.players.is_enemy(shop.owner, player)
    }

    /// What a shop pays for it. Each charge is worth its share of a new item.
    pub(crate) fn pawn_price(&self, item: &Item) -> Price {
        let data = self.rules.items.get(item.kind());
        let left = if data.charges > 0 { f64::from(item.charges) / f64::from(data.charges) } else { 1.0 };
        let rate = left * f64::from(self.rules.constants.pawn_rate);
        // The margin keeps a third of 300 from rounding down to 99.
        let part = |cost: i32| (f64::from(cost) * rate + 0.001) as i32;
        Price { gold: part(data.gold_cost), lumber: part(data.lumber_cost), ..Price::default() }
    }
}

impl Cx<'_> {
    pub(super) fn sell(&mut self, shop: UnitId, player: PlayerId, offer: &Offer) -> Option<()> {
        let buyer = self.world.buyer_at(shop, player, offer.kind).ok()?;
        if let Some(goods) = goods_for(offer.kind) {
            let ware = self.world.ware(shop, goods, offer.id);
            self.world.services.record(shop, goods, Ware { count: ware.count - 1, ..ware });
        }
        let is_own = self.world.units.get(shop)?.owner == player;
        let side = buyer.filter(|&buyer| buyer != shop).map(|buyer| Target::Widget(Widget::Unit(buyer)));
        let (door, facing) =
            self.world.door_of(shop, self.world.rally_of(shop).filter(|_| is_own).or(side))?;
        buyer.into_iter().for_each(|buyer| _ = self.world.raise_alarm_at_sale(shop, buyer, offer.kind));
        self.pay(player, offer.price);
        self.fire_unit(shop, UnitEvent::Ordered(offer.order));
        match offer.kind {
            OfferKind::SellItem => {
                let item = self.world.create_item(offer.id, door)?;
                // Maps look through the buyer's inventory in this event, and expect not to find the item yet.
                self.fire_unit(shop, UnitEvent::SoldItem { item, buyer });
                self.world.items.get(item).filter(|item| item.carrier().is_none())?;
                self.give_item(buyer?, item, None);
            }
            OfferKind::SellUnit => {
                let unit = self.create_unit(player, offer.id, door, facing)?;
                self.fire_unit(shop, UnitEvent::SoldUnit { unit, buyer });
                if is_own {
                    self.send_to_rally(shop, unit);
                }
            }
            OfferKind::SellSpell => self.deliver_reveal(shop, player, offer.order.target)?,
            _ => self.awaken(offer.hero()?, door),
        }
        Some(())
    }

    pub(crate) fn pawn(&mut self, seller: UnitId, item: ItemId, shop: UnitId) -> Option<()> {
        let price = self.world.pawn_price(self.world.items.get(item)?);
        let payee = self.world.units.get(seller)?.owner;
        self.refund(payee, price, 1.0);
        self.fire_unit(seller, UnitEvent::PawnedItem { item, shop });
        self.remove_item(item);
        Some(())
    }
}
