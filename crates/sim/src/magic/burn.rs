//! Damage over time, for as long as a buff lasts.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Bonus, Buff, Cast, Effect, Nature};
use crate::{Cx, Damage, Time, UnitId, Widget, World};

const PERIOD: Time = Time::from_millis(1000);

/// By victim, buff and, where it adds to others', source. Each entry has one [`Burn`] on the agenda.
pub(crate) type Fires = BTreeMap<(UnitId, Rawcode, Option<UnitId>), Fire>;

/// It deals its damage in arrears, so that renewals neither add nor lose any.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fire {
    harm: Harm,
    dealt_until: Time,
    until: Time,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Harm {
    pub per_second: Damage,
    /// Otherwise it leaves one point of life.
    pub kills: bool,
    /// Whether it adds to the same from other sources, or replaces it.
    pub stacks: bool,
}

impl Harm {
    pub fn lethal(per_second: Damage) -> Self {
        Self { per_second, kills: true, stacks: false }
    }

    pub fn wasting(per_second: Damage) -> Self {
        Self { per_second, kills: false, stacks: false }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Burn {
    victim: UnitId,
    buff: Rawcode,
    source: Option<UnitId>,
}

impl World {
    /// How many sources other than `source` have stacked this buff's harm on the victim.
    pub(crate) fn other_doses(&self, victim: UnitId, buff: Rawcode, source: UnitId) -> usize {
        let doses = self.fires.range((victim, buff, None)..).map(|(key, _)| key);
        doses
            .take_while(|key| (key.0, key.1) == (victim, buff))
            .filter(|key| key.2.is_some_and(|it| it != source))
            .count()
    }
}

impl Cx<'_> {
    /// Sets the cast's target burning for the row's duration, if it has one. A second burn replaces the first.
    pub(crate) fn burn(&mut self, cast: Cast, id: Rawcode, per_second: Damage) -> Option<()> {
        self.afflict(cast, id, Nature::BAD | Nature::MAGIC, Bonus::default(), Harm::lethal(per_second))
    }

    /// Like `bestow`, with harm. A row with no duration does nothing.
    pub(crate) fn afflict(
        &mut self,
        cast: Cast,
        id: Rawcode,
        nature: Nature,
        bonus: Bonus,
        harm: Harm,
    ) -> Option<()> {
        let buff = self.world.buff_from(cast, id, nature, bonus).filter(|buff| buff.until != Time::NEVER)?;
        self.add_harmful_buff(cast.target_unit()?, buff, harm)
    }

    pub(crate) fn add_harmful_buff(&mut self, victim: UnitId, buff: Buff, harm: Harm) -> Option<()> {
        let (world, source) = (&mut *self.world, harm.stacks.then_some(harm.per_second.source));
        let (key, until) = ((victim, buff.id, source), buff.until);
        let burning = world.units.get(victim)?.buff(buff.id).and(world.fires.get(&key));
        let dealt_until = burning.map_or(world.now, |fire| fire.dealt_until);
        if world.fires.insert(key, Fire { harm, dealt_until, until }).is_none() {
            world.later(PERIOD.min(until - world.now), Burn { victim, buff: buff.id, source });
        }
        self.add_buff(victim, buff);
        Some(())
    }
}

impl Effect for Burn {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (key, now) = ((self.victim, self.buff, self.source), cx.world.now);
        let fire = cx.world.fires.remove(&key)?;
        let victim = cx.world.units.get(self.victim)?;
        let (has_buff, spare_life) = (victim.buff(self.buff).is_some(), (victim.life - 1.0).max(0.0));
        let goes_on = now < fire.until;
        if goes_on && !has_buff {
            return None;
        } else if goes_on {
            cx.world.fires.insert(key, Fire { dealt_until: now, ..fire });
        }
        let mut damage = fire.harm.per_second.scaled((fire.until.min(now) - fire.dealt_until).seconds());
        if !fire.harm.kills {
            damage.amount = damage.amount.min(spare_life);
        }
        if damage.amount != 0.0 {
            cx.damage(Widget::Unit(self.victim), damage);
        }
        goes_on.then_some((PERIOD.min(fire.until - now), self))
    }
}
