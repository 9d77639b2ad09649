//! Blight Growth and Blight Dispel: a circle that widens round the carrier. It pauses while the ability is
//! unavailable.

use crate::Rect;
use crate::abilities::prelude::*;

const GROWTH: Number = Number('A');
const CREATES_BLIGHT: Number = Number('B');

pub(crate) struct BlightGrowth;

/// The circles that living units of any player keep blighted.
fn sources(world: &World, code: Rawcode) -> Vec<(Point, f32)> {
    let living = world.units.iter().filter(|(_, unit)| unit.is_alive());
    let carried = living.flat_map(|(id, unit)| unit.abilities().iter().map(move |it| (id, unit, it)));
    let circles = carried.filter(|(.., it)| it.spread > 0.0 && world.code_of(it.id) == code);
    circles
        .filter(|(id, _, it)| {
            world.cast_of(*id, it.id).is_some_and(|cast| world.row(cast).flag(CREATES_BLIGHT))
        })
        .map(|(_, unit, it)| (unit.position(), it.spread))
        .collect()
}

impl Behaviour for BlightGrowth {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let world = &mut *cx.world;
        let (row, centre, before) = (world.row(cast), world.spot_of(cast)?, world.carried(cast)?.spread);
        let (period, blights) = (Time::from_seconds(row.duration), row.flag(CREATES_BLIGHT));
        let radius = Some((before + row.number(GROWTH)).min(row.area)).filter(|&radius| radius > before)?;
        if world.check_unlocked(cast).is_err() {
            return Some(period);
        }
        world.carried_mut(cast)?.spread = radius;
        let mut kept = None;
        for (column, line) in world.terrain.corners_in(Rect::around(centre, radius)) {
            let corner = world.terrain.corner_position(column, line);
            if !centre.is_within(radius, corner) || world.terrain.corner(column, line).is_blighted == blights
            {
                continue;
            }
            let mut is_kept = || {
                let circles = kept.get_or_insert_with(|| sources(world, world.code_of(cast.ability)));
                circles.iter().any(|&(source, reach)| source.is_within(reach, corner))
            };
            if blights || !is_kept() {
                world.set_blight((column, line), blights);
            }
        }
        Some(period)
    }
}
