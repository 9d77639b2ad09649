//! The grid as one kind of unit sees it.
//!
//! A unit covers one to four cells each way. Each size sees the grid shifted and narrowed so that the unit
//! is a point, and it fits wherever that point is in an open cell.

use muster_rules::{Blocks, MoveType};
use serde::{Deserialize, Serialize};

use crate::geometry::floor_within;
use crate::{CELL, Point};

/// A unit with one of these radii, or more, covers one more cell.
const SIZE_LIMITS: [f32; 3] = [16.0, 32.0, 48.0];
pub(super) const SIZES: usize = SIZE_LIMITS.len() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Medium {
    Land,
    Air,
    Water,
    LandOrWater,
}

impl Medium {
    pub(super) const ALL: [Self; 4] = [Self::Land, Self::Air, Self::Water, Self::LandOrWater];

    pub fn of(move_type: MoveType) -> Option<Self> {
        Some(match move_type {
            MoveType::None => return None,
            MoveType::Foot | MoveType::Horse | MoveType::Hover => Self::Land,
            MoveType::Fly => Self::Air,
            MoveType::Float => Self::Water,
            MoveType::Amphibious => Self::LandOrWater,
        })
    }

    pub const fn stopped_by(self) -> Blocks {
        match self {
            Self::Land => Blocks::WALK,
            Self::Air => Blocks::FLY,
            Self::Water => Blocks::FLOAT,
            Self::LandOrWater => Blocks::AMPHIBIOUS,
        }
    }
}

/// Units with the same gait can go to the same places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gait {
    pub medium: Medium,
    /// Cells across.
    size: u8,
}

impl Gait {
    pub fn new(medium: Medium, radius: f32) -> Self {
        Self { medium, size: 1 + SIZE_LIMITS.iter().filter(|&&limit| radius >= limit).count() as u8 }
    }

    pub(super) fn size(self) -> usize {
        usize::from(self.size).clamp(1, SIZES)
    }
}

