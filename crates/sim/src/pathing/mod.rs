//! The 32-unit grid of what may go where.

mod ground;
mod obstacle;
mod passage;
mod regions;
mod router;
mod window;

use std::collections::BTreeMap;

use muster_rules::Blocks;
use serde::{Deserialize, Serialize};

pub use obstacle::Obstacle;
pub(crate) use passage::{Cell, Gait, Medium, Passage};
use passage::{OpenCells, SIZES};
use regions::Regions;
pub(crate) use router::{Destination, Router};
pub(crate) use window::{Corners, Flood, WINDOW, Window};

use crate::{CELL, Point, Terrain};

/// Marks a cell under a deck. Pathing files leave this bit unused.
const DECK: u8 = 1;
/// A deck neither floods the ground below it nor cures it.
const SHOWS_THROUGH_DECK: Blocks = Blocks::FLOAT.union(Blocks::BLIGHT);
const OFF_MAP: Blocks = Blocks::UNWALKABLE.union(Blocks::FLY).union(Blocks::BUILD);

#[derive(Serialize, Deserialize)]
pub struct Pathing {
    origin: Point,
    width: u16,
    height: u16,
    #[serde(with = "serde_bytes")]
    ground: Vec<u8>,
    /// For each cell, the bits that at least one obstacle sets.
    #[serde(skip)]
    covered: Vec<u8>,
    /// How many more obstacles set a bit of a cell. Few overlap, so this is smaller than a grid of counts.
    #[serde(skip)]
    overlaps: BTreeMap<(usize, u8), u32>,
    /// By [`Medium`].
    #[serde(skip)]
    layers: [Layer; 4],
    #[serde(skip)]
    scratch: router::Scratch,
}

/// What searches in one medium read.
#[derive(Default)]
struct Layer {
    open: OpenCells,
    /// By size.
    regions: [Option<Regions>; SIZES],
}

impl Pathing {
    /// `cells` are a map's own, row by row from the south-west. Without them, or if they are not four to a
    /// tile each way, they follow from the terrain.
    pub fn new(terrain: &Terrain, cells: Option<Vec<Blocks>>) -> Self {
        let (columns, rows) = terrain.size();
        let (width, height) = (columns * ground::CELLS_PER_TILE, rows * ground::CELLS_PER_TILE);
        let ground = match cells.filter(|cells| cells.len() == width * height) {
            Some(cells) => cells.into_iter().map(|blocks| blocks.bits() & !DECK).collect(),
            None => ground::from_terrain(terrain),
        };
        let mut pathing = Self {
            origin: terrain.bounds().min,
            width: width as u16,
            height: height as u16,
            ground,
            covered: Vec::new(),
            overlaps: BTreeMap::new(),
            layers: Default::default(),
            scratch: router::Scratch::default(),
        };
        pathing.restore();
        pathing
    }

    pub(crate) fn covers(&self, terrain: &Terrain) -> bool {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        let (columns, rows) = terrain.size();
        self.origin == terrain.bounds().min
            && (width, height) == (columns * ground::CELLS_PER_TILE, rows * ground::CELLS_PER_TILE)
            && self.ground.len() == width * height
    }

    /// Resets what is derived, before the obstacles are added again.
    pub(crate) fn restore(&mut self) {
        self.covered = vec![0; self.ground.len()];
        self.overlaps.clear();
        self.layers = Medium::ALL.map(|medium| Layer {
            open: OpenCells::new(&self.ground, self.width, self.height, medium),
            regions: Default::default(),
        });
    }

