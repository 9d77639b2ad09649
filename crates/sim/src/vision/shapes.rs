//! The shapes of sight and of shadows.

use std::ops::Range;
use std::sync::LazyLock;

/// The highest sight level, which is how many cells it reaches.
pub(super) const REACH: i32 = 14;
const SIDE: i32 = 2 * REACH + 1;

/// For levels 3 and up: how far a disc extends to each side, in each row from its middle outwards.
const HALF_WIDTHS: [&[u8]; 12] = [
    &[3, 3, 2, 1],
    &[4, 4, 3, 3, 1],
    &[5, 5, 5, 4, 3, 2],
    &[6, 6, 6, 5, 4, 3, 2],
    &[7, 7, 7, 6, 6, 5, 4, 2],
    &[8, 8, 8, 7, 7, 6, 5, 4, 2],
    &[9, 9, 9, 8, 8, 7, 7, 6, 4, 2],
    &[10, 10, 10, 10, 9, 9, 8, 7, 6, 5, 3],
    &[11, 11, 11, 11, 10, 10, 9, 8, 8, 6, 5, 3],
    &[12, 12, 12, 12, 11, 11, 10, 10, 9, 8, 7, 5, 3],
    &[13, 13, 13, 13, 12, 12, 12, 11, 10, 9, 8, 7, 6, 3],
    &[14, 14, 14, 14, 13, 13, 13, 12, 11, 11, 10, 9, 7, 6, 3],
];
/// The smallest level whose shape is a disc.
pub(super) const FIRST_DISC: i32 = 3;

/// Levels 1 and 2 are lopsided: a row, and its columns. Level 1 is the first two.
const SMALL_SPANS: [(i32, Range<i32>); 6] =
    [(-1, -1..1), (0, -1..1), (-2, 0..1), (2, 0..1), (0, -2..-1), (0, 2..3)];

/// The cells around a viewer, a row to a word. The spare rows let whole patches combine as vectors.
#[derive(Clone, Copy, Default)]
pub(super) struct Patch([u32; 32]);

impl Patch {
    fn of(holds: impl Fn(i32, i32) -> bool) -> Self {
        let mut patch = Self::default();
        for (x, y) in offsets().filter(|&(x, y)| holds(x, y)) {
            patch.0[(y + REACH) as usize] |= 1 << (x + REACH);
        }
        patch
    }

    /// The lowest bit is `REACH` cells to the west.
    pub fn row(&self, up: i32) -> u32 {
        self.0[(up + REACH) as usize]
    }

    /// Takes out what an occluder hides, given its row and its bit there.
    pub fn shade(&mut self, up: i32, bit: u32) {
        let shadow = &SHADOWS[((up + REACH) * SIDE) as usize + bit as usize];
        self.0.iter_mut().zip(&shadow.0).for_each(|(row, hidden)| *row &= !hidden);
    }
}

fn offsets() -> impl Iterator<Item = (i32, i32)> {
    (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| (x, y)))
}

/// Only fog modifiers are larger than the table.
pub(super) fn half_width(level: i32, row: i32) -> i32 {
    match HALF_WIDTHS.get((level - FIRST_DISC) as usize) {
        Some(widths) => widths[row.unsigned_abs() as usize].into(),
        None => (i64::from(level) * i64::from(level + 1) - 1 - i64::from(row).pow(2)).isqrt() as i32,
    }
}

/// The shape of a level below [`FIRST_DISC`].
pub(super) fn small_spans(level: i32) -> &'static [(i32, Range<i32>)] {
    match level {
        ..=0 => &[],
        1 => &SMALL_SPANS[..2],
        _ => &SMALL_SPANS,
    }
}

fn is_seen_from_air(level: i32, x: i32, y: i32) -> bool {
    if level < FIRST_DISC {
        return small_spans(level).iter().any(|(row, columns)| *row == y && columns.contains(&x));
    }
    y.abs() <= level && x.abs() <= half_width(level, y)
}

/// Four wedges, each a cell short on its clockwise side.
fn is_seen_from_ground(level: i32, x: i32, y: i32) -> bool {
    if level < FIRST_DISC || (x, y) == (0, 0) {
        return is_seen_from_air(level, x, y);
    }
    [(x, y), (y, -x), (-x, -y), (-y, x)].into_iter().any(|(ahead, aside)| {
        (1..=level).contains(&ahead) && {
            let width = ahead.min(half_width(level, ahead));
            (1 - width..=width).contains(&aside)
        }
    })
}

/// A cell is hidden if the one straight before it is hidden or occludes, or the one diagonally before it.
/// So a shadow starts at its occluder and widens by a cell at each step, away from the nearest axis.
fn is_hidden_by(occluder: (i32, i32), cell: (i32, i32)) -> bool {
    let in_sectors = |(x, y): (i32, i32)| [(x, y), (-x, y), (y, x), (-y, x)];
    in_sectors(occluder).into_iter().zip(in_sectors(cell)).any(|((near, near_side), (far, far_side))| {
        let steps = far - near;
        let widens =
            |sign: i32| near_side * sign >= 0 && (0..=steps).contains(&((far_side - near_side) * sign));
        near > 0 && near_side.abs() <= near && steps > 0 && (widens(1) || widens(-1))
    })
}

/// By level: from the ground, and from the air.
static SIGHTS: LazyLock<Vec<[Patch; 2]>> = LazyLock::new(|| {
    let both =
        |level| [is_seen_from_ground, is_seen_from_air].map(|sees| Patch::of(|x, y| sees(level, x, y)));
    (0..=REACH).map(both).collect()
});

static SHADOWS: LazyLock<Vec<Patch>> =
    LazyLock::new(|| offsets().map(|occluder| Patch::of(|x, y| is_hidden_by(occluder, (x, y)))).collect());

pub(super) fn sight(level: i32, from_air: bool) -> Patch {
    SIGHTS[level as usize][usize::from(from_air)]
}
