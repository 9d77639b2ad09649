//! Taking a unit over: Charm, and Possession, which costs the caster its body.

use crate::Damage;
use crate::abilities::prelude::*;

const HIGHEST_CREEP_LEVEL: Number = Number('A');
const DAMAGE_TAKEN_BY_CASTER: Number = Number('B');
const TARGET_IS_INVULNERABLE: Number = Number('C');
const TARGET_IS_IMMUNE: Number = Number('D');

#[derive(PartialEq, Eq)]
pub(super) enum Takeover {
    Charm,
    Possession,
    /// The target stands stunned for the row's duration first.
    ChannelledPossession,
}

impl Takeover {
    fn seize(&self, cx: &mut Cx, cast: Cast) -> Option<()> {
        let target =
            cast.target_unit().filter(|&id| cx.world.units.get(id).is_some_and(|it| it.is_alive()))?;
        cx.set_owner(target, cast.owner);
        if *self != Self::Charm {
            cx.world.set_flags(cast.caster, crate::UnitFlags::EXPLODES, true);
            cx.kill(cast.caster, None);
        }
        Some(())
    }
}

impl Behaviour for Takeover {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(if *self == Self::Charm { 852581 } else { 852196 }, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let target = cast.target_unit().and_then(|id| world.units.get(id)).ok_or(Refusal::WrongTarget)?;
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP_LEVEL))?;
        Refusal::WrongTarget.unless(!target.has(States::RESISTANT) && target.owner() != cast.owner)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if *self != Self::ChannelledPossession {
            self.seize(cx, cast);
            return;
        }
        let (row, mut states) = (cx.world.row(cast), States::STUNNED);
        states.set(States::INVULNERABLE, row.flag(TARGET_IS_INVULNERABLE));
        states.set(States::SPELL_IMMUNE, row.flag(TARGET_IS_IMMUNE));
        cx.bestow(cast, row.buff(0, b"Bpos"), Nature::BAD, states.into());
        cx.bestow(cast.on(cast.caster), row.buff(1, b"Bpoc"), Nature::empty(), States::REACTS.into());
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if *self == Self::ChannelledPossession {
            if beat == 0 {
                return Channel::Again(Time::from_seconds(cx.world.row(cast).duration));
            }
            self.seize(cx, cast);
        }
        Channel::Over
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        damage.amount *= cx.world.row(cast).number_or(DAMAGE_TAKEN_BY_CASTER, 1.0);
    }

    fn cast_ended(&self, cx: &mut Cx, cast: Cast) {
        cx.end_buffs_of_channel(cast);
    }
}
