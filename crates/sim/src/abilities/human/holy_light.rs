//! Holy Light: heals a living friend, or hurts an undead enemy by half as much.

use muster_rules::Classes;

use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');

pub(super) struct HolyLight;

impl Behaviour for HolyLight {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852092, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let unit = world.unit_aimed_at(cast).ok_or(Refusal::WrongTarget)?;
        let is_enemy = world.enemy_of(cast).is_some();
        Refusal::WrongTarget.unless(is_enemy == unit.stats.classes.contains(Classes::UNDEAD))?;
        if is_enemy {
            Refusal::WrongTarget.unless(!unit.is_invulnerable())?;
            Refusal::SpellImmune.unless(!unit.has(States::SPELL_IMMUNE))
        } else {
            Refusal::FullLife.unless(unit.life() < world.max_life(unit))
        }
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (amount, Some(target)) = (cx.world.row(cast).number(AMOUNT), cast.target_unit()) else { return };
        if cx.world.enemy_of(cast).is_some() {
            cx.smite(cast, target, amount / 2.0, DamageType::DIVINE);
        } else {
            cx.mend(target, amount);
        }
    }
}
