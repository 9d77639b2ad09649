//! Spells that use up one's own: Death Pact, Dark Ritual, Sacrifice and Unsummon.

use crate::abilities::prelude::*;
use crate::{Price, UnitFlags};

const SHARE_TO_MANA: Number = Number('A');
const SHARE_TO_LIFE: Number = Number('B');
const MANA_IS_SHARE_OF_OWN: Number = Number('C');
const LIFE_IS_SHARE_OF_OWN: Number = Number('D');
const SPARES_TARGET: Number = Number('E');

/// Death Pact and Dark Ritual differ only in their order and numbers.
pub(super) struct Pact {
    pub order: u32,
}

impl Behaviour for Pact {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (world, Some(target)) = (&*cx.world, cast.target_unit()) else { return };
        let Some((caster, victim)) = world.units.get(cast.caster).zip(world.units.get(target)) else {
            return;
        };
        let row = world.row(cast);
        let gain =
            |share, is_of_own, own| row.number(share) * if row.flag(is_of_own) { own } else { victim.life() };
        let life = gain(SHARE_TO_LIFE, LIFE_IS_SHARE_OF_OWN, world.max_life(caster));
        let mana = gain(SHARE_TO_MANA, MANA_IS_SHARE_OF_OWN, world.max_mana(caster));
        if !row.flag(SPARES_TARGET) {
            cx.kill(target, None);
        }
        cx.add_vitals(cast.caster, life, mana);
    }
}

/// The rows do not name what the Acolyte becomes.
const SHADE: Rawcode = Rawcode::new(b"ushd");
const PIT: Rawcode = Rawcode::new(b"Asac");
const VICTIM: Rawcode = Rawcode::new(b"Alam");

/// Either the pit or the Acolyte gives the order. The Shade takes its build time to appear.
pub(super) enum Sacrifice {
    ByPit,
    ByVictim,
}

impl Sacrifice {
    fn pit_and_victim(&self, cast: Cast) -> Option<(UnitId, UnitId)> {
        let other = cast.target_unit()?;
        Some(if matches!(self, Self::ByPit) { (cast.caster, other) } else { (other, cast.caster) })
    }
}

impl Behaviour for Sacrifice {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(if matches!(self, Self::ByPit) { 852201 } else { 852205 }, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        world.row(cast).range.max(2.0 * crate::CELL)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (pit, victim) = self.pit_and_victim(cast).ok_or(Refusal::WrongTarget)?;
        let has = |id, code| {
            world.units.get(id).is_some_and(|it| !it.is_unfinished() && world.has_ability_code(it, code))
        };
        Refusal::WrongTarget.unless(has(pit, PIT) && has(victim, VICTIM))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some((pit, victim)) = self.pit_and_victim(cast) {
            cx.world.set_absent(victim, true);
            cx.world.deselect_everywhere(victim);
            cx.world.later(
                Time::from_seconds(cx.world.rules.units.get(SHADE).build_time),
                Offering { pit, victim },
            );
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Offering {
    pit: UnitId,
    victim: UnitId,
}

impl Effect for Offering {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let victim = cx.world.units.get(self.victim).filter(|unit| unit.is_alive())?;
        let (owner, door, facing) = (victim.owner(), victim.position(), victim.facing);
        if cx.world.units.get(self.pit).is_some_and(|pit| pit.is_alive()) {
            cx.remove_unit(self.victim);
            cx.create_unit(owner, SHADE, door, facing);
        } else {
            cx.reappear(self.victim, door);
        }
        None
    }
}

const REFUND_SHARE: Number = Number('A');
const LIFE_PER_STEP: Number = Number('B');
const UNSUMMON_STEP: Time = Time::from_millis(1000);

/// A building wastes away, and its price comes back as it does.
pub(super) struct Unsummon;

impl Behaviour for Unsummon {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852210, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        world.row(cast).range.max(2.0 * crate::CELL)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let building =
            world.friend_of(cast).filter(|it| it.is(UnitFlags::STRUCTURE)).ok_or(Refusal::WrongTarget)?;
        Refusal::Unfinished.unless(!building.is_unfinished())?;
        Refusal::UnderWay.unless(building.buff(world.row(cast).buff(0, b"Buns")).is_none())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.bestow(cast, cx.world.row(cast).buff(0, b"Buns"), Nature::BAD, States::STUNNED.into());
        cx.world.later(UNSUMMON_STEP, Unsummoning { cast, share_gone: 0.0 });
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Unsummoning {
    cast: Cast,
    share_gone: f32,
}

impl Effect for Unsummoning {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (row, id) = (cx.world.row(self.cast), self.cast.target_unit()?);
        let building = cx.world.units.get(id).filter(|it| it.buff(row.buff(0, b"Buns")).is_some())?;
        let (life, taken) = (building.life(), row.number(LIFE_PER_STEP).max(1.0).min(building.life()));
        let share_gone = (self.share_gone + taken / cx.world.max_life(building)).min(1.0);
        let whole = Price::of_unit(cx.world.rules.units.get(building.kind()));
        // From the totals, so that the steps' remainders are not lost.
        let due = |price: i32| {
            let until = |share: f32| libm::roundf(price as f32 * row.number(REFUND_SHARE) * share) as i32;
            until(share_gone).saturating_sub(until(self.share_gone))
        };
        cx.refund(
            self.cast.owner,
            Price { gold: due(whole.gold), lumber: due(whole.lumber), ..Price::default() },
            1.0,
        );
        cx.set_life(Widget::Unit(id), life - taken);
        Some((UNSUMMON_STEP, Self { share_gone, ..self }))
    }
}
