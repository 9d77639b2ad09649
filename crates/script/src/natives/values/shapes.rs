//! Locations, rects and regions.

use muster_sim::CELL;

use crate::natives::prelude::*;
use crate::objects::Region;

/// As in the original, a rect cannot leave the map or reach into its last row or column of cells.
fn rect_between(env: &mut Env, a: Point, b: Point) -> Rect {
    let world = env.world.bounds();
    let bounds = Rect::new(world.min, world.max - Point::new(CELL, CELL));
    Rect::new(bounds.clamp(a), bounds.clamp(b))
}

fn rect(env: &mut Env, min_x: f32, min_y: f32, max_x: f32, max_y: f32) -> Rect {
    rect_between(env, Point::new(min_x, min_y), Point::new(max_x, max_y))
}

fn set_rect_between(env: &mut Env, handle: Handle<Rect>, a: Point, b: Point) -> Option<()> {
    let rect = rect_between(env, a, b);
    env.get_mut(handle).map(|old| *old = rect)
}

fn set_rect(
    env: &mut Env,
    handle: Handle<Rect>,
    min_x: f32,
    min_y: f32,
    max_x: f32,
    max_y: f32,
) -> Option<()> {
    set_rect_between(env, handle, Point::new(min_x, min_y), Point::new(max_x, max_y))
}

/// It keeps its size, even beyond the map's edge.
fn move_rect(env: &mut Env, handle: Handle<Rect>, centre: Point) -> Option<()> {
    let rect = env.get_mut(handle)?;
    let half = (rect.max - rect.min) * 0.5;
    *rect = Rect::new(centre - half, centre + half);
    Some(())
}

fn paint<const INSIDE: bool>(env: &mut Env, region: Handle<Region>, rect: Rect) -> Option<()> {
    env.get_mut(region).map(|region| if INSIDE { region.add(rect) } else { region.clear(rect) })
}

fn paint_cell<const INSIDE: bool>(env: &mut Env, region: Handle<Region>, point: Point) -> Option<()> {
    paint::<INSIDE>(env, region, Rect::new(point, point))
}

fn paint_cell_xy<const INSIDE: bool>(env: &mut Env, region: Handle<Region>, x: f32, y: f32) -> Option<()> {
    paint_cell::<INSIDE>(env, region, Point::new(x, y))
}

fn in_region(env: &mut Env, region: Handle<Region>, point: Point) -> Option<bool> {
    Some(env.get(region)?.contains(point))
}

fn unit_in_region(env: &mut Env, region: Handle<Region>, unit: UnitId) -> Option<bool> {
    in_region(env, region, env.world.units.get(unit)?.position())
}

natives! {
    pure {
        GetLocationX => |_: &mut Env, point: Point| point.x,
        GetLocationY => |_: &mut Env, point: Point| point.y,
        GetRectCenterX => |_: &mut Env, rect: Rect| rect.centre().x,
        GetRectCenterY => |_: &mut Env, rect: Rect| rect.centre().y,
        GetRectMaxX => |_: &mut Env, rect: Rect| rect.max.x,
        GetRectMaxY => |_: &mut Env, rect: Rect| rect.max.y,
        GetRectMinX => |_: &mut Env, rect: Rect| rect.min.x,
        GetRectMinY => |_: &mut Env, rect: Rect| rect.min.y,
        IsLocationInRegion => in_region,
        IsPointInRegion => |env: &mut Env, region: Handle<Region>, x: f32, y: f32| in_region(env, region, Point::new(x, y)),
        IsUnitInRegion => unit_in_region,
    }
    shared {
        Location => |_: &mut Env, x: f32, y: f32| Point::new(x, y),
        MoveLocation => |env: &mut Env, point: Handle<Point>, x: f32, y: f32| env.get_mut(point).map(|it| *it = Point::new(x, y)),
        RemoveLocation => |env: &mut Env, point: Handle<Point>| env.destroy(point).map(drop),

        Rect => rect,
        RectFromLoc => rect_between,
        SetRect => set_rect,
        SetRectFromLoc => set_rect_between,
        MoveRectTo => |env: &mut Env, rect: Handle<Rect>, x: f32, y: f32| move_rect(env, rect, Point::new(x, y)),
        MoveRectToLoc => move_rect,
        RemoveRect => |env: &mut Env, rect: Handle<Rect>| env.destroy(rect).map(drop),

        CreateRegion => |env: &mut Env| env.create(Region::default()),
        RegionAddCell => paint_cell_xy::<true>,
        RegionAddCellAtLoc => paint_cell::<true>,
        RegionAddRect => paint::<true>,
        RegionClearCell => paint_cell_xy::<false>,
        RegionClearCellAtLoc => paint_cell::<false>,
        RegionClearRect => paint::<false>,
        RemoveRegion => |env: &mut Env, region: Handle<Region>| env.destroy(region).map(drop),
    }
}
