//! What the ground forbids, for a map that has no pathing file.

use muster_rules::Blocks;

use crate::{Corner, Terrain};

pub(super) const CELLS_PER_TILE: usize = 4;
/// Deeper water cannot be waded.
const WADING_DEPTH: f32 = 52.0;
/// Shallower water floats no ship.
const FLOATING_DEPTH: f32 = 16.0;

const CLIFF: Blocks = Blocks::UNWALKABLE.union(Blocks::BUILD);

/// Row by row from the south-west.
pub(super) fn from_terrain(terrain: &Terrain) -> Vec<u8> {
    let (width, height) = terrain.size();
    let stride = width * CELLS_PER_TILE;
    let mut cells = vec![0; stride * height * CELLS_PER_TILE];
    for (column, row) in (0..height).flat_map(|row| (0..width).map(move |column| (column, row))) {
        let corners =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| terrain.corner(column as i32 + x, row as i32 + y));
        let shape = of_shape(&corners);
        let quarters = corners.map(|corner| (shape | of_cover(&corner)).bits());
        for y in 0..CELLS_PER_TILE {
            let (west, east) = (quarters[y / 2 * 2], quarters[y / 2 * 2 + 1]);
            let start = (row * CELLS_PER_TILE + y) * stride + column * CELLS_PER_TILE;
            cells[start..start + CELLS_PER_TILE].copy_from_slice(&[west, west, east, east]);
        }
    }
    cells
}

/// What holds for a whole tile.
fn of_shape(corners: &[Corner; 4]) -> Blocks {
    let all = |holds: &dyn Fn(&Corner) -> bool| corners.iter().all(holds);
    if corners[0].is_boundary {
        CLIFF | Blocks::FLY
    } else if all(&|corner| corner.cliff_level == corners[0].cliff_level)
        || all(&|corner| corner.is_ramp)
        || all(&|corner| corner.water_depth() > WADING_DEPTH)
    {
        Blocks::empty()
    } else {
        CLIFF
    }
}

/// What holds for the quarter of a tile that touches `corner`.
fn of_cover(corner: &Corner) -> Blocks {
    let blight = if corner.is_blighted { Blocks::BLIGHT } else { Blocks::empty() };
    blight
        | match corner.water_depth() {
            depth if depth > WADING_DEPTH => Blocks::WALK | Blocks::BUILD,
            depth if depth > FLOATING_DEPTH => Blocks::BUILD,
            depth if depth > 0.0 => Blocks::BUILD | Blocks::FLOAT,
            _ => Blocks::FLOAT,
        }
}
