//! Flames round their carrier: Immolation, which is switched on and burns mana, and its permanent kin.

use crate::UnitFlags;
use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');
const MANA_PER_SECOND: Number = Number('B');
const MANA_TO_LIGHT: Number = Number('C');

/// Returns the time until the next.
fn scorch(cx: &mut Cx, cast: Cast) -> Option<Time> {
    let (row, carrier) = (cx.world.row(cast), cx.world.units.get(cast.caster)?);
    if !carrier.is(UnitFlags::HIDDEN) && !carrier.is_illusion() && cx.world.check_unlocked(cast).is_ok() {
        for victim in cx.world.affected(cast, carrier.position(), row.area) {
            cx.damage(victim, cast.damage(row.number(DAMAGE), DamageType::FIRE));
        }
    }
    Some(if row.duration > 0.0 { Time::from_seconds(row.duration) } else { Time::from_millis(1000) })
}

pub(super) struct Immolation;

impl Behaviour for Immolation {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852177, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(852178, Aim::Nothing)
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        world.has_own_buff(cast)
    }

    fn delays(&self, _: &Row, _: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (row, mana) = (world.row(cast), world.units.get(cast.caster).map_or(0.0, |it| it.mana()));
        Refusal::NoMana
            .unless(self.is_on(world, cast) || mana >= row.mana_cost as f32 + row.number(MANA_TO_LIGHT))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.flip_own_buff(cast, cx.world.row(cast).buff(0, b"BEim"), Bonus::default());
        cx.world.start_pulses(cast.caster);
    }

    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let period = self.is_on(cx.world, cast).then(|| scorch(cx, cast))??;
        let price = cx.world.row(cast).number(MANA_PER_SECOND) * period.max(Time::STEP).seconds();
        cx.add_vitals(cast.caster, 0.0, -price);
        if price > 0.0 && cx.world.units.get(cast.caster)?.mana() <= 0.0 {
            cx.end_own_buff(cast);
        }
        Some(period)
    }

    fn removed(&self, cx: &mut Cx, cast: Cast) {
        cx.end_own_buff(cast);
    }
}

/// Also the Cloak of Flames.
pub(super) struct PermanentImmolation;

impl Behaviour for PermanentImmolation {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, mana) = (cx.world.row(cast), cx.world.units.get(cast.caster)?.mana());
        if mana < row.number(MANA_TO_LIGHT) {
            return Some(Time::from_seconds(row.duration));
        }
        let period = scorch(cx, cast)?;
        if row.flag(MANA_PER_SECOND) {
            cx.add_vitals(cast.caster, 0.0, -row.number(MANA_PER_SECOND) * period.seconds());
        }
        Some(period)
    }
}
