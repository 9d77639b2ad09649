//! Terrain, trees and plants, from a map's two grids.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use muster_formats::terrain::{BASE_CLIFF_LEVEL, TILE_SIZE, WATER_OFFSET};
use muster_formats::{Corner, Doodad, Doodads, Terrain};

use super::grid::Grid;
use super::plan::{Cover, Plan, Relief};

/// Ground this little above the water is marked as having some, so that the shore lies between corners.
const SHORE_HEIGHT: f32 = 24.0;
/// In radians. Turning each plant this much further than the last hides the grid.
const GOLDEN_ANGLE: f32 = 2.4;

pub fn terrain(plan: &Plan, relief: &Grid<Relief>, cover: &Grid<Cover>) -> Terrain {
    let (width, height) = (relief.columns as u32 - 1, relief.rows as u32 - 1);
    let textures: BTreeSet<_> = plan.cover.values().map(|cover| cover.ground.0).collect();
    let is_margin =
        |at: usize, tiles: u32| !(plan.margin..tiles.saturating_sub(plan.margin)).contains(&(at as u32));
    let corner = |(index, (shape, cover)): (usize, (&Relief, &Cover))| {
        let [column, row] = relief.place(index);
        let mut corner = Corner {
            cliff_level: BASE_CLIFF_LEVEL + shape.cliffs,
            ramp: shape.ramp,
            ground_texture: textures.range(..cover.ground.0).count() as u8,
            water_level: plan.water_height - WATER_OFFSET,
            map_edge: is_margin(column, width) || is_margin(row, height),
            ..Corner::default()
        };
        corner.height = corner.cliff_height() + relief.smoothed(index, |shape| shape.lift).round();
        corner.water = corner.height < plan.water_height + SHORE_HEIGHT;
        corner
    };
    Terrain {
        tileset: plan.tileset as u8,
        custom_tileset: true,
        corners: relief.cells.iter().zip(&cover.cells).enumerate().map(corner).collect(),
        ground_textures: textures.into_iter().collect(),
        ..Terrain::flat(width, height)
    }
}

pub fn doodads(cover: &Grid<Cover>, terrain: &Terrain) -> Doodads {
    let doodad = |(index, (cell, corner)): (usize, (&Cover, &Corner))| {
        let [x, y] = [0, 1].map(|axis| terrain.origin[axis] + cover.place(index)[axis] as f32 * TILE_SIZE);
        let doodad = Doodad::new(cell.tree.or(cell.plant)?.0, x, y);
        let facing = if cell.tree.is_some() { 0.0 } else { index as f32 * GOLDEN_ANGLE % TAU };
        let height = corner.water_height().map_or(corner.height, |surface| surface.max(corner.height));
        let height = if cell.tree.is_some() { corner.height } else { height };
        Some(Doodad { position: [x, y, height], facing, editor_id: index as u32, ..doodad })
    };
    let main = cover.cells.iter().zip(&terrain.corners).enumerate().filter_map(doodad).collect();
    Doodads { main, special: Vec::new() }
}
