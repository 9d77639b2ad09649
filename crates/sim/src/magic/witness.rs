//! Abilities that answer the casts of other units.

use serde::{Deserialize, Serialize};

use super::Cast;
use crate::{Cx, Time, World};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Witness {
    cast: Cast,
    rests_until: Time,
}

impl World {
    /// From now on, the ability's `witness` hears of every spell that takes effect.
    pub(crate) fn start_witnessing(&mut self, cast: Cast) {
        self.stop_witnessing(cast);
        self.witnesses.push(Witness { cast, rests_until: Time::ZERO });
    }

    pub(crate) fn stop_witnessing(&mut self, cast: Cast) {
        self.witnesses.retain(|it| (it.cast.caster, it.cast.ability) != (cast.caster, cast.ability));
    }
}

impl Cx<'_> {
    pub(crate) fn tell_witnesses(&mut self, spell: Cast) {
        for cast in self.world.witnesses.iter().map(|it| it.cast).collect::<Vec<_>>() {
            self.tell_witness(cast, spell);
        }
    }

    fn tell_witness(&mut self, cast: Cast, spell: Cast) -> Option<()> {
        let (now, behaviour) = (self.world.now, self.world.behaviour(cast.ability)?);
        let place = self.world.witnesses.iter().position(|it| it.cast == cast && it.rests_until <= now)?;
        // Set first, since the answer may make a trigger cast again.
        self.world.witnesses[place].rests_until =
            now + behaviour.witness(self.world, cast, spell)?.max(Time(1));
        behaviour.answer(self, cast, spell);
        Some(())
    }
}
