//! Death and Decay: a channel that eats a share of the life of all in an area, and kills its trees.

use muster_rules::Targets;

use crate::UnitFlags;
use crate::abilities::prelude::*;

const SHARE_PER_SECOND: Number = Number('A');
const BUILDING_SHARE: Number = Number('B');

pub(super) struct DeathAndDecay;

impl Behaviour for DeathAndDecay {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852221, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat as f32 >= row.duration {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        for widget in cx.world.widgets_within(centre, row.area) {
            let is_near =
                cx.world.outline(widget).is_some_and(|outline| outline.distance(centre) <= row.area);
            if is_near && cx.world.admits(Targets::TREE, cast.caster, cast.owner, widget) {
                cx.set_life(widget, 0.0);
            }
        }
        for victim in cx.world.affected(cast, centre, row.area) {
            let Some(unit) = victim.unit().and_then(|id| cx.world.units.get(id)) else { continue };
            let share = if unit.is(UnitFlags::STRUCTURE) { row.number(BUILDING_SHARE) } else { 1.0 };
            let amount = cx.world.max_life(unit) * row.number(SHARE_PER_SECOND) * share;
            cx.damage(victim, cast.damage(amount, DamageType::UNIVERSAL));
        }
        Channel::Again(Time::from_millis(1000))
    }
}
