//! Short paths, found cell by cell in a window of 64 x 64.
//!
//! A row of the window is one word, so a search floods whole rows at once. Its cost is small and bounded
//! even when it fails, which in a battle is most of the time.

use smallvec::SmallVec;

use super::passage::{Cell, Passage, is_line_open, nearest_bit};
use crate::{CELL, Goal, Point, Rect, floor};

const SIDE: usize = 64;
/// The side of a window in world units.
pub(crate) const WINDOW: f32 = SIDE as f32 * CELL;

/// A set of a window's cells, with an empty row at each end.
type Rows = [u64; SIDE + 2];
const NO_CELLS: Rows = [0; SIDE + 2];

/// Inline, because a walking unit reads them in every step.
pub(crate) type Corners = SmallVec<[Point; 4]>;

pub(crate) struct Window<'a> {
    passage: Passage<'a>,
    first: Cell,
    open: Rows,
}

/// The result of a search, in memory that searches reuse.
#[derive(Default)]
pub(crate) struct Flood {
    /// All that is reached after each number of moves.
    waves: Vec<Rows>,
    trail: Vec<Cell>,
}

impl Flood {
    /// What it cost.
    pub fn waves(&self) -> u32 {
        self.waves.len() as u32
    }
}

impl<'a> Window<'a> {
    pub fn around(passage: Passage<'a>, centre: Point) -> Self {
        let half = SIDE as i32 / 2;
        let first = passage.cell_at(centre).offset(-half, -half);
        let mut open = NO_CELLS;
        for (y, row) in (0..).zip(&mut open[1..=SIDE]) {
            let run = |x| u64::from(passage.run(first.offset(x, y)));
            *row = run(0) | run(half) << half;
        }
        Self { passage, first, open }
    }

    pub fn bounds(&self) -> Rect {
        let last = SIDE as i32 - 1;
        Rect::new(self.passage.middle_of(self.first), self.passage.middle_of(self.first.offset(last, last)))
    }

    /// The row and the bit.
    fn locate(&self, cell: Cell) -> Option<(usize, u64)> {
        let (x, y) = ((cell.x - self.first.x) as usize, (cell.y - self.first.y) as usize);
        (x < SIDE && y < SIDE).then(|| (y + 1, 1 << x))
    }

