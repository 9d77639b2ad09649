//! Heal: restores life to one unit.

use crate::abilities::prelude::*;

const LIFE: Number = Number('A');

/// How long the buff tells other healers that this patient is taken.
const TENDED: Time = Time::from_millis(2000);

/// The creeps' version differs only in its orders.
pub(crate) struct Heal {
    pub order: u32,
}

impl Behaviour for Heal {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(self.order, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let patient = cast.target_unit().and_then(|id| world.units.get(id)).ok_or(Refusal::WrongTarget)?;
        Refusal::FullLife.unless(patient.life() < world.max_life(patient))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(patient)) = (cx.world.row(cast), cast.target_unit()) else { return };
        let until = cx.world.now() + TENDED;
        let id = row.buff(0, b"Bhea");
        cx.add_buff(patient, Buff { id, source: cast, nature: Nature::GOOD, bonus: Bonus::default(), until });
        cx.mend(patient, row.number(LIFE));
    }

    /// The worst hurt of those in range, and otherwise the nearest.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let patient =
            world.friend_of(cast).filter(|patient| world.max_life(patient) - patient.life() >= 1.0)?;
        let row = world.row(cast);
        let is_taken =
            patient.buff(row.buff(0, b"Bhea")).is_some_and(|buff| buff.source.caster != cast.caster);
        (!is_taken).then(|| if gap <= row.range { patient.life() / world.max_life(patient) } else { gap })
    }
}
