//! Loading units into a transport, and setting them down.

use crate::UnitEvent;
use crate::abilities::prelude::*;

const CARGO_HOLD: Rawcode = Rawcode::new(b"Acar");
const CAPACITY: Number = Number('A');
/// How often a passenger catches up with its transport.
const RIDE_BEAT: Time = Time::from_millis(250);

/// Every passenger takes one place, whatever its size.
pub(crate) struct CargoHold;

impl Behaviour for CargoHold {
    fn is_complete(&self) -> bool {
        false
    }
}

pub(crate) struct Load;

impl Behaviour for Load {
    /// It does not keep to the one unit type that its row may name.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852046, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let passenger = world.friend_of(cast).filter(|_| cast.target_unit() != Some(cast.caster));
        Refusal::WrongTarget.unless(passenger.is_some_and(|unit| unit.can_move()))?;
        let mut carried = world.behaviours_of(cast.caster).map(|(_, hold)| hold);
        let hold =
            carried.find(|hold| world.code_of(hold.ability) == CARGO_HOLD).ok_or(Refusal::Unavailable)?;
        Refusal::HoldFull
            .unless((world.passengers(cast.caster).count() as f32) < world.row(hold).number(CAPACITY))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some(unit) = cast.target_unit().filter(|&unit| cx.world.transport_of(unit).is_none()) else {
            return;
        };
        cx.world.cargo.insert(unit, cast.caster);
        cx.world.clear_orders(unit);
        cx.world.set_absent(unit, true);
        cx.world.later(RIDE_BEAT, Ride(unit));
        cx.report_pending();
        cx.fire_unit(unit, UnitEvent::Loaded { transport: cast.caster });
    }
}

pub(crate) struct UnloadAll;

impl Behaviour for UnloadAll {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852048, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let spot = cx.world.spot_of(cast).unwrap_or_default();
        for unit in cx.world.passengers(cast.caster).collect::<Vec<_>>() {
            set_down(cx, unit, spot);
        }
    }
}

fn set_down(cx: &mut Cx, unit: UnitId, near: Point) {
    if cx.world.cargo.remove(&unit).is_some() {
        cx.reappear(unit, near);
    }
}

/// Keeps a passenger with its transport, and lets it out when either of them is lost.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ride(UnitId);

impl Effect for Ride {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let living = |id| cx.world.units.get(id).filter(|unit| unit.is_alive());
        let transport = living(cx.world.transport_of(self.0)?).filter(|_| living(self.0).is_some());
        if let Some(position) = transport.map(|transport| transport.position()) {
            cx.shift(self.0, position);
            return Some((RIDE_BEAT, self));
        }
        let here = cx.world.units.get(self.0).map(|unit| unit.position()).unwrap_or_default();
        set_down(cx, self.0, here);
        None
    }
}

impl World {
    pub fn transport_of(&self, passenger: UnitId) -> Option<UnitId> {
        self.cargo.get(&passenger).copied()
    }

    pub fn passengers(&self, transport: UnitId) -> impl Iterator<Item = UnitId> {
        self.cargo.iter().filter(move |(_, carrier)| **carrier == transport).map(|(&passenger, _)| passenger)
    }
}
