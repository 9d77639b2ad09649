//! The burrow, which shoots while workers shelter in it.

use muster_rules::Classes;

use crate::abilities::neutral::{UnloadAll, take_aboard};
use crate::abilities::prelude::*;
use crate::{Order, OrderId, PlayerSet, Queue, Unit};

const CAPACITY: Number = Number('A');
const CALLS_THE_BUSY: Number = Number('B');

const SHELTER: Rawcode = Rawcode::new(b"Abun");
/// The garrison has no buff in the data, so this id is the engine's own.
const MANNED: Rawcode = Rawcode::new(b"Bbun");
/// How often a manned burrow counts its crew.
const ROLL_CALL: Time = Time::from_millis(250);

fn is_worker(unit: &Unit) -> bool {
    unit.stats.classes.contains(Classes::WORKER)
}

fn room(world: &World, burrow: UnitId) -> usize {
    let mut casts = world.behaviours_of(burrow).map(|(_, cast)| cast);
    let capacity = casts
        .find(|it| world.code_of(it.ability) == SHELTER)
        .map_or(0.0, |it| world.row(it).number(CAPACITY));
    (capacity as usize).saturating_sub(world.passengers(burrow).count())
}

/// The owner's workers that the mask admits within `radius` of the burrow's edge, nearest first.
fn workers(world: &World, cast: Cast, radius: f32, wanted: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    let Some(burrow) = world.units.get(cast.caster) else { return Vec::new() };
    let mut near = world.unit_index.living(
        burrow.position(),
        radius + burrow.stats.collision,
        PlayerSet::only(cast.owner),
    );
    let suits = |unit: &Unit| is_worker(unit) && wanted(unit);
    near.retain(|&id| world.units.get(id).is_some_and(suits) && world.admits_target(cast.on(id)));
    world.sort_by_distance(&mut near, burrow.position());
    near
}

/// Each worker after the first adds as many shots again.
fn man_the_walls(cx: &mut Cx, cast: Cast) -> Option<()> {
    let crew = cx.world.passengers(cast.caster).count();
    let burrow = cx.world.units.get(cast.caster)?;
    let (was_armed, was_manned) = (burrow.stats.weapons[0].enabled, burrow.buff(MANNED).is_some());
    if was_armed != (crew > 0) {
        cx.change_stats(cast.caster, |stats| stats.weapons[0].enabled = crew > 0);
    }
    if crew > 0 {
        let bonus = Bonus { attack_speed: crew as f32 - 1.0, ..Bonus::default() };
        cx.add_buff(
            cast.caster,
            Buff { id: MANNED, source: cast, nature: Nature::empty(), bonus, until: Time::NEVER },
        );
    } else if was_manned {
        cx.remove_buffs(cast.caster, |buff| buff.id == MANNED);
    }
    Some(())
}

pub(super) struct Shelter;

impl Behaviour for Shelter {
    fn welcome(&self, cx: &mut Cx, cast: Cast) {
        let is_own_worker =
            cx.world.unit_aimed_at(cast).is_some_and(|unit| unit.owner() == cast.owner && is_worker(unit));
        if is_own_worker && cx.world.admits_target(cast) && room(cx.world, cast.caster) > 0 {
            let was_manned =
                cx.world.units.get(cast.caster).is_some_and(|burrow| burrow.buff(MANNED).is_some());
            take_aboard(cx, cast);
            if !was_manned {
                cx.start_rhythm(cast.at(Target::None));
            }
        }
    }

    /// The data has the weapon on.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        cx.start_rhythm(cast);
        None
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        man_the_walls(cx, cast)?;
        cx.world.passengers(cast.caster).next().map(|_| ROLL_CALL)
    }
}

pub(super) struct BattleStations;

impl Behaviour for BattleStations {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852099, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::HoldFull.unless(room(world, cast.caster) > 0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let is_free = |unit: &Unit| {
            unit.current_order().is_none_or(|order| {
                let seeks_shelter = order.id == OrderId::MOVE && matches!(order.target, Target::Widget(_));
                row.flag(CALLS_THE_BUSY) && !seeks_shelter
            })
        };
        let called = workers(cx.world, cast, row.area, |unit| {
            row.summoned().is_none_or(|kind| kind == unit.kind()) && is_free(unit)
        });
        for worker in called.into_iter().take(room(cx.world, cast.caster)) {
            cx.issue(
                worker,
                Order { id: OrderId::MOVE, target: cast.on(cast.caster).target },
                Queue::Replace,
            );
        }
    }
}

pub(super) struct StandDown;

impl Behaviour for StandDown {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852113, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let crew: Vec<_> = cx.world.passengers(cast.caster).collect();
        UnloadAll.effect(cx, cast);
        crew.into_iter().for_each(|worker| _ = cx.resume_work(worker));
    }
}
