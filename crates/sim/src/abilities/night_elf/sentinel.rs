//! Sentinel: an owl flies to a tree, and watches from it until the tree is hurt.

use crate::abilities::prelude::*;
use crate::{FogArea, FogModifier, FogModifierId, FogState};

const SIGHT_IN_FLIGHT: Number = Number('A');
const SIGHT: Number = Number('B');
// Column C only says how high the owl is drawn.
/// One more sends the oldest away. Zero sets no limit.
const MOST_OWLS: Number = Number('D');

const WINGBEAT: Time = Time::from_millis(100);
const PERCH_CHECK: Time = Time::from_millis(500);

pub(super) struct Sentinel;

impl Behaviour for Sentinel {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852182, Aim::Widget)
    }

    /// `spread` counts the owls that have been sent.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some(position) = cx.world.spot_of(cast.at(Target::None)) else { return };
        let number = cx.world.carried_mut(cast).map_or(0.0, |ability| {
            ability.spread += 1.0;
            ability.spread
        });
        cx.start(Perch { cast, number, position, watch: None });
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Perch {
    cast: Cast,
    number: f32,
    position: Point,
    /// Once it has landed: the life that the tree had then, and the owl's sight.
    watch: Option<(f32, FogModifierId)>,
}

impl Effect for Perch {
    fn visual(&self, _: &World) -> Option<Visual> {
        self.watch.is_none().then_some(Visual::Missile { cast: self.cast, position: self.position })
    }

    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (cast, row, world) = (self.cast, cx.world.row(self.cast), &mut *cx.world);
        let life = if let Target::Widget(tree) = cast.target { world.life(tree).unwrap_or(0.0) } else { 0.0 };
        if self.watch.is_none() {
            let (centre, speed) = (world.spot_of(cast)?, row.kind().missile_speed);
            self.position =
                if speed > 0.0 { self.position.towards(centre, speed * WINGBEAT.seconds()) } else { centre };
            if self.position != centre {
                world.reveal(cast, self.position, row.number(SIGHT_IN_FLIGHT), WINGBEAT);
                return Some((WINGBEAT, self));
            }
            let (area, state) = (FogArea::Circle { centre, radius: row.number(SIGHT) }, FogState::Visible);
            let sight = FogModifier { player: cast.owner, state, area, is_shared: true, after_units: false };
            self.watch = Some((life, world.start_fog_modifier(sight)));
        }
        let (life_at_landing, sight) = self.watch?;
        let newer_owls = world.carried(cast).map_or(0.0, |ability| ability.spread - self.number);
        if life <= 0.0 || life < life_at_landing || row.flag(MOST_OWLS) && newer_owls >= row.number(MOST_OWLS)
        {
            world.stop_fog_modifier(sight);
            return None;
        }
        world.scan(cast.owner, self.position, row.number(SIGHT), PERCH_CHECK + Time::STEP);
        Some((PERCH_CHECK, self))
    }
}
