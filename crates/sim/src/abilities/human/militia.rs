//! Call to Arms: workers run to a town hall and take up arms there, or lay them down.

use crate::abilities::prelude::*;
use crate::{Order, OrderId, PlayerSet, Queue};

const WORKER: Ids = Ids('A');
const MILITIA: Ids = Ids('B');

const BELL: Rawcode = Rawcode::new(b"Amic");
const CALL_TO_ARMS: Rawcode = Rawcode::new(b"Amil");
const ARMED: &[u8; 4] = b"Bmil";
/// On a unit that is on its way. The data has no such buff, so the id is the engine's own.
const CALLED: Rawcode = Rawcode::new(b"Bmic");
/// How often such a unit checks that it has not been sent elsewhere.
const GLANCE: Time = Time::from_millis(100);

fn cast_with_code(world: &World, id: UnitId, code: Rawcode) -> Option<Cast> {
    let mut casts = world.behaviours_of(id).map(|(_, cast)| cast);
    casts.find(|&cast| world.code_of(cast.ability) == code && world.check_unlocked(cast).is_ok())
}

fn nearest_hall(world: &World, cast: Cast) -> Option<UnitId> {
    let here = world.units.get(cast.caster)?.position();
    let is_hall = |&id: &UnitId| {
        world.units.get(id).is_some_and(|it| it.is_alive()) && cast_with_code(world, id, BELL).is_some()
    };
    world.players[cast.owner].units().filter(is_hall).min_by_key(|&id| world.distance_to(id, here).to_bits())
}

/// The cast's target is the hall.
fn run_to_hall(cx: &mut Cx, cast: Cast) {
    if cx.issue(cast.caster, Order { id: OrderId::MOVE, target: cast.target }, Queue::Replace) {
        let (source, bonus) = (cast.on(cast.caster), Bonus::default());
        cx.add_buff_with_rhythm(Buff {
            id: CALLED,
            source,
            nature: Nature::empty(),
            bonus,
            until: Time::NEVER,
        });
    }
}

fn change_arms(cx: &mut Cx, cast: Cast) -> Option<()> {
    let row = cx.world.row(cast);
    if CallToArms.is_on(cx.world, cast) {
        cx.change_kind(cast.caster, row.id(WORKER)?);
        cx.remove_buffs(cast.caster, |buff| buff.id == row.buff(0, ARMED));
        cx.resume_work(cast.caster);
    } else {
        cx.change_kind(cast.caster, row.id(MILITIA)?);
        cx.bestow(cast.on(cast.caster), row.buff(0, ARMED), Nature::empty(), Bonus::default());
    }
    Some(())
}

pub(super) struct CallToArms;

impl Behaviour for CallToArms {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852072, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(852073, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        world.units.get(cast.caster).is_some_and(|unit| Some(unit.kind()) == world.row(cast).id(MILITIA))
    }

    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        nearest_hall(world, cast).map(drop).ok_or(Refusal::NotResearched)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some(hall) = nearest_hall(cx.world, cast) {
            run_to_hall(cx, cast.on(hall));
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        let order = cx.world.units.get(cast.caster)?.current_order();
        if order.is_some_and(|order| order.id == OrderId::MOVE && matches!(order.target, Target::Widget(_))) {
            return Some(GLANCE);
        }
        cx.remove_buffs(cast.caster, |buff| buff.id == CALLED);
        None
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        if buff.id != CALLED
            && self.is_on(cx.world, buff.source)
            && let Some(worker) = cx.world.row(buff.source).id(WORKER)
        {
            cx.change_kind(bearer, worker);
        }
    }
}

/// Call to Arms, as each of the owner's units within earshot has it.
fn hearers(world: &World, bell: Cast) -> impl Iterator<Item = Cast> {
    let near =
        move |centre| world.unit_index.living(centre, world.row(bell).area, PlayerSet::only(bell.owner));
    world.spot_of(bell).into_iter().flat_map(near).filter_map(|id| cast_with_code(world, id, CALL_TO_ARMS))
}

pub(super) struct TownBell;

impl Behaviour for TownBell {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852082, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(852083, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        hearers(world, cast).any(|it| CallToArms.is_on(world, it))
    }

    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let disarms = self.is_on(cx.world, cast);
        let called: Vec<_> =
            hearers(cx.world, cast).filter(|&it| CallToArms.is_on(cx.world, it) == disarms).collect();
        called.into_iter().for_each(|call| run_to_hall(cx, call.on(cast.caster)));
    }

    fn welcome(&self, cx: &mut Cx, cast: Cast) {
        let Some(visitor) = cast.target_unit() else { return };
        for call in cx.remove_buffs(visitor, |buff| buff.id == CALLED) {
            change_arms(cx, call.source);
        }
    }
}
