//! A footprint laid on the grid.

use std::f32::consts::FRAC_PI_2;

use muster_rules::{Blocks, Footprint};

use crate::{CELL, Point, Rect, floor, normal_angle};

/// A footprint where it lies.
pub struct Obstacle<'a> {
    pub footprint: &'a Footprint,
    pub centre: Point,
    pub facing: f32,
    /// A bridge or platform: its cells replace those of the ground.
    pub is_deck: bool,
}

impl Obstacle<'_> {
    /// Anticlockwise, from the way that footprints are drawn.
    fn quarter_turns(&self) -> i32 {
        (floor(normal_angle(self.facing) / FRAC_PI_2 + 0.5) + 1) % 4
    }

    /// The middle of each cell that it covers, and what it forbids there.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Blocks)> {
        let (width, height) = (i32::from(self.footprint.width), i32::from(self.footprint.height));
        let turns = self.quarter_turns();
        let (across, up) = if turns % 2 == 0 { (width, height) } else { (height, width) };
        let first = (self.centre - Point::new((across - 1) as f32, (up - 1) as f32) * (CELL / 2.0)).cell();
        let first = Point::new(first.0 as f32 + 0.5, first.1 as f32 + 0.5);
        let places = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        places.zip(&self.footprint.cells).map(move |((x, y), &blocks)| {
            let (x, y) = match turns {
                0 => (x, y),
                1 => (height - 1 - y, x),
                2 => (width - 1 - x, height - 1 - y),
                _ => (y, width - 1 - x),
            };
            ((first + Point::new(x as f32, y as f32)) * CELL, blocks)
        })
    }

    /// The box round its unwalkable cells.
    pub fn solid(&self) -> Option<Rect> {
        let mut middles = self.cells().filter(|(_, blocks)| blocks.contains(Blocks::WALK)).map(|cell| cell.0);
        let first = middles.next()?;
        let bounds = middles.fold(Rect::new(first, first), Rect::including);
        Some(bounds.grown(CELL / 2.0))
    }
}
