//! Repair, Renew and Restore: a worker mends a building, a machine or a bridge, and pays as it goes. Human
//! workers raise unfinished buildings with it too.

use muster_rules::{Classes, MoveType, Race, Targets};

use crate::abilities::prelude::*;
use crate::{PlayerState, Unit, UnitFlags};

const COST_RATIO: Number = Number('A');
const TIME_RATIO: Number = Number('B');
const HELPER_COST: Number = Number('C');
const HELPER_RATE: Number = Number('D');
const NAVAL_RANGE: Number = Number('E');

const STROKE: Time = Time::from_millis(100);
const RESOURCES: [(PlayerState, Refusal); 2] =
    [(PlayerState::Gold, Refusal::NoGold), (PlayerState::Lumber, Refusal::NoLumber)];
/// For a row that names no targets.
const BUILDINGS: Targets =
    Targets::STRUCTURE.union(Targets::FRIEND).union(Targets::VULNERABLE).union(Targets::INVULNERABLE);

/// The three codes differ only in their orders.
pub(crate) struct Repair {
    pub order: u32,
}

/// What one stroke of work does.
struct Stroke {
    gain: Gain,
    /// Gold and lumber, with fractions.
    price: [f32; 2],
}

enum Gain {
    Life(f32),
    /// A share of a whole construction.
    Progress(f32),
}

impl Behaviour for Repair {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(self.order, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn is_repair(&self) -> bool {
        true
    }

    fn aims_by_mask(&self, row: &Row) -> bool {
        !row.targets.is_empty()
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        next_stroke(world, cast).map(drop)
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        let target = cast.target_unit().and_then(|id| world.units.get(id));
        let (row, floats) = (world.row(cast), target.is_some_and(|it| it.stats.move_type == MoveType::Float));
        row.range + if floats { row.number(NAVAL_RANGE) } else { 0.0 }
    }

    /// A worker has no gesture to make first.
    fn delays(&self, row: &Row, _cast_point: f32) -> (f32, f32) {
        (row.cast_time, 0.0)
    }

    /// Work counts only once its time has passed, so that repeating the order gains nothing.
    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if beat == 0 {
            diagnose!(debug, "{:?} starts to repair {:?}", cast.caster, cast.target);
        } else if let Ok(stroke) = next_stroke(cx.world, cast) {
            work(cx, cast, stroke);
        }
        match cx.world.check_aim(cast) {
            Ok(()) => Channel::Again(STROKE),
            Err(_reason) => {
                diagnose!(debug, "{:?} can repair {:?} no further: {_reason:?}", cast.caster, cast.target);
                Channel::Over
            }
        }
    }

    fn pursues(&self) -> bool {
        true
    }

    fn cast_ended(&self, _: &mut Cx, _cast: Cast) {
        diagnose!(debug, "{:?} leaves its repair of {:?}", _cast.caster, _cast.target);
    }

    fn autocast_prefers_in_range(&self) -> bool {
        false
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        world.friend_of(cast).map(|_| gap)
    }
}

/// The one validator: what the worker would do next, if it may and its owner can pay.
fn next_stroke(world: &World, cast: Cast) -> Result<Stroke, Refusal> {
    let (Target::Widget(target), Some(worker)) = (cast.target, world.units.get(cast.caster)) else {
        return Err(Refusal::WrongTarget);
    };
    let row = world.row(cast);
    let mask = if row.targets.is_empty() { BUILDINGS } else { row.targets };
    Refusal::WrongTarget.unless(world.admits(mask, cast.caster, cast.owner, target))?;
    let stroke = match target {
        Widget::Unit(id) => {
            let unit = world.units.get(id).filter(|unit| unit.is_alive() && is_repairable(unit, mask));
            let unit = unit.filter(|unit| !unit.has(States::BEYOND_REPAIR)).ok_or(Refusal::WrongTarget)?;
            let data = world.rules.units.get(unit.kind);
            if unit.is_unfinished() {
                raise(world, cast, worker, id, unit)?
            } else {
                let price = [data.gold_repair, data.lumber_repair];
                mend(&row, unit.life, world.max_life(unit), data.repair_time, price)?
            }
        }
        Widget::Destructable(id) => {
            let destructable = world.destructables.get(id).ok_or(Refusal::WrongTarget)?;
            let data = world.rules.destructables.get(destructable.kind());
            let price = [data.gold_repair, data.lumber_repair];
            mend(&row, destructable.life(), destructable.max_life, data.repair_time, price)?
        }
        Widget::Item(_) => return Err(Refusal::WrongTarget),
    };
    for (((resource, lack), price), debt) in RESOURCES.into_iter().zip(stroke.price).zip(worker.repair_debt) {
        // An empty purse gets no credit, not even for a fraction.
        lack.unless(
            price <= 0.0 || world.players[cast.owner].state(resource) >= ((debt + price) as i32).max(1),
        )?;
    }
    Ok(stroke)
}

