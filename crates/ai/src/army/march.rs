//! Turns the mission into orders for each soldier.

use muster_sim::{OrderId, Point, Target, Widget};

use super::Army;
use super::force::Force;
use super::mission::Mission;
use crate::atlas::{Atlas, Likelihood};
use crate::intel::Intel;
use crate::strength::strength;
use crate::view::{Orders, Seen, View, least};

/// A soldier further from the core goes there first, which makes the quick wait for the slow.
const STRAY: f32 = 650.0;
/// Within this a soldier picks its own fights.
const CONTACT: f32 = 500.0;
const SEARCH_PARTIES: usize = 4;
const SHORTEST_RANGED: f32 = 250.0;

/// Whether it is casting, fetching or using something, which an order would cut short.
pub fn is_busy(soldier: &Seen) -> bool {
    let plain = [OrderId::ATTACK, OrderId::MOVE, OrderId::HARVEST];
    soldier.unit.casting().is_some() || soldier.order().is_some_and(|order| !plain.contains(&order))
}

/// The likeliest and then nearest of those that are left to one of `parties`.
pub fn next_lookout(atlas: &Atlas, from: Point, party: usize, parties: usize) -> Option<usize> {
    let open = atlas.lookouts.iter().enumerate().filter(|(_, it)| !it.is_searched);
    let kind = open.clone().map(|(_, it)| it.kind).min()?;
    let likeliest = open.filter(|(_, it)| it.kind == kind);
    let own = likeliest.clone().filter(|(place, _)| place % parties == party);
    let nearest = |(_, it): &(usize, &crate::atlas::Lookout)| it.at.distance(from);
    least(own, nearest).or_else(|| least(likeliest, nearest)).map(|(place, _)| place)
}

impl Army {
    pub(super) fn march(
        &self,
        view: &View,
        force: &Force,
        atlas: &mut Atlas,
        intel: &Intel,
        orders: &mut Orders,
    ) {
        let free: Vec<_> =
            force.members.iter().filter(|it| !orders.has_told(it.id) && !is_busy(it)).collect();
        if let Some(breach) = self.breach.filter(|_| !force.is_engaged()) {
            return breach.press(view, &free, orders);
        }
        let goal = match self.mission {
            Mission::Retreat => {
                return free.into_iter().for_each(|it| orders.send(it, OrderId::MOVE, atlas.muster_point));
            }
            Mission::Muster => atlas.muster_point,
            Mission::Defend(raid) => raid.at,
            Mission::Creep(camp) => camp,
            Mission::Attack(_) => {
                let known = intel.buildings.values().filter(|it| it.shunned_until <= view.now);
                match least(known, |it| it.at.distance(force.core)) {
                    Some(building) => building.at,
                    None => return search(view, force, &free, atlas, orders),
                }
            }
        };
        let keeps_together = matches!(self.mission, Mission::Creep(_) | Mission::Attack(_));
        advance(view, force, &free, goal, keeps_together, orders);
    }
}

fn advance(
    view: &View,
    force: &Force,
    free: &[&Seen],
    goal: Point,
    keeps_together: bool,
    orders: &mut Orders,
) {
    // Creeps are left in peace unless they are the goal or have begun it.
    let worth_fighting = force.opponents.iter().filter(|foe| {
        let is_provoked = foe.unit.motion().is_moving() || view.health(foe) < 1.0;
        foe.unit.is_armed() && (!view.is_creep(foe) || is_provoked || foe.at.is_within(700.0, goal))
    });
    let worth_fighting: Vec<_> = worth_fighting.collect();
    for soldier in free {
        let can_hit = |foe: &Seen| view.world.weapon_against(soldier.id, foe.target()).is_some();
        let in_contact = view.foes_near(soldier.at, CONTACT).any(can_hit);
        if in_contact && soldier.order() != Some(OrderId::MOVE) && soldier.order() != Some(OrderId::HARVEST) {
            if view.level.focuses_fire {
                focus_fire(view, soldier, orders);
            }
            let has_prey =
                soldier.unit.current_order().is_some_and(|it| matches!(it.target, Target::Widget(_)));
            // With an order of any kind it fights on. Without one it would go back to where it stood.
            if soldier.order().is_some() || has_prey || orders.has_told(soldier.id) {
                continue;
            }
        }
        let is_astray = keeps_together && !soldier.at.is_within(STRAY, force.core);
        let nearest =
            least(worth_fighting.iter().filter(|foe| can_hit(foe)), |foe| foe.at.distance(soldier.at));
        let next = match nearest {
            Some(foe) => foe.at,
            None if is_astray || !soldier.unit.is_armed() => force.core,
            None => goal,
        };
        orders.send(soldier, OrderId::ATTACK, next);
    }
}

/// One that shoots turns to whatever in range is most dangerous for the life that it has left.
fn focus_fire(view: &View, soldier: &Seen, orders: &mut Orders) {
    let stats = soldier.unit.stats();
    let range = stats.weapons.iter().filter(|it| it.enabled).map(|it| it.range).fold(0.0, f32::max);
    let prey = soldier.unit.current_order().and_then(|order| match order.target {
        Target::Widget(Widget::Unit(prey)) => view.foes.iter().find(|foe| foe.id == prey),
        _ => None,
    });
    match prey {
        _ if range < SHORTEST_RANGED || stats.min_range > 0.0 => {}
        Some(prey) if prey.at.is_within(range + 150.0, soldier.at) => {}
        _ => {
            let in_range = view.foes_near(soldier.at, range + stats.collision).filter(|foe| {
                !foe.is_building() && view.world.weapon_against(soldier.id, foe.target()).is_some()
            });
            let toughness = |foe: &&Seen| foe.unit.life() / strength(view.world, foe.unit).max(1.0);
            match least(in_range, toughness) {
                Some(foe) => orders.give(soldier.id, OrderId::ATTACK, foe.target()),
                None if prey.is_some() => orders.give(soldier.id, OrderId::ATTACK, Target::Point(soldier.at)),
                None => {}
            }
        }
    }
}

/// Looks for an enemy whose buildings it does not know: together at the starts, and then in parties.
fn search(view: &View, force: &Force, free: &[&Seen], atlas: &mut Atlas, orders: &mut Orders) {
    atlas.note_search(view);
    let Some(first) = next_lookout(atlas, force.core, 0, 1).map(|place| &atlas.lookouts[place]) else {
        return;
    };
    if matches!(first.kind, Likelihood::Start | Likelihood::BehindBarrier) || force.is_engaged() {
        return advance(view, force, free, first.at, true, orders);
    }
    for party in 0..SEARCH_PARTIES {
        let members = free.iter().filter(|it| it.id.slot() % SEARCH_PARTIES == party);
        let leader = members.clone().next();
        let Some(place) = leader.and_then(|it| next_lookout(atlas, it.at, party, SEARCH_PARTIES)) else {
            continue;
        };
        let lookout = &mut atlas.lookouts[place];
        // It has gone as far as it can.
        lookout.is_searched =
            leader.is_some_and(|it| it.order().is_none() && it.at.is_within(900.0, lookout.at));
        members.for_each(|soldier| orders.send(soldier, OrderId::ATTACK, lookout.at));
    }
}
