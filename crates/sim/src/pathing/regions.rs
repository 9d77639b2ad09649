//! The coarse map for one gait: squares of 8 x 8 cells, each split into its connected regions.
//!
//! It is built on first use and patched after changes, and depends on nothing but the grid as it is now.

use smallvec::SmallVec;

use super::passage::{Cell, Passage, SIZES, nearest_bit};

/// The side of a sector, in cells. A sector's cells are the bits of a `u64`, a byte to a row.
pub(super) const SECTOR: i32 = 8;
const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

pub(super) const STRAIGHT_COST: u32 = 15;
pub(super) const DIAGONAL_COST: u32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RegionId {
    /// Sectors are counted from 1, inside a ring of empty ones.
    pub column: u16,
    pub row: u16,
    index: u8,
}

impl RegionId {
    /// One word that orders by `priority` first, since a heap of words is much quicker than one of tuples.
    pub fn pack(self, priority: u32) -> u64 {
        u64::from(priority) << 36
            | u64::from(self.row) << 22
            | u64::from(self.column) << 8
            | u64::from(self.index)
    }

    pub fn unpack(word: u64) -> (u32, Self) {
        let field = |shift: u32| (word >> shift) as u16 & 0x3FFF;
        ((word >> 36) as u32, Self { column: field(8), row: field(22), index: word as u8 })
    }

    pub fn first_cell(self) -> Cell {
        Cell { x: (i32::from(self.column) - 1) * SECTOR, y: (i32::from(self.row) - 1) * SECTOR }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    cells: u64,
    /// The same for all regions that are connected.
    pub island: u32,
    /// The search that `cost` belongs to.
    pub search: u64,
    pub cost: u32,
}

#[derive(Clone, Default)]
struct Sector {
    open: u64,
    is_stale: bool,
    /// Its moves are known to be [`plain_moves`], as most sectors' are.
    is_plain: bool,
    /// Most sectors have one region.
    regions: SmallVec<[Region; 1]>,
}

#[derive(Clone, Copy)]
enum Side {
    East,
    West,
    North,
    South,
}

pub(super) struct Regions {
    pub columns: u16,
    pub rows: u16,
    sectors: Vec<Sector>,
    stale: Vec<(u16, u16)>,
    pending: Vec<RegionId>,
}

impl Regions {
    pub fn new(passage: Passage) -> Self {
        let (width, height) = passage.extent();
        let [columns, rows] = [width, height].map(|cells| ((cells + SECTOR - 1) / SECTOR) as u16);
        let sectors = vec![Sector::default(); usize::from(columns + 2) * usize::from(rows + 2)];
        let stale = all_sectors(columns, rows).collect();
        Self { columns, rows, sectors, stale, pending: Vec::new() }
    }

    fn slot(&self, column: u16, row: u16) -> usize {
        usize::from(row) * usize::from(self.columns + 2) + usize::from(column)
    }

    /// The column and row of the sector that is nearest to `cell`.
    pub fn sector_near(&self, cell: Cell) -> (u16, u16) {
        let along = |cells: i32, count: u16| (cells / SECTOR + 1).min(count.into()).max(1) as u16;
        (along(cell.x, self.columns), along(cell.y, self.rows))
    }

    /// A cell decides whether a unit fits in the cells to its south-west too.
    pub fn note_change(&mut self, cell: Cell) {
        let back = 1 - SIZES as i32;
        for (x, y) in [(0, 0), (back, 0), (0, back), (back, back)] {
            let (column, row) = self.sector_near(cell.offset(x, y));
            let slot = self.slot(column, row);
            if !std::mem::replace(&mut self.sectors[slot].is_stale, true) {
                self.stale.push((column, row));
            }
        }
    }

    pub fn refresh(&mut self, passage: Passage) {
        let mut has_changed = false;
        while let Some((column, row)) = self.stale.pop() {
            let first = RegionId { column, row, index: 0 }.first_cell();
            let open =
                u64::from_le_bytes(std::array::from_fn(|y| passage.run(first.offset(0, y as i32)) as u8));
            let slot = self.slot(column, row);
            let sector = &mut self.sectors[slot];
            sector.is_stale = false;
            if sector.open != open {
                has_changed = true;
                sector.split(open);
            }
        }
        if has_changed {
            self.label_islands();
        }
    }

    fn label_islands(&mut self) {
        for sector in &mut self.sectors {
            sector.is_plain = false;
            sector.regions.iter_mut().for_each(|region| region.island = 0);
        }
        let (mut pending, mut island) = (std::mem::take(&mut self.pending), 0);
        for (column, row) in all_sectors(self.columns, self.rows) {
            for index in 0..self.sectors[self.slot(column, row)].regions.len() as u8 {
                island += 1;
                pending.push(RegionId { column, row, index });
                while let Some(id) = pending.pop() {
                    if self[id].island == 0 {
                        self[id].island = island;
                        for side in [Side::South, Side::North, Side::West, Side::East] {
                            pending.extend(self.beside(id, side).filter(|&next| self[next].island == 0));
                        }
                    }
                }
            }
        }
        self.pending = pending;
    }

