//! Wind Walk and Bladestorm.

use crate::Damage;
use crate::abilities::prelude::*;
use crate::combat::Swing;

const FADE_TIME: Number = Number('A');
const MOVE_SPEED: Number = Number('B');
const BACKSTAB: Number = Number('C');
const BACKSTABS: Number = Number('D');

pub(super) struct WindWalk;

impl Behaviour for WindWalk {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852129, Aim::Nothing)
    }

    fn instant_order(&self) -> Option<crate::OrderId> {
        Some(crate::OrderId(852129))
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let states = States::INVISIBLE | States::LIES_LOW | States::PHASED | States::REACTS;
        cx.cast_in_stride(cast, |cx| {
            let was_invisible =
                cx.world.units.get(cast.caster).is_some_and(|unit| cx.world.is_invisible(unit));
            let bonus = Bonus { move_speed: row.number(MOVE_SPEED), ..states.into() };
            cx.bestow(cast.on(cast.caster), row.buff(0, b"BOwk"), Nature::GOOD, bonus);
            cx.world.fade_out(cast.caster, if was_invisible { Time::ZERO } else { row.seconds(FADE_TIME) });
        });
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        let row = world.row(cast);
        if row.flag(BACKSTABS) && world.admits_target(cast) {
            swing.damage.amount += row.number(BACKSTAB);
        }
        false
    }
}

const DAMAGE_PER_SECOND: Number = Number('A');
/// Zero makes the caster immune.
const MAGIC_FACTOR: Number = Number('B');

const TURN: Time = Time::from_millis(250);

pub(super) struct Bladestorm;

impl Behaviour for Bladestorm {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852128, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let guard = if row.flag(MAGIC_FACTOR) { States::REACTS } else { States::SPELL_IMMUNE };
        cx.add_buff_with_rhythm(Buff {
            id: row.buff(0, b"BOww"),
            source: cast.on(cast.caster),
            nature: Nature::GOOD,
            bonus: (guard | States::DISARMED).into(),
            until: cx.world.now + Time::from_seconds(row.duration),
        });
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        for victim in cx
            .world
            .affected(cast, centre, row.area)
            .into_iter()
            .filter(|&it| it != Widget::Unit(cast.caster))
        {
            cx.damage(
                victim,
                cast.damage(row.number(DAMAGE_PER_SECOND) * TURN.seconds(), DamageType::ENHANCED),
            );
        }
        Some(TURN)
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        if damage.damage_type.is_magic() {
            damage.amount *= cx.world.row(cast).number(MAGIC_FACTOR);
        }
    }
}
