//! Wander: a unit with nothing to do strolls about.

use crate::abilities::prelude::*;

/// For a row that gives no range.
const STROLL: f32 = 256.0;
/// The longest rest, for a row that gives no duration. The shortest is half of it.
const REST: f32 = 10.0;

pub(crate) struct Wander;

impl Behaviour for Wander {
    /// `spread` notes that it has had its first rest.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, world) = (cx.world.row(cast), &mut *cx.world);
        let has_rested = std::mem::replace(&mut world.carried_mut(cast)?.spread, 1.0) > 0.0;
        if has_rested && world.check_unlocked(cast).is_ok() {
            world.stroll(cast.caster, if row.range > 0.0 { row.range } else { STROLL });
        }
        let rest = if row.duration > 0.0 { row.duration } else { REST };
        Some(Time::from_seconds(rest * (1.0 + world.random.fraction()) / 2.0))
    }
}
