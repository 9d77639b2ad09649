//! Loading units into a transport, and setting them down.

use crate::abilities::orc::Purge;
use crate::abilities::prelude::*;
use crate::{CELL, Order, OrderId, Queue, UnitEvent};

const CARGO_HOLD: Rawcode = Rawcode::new(b"Acar");
const WISP_HOLD: Rawcode = Rawcode::new(b"Aenc");
const CAPACITY: Number = Number('A');
const DAMAGE_TO_SUMMONS: Number = Number('C');

/// How often a passenger catches up with its transport.
const RIDE_BEAT: Time = Time::from_millis(250);

pub(crate) struct Load;

impl Behaviour for Load {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(OrderId::LOAD.0, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (id, passenger) =
            cast.target_unit().zip(world.unit_aimed_at(cast)).ok_or(Refusal::WrongTarget)?;
        Refusal::WrongTarget
            .unless(world.row(cast).summoned().is_none_or(|kind| kind == passenger.kind()))?;
        world.check_boarding(cast.caster, id).map(drop)
    }

    /// A building cannot fetch its passenger, and calls it over.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        match cast.target_unit().filter(|_| cx.world.is_building(cast.caster)) {
            Some(passenger) => {
                let order = Order { id: OrderId::SMART, target: cast.on(cast.caster).target };
                cx.issue(passenger, order, Queue::Replace);
            }
            None => take_aboard(cx, cast),
        }
    }
}

/// Puts the cast's target inside its caster.
pub(crate) fn take_aboard(cx: &mut Cx, cast: Cast) {
    let Some(unit) = cast.target_unit().filter(|&unit| cx.world.transport_of(unit).is_none()) else { return };
    cx.world.cargo.insert(unit, cast.caster);
    cx.world.clear_orders(unit);
    cx.world.set_absent(unit, true);
    cx.world.later(RIDE_BEAT, Ride(unit));
    cx.report_pending();
    cx.fire_unit(unit, UnitEvent::Loaded { transport: cast.caster });
}

pub(crate) struct UnloadAll;

impl Behaviour for UnloadAll {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852048, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget.unless(world.spot_of(cast).is_some_and(|spot| world.can_land(cast.caster, spot)))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let spot = cx.world.spot_of(cast).unwrap_or_default();
        for unit in cx.world.passengers(cast.caster).collect::<Vec<_>>() {
            set_down(cx, unit, spot);
        }
    }
}

pub(crate) fn set_down(cx: &mut Cx, unit: UnitId, near: Point) {
    if cx.world.cargo.remove(&unit).is_some() {
        cx.reappear(unit, near);
    }
}

/// Those who were aboard when the carrier was destroyed get their speed back in steps, as after a Purge.
pub(crate) struct Wreck;

impl Behaviour for Wreck {
    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        for id in cx.world.passengers(cast.caster).collect::<Vec<_>>() {
            bail_out(cx, id);
            if !cx.world.admits_target(cast.on(id)) {
                continue;
            }
            if cx.world.units.get(id).is_some_and(|unit| row.duration_on(unit) > Time::ZERO) {
                cx.bestow_with_rhythm(cast.on(id), row.buff(0, b"Bchd"), Nature::BAD, Bonus::default());
            }
            if cx.world.units.get(id).is_some_and(|unit| unit.is_summoned()) {
                cx.smite(cast, id, row.number(DAMAGE_TO_SUMMONS), DamageType::UNIVERSAL);
            }
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        Purge::wear_off(cx, cast, beat, b"Bchd")
    }
}

/// For a passenger whose transport is lost. It dies if there is no ground near.
fn bail_out(cx: &mut Cx, id: UnitId) -> Option<()> {
    let transport = cx.world.transport_of(id)?;
    let here =
        cx.world.units.get(transport).or(cx.world.units.get(id)).map(|it| it.position()).unwrap_or_default();
    let is_lost =
        cx.world.cast_with_code(transport, CARGO_HOLD).is_some() && !cx.world.can_land(transport, here);
    set_down(cx, id, here);
    if is_lost {
        cx.world.set_flags(id, crate::UnitFlags::EXPLODES, true);
        cx.kill(id, None);
    }
    Some(())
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
        bail_out(cx, self.0);
        None
    }
}

impl World {
    pub(crate) fn cargo_size(&self, id: UnitId) -> f32 {
        self.units.get(id).map_or(0.0, |unit| self.rules.units.get(unit.kind()).cargo_size.max(1) as f32)
    }

    /// The transport's hold, aimed at the passenger.
    pub(crate) fn check_boarding(&self, transport: UnitId, passenger: UnitId) -> Result<Cast, Refusal> {
        let hold = [CARGO_HOLD, WISP_HOLD].into_iter().find_map(|code| self.cast_with_code(transport, code));
        let hold = hold.ok_or(Refusal::Unavailable)?.on(passenger);
        self.check_unlocked(hold)?;
        let is_open = self.units.get(transport).is_some_and(|it| it.is_alive() && it.is_on_map());
        let can_ride = passenger != transport && self.friend_of(hold).is_some_and(|unit| unit.can_move());
        Refusal::WrongTarget.unless(is_open && can_ride && self.admits_target(hold))?;
        let taken: f32 = self.passengers(transport).chain([passenger]).map(|id| self.cargo_size(id)).sum();
        Refusal::HoldFull.unless(taken <= self.row(hold).number(CAPACITY)).map(|()| hold)
    }

    /// Whether there is ground within the hold's area of the spot.
    pub(crate) fn can_land(&self, transport: UnitId, spot: Point) -> bool {
        let reach = self.cast_with_code(transport, CARGO_HOLD).map_or(0.0, |hold| self.row(hold).area);
        self.nearest_walkable(spot).is_within(reach.max(8.0 * CELL), spot)
    }

    pub fn transport_of(&self, passenger: UnitId) -> Option<UnitId> {
        self.cargo.get(&passenger).copied()
    }

    pub fn passengers(&self, transport: UnitId) -> impl Iterator<Item = UnitId> {
        self.cargo.iter().filter(move |(_, carrier)| **carrier == transport).map(|(&passenger, _)| passenger)
    }
}
