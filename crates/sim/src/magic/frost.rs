//! The slow that all frost shares.

use muster_rules::Rawcode;

use super::{Bonus, Cast, Nature, States};
use crate::Cx;

impl Cx<'_> {
    /// Slows the cast's target by the gameplay constants' shares, for the row's duration if it has one.
    pub(crate) fn chill(&mut self, cast: Cast, id: Rawcode) -> Option<()> {
        let (row, target) = (self.world.row(cast), self.world.units.get(cast.target_unit()?)?);
        if !target.has(States::SPELL_IMMUNE) && row.duration_on(target) > crate::Time::ZERO {
            let (move_speed, attack_speed) =
                (-row.constants().frost_move_slow, -row.constants().frost_attack_slow);
            self.bestow(
                cast,
                id,
                Nature::BAD | Nature::MAGIC,
                Bonus { move_speed, attack_speed, ..Bonus::default() },
            );
        }
        Some(())
    }
}
