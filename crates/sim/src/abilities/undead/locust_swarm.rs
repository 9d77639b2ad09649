//! Locust Swarm: small flyers bite the enemies round their master, and bring it their life.

use crate::abilities::prelude::*;
use crate::{Damage, Order, OrderId, Queue};

const LOCUST_COUNT: Number = Number('A');
const RELEASE_INTERVAL: Number = Number('B');
const MOST_PER_TARGET: Number = Number('C');
const SHARE_RETURNED: Number = Number('D');
const FULL_LOAD: Number = Number('E');

/// Bounds the work of one cast.
const MOST_LOCUSTS: f32 = 200.0;
const HERDING_PERIOD: Time = Time::from_millis(200);
const DELIVERY_RANGE: f32 = 128.0;

pub(super) struct LocustSwarm;

impl Behaviour for LocustSwarm {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852556, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.start(Swarm { cast, since: cx.world.now, locusts: Vec::new() });
    }

    fn swing(&self, _: &mut World, _: Cast, _: &mut crate::combat::Swing) -> bool {
        true
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, dealt: f32) {
        if let Some(load) = load_of(cx.world, cast, damage.source) {
            *load += dealt;
        }
    }
}

/// The life that a locust is carrying.
fn load_of(world: &mut World, cast: Cast, locust: UnitId) -> Option<&mut f32> {
    let buff =
        world.units.get_mut(locust)?.buffs.iter_mut().find(|buff| buff.source.ability == cast.ability)?;
    Some(&mut buff.bonus.store)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Swarm {
    cast: Cast,
    since: Time,
    locusts: Vec<UnitId>,
}

impl Swarm {
    fn release(&mut self, cx: &mut Cx, home: Point) -> Option<()> {
        let (cast, row) = (self.cast, cx.world.row(self.cast));
        let by_now = 1.0 + (cx.world.now - self.since).seconds() / row.number(RELEASE_INTERVAL).max(0.001);
        while self.locusts.len() < by_now.min(row.number(LOCUST_COUNT)).min(MOST_LOCUSTS) as usize {
            let id = row.buff(0, b"BUls");
            let locust = cx.summon(cast, row.summoned()?, home, Time::ZERO, id)?;
            let bonus = States::REACTS.into();
            cx.add_buff(
                locust,
                Buff { id, source: cast, nature: Nature::empty(), bonus, until: Time::NEVER },
            );
            self.locusts.push(locust);
        }
        Some(())
    }

    fn deliver(&self, cx: &mut Cx, locust: UnitId) {
        let load = load_of(cx.world, self.cast, locust).map_or(0.0, std::mem::take);
        cx.add_vitals(self.cast.caster, load * cx.world.row(self.cast).number(SHARE_RETURNED), 0.0);
    }

    /// Sends a locust home with its load, at prey that has room for it, or on a stroll.
    fn herd(&self, cx: &mut Cx, id: UnitId, home: Point, prey: &mut [(UnitId, f32)]) -> Option<()> {
        let (row, load) = (cx.world.row(self.cast), *load_of(cx.world, self.cast, id)?);
        let locust = cx.world.units.get(id).filter(|it| it.is_alive())?;
        let (is_home, is_moving) =
            (locust.position().is_within(DELIVERY_RANGE, home), locust.motion().is_moving());
        let (victim, is_full) = (cx.world.victim_of(locust), load > 0.0 && load >= row.number(FULL_LOAD));
        let has_room = |it: &(UnitId, f32)| it.1 < row.number(MOST_PER_TARGET);
        let choice =
            prey.iter_mut().filter(|it| has_room(it)).min_by_key(|it| (Some(it.0) != victim, it.1 as u32));
        let order = match choice {
            _ if is_full && is_home => {
                self.deliver(cx, id);
                return None;
            }
            _ if is_full => Order { id: OrderId::MOVE, target: Target::Point(home) },
            Some((target, biting)) => {
                *biting += 1.0;
                Order { id: OrderId::ATTACK, target: Target::Widget(Widget::Unit(*target)) }
            }
            None if is_moving && victim.is_none() => return None,
            None => Order {
                id: OrderId::MOVE,
                target: Target::Point(cx.world.random_point_within(home, row.area)),
            },
        };
        if cx.world.units.get(id)?.current_order() != Some(order) {
            cx.issue(id, order, Queue::Replace);
        }
        Some(())
    }
}

impl Effect for Swarm {
    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        let row = cx.world.row(self.cast);
        let master = cx.world.units.get(self.cast.caster).filter(|it| it.is_alive()).map(|it| it.position());
        let Some(home) = master.filter(|_| cx.world.now < self.since + Time::from_seconds(row.duration))
        else {
            for &locust in &self.locusts {
                self.deliver(cx, locust);
                cx.remove_unit(locust);
            }
            return None;
        };
        self.release(cx, home);
        let near = cx.world.affected_units(self.cast, home, row.area).into_iter();
        let mut prey: Vec<_> =
            near.filter(|&id| cx.world.can_see(self.cast.owner, id)).map(|id| (id, 0.0)).collect();
        for &locust in &self.locusts {
            self.herd(cx, locust, home, &mut prey);
        }
        Some((HERDING_PERIOD, self))
    }
}
