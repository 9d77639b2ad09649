//! Pocket Factory: a thrown factory that turns out goblins for as long as it lasts. Once thrown, it depends
//! neither on its caster nor on the ability being available.

use crate::abilities::prelude::*;
use crate::{Order, OrderId, Queue, UnitFlags};

const INTERVAL: Number = Number('A');
const GOBLIN: Ids = Ids('B');
const GOBLIN_LIFE: Number = Number('C');
const OFFSET: Number = Number('D');
const LEASH: Number = Number('E');

const LEASH_CHECK_PERIOD: Time = Time::from_millis(250);

pub(crate) struct PocketFactory;

impl Behaviour for PocketFactory {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852658, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (Some(kind), Some(spot)) = (row.summoned(), cx.world.spot_of(cast)) else { return };
        let Some(factory) =
            cx.summon(cast, kind, spot, Time::from_seconds(row.duration), row.buff(0, b"BNfy"))
        else {
            return;
        };
        if row.seconds(INTERVAL) == Time::ZERO {
            cx.warn(format!("{} has no time between its goblins, so its factory makes none", cast.ability));
        } else {
            let due = cx.world.now() + row.seconds(INTERVAL);
            cx.world
                .later(row.seconds(INTERVAL), AssemblyLine { cast: Cast { caster: factory, ..cast }, due });
        }
    }
}

/// The caster is the factory.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AssemblyLine {
    cast: Cast,
    /// Intervals count from here, so that they keep their remainders.
    due: Time,
}

impl AssemblyLine {
    /// The goblin comes out on the side of the rally point, and goes there.
    fn turn_out_goblin(&self, cx: &mut Cx) -> Option<()> {
        let (row, id) = (cx.world.row(self.cast), self.cast.caster);
        let factory = cx.world.units.get(id).filter(|factory| !factory.is(UnitFlags::PAUSED))?;
        let (cast, rally) = (Cast { owner: factory.owner, ..self.cast }, cx.world.rally_of(id));
        let goal = rally.and_then(|rally| cx.world.spot_of(cast.at(rally)));
        let side = goal.map_or(factory.facing, |goal| factory.position.angle_to(goal));
        let door = factory.position + Point::polar(side, row.number(OFFSET));
        let goblin =
            cx.summon(cast, row.id(GOBLIN)?, door, row.seconds(GOBLIN_LIFE), row.buff(1, b"BNcg"))?;
        if row.number(LEASH) > 0.0 {
            cx.world.later(LEASH_CHECK_PERIOD, Leash { goblin, factory: id, length: row.number(LEASH) });
        }
        // A trigger on the summoning may have given it an order.
        if cx.world.units.get(goblin)?.current_order().is_none() {
            let id = if matches!(rally?, Target::Point(_)) { OrderId::ATTACK } else { OrderId::SMART };
            cx.issue(goblin, Order { id, target: rally? }, Queue::Replace);
        }
        Some(())
    }
}

impl Effect for AssemblyLine {
    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        cx.world.units.get(self.cast.caster).filter(|factory| factory.is_alive())?;
        self.turn_out_goblin(cx);
        self.due = self.due + cx.world.row(self.cast).seconds(INTERVAL);
        Some((self.due - cx.world.now(), self))
    }
}

/// Kills a goblin that strays too far from its factory, for as long as that stands.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Leash {
    goblin: UnitId,
    factory: UnitId,
    length: f32,
}

impl Effect for Leash {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let place_of = |id| cx.world.units.get(id).filter(|unit| unit.is_alive()).map(|unit| unit.position);
        if place_of(self.goblin)?.distance(place_of(self.factory)?) > self.length {
            cx.kill(self.goblin, None);
            return None;
        }
        Some((LEASH_CHECK_PERIOD, self))
    }
}