    fn holds(&self, rows: &Rows, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(row, bit)| rows[row] & bit != 0)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.holds(&self.open, cell)
    }

    /// Each row's cells whose middles are within the goal's reach.
    fn spans(&self, goal: Goal) -> impl Iterator<Item = (usize, u64)> + use<> {
        let [min, max] =
            [goal.area.min, goal.area.max].map(|point| self.passage.in_cells(point) - self.first.middle());
        let reach = goal.reach / CELL;
        let between = |least: f32, most: f32| {
            floor(-least).saturating_neg().max(0)..floor(most).min(SIDE as i32 - 1) + 1
        };
        between(min.y - reach, max.y + reach).filter_map(move |y| {
            let gap = (min.y - y as f32).max(y as f32 - max.y).max(0.0);
            let half = (reach * reach - gap * gap).max(0.0).sqrt();
            let span = Some(between(min.x - half, max.x + half)).filter(|span| !span.is_empty())?;
            Some((y as usize + 1, u64::MAX >> (SIDE - span.len()) << span.start))
        })
    }

    pub fn close_circle(&mut self, centre: Point, radius: f32) {
        self.spans(Goal::near(centre, radius)).for_each(|(row, bits)| self.open[row] &= !bits);
    }

    /// The cell of `rows` that is nearest to `area`, and of those the nearest to `start`.
    fn nearest(&self, rows: &Rows, area: Rect, start: Cell) -> Option<Cell> {
        let column = self.passage.cell_at(area.clamp(self.passage.middle_of(start))).x - self.first.x;
        let cells = (0..).zip(&rows[1..=SIDE]).filter(|&(_, &bits)| bits != 0);
        cells.filter_map(|(y, &bits)| Some(self.first.offset(nearest_bit(bits, column)?, y))).min_by_key(
            |&cell| (area.distance(self.passage.middle_of(cell)).to_bits(), cell.distance_squared(start)),
        )
    }

    pub fn nearest_open(&self, near: Point) -> Option<Point> {
        let cell = self.nearest(&self.open, Rect::new(near, near), self.passage.cell_at(near))?;
        Some(self.passage.middle_of(cell))
    }

    /// Where a path from `start` ends, and whether that is at the goal or only as near as it can get.
    pub fn search(&self, start: Cell, goal: Goal, flood: &mut Flood) -> (Cell, bool) {
        let (mut wanted, mut reached) = (NO_CELLS, NO_CELLS);
        self.spans(goal).for_each(|(row, bits)| wanted[row] = bits);
        for (rows, cell) in [(&mut wanted, self.passage.cell_at(goal.area.centre())), (&mut reached, start)] {
            if let Some((row, bit)) = self.locate(cell) {
                rows[row] |= bit;
            }
        }
        flood.waves.clear();
        flood.waves.push(reached);
        loop {
            let count = flood.waves.len();
            let reached = &flood.waves[count - 1];
            if reached.iter().zip(&wanted).fold(0, |any, (reached, wanted)| any | reached & wanted) != 0 {
                let found = std::array::from_fn(|row| reached[row] & wanted[row]);
                let from = self.passage.middle_of(start);
                return (self.nearest(&found, Rect::new(from, from), start).unwrap_or(start), true);
            }
            // Allowing diagonals in every other wave makes the front nearly round.
            let next = if count.is_multiple_of(2) {
                self.spread::<true>(reached)
            } else {
                self.spread::<false>(reached)
            };
            if next == *reached {
                return (self.nearest(reached, goal.area, start).unwrap_or(start), false);
            }
            flood.waves.push(next);
        }
    }

    /// After a search that failed: whether it found a way to `point`.
    pub fn has_reached(&self, flood: &Flood, point: Point) -> bool {
        flood.waves.last().is_some_and(|reached| self.holds(reached, self.passage.cell_at(point)))
    }

    /// One more move from each cell. A diagonal move needs an open cell beside both its ends.
    fn spread<const DIAGONALLY: bool>(&self, from: &Rows) -> Rows {
        let sideways = |bits: u64| bits << 1 | bits >> 1;
        let mut next = NO_CELLS;
        for row in 1..=SIDE {
            let along = from[row - 1] | from[row + 1];
            let mut moved = sideways(from[row]) | along;
            if DIAGONALLY {
                let across = |row: usize| sideways(from[row]) & self.open[row];
                moved |= sideways(along & self.open[row]) | across(row - 1) | across(row + 1);
            }
            next[row] = from[row] | moved & self.open[row];
        }
        next
    }

    /// After a search: the corners of the way from `from` to `end`, last first, with up to `short_by` cells
    /// left off its end.
    pub fn trace(&self, flood: &mut Flood, from: Point, end: Cell, short_by: usize, corners: &mut Corners) {
        self.lay_trail(flood, self.passage.cell_at(from), end);
        let mut trail = &flood.trail[short_by.min(flood.trail.len() / 2)..];
        let mut here = self.passage.in_cells(from);
        corners.clear();
        while !trail.is_empty() {
            let is_seen = |cell: &Cell| is_line_open(here, cell.middle(), |cell| self.is_open(cell));
            // Sight may come and go along the trail. Any cell that is seen will do, so bisection is enough.
            let hidden = if is_seen(&trail[0]) { 0 } else { trail.partition_point(|cell| !is_seen(cell)) };
            let corner = hidden.min(trail.len() - 1);
            here = trail[corner].middle();
            corners.push(self.passage.middle_of(trail[corner]));
            trail = &trail[..corner];
        }
        corners.reverse();
    }

    /// Walks back through the waves. The trail begins with `end`.
    fn lay_trail(&self, flood: &mut Flood, start: Cell, end: Cell) {
        const MOVES: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let mut here = end;
        flood.trail.clear();
        flood.trail.push(here);
        for wave in flood.waves.iter().rev() {
            if self.holds(wave, here) {
                continue;
            }
            let elbows = |to: Cell| [Cell { x: to.x, y: here.y }, Cell { x: here.x, y: to.y }];
            let earlier = MOVES.iter().map(|&(x, y)| here.offset(x, y)).filter(|&cell| {
                self.holds(wave, cell) && elbows(cell).iter().any(|&elbow| self.is_open(elbow))
            });
            let Some(previous) = earlier.min_by_key(|cell| cell.distance_squared(start)) else { return };
            match elbows(previous).map(|elbow| self.is_open(elbow).then_some(elbow)) {
                [Some(elbow), None] | [None, Some(elbow)] => flood.trail.push(elbow),
                _ => {}
            }
            here = previous;
            flood.trail.push(here);
        }
    }
}
