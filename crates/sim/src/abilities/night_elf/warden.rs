//! Blink, Fan of Knives and Shadow Strike.

use crate::abilities::prelude::*;

const LONGEST_JUMP: Number = Number('A');
const SHORTEST_JUMP: Number = Number('B');

pub(super) struct Blink;

impl Behaviour for Blink {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852525, Aim::Point)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (from, goal) =
            world.units.get(cast.caster).zip(world.spot_of(cast)).ok_or(Refusal::WrongTarget)?;
        Refusal::WrongTarget.unless(from.position().distance(goal) >= world.row(cast).number(SHORTEST_JUMP))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some((caster, goal)) = cx.world.units.get(cast.caster).zip(cx.world.spot_of(cast)) {
            let near = caster.position().towards(goal, cx.world.row(cast).number(LONGEST_JUMP).max(0.0));
            cx.remove_buffs(cast.caster, |buff| buff.bonus.states.contains(States::ROOTED));
            cx.shift(cast.caster, cx.world.free_spot_for(cast.caster, near));
        }
    }
}

const KNIFE_DAMAGE: Number = Number('A');
const MOST_DAMAGE: Number = Number('B');
const MOST_TARGETS: Number = Number('C');
/// Each knife is faster than the row's missile by up to this.
const SPEED_SPREAD: Number = Number('D');

pub(super) struct FanOfKnives;

impl Behaviour for FanOfKnives {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852526, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let mut victims = cx.world.subjects_within(cast, centre, row.area);
        cx.world.sort_by_distance(&mut victims, centre);
        if row.flag(MOST_TARGETS) {
            victims.truncate(row.number(MOST_TARGETS) as usize);
        }
        let share =
            if row.flag(MOST_DAMAGE) { row.number(MOST_DAMAGE) / victims.len() as f32 } else { f32::MAX };
        cx.world.record_blast(cast, centre, row.area);
        for victim in victims {
            let speed = row.kind().missile_speed + row.number(SPEED_SPREAD) * cx.world.random.fraction();
            let damage = cast.damage(row.number(KNIFE_DAMAGE).min(share), DamageType::MAGIC);
            Knife::throw(cx.world, centre, victim, speed, damage);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Knife {
    victim: UnitId,
    damage: crate::Damage,
}

impl Knife {
    /// With no speed it takes one step.
    pub fn throw(world: &mut World, from: Point, victim: UnitId, speed: f32, damage: crate::Damage) {
        let gap = world.units.get(victim).map_or(0.0, |it| it.position().distance(from));
        world.later(Time::from_seconds(if speed > 0.0 { gap / speed } else { 0.0 }), Self { victim, damage });
    }
}

impl Effect for Knife {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        cx.damage(Widget::Unit(self.victim), self.damage);
        None
    }
}

const LATER_DAMAGE: Number = Number('A');
const MOVE_SLOW: Number = Number('B');
const ATTACK_SLOW: Number = Number('C');
const DECAY_POWER: Number = Number('D');
const FIRST_DAMAGE: Number = Number('E');
const DECAY_STEP: Time = Time::from_millis(250);

/// The row's cast time is the time between the later wounds.
pub(super) struct ShadowStrike;

fn slow_of(row: &Row, share_left: f32) -> Bonus {
    let strength = libm::powf(share_left.clamp(0.0, 1.0), row.number(DECAY_POWER).max(0.0));
    Bonus {
        move_speed: -row.number(MOVE_SLOW) * strength,
        attack_speed: -row.number(ATTACK_SLOW) * strength,
        ..Bonus::default()
    }
}

impl Behaviour for ShadowStrike {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852527, Aim::Widget)
    }

    fn delays(&self, _: &Row, cast_point: f32) -> (f32, f32) {
        (0.0, cast_point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(victim), now) = (cx.world.row(cast), cast.target_unit(), cx.world.now) else { return };
        let buff = cx.world.buff_from(cast, row.buff(0, b"BEsh"), Nature::BAD, slow_of(&row, 1.0));
        if let Some(buff) = buff.filter(|buff| buff.until != Time::NEVER) {
            cx.add_buff(victim, buff);
            let wound = Wound { cast, since: now, until: buff.until, hurts_at: now + wound_period(&row) };
            cx.world.later(wound.next_delay(now), wound);
        }
        cx.damage(Widget::Unit(victim), cast.damage(row.number(FIRST_DAMAGE), DamageType::SHADOW_STRIKE));
    }
}

fn wound_period(row: &Row) -> Time {
    Time::from_seconds(row.cast_time).max(Time::STEP)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Wound {
    cast: Cast,
    since: Time,
    /// Tells its buff from that of a later strike.
    until: Time,
    hurts_at: Time,
}

impl Wound {
    fn next_delay(&self, now: Time) -> Time {
        DECAY_STEP.min(self.hurts_at - now)
    }
}

impl Effect for Wound {
    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (row, victim, now) = (cx.world.row(self.cast), self.cast.target_unit()?, cx.world.now);
        let buff = *cx.world.units.get(victim)?.buff(row.buff(0, b"BEsh"))?;
        (buff.until == self.until && buff.source == self.cast).then_some(())?;
        let bonus = slow_of(&row, (self.until - now).seconds() / (self.until - self.since).seconds());
        cx.add_buff(victim, Buff { bonus, ..buff });
        if self.hurts_at <= now {
            self.hurts_at = self.hurts_at + wound_period(&row);
            cx.damage(
                Widget::Unit(victim),
                self.cast.damage(row.number(LATER_DAMAGE), DamageType::SHADOW_STRIKE),
            );
        }
        Some((self.next_delay(now), self))
    }
}