    /// Those of a sector's regions that have any of `cells`.
    pub fn within(&self, column: u16, row: u16, cells: u64) -> impl Iterator<Item = RegionId> {
        let regions = self.sectors[self.slot(column, row)].regions.iter().enumerate();
        regions.filter(move |(_, region)| region.cells & cells != 0).map(move |(index, _)| RegionId {
            column,
            row,
            index: index as u8,
        })
    }

    pub fn at(&self, cell: Cell) -> Option<RegionId> {
        let (column, row) = self.sector_near(cell);
        let first = RegionId { column, row, index: 0 }.first_cell();
        let (x, y) = (cell.x - first.x, cell.y - first.y);
        let is_on_map = (0..SECTOR).contains(&x) && (0..SECTOR).contains(&y);
        self.within(column, row, if is_on_map { 1 << (y * SECTOR + x) } else { 0 }).next()
    }

    #[inline(always)]
    fn beside(&self, id: RegionId, side: Side) -> impl Iterator<Item = RegionId> {
        let (RegionId { column, row, .. }, cells) = (id, self[id].cells);
        let (column, row, touched) = match side {
            Side::East => (column + 1, row, (cells & EAST_EDGE) >> 7),
            Side::West => (column - 1, row, (cells & WEST_EDGE) << 7),
            Side::North => (column, row + 1, cells >> 56),
            Side::South => (column, row - 1, cells << 56),
        };
        self.within(column, row, touched)
    }

    /// Lists where one move leads, and its cost, in no set order and perhaps twice. A diagonal move goes
    /// through a region beside both ends.
    pub fn list_moves(&mut self, from: RegionId, moves: &mut Vec<(RegionId, u32)>) {
        const ACROSS: [Side; 2] = [Side::East, Side::West];
        const ALONG: [Side; 2] = [Side::North, Side::South];
        moves.clear();
        let slot = self.slot(from.column, from.row);
        if self.sectors[slot].is_plain {
            moves.extend_from_slice(&plain_moves(from));
            return;
        }
        for (sides, turns) in [(ACROSS, ALONG), (ALONG, ACROSS)] {
            for side in sides {
                for next in self.beside(from, side) {
                    moves.push((next, STRAIGHT_COST));
                    for turn in turns {
                        self.beside(next, turn).for_each(|beyond| moves.push((beyond, DIAGONAL_COST)));
                    }
                }
            }
        }
        let is_single = self.sectors[slot].regions.len() == 1;
        self.sectors[slot].is_plain = is_single
            && moves.iter().all(|(to, _)| to.index == 0)
            && plain_moves(from).iter().all(|plain| moves.contains(plain));
    }

    /// From each row of a region, the cell that is nearest to column `x`.
    pub fn cells_towards(&self, id: RegionId, x: i32) -> impl Iterator<Item = Cell> {
        let (first, rows) = (id.first_cell(), self[id].cells.to_le_bytes());
        (0..)
            .zip(rows)
            .filter_map(move |(y, bits)| Some(first.offset(nearest_bit(bits.into(), x - first.x)?, y)))
    }
}

/// To the first region of each of the eight sectors round `from`.
fn plain_moves(from: RegionId) -> [(RegionId, u32); 8] {
    [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(x, y)| {
        let to = RegionId { column: from.column + x - 1, row: from.row + y - 1, index: 0 };
        (to, if x == 1 || y == 1 { STRAIGHT_COST } else { DIAGONAL_COST })
    })
}

fn all_sectors(columns: u16, rows: u16) -> impl Iterator<Item = (u16, u16)> {
    (1..rows + 1).flat_map(move |row| (1..columns + 1).map(move |column| (column, row)))
}

impl Sector {
    fn split(&mut self, open: u64) {
        self.open = open;
        self.regions.clear();
        let mut left = open;
        while left != 0 {
            let (mut cells, mut grown) =
                (0, if left == u64::MAX { left } else { 1 << left.trailing_zeros() });
            while grown != cells {
                cells = grown;
                let sideways = (cells & !EAST_EDGE) << 1 | (cells & !WEST_EDGE) >> 1;
                grown = (cells | sideways | cells << SECTOR | cells >> SECTOR) & left;
            }
            self.regions.push(Region { cells, ..Region::default() });
            left &= !cells;
        }
    }
}

impl std::ops::Index<RegionId> for Regions {
    type Output = Region;
    fn index(&self, id: RegionId) -> &Region {
        &self.sectors[self.slot(id.column, id.row)].regions[usize::from(id.index)]
    }
}

impl std::ops::IndexMut<RegionId> for Regions {
    fn index_mut(&mut self, id: RegionId) -> &mut Region {
        let slot = self.slot(id.column, id.row);
        &mut self.sectors[slot].regions[usize::from(id.index)]
    }
}
