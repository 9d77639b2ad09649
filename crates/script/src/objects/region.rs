//! Sets of 32-unit cells.

use muster_sim::{Point, Rect};
use serde::{Deserialize, Serialize};

use crate::collect::Trace;

/// A box of cells, edges included.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cells {
    min: (i32, i32),
    max: (i32, i32),
}

impl Cells {
    fn of(rect: Rect) -> Self {
        Self { min: rect.min.cell(), max: rect.max.cell() }
    }

    fn contains(self, (column, row): (i32, i32)) -> bool {
        (self.min.0..=self.max.0).contains(&column) && (self.min.1..=self.max.1).contains(&row)
    }

    fn meets(self, other: Self) -> bool {
        self.min.0 <= other.max.0
            && other.min.0 <= self.max.0
            && self.min.1 <= other.max.1
            && other.min.1 <= self.max.1
    }

    /// What is left round a hole that meets this box.
    fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let (south, north) = (self.min.1.max(hole.min.1), self.min.1.max(hole.max.1).min(self.max.1));
        [
            (self.min.1 < hole.min.1).then(|| Self { max: (self.max.0, hole.min.1 - 1), ..self }),
            (self.max.1 > hole.max.1).then(|| Self { min: (self.min.0, hole.max.1 + 1), ..self }),
            (self.min.0 < hole.min.0)
                .then(|| Self { min: (self.min.0, south), max: (hole.min.0 - 1, north) }),
            (self.max.0 > hole.max.0)
                .then(|| Self { min: (hole.max.0 + 1, south), max: (self.max.0, north) }),
        ]
        .into_iter()
        .flatten()
    }
}

/// Boxes that do not overlap. Nearly every region is one box, however large.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Region(Vec<Cells>);

impl Trace for Region {}

impl Region {
    /// Takes in every cell that the rect touches, which is one more row and column than it covers.
    pub fn add(&mut self, rect: Rect) {
        self.clear(rect);
        self.0.push(Cells::of(rect));
    }

    pub fn clear(&mut self, rect: Rect) {
        let hole = Cells::of(rect);
        let cut: Vec<_> = self.0.extract_if(.., |cells| cells.meets(hole)).collect();
        self.0.extend(cut.into_iter().flat_map(|cells| cells.without(hole)));
    }

    pub fn contains(&self, point: Point) -> bool {
        self.contains_cell(point.cell())
    }

    pub fn contains_cell(&self, cell: (i32, i32)) -> bool {
        self.0.iter().any(|cells| cells.contains(cell))
    }
}
