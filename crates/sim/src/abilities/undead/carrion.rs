//! Eating, carting and digging up corpses.

use crate::abilities::prelude::*;

const LIFE_PER_SECOND: Number = Number('A');
const MOST_LIFE: Number = Number('B');
const BITE: Time = Time::from_millis(250);

fn nearest_corpse(world: &World, cast: Cast) -> Option<UnitId> {
    let caster = world.units.get(cast.caster)?;
    let radius = world.row(cast).area.max(caster.stats().acquire_range);
    world.corpses_for(cast, caster.position(), radius).first().copied()
}

fn check_corpse(world: &World, cast: Cast) -> Result<(), Refusal> {
    let corpse =
        cast.target_unit().or_else(|| nearest_corpse(world, cast)).and_then(|id| world.units.get(id));
    Refusal::NoCorpse.unless(corpse.is_some_and(|it| it.is_corpse()))
}

fn is_hurt(world: &World, id: UnitId) -> bool {
    world.units.get(id).is_some_and(|unit| unit.life() < world.max_life(unit))
}

/// The corpse is gone with the first bite.
pub(super) struct Cannibalize;

impl Behaviour for Cannibalize {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852188, Aim::Nothing)
    }

    fn own_target(&self, world: &World, cast: Cast) -> Option<UnitId> {
        nearest_corpse(world, cast)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::FullLife.unless(is_hurt(world, cast.caster))?;
        check_corpse(world, cast)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cast.target_unit().into_iter().for_each(|corpse| cx.remove_unit(corpse));
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let row = cx.world.row(cast);
        let most = (row.number(LIFE_PER_SECOND) * row.duration).min(row.number(MOST_LIFE));
        let eaten = |beats: u32| (row.number(LIFE_PER_SECOND) * BITE.seconds() * beats as f32).min(most);
        cx.add_vitals(cast.caster, eaten(beat) - eaten(beat.saturating_sub(1)), 0.0);
        if eaten(beat) < most && is_hurt(cx.world, cast.caster) {
            Channel::Again(BITE)
        } else {
            Channel::Over
        }
    }
}

const CART: Rawcode = Rawcode::new(b"Amtc");
const CART_CAPACITY: Number = Number('A');

fn carted(world: &World, wagon: UnitId) -> usize {
    world.carted_corpses.get(&wagon).map_or(0, Vec::len)
}

fn has_room(world: &World, wagon: UnitId) -> bool {
    let cart = world.cast_with_code(wagon, CART);
    cart.is_some_and(|cart| (carted(world, wagon) as f32) < world.row(cart).number(CART_CAPACITY))
}

fn tip_out(cx: &mut Cx, cast: Cast) {
    let Some(centre) = cx.world.units.get(cast.caster).map(|wagon| wagon.position()) else { return };
    for kind in cx.world.carted_corpses.remove(&cast.caster).unwrap_or_default() {
        let spot = cx.world.random_point_within(centre, 4.0 * crate::CELL);
        cx.world.create_corpse(cast.owner, kind, spot, 0.0);
    }
}

pub(super) struct CorpseCart;

impl Behaviour for CorpseCart {
    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        tip_out(cx, cast);
    }
}

pub(super) struct LoadCorpse;

impl Behaviour for LoadCorpse {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852050, Aim::Nothing)
    }

    fn own_target(&self, world: &World, cast: Cast) -> Option<UnitId> {
        nearest_corpse(world, cast)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::HoldFull.unless(has_room(world, cast.caster))?;
        check_corpse(world, cast)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some((id, kind)) = cast.target_unit().and_then(|id| Some((id, cx.world.units.get(id)?.kind())))
        {
            cx.remove_unit(id);
            cx.world.carted_corpses.entry(cast.caster).or_default().push(kind);
        }
    }

    fn autocast_rank(&self, world: &World, cast: Cast, _: f32) -> Option<f32> {
        world.units.get(cast.caster)?.is_idle().then_some(0.0)
    }
}

pub(super) struct DropCorpses;

impl Behaviour for DropCorpses {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852054, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::NoCorpse.unless(carted(world, cast.caster) > 0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        tip_out(cx, cast);
    }
}

const MOST_CORPSES: Number = Number('A');
const GRAVE_DISTANCE: Number = Number('B');
const COUNTED_WITHIN: Number = Number('C');

pub(super) struct Exhume;

impl Behaviour for Exhume {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (world, row) = (&*cx.world, cx.world.row(cast));
        let is_short = (carted(world, cast.caster) as f32) < row.number(MOST_CORPSES);
        if is_short && has_room(world, cast.caster) && world.check_unlocked(cast).is_ok() {
            cx.world.carted_corpses.entry(cast.caster).or_default().push(row.summoned()?);
        }
        Some(Time::from_seconds(row.duration))
    }
}

pub(super) struct Graveyard;

impl Behaviour for Graveyard {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, world) = (cx.world.row(cast), &mut *cx.world);
        let centre = world.spot_of(cast)?;
        let corpses =
            world.corpses_within(centre, row.number(COUNTED_WITHIN).max(row.number(GRAVE_DISTANCE)));
        if (corpses.len() as f32) < row.number(MOST_CORPSES) && world.check_unlocked(cast).is_ok() {
            let turn = world.random.fraction() * std::f32::consts::TAU;
            world.create_corpse(
                cast.owner,
                row.summoned()?,
                centre + Point::polar(turn, row.number(GRAVE_DISTANCE)),
                turn,
            );
        }
        Some(Time::from_seconds(row.cooldown))
    }
}
