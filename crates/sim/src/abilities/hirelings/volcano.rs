//! Volcano: a mountain that stands while it is channelled, and throws rings of rocks.

use super::downpours::daze;
use crate::DestructableId;
use crate::abilities::prelude::*;

/// They are equally wide, and at least two. The outermost is the weak one.
const RINGS: Number = Number('A');
const WAVES: Number = Number('B');
const INTERVAL: Number = Number('C');
const BUILDING_FACTOR: Number = Number('D');
const DAMAGE: Number = Number('E');
const OUTER_FACTOR: Number = Number('F');

/// How often the mountain checks that the channel goes on.
const WATCH: Time = Time::from_millis(250);

pub(super) struct Volcano;

fn raise_mountain(cx: &mut Cx, cast: Cast) -> Option<()> {
    let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
    let id = cx.world.create_destructable(row.summoned()?, centre, 0.0, 1.0)?;
    cx.world.later(WATCH, Mountain { cast, id });
    let mountain = cx.world.destructables.get_mut(id)?;
    mountain.invulnerable = true;
    let solid = mountain.solid()?;
    for unit in cx.world.unit_index.living(centre, centre.distance(solid.max), crate::PlayerSet::ALL) {
        if let Some(spot) = cx.world.units.get(unit).filter(|it| it.can_move()).map(|it| it.position()) {
            cx.shift(unit, cx.world.free_spot_for(unit, spot));
        }
    }
    Some(())
}

impl Behaviour for Volcano {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852669, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        raise_mountain(cx, cast);
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat >= row.number(WAVES) as u32 {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        let full_radius = row.area * (1.0 - 1.0 / row.number(RINGS).max(2.0));
        for victim in cx.world.affected(cast, centre, row.area) {
            if cx.world.check_target(cast, victim) == Err(Refusal::SpellImmune) {
                continue;
            }
            let is_outer =
                cx.world.outline(victim).is_some_and(|outline| outline.distance(centre) > full_radius);
            let is_building = victim.unit().is_some_and(|id| cx.world.is_building(id));
            let amount = row.number(DAMAGE)
                * if is_outer { row.number(OUTER_FACTOR) } else { 1.0 }
                * if is_building { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
            daze(cx, cast.at(Target::Widget(victim)), b"BNvc");
            cx.damage(victim, cast.damage(amount, DamageType::FIRE));
        }
        Channel::Again(row.seconds(INTERVAL))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mountain {
    cast: Cast,
    id: DestructableId,
}

impl Effect for Mountain {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        if cx.world.units.get(self.cast.caster).is_some_and(|caster| caster.casting() == Some(self.cast)) {
            return Some((WATCH, self));
        }
        cx.world.remove_destructable(self.id);
        None
    }
}
