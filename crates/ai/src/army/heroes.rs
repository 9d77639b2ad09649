//! What heroes do beside fighting: learn, leave a fight in time, pick up loot and shop.

use muster_sim::{Order, OrderId, PlayerState, Refusal, Target, Widget};

use super::Army;
use super::force::Force;
use super::march::is_busy;
use super::mission::Mission;
use crate::atlas::Atlas;
use crate::view::{Orders, Seen, View, least, seconds};

const LEAVES_BELOW: f32 = 0.25;
const RETURNS_ABOVE: f32 = 0.5;
const LOOT_RADIUS: f32 = 700.0;
const FETCHES_REMEMBERED: usize = 12;
/// What it keeps for the town when it buys an item.
const GOLD_KEPT: i32 = 200;
const SHOP_RADIUS: f32 = 1500.0;

pub fn is_fetching(hero: &Seen) -> bool {
    matches!(hero.unit.current_order(), Some(Order { target: Target::Widget(Widget::Item(_)), .. }))
}

impl Army {
    pub(super) fn lead_heroes(&mut self, view: &View, force: &Force, atlas: &Atlas, orders: &mut Orders) {
        self.recovering.retain(|&id, &mut until| {
            view.now < until && Seen::of(view.world, id).is_some_and(|it| view.health(&it) < RETURNS_ABOVE)
        });
        if view.level.spares_the_hurt {
            self.pull_back(view, atlas, orders);
        }
        for hero in view.heroes() {
            let is_free = !orders.has_told(hero.id) && !is_busy(hero);
            learn(view, hero, orders);
            if !is_free {
                continue;
            }
            let is_in_danger = view.foes_near(hero.at, 700.0).any(|foe| foe.unit.is_armed());
            if is_in_danger && view.level.minds_its_heroes && view.health(hero) < LEAVES_BELOW {
                self.recovering.entry(hero.id).or_insert(view.now + seconds(45));
            }
            let has_time = self.mission == Mission::Muster || self.recovering.contains_key(&hero.id);
            if !is_in_danger {
                if !force.is_engaged() && self.mission != Mission::Retreat {
                    self.loot(view, hero, orders);
                }
                if view.level.minds_its_heroes && !orders.has_told(hero.id) {
                    shop(view, hero, has_time, orders);
                }
            }
            let is_shopping =
                hero.unit.current_order().is_some_and(|it| matches!(it.target, Target::Widget(_)));
            if self.recovering.contains_key(&hero.id)
                && !orders.has_told(hero.id)
                && (is_in_danger || !is_shopping)
            {
                orders.send(hero, OrderId::MOVE, atlas.muster_point);
            }
        }
    }

    /// A hurt soldier that an enemy has closed with steps out, so that the blows fall on another.
    fn pull_back(&mut self, view: &View, atlas: &Atlas, orders: &mut Orders) {
        let hurt = view.soldiers.iter().filter(|it| !it.is_hero() && view.health(it) < LEAVES_BELOW + 0.1);
        for soldier in hurt.filter(|it| view.data(it.unit.kind()).food_used > 0 && !is_busy(it)) {
            if view.foes_near(soldier.at, 200.0).any(|foe| foe.unit.is_armed()) {
                self.recovering.insert(soldier.id, view.now + seconds(4));
                orders.send(soldier, OrderId::MOVE, atlas.muster_point);
            }
        }
    }

    fn loot(&mut self, view: &View, hero: &Seen, orders: &mut Orders) {
        let world = view.world;
        let wanted = world.item_index.touching(hero.at, LOOT_RADIUS).into_iter().filter(|&id| {
            !self.fetched.contains(&id)
                && world.can_point_at(view.me, Widget::Item(id))
                && world.has_room_for(hero.id, id)
        });
        let distance =
            |&id: &_| world.items.get(id).map_or(f32::MAX, |item| item.position().distance(hero.at));
        if let Some(item) = least(wanted, distance) {
            self.fetched.insert(0, item);
            self.fetched.truncate(FETCHES_REMEMBERED);
            orders.give(hero.id, OrderId::SMART, Target::Widget(Widget::Item(item)));
        }
    }
}

fn learn(view: &View, hero: &Seen, orders: &mut Orders) {
    if hero.unit.hero().is_none_or(|it| it.skill_points <= 0) {
        return;
    }
    let liked = view.plan.heroes.get(&hero.unit.kind()).into_iter().flatten();
    let mut skills = liked.chain(view.world.skills_of(hero.unit)).map(|skill| OrderId(skill.0));
    let can_learn = |&order: &OrderId| {
        view.world.offer_for(hero.id, view.me, Order::immediate(order)).is_some_and(|it| it.refusal.is_none())
    };
    skills.find(can_learn).into_iter().for_each(|order| orders.give(hero.id, order, Target::None));
}

/// It buys in passing, and goes out of its way only if it `has_time`.
fn shop(view: &View, hero: &Seen, has_time: bool, orders: &mut Orders) {
    let world = view.world;
    let near = view.buildings.iter().filter(|it| it.at.is_within(SHOP_RADIUS, hero.at));
    let mut shops = near.filter(|it| !view.data(it.unit.kind()).makes_items.is_empty());
    let carried = hero.unit.inventory().iter().flatten().filter_map(|&id| world.items.get(id));
    let Some(shop) = shops.next().filter(|_| carried.clone().count() < world.inventory_size(hero.unit))
    else {
        return;
    };
    let lacking = view.plan.items.iter().filter(|&&kind| carried.clone().all(|item| item.kind() != kind));
    let affordable = lacking
        .filter(|&&kind| world.rules.items.get(kind).gold_cost + GOLD_KEPT <= view.state(PlayerState::Gold));
    let mut offers =
        affordable.filter_map(|kind| world.offer_for(shop.id, view.me, Order::immediate(OrderId(kind.0))));
    let is_stocked = |offer: &muster_sim::Offer| {
        matches!(offer.refusal, None | Some(Refusal::NoPatron)) && offer.stock.is_none_or(|it| it.count > 0)
    };
    let Some(offer) = offers.find(is_stocked) else { return };
    if world.patron(shop.id, view.me) == Some(hero.id) {
        orders.give(shop.id, offer.order.id, Target::None);
    } else if hero.at.is_within(400.0, shop.at) {
        orders.give(shop.id, OrderId::CHOOSE_PATRON, hero.target());
    } else if has_time {
        orders.give(hero.id, OrderId::MOVE, shop.target());
    }
}
