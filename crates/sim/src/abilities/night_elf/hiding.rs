//! Shadow Meld, Ultravision and Phase Shift.

use crate::abilities::prelude::*;
use crate::{Damage, Order, OrderId, Queue};

const FADE_TIME: Number = Number('A');
const FADE_TIME_AT_DUSK: Number = Number('B');
const DELAY_AFTER_ACTING: Number = Number('C');

const WATCH_BY_NIGHT: Time = Time::from_millis(250);
const WATCH_BY_DAY: Time = Time::from_millis(2000);
const HIDE: u32 = 852131;

/// By night, a unit that stands still fades. Ordered to hide, it also holds its fire.
pub(super) struct ShadowMeld;

impl Behaviour for ShadowMeld {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(HIDE, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, _: Cast) -> Result<(), Refusal> {
        Refusal::Unavailable.unless(!world.is_day())
    }

    fn channel(&self, cx: &mut Cx, _: Cast, _: u32) -> Channel {
        if cx.world.is_day() { Channel::Over } else { Channel::Again(WATCH_BY_DAY) }
    }

    /// `spread` notes that it was day at the last look.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let is_day = cx.world.is_day();
        let was_day = std::mem::replace(&mut cx.world.carried_mut(cast)?.spread, is_day.into()) > 0.0;
        let (world, unit) = (&*cx.world, cx.world.units.get(cast.caster)?);
        let is_still = !unit.motion().is_moving()
            && world.victim_of(unit).is_none()
            && unit.casting().is_none_or(|it| it.ability == cast.ability);
        let melds = !world.is_day() && is_still && world.check_unlocked(cast).is_ok();
        if melds != world.has_own_buff(cast) {
            cx.flip_own_buff(cast, Rawcode::new(b"Bshm"), States::INVISIBLE.into());
            if melds && was_day {
                cx.world.fade_out(cast.caster, cx.world.row(cast).seconds(FADE_TIME_AT_DUSK));
            }
        }
        Some(if cx.world.is_day() { WATCH_BY_DAY } else { WATCH_BY_NIGHT })
    }

    fn fade_time(&self, world: &World, cast: Cast, _: bool) -> Option<Time> {
        let (row, unit) = (world.row(cast), world.units.get(cast.caster)?);
        let recovery = (unit.reloaded_at + row.seconds(DELAY_AFTER_ACTING)) - world.now;
        let has_fought = unit.reloaded_at > Time::ZERO;
        world
            .has_own_buff(cast)
            .then(|| row.seconds(FADE_TIME) + if has_fought { recovery } else { Time::ZERO })
    }

    fn removed(&self, cx: &mut Cx, cast: Cast) {
        cx.end_own_buff(cast);
    }
}

/// A passive ability that gives a state once its owner has the research.
pub(super) struct Trait(pub States);

impl Behaviour for Trait {
    fn researched_states(&self) -> States {
        self.0
    }
}

const MOVE_SPEED_LOST: Number = Number('A');
const ATTACK_SPEED_LOST: Number = Number('B');

/// Nothing can touch the unit for the row's duration. On autocast it does so in place of taking a blow.
pub(super) struct PhaseShift;

impl Behaviour for PhaseShift {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852514, Aim::Nothing)
    }

    fn instant_order(&self) -> Option<OrderId> {
        Some(OrderId(852517))
    }

    fn delays(&self, _: &Row, _: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        if cx.world.units.get(cast.caster).is_some_and(|unit| row.duration_on(unit) > Time::ZERO) {
            let states = States::INVULNERABLE | States::DISARMED | States::ROOTED | States::SILENCED;
            let [move_speed, attack_speed] = [MOVE_SPEED_LOST, ATTACK_SPEED_LOST].map(|it| -row.number(it));
            let bonus = Bonus { move_speed, attack_speed, ..states.into() };
            cx.bestow(cast.on(cast.caster), row.buff(0, b"Bpsh"), Nature::GOOD, bonus);
        }
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let is_on = cx
            .world
            .units
            .get(cast.caster)
            .is_some_and(|it| it.autocast() == Some(cast.ability) && !it.is_stunned());
        if is_on
            && damage.amount > 0.0
            && cx.issue(cast.caster, Order::immediate(OrderId(852517)), Queue::Replace)
        {
            damage.amount = 0.0;
        }
    }
}
