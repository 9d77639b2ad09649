//! One bit for each terrain tile.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::shapes::{Patch, REACH};
use crate::{Point, TILE, Terrain, floor};

/// Spare bits before each row, so that a patch at the map's west edge needs no clipping.
const WEST_MARGIN: i32 = 16;
/// Spare bytes after each row, so that eight can be read from any cell on.
const EAST_MARGIN: usize = 8;

/// A terrain tile, counted from the map's south-west corner. It may lie off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    pub row: i32,
    pub column: i32,
}

/// Where the cells lie.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    origin: Point,
    pub columns: i32,
    pub rows: i32,
}

impl Frame {
    pub fn of(terrain: &Terrain) -> Self {
        let (columns, rows) = terrain.size();
        Self { origin: terrain.bounds().min, columns: columns as i32, rows: rows as i32 }
    }

    pub fn cell(self, point: Point) -> Cell {
        let tiles = (point - self.origin) * (1.0 / TILE);
        Cell { column: floor(tiles.x), row: floor(tiles.y) }
    }

    pub fn cell_on_map(self, point: Point) -> Option<Cell> {
        Some(self.cell(point))
            .filter(|cell| (0..self.columns).contains(&cell.column) && (0..self.rows).contains(&cell.row))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct BitGrid {
    /// Bytes to a row.
    stride: u16,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl BitGrid {
    pub fn new(frame: Frame) -> Self {
        let stride = ((frame.columns + WEST_MARGIN) as usize).div_ceil(8) + EAST_MARGIN;
        Self { stride: stride as u16, bytes: vec![0; stride * frame.rows as usize] }
    }

    pub fn is_shaped_like(&self, other: &Self) -> bool {
        (self.stride, self.bytes.len()) == (other.stride, other.bytes.len())
    }

    /// The byte that holds a cell, and its place there. Rows off the map give bytes that do not exist.
    fn locate(&self, column: i32, row: i32) -> Option<(usize, u32)> {
        let bit = u32::try_from(column + WEST_MARGIN).ok()?;
        Some((usize::try_from(row).ok()? * usize::from(self.stride) + bit as usize / 8, bit % 8))
    }

    /// Cells of one row from `column` eastwards, lowest bit first.
    pub fn bits_from(&self, column: i32, row: i32) -> u32 {
        let read = |(byte, bit): (usize, u32)| {
            Some((u64::from_le_bytes(*self.bytes.get(byte..)?.first_chunk()?) >> bit) as u32)
        };
        self.locate(column, row).and_then(read).unwrap_or(0)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.bits_from(cell.column, cell.row) & 1 != 0
    }

    fn write_bits(&mut self, column: i32, row: i32, bits: u32, on: bool) {
        let Some((byte, bit)) = self.locate(column, row) else { return };
        let Some(chunk) = self.bytes.get_mut(byte..).and_then(<[u8]>::first_chunk_mut) else { return };
        let (before, bits) = (u64::from_le_bytes(*chunk), u64::from(bits) << bit);
        *chunk = if on { before | bits } else { before & !bits }.to_le_bytes();
    }

    /// The columns must be on the map.
    pub fn write_span(&mut self, row: i32, columns: Range<i32>, on: bool) {
        for column in columns.clone().step_by(u32::BITS as usize) {
            let count = ((columns.end - column) as u32).min(u32::BITS);
            self.write_bits(column, row, u32::MAX >> (u32::BITS - count), on);
        }
    }

    /// Sets the cells of a patch that reaches `reach` rows each way from `centre`.
    pub fn stamp(&mut self, centre: Cell, patch: &Patch, reach: i32) {
        for up in -reach..=reach {
            self.write_bits(centre.column - REACH, centre.row + up, patch.row(up), true);
        }
    }

    fn bytes_of(&self, rows: &Range<i32>) -> Range<usize> {
        let start = |row: i32| (row.max(0) as usize * usize::from(self.stride)).min(self.bytes.len());
        start(rows.start)..start(rows.end.max(rows.start))
    }

    pub fn add_rows(&mut self, other: &Self, rows: &Range<i32>) {
        let (to, from) = (self.bytes_of(rows), other.bytes_of(rows));
        self.bytes[to].iter_mut().zip(&other.bytes[from]).for_each(|(byte, added)| *byte |= added);
    }

    pub fn clear_rows(&mut self, rows: &Range<i32>) {
        let bytes = self.bytes_of(rows);
        self.bytes[bytes].fill(0);
    }
}