/// Counted from the south-west corner of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    /// The cell that holds a point which is measured in cells.
    pub fn holding(spot: Point) -> Self {
        // Far beyond any map, and small enough that sums and squares cannot overflow.
        const LIMIT: f32 = 8192.0;
        Self { x: floor_within(spot.x, LIMIT), y: floor_within(spot.y, LIMIT) }
    }

    pub fn offset(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// Measured in cells.
    pub fn middle(self) -> Point {
        Point::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

/// Whether every cell that a line enters is open. The ends are measured in cells.
pub(super) fn is_line_open(from: Point, to: Point, is_open: impl Fn(Cell) -> bool) -> bool {
    let (mut cell, last) = (Cell::holding(from), Cell::holding(to));
    if cell == last {
        return true;
    }
    let (east, north) = ((last.x - cell.x).signum(), (last.y - cell.y).signum());
    let (across, up) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let to_edge = |from: f32, cell: i32, way: i32| ((cell + way.max(0)) as f32 - from).abs();
    // Negative while the line meets the next column before the next row.
    let mut lead = to_edge(from.x, cell.x, east) * up - to_edge(from.y, cell.y, north) * across;
    while cell != last {
        if cell.y == last.y || cell.x != last.x && lead < 0.0 {
            (cell.x, lead) = (cell.x + east, lead + up);
        } else {
            (cell.y, lead) = (cell.y + north, lead - across);
        }
        if !is_open(cell) {
            return false;
        }
    }
    true
}

/// A bit for each cell that one medium leaves open.
#[derive(Default)]
pub(super) struct OpenCells {
    width: i32,
    height: i32,
    /// Bytes in a row, which has a closed margin at both ends.
    stride: usize,
    bytes: Vec<u8>,
}

/// In cells.
const MARGIN: i32 = 64;

impl OpenCells {
    pub fn new(ground: &[u8], width: u16, height: u16, medium: Medium) -> Self {
        let stride = usize::from(width).div_ceil(8) + 2 * MARGIN as usize / 8;
        let mut bytes = vec![0; stride * usize::from(height)];
        let stop = medium.stopped_by().bits();
        let mut below: &[u8] = &[];
        for (row, cells) in ground.chunks(usize::from(width.max(1))).take(height.into()).enumerate() {
            let start = row * stride;
            if std::mem::replace(&mut below, cells) == cells {
                bytes.copy_within(start - stride..start, start);
                continue;
            }
            for (byte, cells) in bytes[start + MARGIN as usize / 8..].iter_mut().zip(cells.chunks(8)) {
                // Most stretches are wholly open, and this runs at every load.
                *byte = match cells.try_into().map(u64::from_ne_bytes) {
                    Ok(eight) if eight & u64::from_ne_bytes([stop; 8]) == 0 => u8::MAX,
                    _ => cells.iter().rfold(0, |bits, cell| bits << 1 | u8::from(cell & stop == 0)),
                };
            }
        }
        Self { width: width.into(), height: height.into(), stride, bytes }
    }

    /// `cell` must be on the map.
    pub fn flip(&mut self, cell: Cell) {
        self.bytes[cell.y as usize * self.stride + (cell.x + MARGIN) as usize / 8] ^= 1 << (cell.x % 8);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    open: &'a OpenCells,
    origin: Point,
    size: usize,
}

impl<'a> Passage<'a> {
    pub(super) fn new(open: &'a OpenCells, map_origin: Point, size: usize) -> Self {
        let shift = (size - 1) as f32 * CELL / 2.0;
        Self { open, origin: map_origin + Point::new(shift, shift), size }
    }

    /// Columns and rows.
    pub(super) fn extent(&self) -> (i32, i32) {
        (self.open.width, self.open.height)
    }

    pub fn in_cells(&self, point: Point) -> Point {
        (point - self.origin) * (1.0 / CELL)
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        Cell::holding(self.in_cells(point))
    }

    pub fn middle_of(&self, cell: Cell) -> Point {
        self.origin + cell.middle() * CELL
    }

    /// A bit for each of 32 cells eastwards from `first`, set where the unit fits.
    pub(super) fn run(&self, first: Cell) -> u32 {
        let OpenCells { width, height, stride, ref bytes } = *self.open;
        if !(-MARGIN..width).contains(&first.x) || !(0..=height - self.size as i32).contains(&first.y) {
            return 0;
        }
        let column = (first.x + MARGIN) as usize;
        let start = first.y as usize * stride + column / 8;
        let word = |row| bytes[start + row * stride..].first_chunk().map_or(0, |&b| u64::from_le_bytes(b));
        let rows = (1..self.size).fold(word(0), |all, row| all & word(row)) >> (column % 8);
        (1..self.size).fold(rows, |all, _| all & all >> 1) as u32
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.run(cell) & 1 != 0
    }

    pub fn fits(&self, point: Point) -> bool {
        self.is_open(self.cell_at(point))
    }

    /// Whether a unit that fits at `from` can go straight to `to`.
    #[inline]
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        // Most steps stay in their cell.
        self.cell_at(from) == self.cell_at(to) || self.is_way_open(from, to)
    }

    #[inline(never)]
    fn is_way_open(&self, from: Point, to: Point) -> bool {
        is_line_open(self.in_cells(from), self.in_cells(to), |cell| self.is_open(cell))
    }

    /// `near` itself if the unit fits there. `None` if it fits nowhere.
    pub fn nearest_fit(&self, near: Point) -> Option<Point> {
        if self.fits(near) {
            return Some(near);
        }
        let (centre, (width, height)) = (self.cell_at(near), self.extent());
        let mut best: Option<(i32, Cell)> = None;
        for rows_away in 0..=height {
            if best.is_some_and(|(distance, _)| distance <= rows_away * rows_away) {
                break;
            }
            for y in [centre.y - rows_away, centre.y + rows_away] {
                let runs = (0..width).step_by(32).map(|x| Cell { x, y });
                let nearest = runs.filter_map(|first| {
                    Some(first.offset(nearest_bit(self.run(first).into(), centre.x - first.x)?, 0))
                });
                best = nearest.map(|cell| (cell.distance_squared(centre), cell)).chain(best).min();
            }
        }
        best.map(|(_, cell)| self.middle_of(cell))
    }
}

/// The set bit whose place is nearest to `place`.
pub(super) fn nearest_bit(bits: u64, place: i32) -> Option<i32> {
    let split = place.clamp(0, 63);
    let (below, above) = (bits << (63 - split), bits >> split);
    let below = (below != 0).then(|| split - below.leading_zeros() as i32);
    let above = (above != 0).then(|| split + above.trailing_zeros() as i32);
    below.into_iter().chain(above).min_by_key(|bit| (bit - place).abs())
}
