//! Entangle Gold Mine, and letting its wisps out.

use crate::abilities::prelude::*;
use crate::{OrderId, PlayerSet, UnitFlags};

const CODE: Rawcode = Rawcode::new(b"Aent");
const WATCH: Time = Time::from_millis(1000);

pub(super) struct Entangle;

fn entangle(cx: &mut Cx, cast: Cast, at_once: bool) -> Option<()> {
    let (kind, mine) = (cx.world.row(cast).summoned()?, cast.target_unit()?);
    let cover = cx.cover_mine(mine, cast.owner, kind, Some(cast.caster))?;
    if at_once {
        cx.set_construction_progress(cover, 1.0);
    } else {
        cx.let_it_rise(cover, None, false);
    }
    Some(())
}

/// For a tree that has just grown or taken root.
pub(crate) fn entangle_nearby_mine(cx: &mut Cx, tree: UnitId) -> Option<()> {
    let world = &*cx.world;
    let cast = world.cast_with_code(tree, CODE)?;
    let reach = world.row(cast).range + world.units.get(tree)?.stats().collision + 8.0 * crate::CELL;
    let near = world.unit_index.living(world.spot_of(cast)?, reach, PlayerSet::ALL);
    let cast = near.into_iter().map(|mine| cast.on(mine)).find(|&it| world.check_cast(it).is_ok())?;
    entangle(cx, cast, false)
}

impl Behaviour for Entangle {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852147, Aim::Widget)
    }

    fn instant_order(&self) -> Option<OrderId> {
        Some(OrderId(852148))
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn aims_by_mask(&self, _: &Row) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let tree = world
            .units
            .get(cast.caster)
            .filter(|it| !it.is(UnitFlags::UPROOTED))
            .ok_or(Refusal::Unavailable)?;
        let mine = cast.target_unit().filter(|&id| world.is_open_mine(id));
        let outline = mine.and_then(|id| world.outline(Widget::Unit(id))).ok_or(Refusal::WrongTarget)?;
        let gap = outline.by_footprint().distance(tree.position()) - tree.stats().collision;
        Refusal::WrongTarget.unless(gap <= world.row(cast).range)?;
        Refusal::LimitReached.unless(!world.holds_mine(cast.caster))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let at_once = cx.world.units.get(cast.caster).is_some_and(|tree| tree.casting() != Some(cast));
        entangle(cx, cast, at_once);
    }

    /// `spread` notes that the tree was seen growing, since one that a script has made entangles nothing.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let is_growing = cx.world.units.get(cast.caster)?.is_unfinished();
        let was_growing = std::mem::replace(&mut cx.world.carried_mut(cast)?.spread, is_growing.into()) > 0.0;
        if was_growing && !is_growing {
            entangle_nearby_mine(cx, cast.caster);
        }
        is_growing.then_some(WATCH)
    }
}

pub(super) struct UnloadAtOnce;

impl Behaviour for UnloadAtOnce {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852049, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        crate::abilities::neutral::UnloadAll.effect(cx, cast);
    }
}
