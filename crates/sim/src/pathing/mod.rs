//! The 32-unit grid of what may go where.

use muster_rules::{Blocks, Footprint};
use serde::{Deserialize, Serialize};

use crate::{Point, Rect, Terrain};

/// A footprint where it lies.
pub struct Obstacle<'a> {
    pub footprint: &'a Footprint,
    pub centre: Point,
    pub facing: f32,
    /// A bridge or platform: its cells replace those of the ground.
    pub is_deck: bool,
}

impl Obstacle<'_> {
    /// The box round its unwalkable cells.
    pub fn solid(&self) -> Option<Rect> {
        None
    }
}

#[derive(Serialize, Deserialize)]
pub struct Pathing {}

impl Pathing {
    /// `cells` are a map's own, row by row from the south-west. Without them, they follow from the terrain.
    pub fn new(_terrain: &Terrain, _cells: Option<Vec<Blocks>>) -> Self {
        Self {}
    }

    /// Resets what is derived, before the obstacles are added again.
    pub(crate) fn restore(&mut self) {}

    /// What the ground alone forbids.
    pub fn ground_at(&self, _point: Point) -> Blocks {
        Blocks::empty()
    }

    /// What the ground and the obstacles on it forbid.
    pub fn blocks_at(&self, _point: Point) -> Blocks {
        Blocks::empty()
    }

    pub fn set_ground(&mut self, _point: Point, _blocks: Blocks, _on: bool) {}

    /// Makes an obstacle part of the ground for good, as doodads are.
    pub fn embed(&mut self, _obstacle: &Obstacle) {}

    pub(crate) fn set_obstacle(&mut self, _obstacle: &Obstacle, _present: bool) {}
}
