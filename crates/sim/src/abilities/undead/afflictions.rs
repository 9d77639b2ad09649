//! Lasting harm from creeps and tavern heroes: Doom, Parasite and Acid Bomb.

use crate::abilities::prelude::*;

const DAMAGE_PER_SECOND: Number = Number('A');
const DOOM_GUARDS: Number = Number('B');
const DOOM_GUARD_LIFETIME: Number = Number('C');
const HIGHEST_CREEP_LEVEL: Number = Number('D');

/// It silences, and lasts until its victim dies.
pub(super) struct Doom;

impl Behaviour for Doom {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852583, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let target = cast.target_unit().and_then(|id| world.units.get(id)).ok_or(Refusal::WrongTarget)?;
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP_LEVEL))?;
        Refusal::WrongTarget.unless(!target.has(States::RESISTANT))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let buff = cx.world.buff_from(cast, row.buff(0, b"BNdo"), Nature::BAD, States::SILENCED.into());
        if let Some((target, buff)) = cast.target_unit().zip(buff) {
            cx.add_harmful_buff(
                target,
                buff,
                Harm::lethal(cast.damage(row.number(DAMAGE_PER_SECOND), DamageType::UNIVERSAL)),
            );
        }
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        let row = cx.world.row(buff.source);
        let brood = (row.number(DOOM_GUARDS), row.seconds(DOOM_GUARD_LIFETIME), row.buff(1, b"BNdi"));
        super::hatch_from_the_dead(cx, buff.source, bearer, brood);
    }
}

const PARASITE_ATTACK_SLOW: Number = Number('B');
const PARASITE_MOVE_SLOW: Number = Number('C');
const PARASITE_STACKING: Number = Number('D');
const PARASITE_BROOD: Number = Number('E');

/// The row's cast time is how long the brood lives.
pub(super) struct Parasite;

impl Behaviour for Parasite {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852601, Aim::Widget)
    }

    fn delays(&self, _: &Row, cast_point: f32) -> (f32, f32) {
        (0.0, cast_point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (-row.number(PARASITE_MOVE_SLOW), -row.number(PARASITE_ATTACK_SLOW));
        let (per_second, flags) = (
            cast.damage(row.number(DAMAGE_PER_SECOND), DamageType::POISON),
            row.number(PARASITE_STACKING) as u32,
        );
        let harm = Harm { per_second, stacks: flags & 1 != 0, kills: flags & 8 != 0 };
        cx.afflict(
            cast,
            row.buff(0, b"BNpa"),
            Nature::BAD,
            Bonus { move_speed, attack_speed, ..Bonus::default() },
            harm,
        );
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        let row = cx.world.row(buff.source);
        let brood = (row.number(PARASITE_BROOD), Time::from_seconds(row.cast_time), row.buff(1, b"BNpm"));
        super::hatch_from_the_dead(cx, buff.source, bearer, brood);
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let enemy = world.enemy_of(cast).filter(|enemy| world.victim_of(enemy).is_some())?;
        enemy.buff(world.row(cast).buff(0, b"BNpa")).is_none().then_some(gap)
    }
}

fn per_second(row: &Row, amount: Number, period: Number) -> f32 {
    row.number(amount) / Some(row.number(period)).filter(|&seconds| seconds > 0.0).unwrap_or(1.0)
}

const ACID_MOVE_SLOW: Number = Number('A');
const ACID_ATTACK_SLOW: Number = Number('B');
const ACID_ARMOR_LOST: Number = Number('C');
const ACID_TARGET_DAMAGE: Number = Number('D');
const ACID_SPLASH_DAMAGE: Number = Number('E');
const ACID_PERIOD: Number = Number('F');

pub(super) struct AcidBomb;

impl Behaviour for AcidBomb {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852662, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let [move_speed, attack_speed, armor] =
            [ACID_MOVE_SLOW, ACID_ATTACK_SLOW, ACID_ARMOR_LOST].map(|it| -row.number(it));
        let bonus = Bonus { move_speed, attack_speed, armor, ..Bonus::default() };
        for victim in cx.world.subjects_within(cast, centre, row.area.max(0.0)) {
            let amount =
                if Some(victim) == cast.target_unit() { ACID_TARGET_DAMAGE } else { ACID_SPLASH_DAMAGE };
            let harm = Harm::lethal(cast.damage(per_second(&row, amount, ACID_PERIOD), DamageType::ACID));
            cx.afflict(cast.on(victim), row.buff(0, b"BNab"), Nature::BAD, bonus, harm);
        }
    }
}
