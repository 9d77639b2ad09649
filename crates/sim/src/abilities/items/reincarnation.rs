//! Reincarnation: the unit falls and rises again. No death is reported, and nothing is paid or dropped.

use crate::abilities::prelude::*;

const DELAY: Number = Number('A');
/// Only an ankh has these. Negative mana means what the unit had.
const LIFE: Number = Number('B');
const MANA: Number = Number('C');

pub(super) enum Reincarnation {
    Skill,
    Ankh,
}

impl Behaviour for Reincarnation {
    fn cheats_death(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (life, mana) = match self {
            Self::Skill => (None, None),
            Self::Ankh => {
                let kept = cx.world.units.get(cast.caster).map(|unit| unit.mana());
                (Some(row.number(LIFE)), Some(row.number(MANA)).filter(|&mana| mana >= 0.0).or(kept))
            }
        };
        cx.world.later(row.seconds(DELAY), Rebirth { unit: cast.caster, life, mana });
    }
}

/// `None` means full.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rebirth {
    unit: UnitId,
    life: Option<f32>,
    mana: Option<f32>,
}

impl Effect for Rebirth {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let unit = cx.world.units.get(self.unit).filter(|unit| unit.is(crate::UnitFlags::REINCARNATING))?;
        let [life, mana] = [self.life, self.mana].map(|amount| amount.unwrap_or(f32::MAX));
        cx.raise_from_the_dead(self.unit, unit.position(), life, mana);
        None
    }
}
