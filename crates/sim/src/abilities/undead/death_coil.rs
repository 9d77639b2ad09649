//! Death Coil: a missile that heals undead friends and hurts living enemies.

use muster_rules::Classes;

use crate::abilities::prelude::*;

const HEALING: Number = Number('A');
const DAMAGE_SHARE: f32 = 0.5;

pub(super) struct DeathCoil;

fn is_undead(unit: &crate::Unit) -> bool {
    unit.stats().classes.contains(Classes::UNDEAD)
}

impl Behaviour for DeathCoil {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852222, Aim::Widget)
    }

    /// It heals the spell immune; `check` keeps it from hurting them.
    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        if let Some(friend) = world.friend_of(cast) {
            Refusal::WrongTarget.unless(is_undead(friend))?;
            return Refusal::FullLife.unless(friend.life() < world.max_life(friend));
        }
        let victim = cast.target_unit().and_then(|id| world.units.get(id)).ok_or(Refusal::WrongTarget)?;
        Refusal::WrongTarget.unless(!is_undead(victim) && !victim.is_invulnerable())?;
        Refusal::SpellImmune.unless(!victim.has(States::SPELL_IMMUNE))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (amount, Some(target)) = (cx.world.row(cast).number(HEALING), cast.target_unit()) else { return };
        if cx.world.friend_of(cast).is_some() {
            cx.mend(target, amount);
        } else {
            cx.damage(Widget::Unit(target), cast.damage(amount * DAMAGE_SHARE, DamageType::DEATH));
        }
    }
}
