//! Devour: swallows a unit and digests it. It comes out again if the devourer dies first.

use crate::UnitFlags;
use crate::abilities::neutral::take_aboard;
use crate::abilities::prelude::*;

const HIGHEST_CREEP: Number = Number('A');
/// These three are of the stomach's row, where zero sets no limit.
const LARGEST_MEAL: Number = Number('A');
const DAMAGE_PER_SECOND: Number = Number('B');
const HIGHEST_DIGESTED: Number = Number('C');

const STOMACH: Rawcode = Rawcode::new(b"Advc");
const SECOND: Time = Time::from_millis(1000);

fn stomach(world: &World, devourer: UnitId) -> Option<Cast> {
    world.behaviours_of(devourer).map(|(_, cast)| cast).find(|cast| world.code_of(cast.ability) == STOMACH)
}

pub(super) struct Devour {
    pub order: u32,
}

impl Behaviour for Devour {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let stomach = world.row(stomach(world, cast.caster).ok_or(Refusal::Unavailable)?);
        let fits =
            |meal| !stomach.flag(LARGEST_MEAL) || world.cargo_size(meal) <= stomach.number(LARGEST_MEAL);
        Refusal::WrongTarget.unless(cast.target_unit().is_some_and(fits))?;
        world.check_creep_level(cast, stomach.number(HIGHEST_DIGESTED))?;
        Refusal::WrongTarget.unless(cast.target_unit() != Some(cast.caster))?;
        Refusal::HoldFull.unless(world.passengers(cast.caster).next().is_none())?;
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        take_aboard(cx, cast);
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        let meal = cast.target_unit().filter(|&meal| cx.world.transport_of(meal) == Some(cast.caster))?;
        let amount = cx.world.row(stomach(cx.world, cast.caster)?).number(DAMAGE_PER_SECOND);
        if cx.world.units.get(meal)?.life() - amount < crate::LEAST_LIFE {
            cx.world.set_flags(meal, UnitFlags::EXPLODES, true);
        }
        cx.smite(cast, meal, amount, DamageType::UNIVERSAL);
        Some(SECOND)
    }
}
