//! The Phoenix burns itself out and falls as an egg, which hatches if it lasts.

use super::morph::{LANDING_DELAY, LANDS_AT_ONCE, Morph, PERMANENT, has_flag, take_shape};
use crate::abilities::prelude::*;

/// How often it checks whether it has burnt out.
const WATCH: Time = Time::from_millis(250);

pub(super) struct PhoenixEgg;

impl Behaviour for PhoenixEgg {
    fn cheats_death(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let fall = if has_flag(&row, LANDS_AT_ONCE) { Time::ZERO } else { row.seconds(LANDING_DELAY) };
        cx.world.later(Time::from_seconds(row.duration) + fall, Laying(cast));
    }

    /// Negative regeneration stops at one point of life, so the last is taken here.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let bird = cx.world.units.get(cast.caster)?;
        if bird.life() <= 1.0 && cx.world.life_regen(bird) < 0.0 {
            cx.kill(cast.caster, None);
        }
        Some(WATCH)
    }

    fn buff_ended(&self, cx: &mut Cx, egg: UnitId, buff: &Buff) {
        if cx.world.units.get(egg).is_some_and(|egg| egg.is_alive()) {
            Morph::turn_back(cx, buff.source);
            cx.set_vital(egg, crate::Vital::Life, f32::MAX);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Laying(Cast);

impl Effect for Laying {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (Self(cast), row) = (&self, cx.world.row(self.0));
        let span =
            if has_flag(&row, PERMANENT) { Time::NEVER } else { Time::from_seconds(row.hero_duration) };
        cx.raise_from_the_dead(cast.caster, cx.world.spot_of(*cast)?, f32::MAX, 0.0)?;
        take_shape(cx, *cast, row.summoned()?)?;
        // An egg that is broken does not lay another.
        cx.world.set_cooldown(*cast, span);
        // The stock row has no buff, and `Bphx` ties the bird to its summoner.
        let (id, until) = (row.buff(0, b"Begg"), cx.world.now + span);
        cx.add_buff(
            cast.caster,
            Buff { id, source: *cast, nature: Nature::empty(), bonus: Bonus::default(), until },
        );
        None
    }
}