/// Renew's mask leaves out `mechanical` so as to admit Ancients, not so as to heal soldiers.
fn is_repairable(unit: &Unit, mask: Targets) -> bool {
    unit.is(UnitFlags::STRUCTURE)
        || unit.stats.classes.intersects(Classes::MECHANICAL | Classes::ANCIENT)
        || mask.contains(Targets::ORGANIC)
}

/// How much of a job of `seconds` one stroke does.
fn share_of(seconds: f32) -> f32 {
    STROKE.seconds() / seconds.max(STROKE.seconds())
}

fn mend(row: &Row, life: f32, max_life: f32, seconds: f32, price: [i32; 2]) -> Result<Stroke, Refusal> {
    Refusal::FullLife.unless(life < max_life)?;
    let gain = max_life * share_of(seconds * row.number(TIME_RATIO));
    let billed = gain.min(max_life - life) / max_life * row.number(COST_RATIO);
    Ok(Stroke { gain: Gain::Life(gain), price: price.map(|whole| whole as f32 * billed) })
}

/// The first of a crew works at the building's own pace, for nothing. A helper adds to the pace, and pays its
/// share of all the progress that is made while it helps.
fn raise(world: &World, cast: Cast, worker: &Unit, site: UnitId, building: &Unit) -> Result<Stroke, Refusal> {
    let (row, data) = (world.row(cast), world.rules.units.get(building.kind));
    let rate_of = |member: Cast| world.row(member).number(HELPER_RATE).max(0.0);
    let leads = world.crew_of(site).next().is_none_or(|first| first.caster == cast.caster);
    let is_able = rate_of(cast) > 0.0 || leads && world.rules.units.get(worker.kind).race == Race::Human;
    Refusal::Unfinished.unless(is_able && building.owner == cast.owner && !building.rises_alone())?;
    let share = share_of(data.build_time);
    if leads {
        return Ok(Stroke { gain: Gain::Progress(share), price: [0.0; 2] });
    }
    let others = world.crew_of(site).skip(1).filter(|member| member.caster != cast.caster);
    let pace = 1.0 + rate_of(cast) + others.map(rate_of).sum::<f32>();
    let billed = (share * pace).min(1.0) * row.number(HELPER_COST);
    let price = [data.gold_repair, data.lumber_repair].map(|whole| whole as f32 * billed);
    Ok(Stroke { gain: Gain::Progress(share * rate_of(cast)), price })
}

/// Pays in whole units, and carries the fractions over to the worker's next stroke.
fn work(cx: &mut Cx, cast: Cast, stroke: Stroke) -> Option<()> {
    for (place, (resource, _)) in RESOURCES.into_iter().enumerate() {
        let debt = &mut cx.world.units.get_mut(cast.caster)?.repair_debt[place];
        let owed = *debt + stroke.price[place].max(0.0);
        *debt = owed - libm::floorf(owed);
        cx.adjust_player_state(cast.owner, resource, -(owed as i32));
    }
    match (stroke.gain, cast.target) {
        (Gain::Progress(share), _) => cx.work_on_construction(cast.target_unit()?, cast.caster, share),
        (Gain::Life(gain), Target::Widget(Widget::Destructable(id))) => {
            match cx.world.destructables.get(id)? {
                standing if standing.is_alive() => cx.set_destructable_life(id, standing.life() + gain),
                _ => cx.world.restore_destructable(id, gain.max(1.0)),
            }
        }
        (Gain::Life(gain), _) => cx.add_vitals(cast.target_unit()?, gain, 0.0),
    }
    Some(())
}
