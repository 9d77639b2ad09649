//! What blocks sight and what raises a viewer, in cliff levels. Derived, and rebuilt on load.

use std::collections::BTreeMap;

use super::grid::{BitGrid, Cell, Frame};
use super::shapes::{self, Patch, REACH};
use crate::{CELL, DestructableId, Obstacle, Point, TILE, Terrain, World};

/// Twice what terrain can reach. A viewer any higher sees over everything.
const LEVELS: usize = 32;

/// For each place, the level to which each destructable there raises it.
type Raises<Place> = BTreeMap<Place, Vec<(DestructableId, u8)>>;

fn highest<Place: Ord>(raises: &Raises<Place>, place: Place) -> u8 {
    raises.get(&place).into_iter().flatten().map(|&(_, level)| level).max().unwrap_or(0)
}

fn set_raise<Place: Ord + Copy>(
    raises: &mut Raises<Place>,
    place: Place,
    id: DestructableId,
    level: Option<u8>,
) {
    let here = raises.entry(place).or_default();
    here.retain(|&(other, _)| other != id);
    here.extend(level.map(|level| (id, level)));
    if here.is_empty() {
        raises.remove(&place);
    }
}

/// A cliff's face fills its whole tile, so a tile is as high as its highest corner.
fn ground_level(terrain: &Terrain, Cell { column, row }: Cell) -> u8 {
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
    corners.into_iter().map(|(x, y)| terrain.corner(column + x, row + y).cliff_level).max().unwrap_or(0)
}

#[derive(Default)]
pub(crate) struct Relief {
    frame: Frame,
    /// By a viewer's level, the cells that are higher. Built when a viewer first stands at that level.
    higher_than: [Option<BitGrid>; LEVELS],
    occluders: Raises<Cell>,
    /// By pathing cell, and relative to the ground.
    platforms: Raises<(i32, i32)>,
}

impl Relief {
    pub(super) fn new(frame: Frame) -> Self {
        Self { frame, ..Self::default() }
    }

    fn cells_higher_than(&self, terrain: &Terrain, level: u8) -> BitGrid {
        let (frame, mut grid) = (self.frame, BitGrid::new(self.frame));
        let all = (0..frame.rows).flat_map(|row| (0..frame.columns).map(move |column| Cell { column, row }));
        let cliffs = all.filter(|&cell| ground_level(terrain, cell) > level);
        let occluded = self.occluders.keys().copied().filter(|&cell| highest(&self.occluders, cell) > level);
        for Cell { column, row } in cliffs.chain(occluded) {
            grid.write_span(row, column..column + 1, true);
        }
        grid
    }

    /// What a viewer on the ground sees, standing at the cliff level `height`.
    pub(super) fn view(&mut self, terrain: &Terrain, from: Cell, height: u8, sight_level: i32) -> Patch {
        let mut seen = shapes::sight(sight_level, false);
        if self.higher_than.get(usize::from(height)).is_some_and(Option::is_none) {
            self.higher_than[usize::from(height)] = Some(self.cells_higher_than(terrain, height));
        }
        let Some(Some(higher)) = self.higher_than.get(usize::from(height)) else { return seen };
        // A shadow holds the shadows of all that is in it, so only occluders still in sight matter.
        // Working outwards leaves the fewest. The smallest shapes have gaps, which may occlude too.
        let gaps = if sight_level < shapes::FIRST_DISC { 0b111 << (REACH - 1) } else { 0 };
        for up in (0..=2 * sight_level).map(|turn| if turn % 2 == 0 { turn / 2 } else { -turn / 2 - 1 }) {
            let mut occluders = higher.bits_from(from.column - REACH, from.row + up) & (seen.row(up) | gaps);
            while occluders != 0 {
                let bit = occluders.trailing_zeros();
                seen.shade(up, bit);
                occluders &= (seen.row(up) | gaps) & !(1 << bit);
            }
        }
        seen
    }

    fn set_occluder(&mut self, terrain: &Terrain, cell: Cell, id: DestructableId, top: Option<u8>) {
        set_raise(&mut self.occluders, cell, id, top);
        let height = ground_level(terrain, cell).max(highest(&self.occluders, cell));
        for (level, grid) in (0..).zip(&mut self.higher_than) {
            if let Some(grid) = grid {
                grid.write_span(cell.row, cell.column..cell.column + 1, height > level);
            }
        }
    }

    /// Adds or takes away a living destructable. Only a cell's bottom right pathing cell counts for it.
    pub fn set_occluding(
        &mut self,
        terrain: &Terrain,
        id: DestructableId,
        obstacle: &Obstacle,
        height: Option<f32>,
    ) {
        let levels = height.map(|height| libm::ceilf(height / TILE) as u8);
        for (point, _) in obstacle.cells().filter(|(_, blocks)| !blocks.is_empty()) {
            let Some(cell) = self.frame.cell_on_map(point) else { continue };
            let bottom_right = terrain.corner_position(cell.column + 1, cell.row);
            if bottom_right.x - point.x < CELL && point.y - bottom_right.y < CELL {
                let top = levels.map(|levels| terrain.cliff_level(point).saturating_add(levels));
                self.set_occluder(terrain, cell, id, top);
            }
        }
    }

    pub fn set_platform(&mut self, id: DestructableId, obstacle: &Obstacle, levels: Option<u8>) {
        obstacle.cells().for_each(|(point, _)| set_raise(&mut self.platforms, point.cell(), id, levels));
    }
}

impl World {
    /// The terrain's cliff level, plus that of the highest platform there. Hills do not count.
    pub fn cliff_level(&self, point: Point) -> u8 {
        self.terrain.cliff_level(point).saturating_add(highest(&self.vision.relief.platforms, point.cell()))
    }
}
