//! Finds room for things that scripts and spells put on the map.

use std::sync::atomic::Ordering::Relaxed;

use muster_rules::{Blocks, Footprint};

use super::steering::SLACK;
use crate::pathing::{Gait, Medium, Obstacle, WINDOW, Window, ring};
use crate::unit::FOOTPRINT_FACING;
use crate::{CELL, Point, Rect, Unit, UnitFlags, UnitId, World, floor};

/// Structures stand on a grid of this spacing.
const BUILD_GRID: f32 = 2.0 * CELL;
/// How many places on that grid a blocked structure may be moved by.
const STRUCTURE_RINGS: i32 = 24;
/// How many rings of windows are searched round a full one. Beyond that, units overlap.
const WINDOW_RINGS: i32 = 2;
/// Making a window costs about as much as avoiding this many bodies.
const EFFORT_PER_WINDOW: u64 = 20;

impl World {
    /// How many bodies and sites the searches for room have looked at. It only grows, and is not saved.
    pub fn placing_effort(&self) -> u64 {
        self.placing_effort.load(Relaxed)
    }

    /// The nearest spot on the map where the unit fits. The unit need not be in the index yet.
    pub(crate) fn free_spot_for(&self, id: UnitId, near: Point) -> Point {
        let near = self.on_map(near);
        let Some(unit) = self.units.get(id) else { return near };
        if let Some(footprint) = &self.rules.units.get(unit.kind).footprint
            && !unit.is(UnitFlags::UPROOTED)
        {
            return self.site_for(
                unit,
                Obstacle { footprint, centre: near, facing: FOOTPRINT_FACING, is_deck: false },
            );
        }
        let Some(gait) = unit.gait() else { return near };
        let Some(spot) = self.pathing.passage(gait).nearest_fit(near) else { return near };
        unit.body().and_then(|radius| self.room_near(id, gait, radius, spot)).unwrap_or(spot)
    }

    /// For items, which ignore units.
    pub(crate) fn nearest_walkable(&self, near: Point) -> Point {
        self.pathing.passage(Gait::new(Medium::Land, 0.0)).nearest_fit(near).unwrap_or(near)
    }

    fn room_near(&self, id: UnitId, gait: Gait, radius: f32, near: Point) -> Option<Point> {
        // Each with the distance that the unit's centre must keep from it.
        let for_each_body = |area: Rect, visit: &mut dyn FnMut(Point, f32)| {
            self.bodies
                .for_each_over(area.grown(radius), id, |it| visit(it.position, it.radius + radius - SLACK));
        };
        let mut is_taken = false;
        for_each_body(Rect::new(near, near), &mut |centre, clearance| {
            is_taken |= near.is_within(clearance, centre)
        });
        if !is_taken {
            return Some(near);
        }
        let nearest_in = |(x, y): (i32, i32)| {
            let centre = near + Point::new(x as f32, y as f32) * WINDOW;
            let mut window = Window::around(self.pathing.passage(gait), centre);
            let mut bodies = 0;
            for_each_body(window.bounds(), &mut |centre, clearance| {
                window.close_circle(centre, clearance);
                bodies += 1;
            });
            self.placing_effort.fetch_add(EFFORT_PER_WINDOW + bodies, Relaxed);
            window.nearest_open(near)
        };
        (0..=WINDOW_RINGS).find_map(|radius| nearest_to(near, ring(radius).filter_map(nearest_in)))
    }

    /// Units do not block a structure, and neither does ground that is merely unbuildable.
    fn site_for(&self, unit: &Unit, asked: Obstacle) -> Point {
        let (near, snapped) = (asked.centre, snapped_to_grid(asked.footprint, asked.centre));
        if unit.is(UnitFlags::IGNORES_PATHING) {
            return self.on_map(snapped);
        }
        let stop = Medium::of(unit.stats.move_type).unwrap_or(Medium::Land).stopped_by();
        let is_blocked = |point: Point| {
            let is_own = unit.solid.is_some_and(|solid| solid.contains(point));
            if is_own { self.pathing.ground_at(point) } else { self.pathing.blocks_at(point) }
                .intersects(stop)
        };
        let is_free = |&centre: &Point| {
            self.placing_effort.fetch_add(1, Relaxed);
            !Obstacle { centre, ..asked }
                .cells()
                .any(|(point, blocks)| blocks.contains(Blocks::WALK) && is_blocked(point))
        };
        let sites = |radius| ring(radius).map(|(x, y)| snapped + Point::new(x as f32, y as f32) * BUILD_GRID);
        let site = (0..=STRUCTURE_RINGS).find_map(|radius| nearest_to(near, sites(radius).filter(is_free)));
        self.on_map(site.unwrap_or(snapped))
    }
}

pub(super) fn snapped_to_grid(footprint: &Footprint, near: Point) -> Point {
    let snap = |along: f32, cells: u16| {
        floor(along / BUILD_GRID) as f32 * BUILD_GRID + f32::from(cells % 4) * CELL / 2.0
    };
    Point::new(snap(near.x, footprint.width), snap(near.y, footprint.height))
}

fn nearest_to(near: Point, spots: impl Iterator<Item = Point>) -> Option<Point> {
    spots.min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)))
}
