//! Finding and removing buffs by their nature.

use muster_sim::Nature;

use crate::natives::prelude::*;

/// The natives' arguments: positive, negative, magic, physical, timed life, aura, and only what dispels.
#[derive(Clone, Copy)]
struct Criteria([bool; 7]);

impl Criteria {
    /// Queries that name neither side mean both, and removals that do mean neither.
    fn for_query(mut self) -> Self {
        if !self.0[0] && !self.0[1] {
            self.0[..2].fill(true);
        }
        self
    }

    fn admits(self, nature: Nature) -> bool {
        let Self([positive, negative, magic, physical, _, aura, dispellable]) = self;
        (if nature.contains(Nature::BAD) { negative } else { positive })
            && (!(magic || dispellable) || nature.contains(Nature::MAGIC))
            && (!physical || !nature.intersects(Nature::MAGIC | Nature::AURA))
            && (aura || !nature.contains(Nature::AURA))
    }

    /// A timed life is positive, and neither magic nor physical.
    fn admits_timed_life(self) -> bool {
        matches!(self, Self([true, _, false, false, true, _, false]))
    }
}

fn count(env: &mut Env, id: UnitId, criteria: Criteria) -> Option<i32> {
    let criteria = criteria.for_query();
    let buffs = env.world.units.get(id)?.buffs().iter().filter(|buff| criteria.admits(buff.nature)).count();
    Some(buffs as i32 + i32::from(criteria.admits_timed_life() && env.world.timed_life_left(id).is_some()))
}

/// Taking away a timed life ends it.
fn remove(env: &mut Env, id: UnitId, criteria: Criteria) {
    env.sim().remove_buffs(id, |buff| criteria.admits(buff.nature));
    if criteria.admits_timed_life() && env.world.timed_life_left(id).is_some() {
        env.sim().kill(id, None);
    }
}

fn by_criteria<T>(
    body: impl Fn(&mut Env, UnitId, Criteria) -> T,
) -> impl Fn(&mut Env, UnitId, bool, bool, bool, bool, bool, bool, bool) -> T {
    move |env, unit, positive, negative, magic, physical, timed, aura, dispellable| {
        body(env, unit, Criteria([positive, negative, magic, physical, timed, aura, dispellable]))
    }
}

natives! {
    pure {
        UnitCountBuffsEx => by_criteria(count),
        UnitHasBuffsEx => by_criteria(|env, unit, criteria| count(env, unit, criteria).map(|count| count > 0)),
    }
    shared {
        UnitRemoveBuffs => |env: &mut Env, unit: UnitId, positive: bool, negative: bool| {
            remove(env, unit, Criteria([positive, negative, false, false, true, true, false]))
        },
        UnitRemoveBuffsEx => by_criteria(remove),
    }
}
