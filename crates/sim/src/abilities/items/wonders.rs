//! Items that change more than a unit's numbers: the hour, the fog, a hero's skills and a player's research.

use crate::abilities::prelude::*;

const HOUR: Number = Number('A');
const MINUTE: Number = Number('B');
/// Bit 0 is for invisible units.
const DETECTED_KINDS: Number = Number('A');
const LEVELS: Number = Number('A');

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wonder {
    Moonstone,
    Omniscience,
    Retraining,
    Glyph,
}

/// Each rank comes back as a skill point.
fn retrain(cx: &mut Cx, id: UnitId) -> Option<()> {
    // By place, since forgetting one skill can rename the others.
    for place in 0..cx.world.skills_of(cx.world.units.get(id)?).len() {
        let hero = cx.world.units.get(id)?;
        let skill = *cx.world.skills_of(hero).get(place)?;
        let ranks = hero.own_ability_level(skill);
        if ranks > 0 && cx.remove_ability(id, skill) {
            let points = &mut cx.world.units.get_mut(id)?.hero_mut()?.skill_points;
            *points = points.saturating_add(ranks);
        }
    }
    Some(())
}

impl Behaviour for Wonder {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        let order = match self {
            Self::Moonstone => 852621,
            Self::Omniscience => 852284,
            Self::Retraining => 852471,
            Self::Glyph => 852620,
        };
        SpellOrders::new(order, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let user = world.units.get(cast.caster).ok_or(Refusal::Unavailable)?;
        let has_skills = || world.skills_of(user).iter().any(|&skill| user.own_ability_level(skill) > 0);
        Refusal::Unavailable.unless(*self != Self::Retraining || has_skills())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let span = Time::from_seconds(row.duration);
        match self {
            Self::Moonstone => cx.feign_time_of_day(row.number(HOUR) + row.number(MINUTE) / 60.0, span),
            Self::Omniscience => {
                let map = cx.world.bounds();
                let (centre, radius) = (map.centre(), map.centre().distance(map.max));
                cx.world.reveal(cast, centre, radius, span);
                if row.number(DETECTED_KINDS) as u32 & 1 != 0 {
                    cx.world.scan(cast.owner, centre, radius, span);
                }
            }
            Self::Retraining => _ = retrain(cx, cast.caster),
            Self::Glyph => {
                let Some(upgrade) = row.summoned() else { return };
                let level = cx.world.research_level(cast.owner, upgrade);
                cx.set_research(cast.owner, upgrade, level.saturating_add(row.number(LEVELS) as i32));
            }
        }
    }
}
