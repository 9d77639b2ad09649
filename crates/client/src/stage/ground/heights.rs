//! How high the ground is drawn: cliffs are steep, ramps are even, and bridges carry what walks on them.

use glam::Vec3;
use muster_formats::Map;
use muster_game::internal::colour::ease;
use muster_render::Ray;
use muster_rules::Blocks;
use muster_sim::{Corner, Destructable, Obstacle, Point, TILE, Terrain, Time, World, floor};
use rustc_hash::FxHashMap;

const CLIFF_HEIGHT: f32 = 128.0;
const DECK_REFRESH: Time = Time::from_millis(1000);

fn cliff_part(corner: &Corner) -> f32 {
    f32::from(corner.cliff_level) * CLIFF_HEIGHT
}

/// South-west, south-east, north-west, north-east.
pub fn tile_corners(terrain: &Terrain, column: i32, row: i32) -> [Corner; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(east, north)| terrain.corner(column + east, row + north))
}

pub fn is_cliff(corners: &[Corner; 4]) -> bool {
    corners.iter().any(|corner| corner.cliff_level != corners[0].cliff_level)
        && !corners.iter().all(|it| it.is_ramp)
}

/// Of the land alone.
pub fn land_height(terrain: &Terrain, point: Point) -> f32 {
    let tiles = (terrain.bounds().clamp(point) - terrain.bounds().min) * (1.0 / TILE);
    let (column, row) = (floor(tiles.x), floor(tiles.y));
    let (corners, east, north) =
        (tile_corners(terrain, column, row), tiles.x - column as f32, tiles.y - row as f32);
    let blend = |east: f32, north: f32, [a, b, c, d]: [f32; 4]| {
        (a + (b - a) * east) * (1.0 - north) + (c + (d - c) * east) * north
    };
    let even = blend(east, north, corners.map(|corner| corner.height));
    if !is_cliff(&corners) {
        return even;
    }
    // Along an edge that a ramp shares, the cliff gives way to it.
    let ramp = blend(east, north, corners.map(|corner| f32::from(corner.is_ramp)));
    let levels = corners.each_ref().map(cliff_part);
    let steep = blend(ease(0.26, 0.74, east), ease(0.26, 0.74, north), levels) - blend(east, north, levels);
    even + steep * (1.0 - ease(0.7, 1.0, ramp))
}

/// Flyers rise before a cliff and not at it.
pub fn cruising_height(terrain: &Terrain, point: Point) -> f32 {
    let around = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
    let mean =
        around.iter().map(|&(x, y)| terrain.surface_height(point + Point::new(x, y) * 160.0)).sum::<f32>()
            / 4.0;
    mean.max(terrain.surface_height(point))
}

pub struct Heights {
    /// By pathing cell.
    decks: FxHashMap<(i32, i32), f32>,
    /// The heights at which the map put its destructables, by the cell that each stands in.
    placed: FxHashMap<(i32, i32), f32>,
    refreshed_at: Option<Time>,
}

impl Heights {
    pub(super) fn new(world: &World, map: Option<&Map>) -> Self {
        let doodads = map.into_iter().flat_map(|map| &map.doodads.main);
        let walkable = doodads.filter(|doodad| world.rules.destructables.get(doodad.id).is_walkable);
        let placed = walkable.map(|it| (Point::new(it.position[0], it.position[1]).cell(), it.position[2]));
        let placed = placed.filter(|(_, height)| height.is_finite()).collect();
        let mut heights = Self { decks: FxHashMap::default(), placed, refreshed_at: None };
        heights.refresh(world);
        heights
    }

    /// Where a bridge's or a platform's own model has its origin.
    pub fn placed(&self, terrain: &Terrain, deck: &Destructable) -> f32 {
        let placed = deck.height.or_else(|| self.placed.get(&deck.position().cell()).copied());
        placed.unwrap_or_else(|| land_height(terrain, deck.position()))
    }

    pub(super) fn refresh(&mut self, world: &World) {
        if self.refreshed_at.is_some_and(|at| world.now() - at < DECK_REFRESH) {
            return;
        }
        self.refreshed_at = Some(world.now());
        self.decks.clear();
        for (_, deck) in world.destructables.iter().filter(|(_, it)| it.is_alive()) {
            let kind = world.rules.destructables.get(deck.kind());
            let Some(footprint) = kind.footprint.as_ref().filter(|_| kind.is_walkable) else { continue };
            let obstacle =
                Obstacle { footprint, centre: deck.position(), facing: deck.facing(), is_deck: true };
            let cells =
                || obstacle.cells().filter(|(_, blocks)| !blocks.contains(Blocks::WALK)).map(|(at, _)| at);
            // A bridge is as high as the banks that it joins, and a platform where the map put it.
            let banks = cells().map(|at| world.terrain.surface_height(at)).fold(f32::MIN, f32::max);
            let height = if kind.cliff_height > 0 { banks + 4.0 } else { self.placed(&world.terrain, deck) };
            self.decks.extend(cells().map(|at| (at.cell(), height)));
        }
    }

    /// Where a walker stands.
    pub fn footing(&self, terrain: &Terrain, point: Point) -> f32 {
        let land = land_height(terrain, point);
        if self.decks.is_empty() {
            land
        } else {
            self.decks.get(&point.cell()).map_or(land, |deck| deck.max(land))
        }
    }

    /// As [`footing`](Self::footing), but never under water.
    pub fn surface(&self, terrain: &Terrain, point: Point) -> f32 {
        self.footing(terrain, point).max(terrain.nearest_corner(point).water.unwrap_or(f32::MIN))
    }

    /// Where a ray comes down, or if it never does, where it is after `far`.
    pub fn meet(&self, terrain: &Terrain, ray: &Ray, far: f32) -> Point {
        let point = |at: Vec3| Point::new(at.x, at.y);
        let is_under = |distance: f32| ray.at(distance).z <= self.surface(terrain, point(ray.at(distance)));
        let stride = far / 200.0;
        let mut under = (1..200).map(|count| count as f32 * stride).find(|&it| is_under(it)).unwrap_or(far);
        let mut above = under - stride;
        for _ in 0..8 {
            let middle = above.midpoint(under);
            *if is_under(middle) { &mut under } else { &mut above } = middle;
        }
        terrain.bounds().clamp(point(ray.at(under)))
    }
}
