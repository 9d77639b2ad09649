//! Damage over time, for as long as a buff lasts.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Bonus, Cast, Effect, Nature};
use crate::{Cx, Damage, Time, UnitId, Widget};

const PERIOD: Time = Time::from_millis(1000);

/// Each entry has one [`Burn`] on the agenda.
pub(crate) type Fires = BTreeMap<(UnitId, Rawcode), Fire>;

/// It deals its damage in arrears, so that renewals neither add nor lose any.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fire {
    per_second: Damage,
    dealt_until: Time,
    until: Time,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Burn {
    victim: UnitId,
    buff: Rawcode,
}

impl Cx<'_> {
    /// Sets the cast's target burning for the row's duration, if it has one. A second burn replaces the first.
    pub(crate) fn burn(&mut self, cast: Cast, id: Rawcode, per_second: Damage) -> Option<()> {
        let (world, victim) = (&mut *self.world, cast.target_unit()?);
        let buff = world.buff_from(cast, id, Nature::BAD | Nature::MAGIC, Bonus::default())?;
        let until = Some(buff.until).filter(|&until| until != Time::NEVER)?;
        let burning = world.units.get(victim)?.buff(id).and(world.fires.get(&(victim, id)));
        let dealt_until = burning.map_or(world.now, |fire| fire.dealt_until);
        if world.fires.insert((victim, id), Fire { per_second, dealt_until, until }).is_none() {
            world.later(PERIOD.min(until - world.now), Burn { victim, buff: id });
        }
        self.add_buff(victim, buff);
        Some(())
    }
}

impl Effect for Burn {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (key, now) = ((self.victim, self.buff), cx.world.now);
        let fire = cx.world.fires.remove(&key)?;
        let has_buff = cx.world.units.get(self.victim)?.buff(self.buff).is_some();
        let goes_on = now < fire.until;
        if goes_on && !has_buff {
            return None;
        } else if goes_on {
            cx.world.fires.insert(key, Fire { dealt_until: now, ..fire });
        }
        let span = fire.until.min(now) - fire.dealt_until;
        cx.damage(Widget::Unit(self.victim), fire.per_second.scaled(span.seconds()));
        goes_on.then_some((PERIOD.min(fire.until - now), self))
    }
}
