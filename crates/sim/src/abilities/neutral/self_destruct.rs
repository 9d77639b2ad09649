//! Self Destruct: the Sapper's Kaboom!, and the blast of a dying Clockwerk Goblin.

use muster_rules::Targets;

use crate::UnitFlags;
use crate::abilities::prelude::*;

const FULL_RADIUS: Number = Number('A');
const FULL_DAMAGE: Number = Number('B');
const PARTIAL_RADIUS: Number = Number('C');
const PARTIAL_DAMAGE: Number = Number('D');
const BUILDING_FACTOR: Number = Number('E');
const ON_DEATH: Number = Number('F');

/// These rows, and those made from them, cannot be cast. Nothing in their numbers says so.
const CLOCKWERK_ROWS: [&[u8; 4]; 3] = [b"Asdg", b"Asd2", b"Asd3"];
/// Units are found by their circles, and the corner of a footprint can lie this far outside one.
const FOOTPRINT_OVERHANG: f32 = 512.0;

pub(crate) struct SelfDestruct;

impl Behaviour for SelfDestruct {
    fn orders(&self, kind: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852040, Aim::WidgetOrPoint)
            .filter(|_| !CLOCKWERK_ROWS.contains(&&kind.base.bytes()))
    }

    fn is_magic(&self) -> bool {
        false
    }

    /// The mask is widened first, in `check`.
    fn aims_by_mask(&self, _: &Row) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget.unless(!matches!(cast.target, Target::Widget(it) if !hits(world, cast, it)))
    }

    /// The radius counts from the caster's centre, and a range from its edge.
    fn range(&self, world: &World, cast: Cast) -> f32 {
        let own_radius = world.units.get(cast.caster).map_or(0.0, |caster| caster.stats.collision);
        (world.row(cast).number(FULL_RADIUS) - own_radius).max(0.0)
    }

    fn delays(&self, row: &Row, _cast_point: f32) -> (f32, f32) {
        (row.cast_time, row.duration)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some(caster) = cx.world.units.get(cast.caster) else { return };
        let was_killed_by_trigger = !caster.is_alive() && !caster.is_removed();
        if was_killed_by_trigger && cx.world.row(cast).flag(ON_DEATH) {
            return;
        }
        let centre = caster.position;
        set_going_off(cx.world, cast, true);
        cx.start(Explosion { cast, centre });
        cx.kill(cast.caster, None);
        set_going_off(cx.world, cast, false);
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        world.enemy_of(cast).map(|_| gap)
    }

    /// The blast follows after the row's duration, so a chain of them runs in turn and does not nest.
    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        if row.flag(ON_DEATH)
            && !cx.world.carried(cast).is_some_and(|ability| ability.is_going_off)
            && let Some(centre) = cx.world.spot_of(cast)
        {
            cx.world.later(Time::from_seconds(row.duration), Explosion { cast, centre });
        }
    }
}

fn set_going_off(world: &mut World, cast: Cast, is_going_off: bool) {
    if let Some(ability) = world.carried_mut(cast) {
        ability.is_going_off = is_going_off;
    }
}

fn hits(world: &World, cast: Cast, target: Widget) -> bool {
    let mut mask = world.row(cast).targets | Targets::NOT_SELF;
    if mask.contains(Targets::DEBRIS) {
        mask |= Targets::WALL;
    }
    world.admits(mask, cast.caster, cast.owner, target)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Explosion {
    cast: Cast,
    centre: Point,
}

impl Explosion {
    fn damage_to(&self, world: &World, victim: Widget) -> Option<f32> {
        let (row, gap) = (world.row(self.cast), world.outline(victim)?.by_footprint().distance(self.centre));
        let rings = [(FULL_RADIUS, FULL_DAMAGE), (PARTIAL_RADIUS, PARTIAL_DAMAGE)];
        let (_, damage) = rings.into_iter().find(|&(radius, _)| gap <= row.number(radius))?;
        let is_building = |id: UnitId| world.units.get(id).is_some_and(|unit| unit.is(UnitFlags::STRUCTURE));
        let factor =
            if victim.unit().is_some_and(is_building) { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
        hits(world, self.cast, victim).then(|| row.number(damage) * factor)
    }
}

impl Effect for Explosion {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let row = cx.world.row(self.cast);
        let radius = row.number(FULL_RADIUS).max(row.number(PARTIAL_RADIUS));
        cx.world.record_blast(self.cast, self.centre, radius);
        for victim in cx.world.widgets_within(self.centre, radius + FOOTPRINT_OVERHANG) {
            if let Some(amount) = self.damage_to(cx.world, victim) {
                cx.damage(victim, self.cast.damage(amount, DamageType::DEMOLITION));
            }
        }
        None
    }
}
