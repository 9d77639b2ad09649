//! Inferno: a meteor that hurts, stuns, fells trees and leaves a summoned unit.

use muster_rules::Targets;

use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');
const LIFETIME: Number = Number('B');
const IMPACT_DELAY: Number = Number('C');

/// The Dreadlord's version differs only in its order.
pub(crate) struct Inferno {
    pub order: u32,
}

impl Behaviour for Inferno {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        Meteor::call_down(cx.world, cast);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Meteor(Cast);

impl Meteor {
    /// `cast` names an Inferno row and a point.
    pub fn call_down(world: &mut World, cast: Cast) {
        world.later(world.row(cast).seconds(IMPACT_DELAY), Self(cast));
    }
}

impl Effect for Meteor {
    fn visual(&self, world: &World) -> Option<Visual> {
        Some(Visual::Meteor { art: self.0.ability, spot: world.spot_of(self.0)? })
    }

    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let Self(cast) = self;
        let (row, spot) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        cx.world.record_blast(cast, spot, row.area);
        for tree in cx.world.widgets_within(spot, row.area) {
            let is_near = cx.world.outline(tree).is_some_and(|outline| outline.distance(spot) <= row.area);
            if is_near && cx.world.admits(Targets::TREE, cast.caster, cast.owner, tree) {
                cx.set_life(tree, 0.0);
            }
        }
        for victim in cx.world.affected(cast, spot, row.area) {
            if cx.world.check_target(cast, victim).is_ok() {
                cx.stun(cast.at(Target::Widget(victim)), row.buff(0, b"BNin"));
                cx.damage(victim, cast.damage(row.number(DAMAGE), DamageType::FORCE));
            }
        }
        cx.summon(cast, row.summoned()?, spot, row.seconds(LIFETIME), Rawcode::new(b"BTLF"));
        None
    }
}
