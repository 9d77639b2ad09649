//! Bloodlust, Frenzy and Berserk: a unit fights and runs faster.

use crate::Damage;
use crate::abilities::prelude::*;

// Column C only says how much larger the unit is drawn.
const ATTACK_SPEED: Number = Number('A');
const MOVE_SPEED: Number = Number('B');

pub(super) struct Bloodlust {
    order: u32,
    aim: Aim,
    buff: &'static [u8; 4],
}

impl Bloodlust {
    pub const ON_OTHERS: Self = Self { order: 852101, aim: Aim::Widget, buff: b"Bblo" };
    pub const FRENZY: Self = Self { order: 852561, aim: Aim::Nothing, buff: b"Bfzy" };
}

fn aimed(cast: Cast) -> Cast {
    cast.on(cast.target_unit().unwrap_or(cast.caster))
}

impl Behaviour for Bloodlust {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(self.order, self.aim)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus {
            attack_speed: row.number(ATTACK_SPEED),
            move_speed: row.number(MOVE_SPEED),
            ..Bonus::default()
        };
        cx.bestow(aimed(cast), row.buff(0, self.buff), Nature::GOOD | Nature::MAGIC, bonus);
    }

    /// The nearest friend that is in a fight.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let friend = world.friend_of(aimed(cast)).filter(|friend| world.victim_of(friend).is_some())?;
        friend.buff(world.row(cast).buff(0, self.buff)).is_none().then_some(gap)
    }
}

pub(super) struct Berserk;

impl Berserk {
    const MOVE_SPEED: Number = Number('A');
    const ATTACK_SPEED: Number = Number('B');
    const EXTRA_DAMAGE_TAKEN: Number = Number('C');
}

impl Behaviour for Berserk {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852100, Aim::Nothing)
    }

    fn instant_order(&self) -> Option<crate::OrderId> {
        Some(crate::OrderId(852100))
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (row.number(Self::MOVE_SPEED), row.number(Self::ATTACK_SPEED));
        let bonus = Bonus { move_speed, attack_speed, ..States::REACTS.into() };
        cx.cast_in_stride(cast, |cx| {
            cx.bestow(cast.on(cast.caster), row.buff(0, b"Bbsk"), Nature::GOOD, bonus)
        });
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        damage.amount *= 1.0 + cx.world.row(cast).number(Self::EXTRA_DAMAGE_TAKEN);
    }
}
