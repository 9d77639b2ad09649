//! What everything that draws is given.

use glam::Vec3;
use muster_render::{Scene, View};
use muster_script::presentation::Presentation;
use muster_sim::{FogState, PlayerId, Point, Time, World};

use super::ground::Heights;
use super::{Poses, Targets};
use crate::assets::Assets;

/// As far as a shadow may fall into view from what is outside it.
const SHADOW_MARGIN: f32 = 90.0;

/// Enough to draw a model on, with no game.
pub struct Canvas<'a> {
    pub scene: &'a mut Scene,
    pub poses: &'a mut Poses,
    /// Game seconds.
    pub now: f64,
    /// Game seconds since the last frame.
    pub elapsed: f32,
}

pub struct Frame<'a> {
    pub canvas: Canvas<'a>,
    pub assets: &'a mut Assets,
    pub targets: &'a mut Targets,
    pub heights: &'a Heights,
    pub world: &'a World,
    pub shown: &'a Presentation,
    pub viewer: PlayerId,
    /// Unexplored ground shows dimly.
    pub is_charted: bool,
    pub time: Time,
    pub share_of_step: f32,
}

impl Frame<'_> {
    /// Where a walker would stand.
    pub fn on_ground(&self, point: Point) -> Vec3 {
        Vec3::new(point.x, point.y, self.heights.footing(&self.world.terrain, point))
    }

    /// As [`on_ground`](Self::on_ground), but never under water.
    pub fn on_surface(&self, point: Point) -> Vec3 {
        Vec3::new(point.x, point.y, self.heights.surface(&self.world.terrain, point))
    }

    pub fn is_on_screen(&self, at: Vec3, radius: f32) -> bool {
        self.canvas.scene.view.sees(at, radius + SHADOW_MARGIN)
    }

    pub fn fog(&self, point: Point) -> FogState {
        self.world.fog_at(self.viewer, point)
    }

    pub fn is_in_sight(&self, at: Vec3) -> bool {
        self.fog(Point::new(at.x, at.y)) == FogState::Visible
    }
}

/// A quick test that comes before anything is dressed or placed.
pub fn is_near_view(view: &View, world: &World, at: Point, margin: f32) -> bool {
    at.is_within(view.far, Point::new(view.eye.x, view.eye.y))
        && view.sees(Vec3::new(at.x, at.y, world.terrain.nearest_corner(at).height), margin)
}
