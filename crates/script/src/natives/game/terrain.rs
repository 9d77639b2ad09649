//! The ground: its height, texture, pathing and blight.

use muster_rules::Blocks;
use muster_sim::TILE;

use crate::natives::prelude::*;

/// By `pathingtype`.
const PATHING_TYPES: [Blocks; 8] = [
    Blocks::WALK.union(Blocks::FLY).union(Blocks::BUILD),
    Blocks::WALK,
    Blocks::FLY,
    Blocks::BUILD,
    Blocks::HARVEST,
    Blocks::BLIGHT,
    Blocks::FLOAT,
    Blocks::AMPHIBIOUS,
];
const CIRCLE: i32 = 0;

/// Despite its name, the native says whether the ground is *not* pathable. It ignores what stands there.
fn is_unpathable(env: &mut Env, x: f32, y: f32, kind: Raw) -> Option<bool> {
    Some(env.world.pathing.ground_at(Point::new(x, y)).contains(*PATHING_TYPES.get(kind.0 as usize)?))
}

fn set_pathable(env: &mut Env, x: f32, y: f32, kind: Raw, pathable: bool) -> Option<()> {
    env.world.pathing.set_ground(Point::new(x, y), *PATHING_TYPES.get(kind.0 as usize)?, !pathable);
    Some(())
}

fn texture(env: &mut Env, x: f32, y: f32) -> Option<Rawcode> {
    let terrain = &env.world.terrain;
    terrain.textures.get(usize::from(terrain.nearest_corner(Point::new(x, y)).texture)).copied()
}

/// A brush of size 1 paints one corner. A negative variation leaves each corner its own.
fn paint(env: &mut Env, x: f32, y: f32, kind: Rawcode, variation: i32, size: i32, shape: i32) -> Option<()> {
    let terrain = &mut env.world.terrain;
    let texture = kind.is_printable().then(|| terrain.texture_index(kind))??;
    let (column, row) = terrain.nearest(Point::new(x, y));
    let (centre, radius) = (terrain.corner_position(column, row), (size.max(0) as f32 - 0.5) * TILE);
    for (column, row) in terrain.corners_in(Rect::around(centre, radius)) {
        if shape != CIRCLE || centre.is_within(radius, terrain.corner_position(column, row)) {
            let corner = terrain.corner_mut(column, row)?;
            corner.texture = texture;
            corner.variation = variation.try_into().unwrap_or(corner.variation);
        }
    }
    Some(())
}

fn blight_circle(env: &mut Env, _owner: PlayerId, centre: Point, radius: f32, blighted: bool) {
    for (column, row) in env.world.terrain.corners_in(Rect::around(centre, radius)) {
        if centre.is_within(radius, env.world.terrain.corner_position(column, row)) {
            env.world.set_blight((column, row), blighted);
        }
    }
}

fn blight_rect(env: &mut Env, _owner: PlayerId, area: Rect, blighted: bool) {
    env.world.terrain.corners_in(area).for_each(|corner| env.world.set_blight(corner, blighted));
}

fn blight_point(env: &mut Env, _owner: PlayerId, x: f32, y: f32, blighted: bool) {
    env.world.set_blight(env.world.terrain.nearest(Point::new(x, y)), blighted);
}

natives! {
    pure {
        GetLocationZ => |env: &mut Env, at: Point| env.world.terrain.surface_height(at),
        GetTerrainCliffLevel => |env: &mut Env, x: f32, y: f32| {
            i32::from(env.world.cliff_level(Point::new(x, y)))
        },
        GetTerrainType => texture,
        GetTerrainVariance => |env: &mut Env, x: f32, y: f32| {
            i32::from(env.world.terrain.nearest_corner(Point::new(x, y)).variation)
        },
        IsPointBlighted => |env: &mut Env, x: f32, y: f32| {
            env.world.terrain.nearest_corner(Point::new(x, y)).is_blighted
        },
        IsTerrainPathable => is_unpathable,
    }
    shared {
        GetWorldBounds => |env: &mut Env| env.world.bounds(),
        SetBlight => |env: &mut Env, owner: PlayerId, x: f32, y: f32, radius: f32, blighted: bool| {
            blight_circle(env, owner, Point::new(x, y), radius, blighted)
        },
        SetBlightLoc => blight_circle,
        SetBlightPoint => blight_point,
        SetBlightRect => blight_rect,
        SetTerrainPathable => set_pathable,
        SetTerrainType => paint,
    }
}
