//! Long routes, found on the coarse map. A search runs backwards from the goal, so units can share it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::passage::{Cell, Passage};
use super::regions::{DIAGONAL_COST, RegionId, Regions, SECTOR, STRAIGHT_COST};
use crate::{Point, Rect};

/// Memory that searches reuse.
#[derive(Default)]
pub(super) struct Scratch {
    search: u64,
    frontier: BinaryHeap<Reverse<u64>>,
    starts: Vec<RegionId>,
    moves: Vec<(RegionId, u32)>,
}

pub(crate) struct Router<'a> {
    pub(super) passage: Passage<'a>,
    pub(super) regions: &'a mut Regions,
    pub(super) scratch: &'a mut Scratch,
    /// Regions looked at. It depends on the grid and the questions alone, so it can be budgeted.
    pub work: u32,
}

/// Where routes end: the reachable cell that is nearest to a goal.
#[derive(Clone, Copy)]
pub(crate) struct Destination {
    region: RegionId,
    cell: Cell,
}

impl Router<'_> {
    pub fn point_of(&self, destination: Destination) -> Point {
        self.passage.middle_of(destination.cell)
    }

    fn region_at(&self, point: Point) -> Option<RegionId> {
        self.regions.at(self.passage.cell_at(point))
    }

    /// The same for all places that are connected.
    pub fn island_at(&self, point: Point) -> Option<u32> {
        self.region_at(point).map(|id| self.regions[id].island)
    }

    pub fn are_connected(&self, a: Point, b: Point) -> bool {
        self.island_at(a).is_some_and(|first| Some(first) == self.island_at(b))
    }

    /// Those with ground in a sector that `area` meets.
    pub fn islands_near(&self, area: Rect) -> Vec<u32> {
        let [(west, south), (east, north)] =
            [area.min, area.max].map(|point| self.regions.sector_near(self.passage.cell_at(point)));
        let sectors = (south..=north).flat_map(|row| (west..=east).map(move |column| (column, row)));
        let regions = sectors.flat_map(|(column, row)| self.regions.within(column, row, u64::MAX));
        let mut islands: Vec<_> = regions.map(|id| self.regions[id].island).collect();
        islands.dedup();
        islands
    }

    /// Whether a route to one goal serves for the other.
    pub fn are_alike(&self, a: Rect, b: Rect) -> bool {
        a == b || self.region_at(a.centre()).is_some_and(|first| Some(first) == self.region_at(b.centre()))
    }

    /// `None` if the unit does not fit at `from`.
    pub fn destination(&mut self, from: Point, goal: Rect) -> Option<Destination> {
        let island = self.regions[self.region_at(from)?].island;
        let [start, min, max, centre] =
            [from, goal.min, goal.max, goal.centre()].map(|point| self.passage.cell_at(point));
        let rank = |cell: Cell| {
            let edge = Cell { x: cell.x.min(max.x).max(min.x), y: cell.y.min(max.y).max(min.y) };
            (cell.distance_squared(edge), cell.distance_squared(start), cell)
        };
        let towards = start.x.min(max.x).max(min.x);
        let half_side = (max.x - min.x).max(max.y - min.y) / 2 + 1;
        let mut best = None;
        for ring in 0..i32::from(self.regions.columns.max(self.regions.rows)) {
            let least = ((ring - 1) * SECTOR - half_side).max(0);
            if best.is_some_and(|((gap, _, _), _)| gap < least * least) {
                break;
            }
            for (column, row) in ring_of_sectors(self.regions, centre, ring) {
                self.work += 1;
                for id in self.regions.within(column, row, u64::MAX) {
                    if self.regions[id].island == island {
                        let cells = self.regions.cells_towards(id, towards);
                        best = cells.map(|cell| (rank(cell), id)).chain(best).min();
                    }
                }
            }
        }
        best.map(|((_, _, cell), region)| Destination { region, cell })
    }

    fn cost(&self, id: RegionId) -> Option<u32> {
        let region = &self.regions[id];
        (region.search == self.scratch.search).then_some(region.cost)
    }

    /// Finds the cost of every region on every cheapest way from `starts`, which must be connected to `to`.
    pub fn search(&mut self, starts: impl Iterator<Item = Point>, to: Destination) {
        let Scratch { search, frontier, starts: unsettled, moves } = &mut *self.scratch;
        let regions = &mut *self.regions;
        unsettled.clear();
        unsettled.extend(starts.filter_map(|start| regions.at(self.passage.cell_at(start))));
        let span = |along: fn(&RegionId) -> u16| {
            unsettled.iter().map(along).fold((u16::MAX, 0), |(min, max), at| (min.min(at), max.max(at)))
        };
        let (columns, rows) = (span(|id| id.column), span(|id| id.row));
        let estimate = |id: RegionId| {
            let gap = |at: u16, (min, max): (u16, u16)| min.saturating_sub(at).max(at.saturating_sub(max));
            let (across, up) = (u32::from(gap(id.column, columns)), u32::from(gap(id.row, rows)));
            across.min(up) * DIAGONAL_COST + across.abs_diff(up) * STRAIGHT_COST
        };

        *search += 1;
        (regions[to.region].search, regions[to.region].cost) = (*search, 0);
        frontier.clear();
        frontier.push(Reverse(to.region.pack(estimate(to.region))));
        while let Some((total, id)) = frontier.pop().map(|Reverse(word)| RegionId::unpack(word)) {
            let is_settled = |id: &mut RegionId| regions[*id].search == *search && regions[*id].cost < total;
            while unsettled.pop_if(is_settled).is_some() {}
            if unsettled.is_empty() {
                break;
            }
            let so_far = regions[id].cost;
            if so_far + estimate(id) < total {
                continue;
            }
            self.work += 1;
            regions.list_moves(id, moves);
            for &(next, step) in moves.iter() {
                let (region, cost) = (&mut regions[next], so_far + step);
                if region.search != *search || cost < region.cost {
                    (region.search, region.cost) = (*search, cost);
                    frontier.push(Reverse(next.pack(cost + estimate(next))));
                }
            }
        }
    }

    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.passage.is_clear(from, to)
    }

    /// Searches for the coarse route, and measures it.
    pub fn length(&mut self, from: Point, to: Destination) -> f32 {
        self.search(std::iter::once(from), to);
        let cost = self.region_at(from).and_then(|region| self.cost(region)).unwrap_or(0);
        cost as f32 / STRAIGHT_COST as f32 * SECTOR as f32 * crate::CELL
    }

    /// After a search that started from both: the share of the way from `from` that `point` is from the end.
    pub fn share_of_way(&self, from: Point, point: Point) -> Option<f32> {
        let cost = |point| self.cost(self.region_at(point)?);
        Some(cost(point)? as f32 / cost(from)?.max(1) as f32)
    }

    /// After a search: a point in each region on the way, last first. Of the equally cheap ways, it takes
    /// the one that keeps nearest to the straight line.
    pub fn trace(&mut self, from: Point, to: Destination, route: &mut Vec<Point>) {
        route.clear();
        let Some(mut here) = self.region_at(from) else { return };
        let start = self.passage.in_cells(from);
        let line = to.cell.middle() - start;
        let line = line * (1.0 / line.length().max(1.0));
        let middle = |id: RegionId| id.first_cell().offset(SECTOR / 2, SECTOR / 2).middle() - start;
        while let Some(cost) = self.cost(here).filter(|_| here != to.region) {
            self.work += 1;
            self.regions.list_moves(here, &mut self.scratch.moves);
            let moves = self.scratch.moves.iter();
            let cheapest =
                moves.filter(|&&(next, step)| self.cost(next).is_some_and(|left| left + step <= cost));
            // Non-negative floats order as their bits do.
            let stray = |&&(next, _): &&(RegionId, u32)| (line.cross(middle(next)).abs().to_bits(), next);
            let Some(&(next, _)) = cheapest.min_by_key(stray) else { break };
            here = next;
            let on_line = Cell::holding(start + line * line.dot(middle(here)));
            let cells = self.regions.cells_towards(here, on_line.x);
            let nearest = cells.min_by_key(|cell| cell.distance_squared(on_line));
            route.extend(nearest.filter(|_| here != to.region).map(|cell| self.passage.middle_of(cell)));
        }
        route.push(self.passage.middle_of(to.cell));
        route.reverse();
    }
}

/// The sectors of the map that are `ring` columns or rows from the one that holds `centre`.
fn ring_of_sectors(regions: &Regions, centre: Cell, ring: i32) -> impl Iterator<Item = (u16, u16)> + use<> {
    let (column, row) = regions.sector_near(centre);
    let (columns, rows) = (1..=i32::from(regions.columns), 1..=i32::from(regions.rows));
    super::ring(ring)
        .map(move |(x, y)| (i32::from(column) + x, i32::from(row) + y))
        .filter(move |(column, row)| columns.contains(column) && rows.contains(row))
        .map(|(column, row)| (column as u16, row as u16))
}
