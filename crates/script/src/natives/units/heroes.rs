//! Attributes, experience, skills and revival.

use muster_rules::Attribute;
use muster_sim::Hero;

use crate::natives::prelude::*;
use crate::values::Cosmetic;

const ATTRIBUTES: [Attribute; 3] = [Attribute::Strength, Attribute::Agility, Attribute::Intelligence];
const STRENGTH: usize = 0;
const AGILITY: usize = 1;
const INTELLIGENCE: usize = 2;

fn hero<'a>(env: &'a Env, unit: UnitId) -> Option<&'a Hero> {
    env.world.units.get(unit)?.hero()
}

fn attribute<const WHICH: usize>(env: &mut Env, unit: UnitId, with_bonuses: bool) -> Option<i32> {
    let own = hero(env, unit)?.attribute(ATTRIBUTES[WHICH]);
    Some(if with_bonuses { env.world.units.get(unit)?.total_attribute(ATTRIBUTES[WHICH]) } else { own })
}

fn set_attribute<const WHICH: usize>(env: &mut Env, unit: UnitId, value: i32, _permanent: bool) {
    env.sim().set_attribute(unit, ATTRIBUTES[WHICH], value);
}

fn set_level(env: &mut Env, unit: UnitId, level: i32, _: Cosmetic<bool>) -> Option<()> {
    let experience = env.world.experience_for_level(level);
    (level > hero(env, unit)?.level()).then(|| env.sim().set_experience(unit, experience))
}

fn suspend_experience(env: &mut Env, unit: UnitId, suspended: bool) -> Option<()> {
    env.world.units.get_mut(unit)?.hero_mut().map(|hero| hero.experience_suspended = suspended)
}

natives! {
    pure {
        GetHeroAgi => attribute::<AGILITY>,
        GetHeroInt => attribute::<INTELLIGENCE>,
        GetHeroLevel => |env: &mut Env, unit: UnitId| hero(env, unit).map(Hero::level),
        GetHeroSkillPoints => |env: &mut Env, unit: UnitId| Some(hero(env, unit)?.skill_points),
        GetHeroStr => attribute::<STRENGTH>,
        GetHeroXP => |env: &mut Env, unit: UnitId| hero(env, unit).map(Hero::experience),
        IsSuspendedXP => |env: &mut Env, unit: UnitId| Some(hero(env, unit)?.experience_suspended),
    }
    shared {
        AddHeroXP => |env: &mut Env, unit: UnitId, amount: i32, _: Cosmetic<bool>| {
            env.sim().add_experience(unit, amount)
        },
        ReviveHero => |env: &mut Env, unit: UnitId, x: f32, y: f32, _: Cosmetic<bool>| {
            env.sim().revive(unit, Point::new(x, y))
        },
        ReviveHeroLoc => |env: &mut Env, unit: UnitId, at: Point, _: Cosmetic<bool>| env.sim().revive(unit, at),
        SelectHeroSkill => |env: &mut Env, unit: UnitId, skill: Rawcode| _ = env.sim().learn_skill(unit, skill),
        SetHeroAgi => set_attribute::<AGILITY>,
        SetHeroInt => set_attribute::<INTELLIGENCE>,
        SetHeroLevel => set_level,
        SetHeroStr => set_attribute::<STRENGTH>,
        SetHeroXP => |env: &mut Env, unit: UnitId, total: i32, _: Cosmetic<bool>| {
            env.sim().set_experience(unit, total)
        },
        SuspendHeroXP => suspend_experience,
        UnitModifySkillPoints => |env: &mut Env, unit: UnitId, by: i32| env.world.adjust_skill_points(unit, by),
        UnitStripHeroLevel => |env: &mut Env, unit: UnitId, count: i32| env.sim().strip_levels(unit, count),
    }
}