    pub(crate) fn passage(&self, gait: Gait) -> Passage<'_> {
        Passage::new(&self.layers[gait.medium as usize].open, self.origin, gait.size())
    }

    pub(crate) fn router(&mut self, gait: Gait) -> Router<'_> {
        let layer = &mut self.layers[gait.medium as usize];
        let passage = Passage::new(&layer.open, self.origin, gait.size());
        let regions = layer.regions[gait.size() - 1].get_or_insert_with(|| Regions::new(passage));
        regions.refresh(passage);
        Router { passage, regions, scratch: &mut self.scratch, work: 0 }
    }

    /// Changes a cell, and keeps the layers in step with it.
    fn edit(&mut self, point: Point, change: impl FnOnce(&mut Self, usize)) {
        let Some(index) = self.index_of(point) else { return };
        let before = combine(self.ground[index], self.covered[index]);
        change(self, index);
        let changed = before ^ combine(self.ground[index], self.covered[index]);
        let width = usize::from(self.width);
        let cell = Cell { x: (index % width) as i32, y: (index / width) as i32 };
        for (layer, medium) in self.layers.iter_mut().zip(Medium::ALL) {
            if changed & medium.stopped_by().bits() != 0 {
                layer.open.flip(cell);
                layer.regions.iter_mut().flatten().for_each(|regions| regions.note_change(cell));
            }
        }
    }

    fn index_of(&self, point: Point) -> Option<usize> {
        let cells = (point - self.origin) * (1.0 / CELL);
        let is_inside = |along: f32, count: u16| (0.0..count.into()).contains(&along);
        (is_inside(cells.x, self.width) && is_inside(cells.y, self.height))
            .then(|| cells.y as usize * usize::from(self.width) + cells.x as usize)
    }

    /// What the ground alone forbids.
    pub fn ground_at(&self, point: Point) -> Blocks {
        self.index_of(point).map_or(OFF_MAP, |index| Blocks::from_bits_truncate(self.ground[index]))
    }

    /// What the ground and the obstacles on it forbid.
    pub fn blocks_at(&self, point: Point) -> Blocks {
        let blocks =
            |index: usize| Blocks::from_bits_truncate(combine(self.ground[index], self.covered[index]));
        self.index_of(point).map_or(OFF_MAP, blocks)
    }

    pub fn set_ground(&mut self, point: Point, blocks: Blocks, on: bool) {
        self.edit(point, |pathing, index| {
            let ground = &mut pathing.ground[index];
            *ground = if on { *ground | blocks.bits() } else { *ground & !blocks.bits() };
        });
    }

    /// Makes an obstacle part of the ground for good, as doodads are.
    pub fn embed(&mut self, obstacle: &Obstacle) {
        for (point, blocks) in obstacle.cells() {
            if obstacle.is_deck {
                self.set_ground(point, !SHOWS_THROUGH_DECK, false);
            }
            self.set_ground(point, blocks, true);
        }
    }

    pub(crate) fn set_obstacle(&mut self, obstacle: &Obstacle, present: bool) {
        for (point, blocks) in obstacle.cells() {
            let bits = blocks.bits() & !DECK | if obstacle.is_deck { DECK } else { 0 };
            let change = if present { Self::cover } else { Self::uncover };
            self.edit(point, |pathing, index| change(pathing, index, bits));
        }
    }

    fn cover(&mut self, index: usize, bits: u8) {
        for bit in single_bits(bits & self.covered[index]) {
            *self.overlaps.entry((index, bit)).or_default() += 1;
        }
        self.covered[index] |= bits;
    }

    fn uncover(&mut self, index: usize, bits: u8) {
        for bit in single_bits(bits) {
            match self.overlaps.get_mut(&(index, bit)) {
                Some(1) => _ = self.overlaps.remove(&(index, bit)),
                Some(more) => *more -= 1,
                None => self.covered[index] &= !bit,
            }
        }
    }
}

fn combine(ground: u8, covered: u8) -> u8 {
    covered | if covered & DECK == 0 { ground } else { ground & SHOWS_THROUGH_DECK.bits() }
}

fn single_bits(bits: u8) -> impl Iterator<Item = u8> {
    (0..u8::BITS).map(|place| 1 << place).filter(move |bit| bits & bit != 0)
}

/// The offsets on the edge of a square that reaches `radius` each way.
pub(crate) fn ring(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    (-radius..=radius).flat_map(move |y| {
        let step = if y.abs() == radius { 1 } else { 2 * radius as usize };
        (-radius..=radius).step_by(step).map(move |x| (x, y))
    })
}
