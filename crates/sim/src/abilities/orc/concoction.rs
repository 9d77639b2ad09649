//! Unstable Concoction: the caster dives at a flyer, and blows itself up there.

use crate::abilities::prelude::*;

const FULL_RADIUS: Number = Number('A');
const FULL_DAMAGE: Number = Number('B');
const PARTIAL_RADIUS: Number = Number('C');
const PARTIAL_DAMAGE: Number = Number('D');
/// For all but the target together. Zero sets no limit.
const MOST_DAMAGE: Number = Number('E');
const DIVING_SPEED: Number = Number('F');

/// The dive has no buff in the data, so this id is the engine's own.
const DIVING: Rawcode = Rawcode::new(b"Buco");

pub(super) struct Concoction;

impl Behaviour for Concoction {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852500, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        if world.has_own_buff(cast) { crate::CELL } else { world.row(cast).range }
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let flat_speed = cx.world.row(cast).number(DIVING_SPEED);
        cx.flip_own_buff(cast, DIVING, Bonus { flat_speed, ..States::PHASED.into() });
    }

    fn pursues(&self) -> bool {
        true
    }

    /// The second beat comes once it has caught up.
    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if beat == 0 {
            return Channel::Again(Time::STEP);
        }
        if cx.world.check_aim(cast).is_ok() {
            explode(cx, cast);
        }
        Channel::Over
    }

    fn cast_ended(&self, cx: &mut Cx, cast: Cast) {
        cx.end_own_buff(cast);
    }
}

fn explode(cx: &mut Cx, cast: Cast) {
    let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
    let radius = row.number(FULL_RADIUS).max(row.number(PARTIAL_RADIUS));
    cx.world.record_blast(cast, centre, radius);
    let bystanders =
        cx.world.foes_within(cast, centre, radius).into_iter().filter(|&id| Some(id) != cast.target_unit());
    let is_near = |id| cx.world.distance_to(id, centre) < row.number(FULL_RADIUS);
    let blows: Vec<_> = bystanders
        .map(|id| (id, row.number(if is_near(id) { FULL_DAMAGE } else { PARTIAL_DAMAGE })))
        .collect();
    let total: f32 = blows.iter().map(|(_, amount)| amount).sum();
    let share = if row.flag(MOST_DAMAGE) { (row.number(MOST_DAMAGE) / total).min(1.0) } else { 1.0 };
    let on_target = cast.target_unit().map(|target| (target, row.number(FULL_DAMAGE)));
    for (victim, amount) in
        on_target.into_iter().chain(blows.into_iter().map(|(id, amount)| (id, amount * share)))
    {
        cx.smite(cast, victim, amount, DamageType::DEMOLITION);
    }
    cx.kill(cast.caster, None);
}
