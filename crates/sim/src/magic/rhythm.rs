//! Spells that act again and again without their caster.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Bonus, Cast, Effect, Nature};
use crate::{Cx, Time};

/// Calls the ability's `recur` for as long as that asks.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rhythm {
    cast: Cast,
    beat: u32,
    /// The buff on the cast's target that it depends on, with its end, which tells it from a later one.
    buff: Option<(Rawcode, Time)>,
}

impl Effect for Rhythm {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        if let Some((id, until)) = self.buff {
            let buff = cx.world.units.get(self.cast.target_unit()?)?.buff(id)?;
            (buff.until == until && buff.source == self.cast && cx.world.now < until).then_some(())?;
        }
        let delay = cx.world.behaviour(self.cast.ability)?.recur(cx, self.cast, self.beat)?;
        Some((delay.max(Time::STEP), Self { beat: self.beat.saturating_add(1), ..self }))
    }
}

impl Cx<'_> {
    /// The first beat is at once.
    pub(crate) fn start_rhythm(&mut self, cast: Cast) {
        self.start(Rhythm { cast, beat: 0, buff: None });
    }

    /// As `bestow`, with a rhythm that ends with the buff.
    pub(crate) fn bestow_with_rhythm(&mut self, cast: Cast, id: Rawcode, nature: Nature, bonus: Bonus) {
        if let Some(buff) = self.world.buff_from(cast, id, nature, bonus) {
            self.add_buff_with_rhythm(buff);
        }
    }

    /// The bearer is the target of the buff's source.
    pub(crate) fn add_buff_with_rhythm(&mut self, buff: super::Buff) -> Option<()> {
        let bearer = buff.source.target_unit()?;
        let old = self.world.units.get(bearer)?.buff(buff.id);
        let is_running = old.is_some_and(|old| (old.until, old.source) == (buff.until, buff.source));
        self.add_buff(bearer, buff);
        if !is_running {
            self.start(Rhythm { cast: buff.source, beat: 0, buff: Some((buff.id, buff.until)) });
        }
        Some(())
    }
}
