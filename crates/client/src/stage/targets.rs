//! What is on the screen that the pointer can find.

use glam::Vec3;
use muster_render::Ray;
use muster_rules::UnitType;
use muster_sim::{CELL, UnitId, Widget};

/// An upright cylinder, or for a building or a destructable a box.
#[derive(Clone, Copy, Debug)]
pub struct Pickable {
    pub widget: Widget,
    pub foot: Vec3,
    pub height: f32,
    /// That of its selection ring.
    pub radius: f32,
    pub is_boxy: bool,
    pub is_remembered: bool,
}

/// The selection ring's radius at a selection scale of 1.
const RING_RADIUS: f32 = 36.0;

impl Pickable {
    pub fn new(widget: Widget, foot: Vec3, height: f32, radius: f32) -> Self {
        let is_boxy = matches!(widget, Widget::Destructable(_));
        Self { widget, foot, height: height.clamp(30.0, 450.0), radius, is_boxy, is_remembered: false }
    }

    pub fn unit(id: UnitId, kind: &UnitType, collision: f32, foot: Vec3, height: f32) -> Self {
        let side =
            kind.footprint.as_ref().map(|footprint| f32::from(footprint.width.max(footprint.height)) * CELL);
        let radius = match side {
            _ if kind.art.selection_scale > 0.0 => RING_RADIUS * kind.art.selection_scale,
            // A large building's footprint has a margin that it does not fill.
            Some(side) => (0.58 * side).min(1.25 * collision.max(64.0) + 20.0),
            None => (collision + 10.0).max(0.33 * height).clamp(32.0, 130.0),
        };
        Self { is_boxy: kind.is_structure, ..Self::new(Widget::Unit(id), foot, height, radius.min(600.0)) }
    }

    pub fn middle(&self) -> Vec3 {
        self.foot + Vec3::Z * (self.height / 2.0)
    }

    /// How far off its middle the ray passes, as a share of its size. `None` if it misses.
    fn aim(&self, ray: &Ray) -> Option<f32> {
        let half = Vec3::new(self.radius, self.radius, 0.0) * if self.is_boxy { 0.72 } else { 0.85 };
        let top = Vec3::Z * self.height * if self.is_boxy { 0.8 } else { 1.0 };
        ray.enters(self.foot - half, self.foot + half + top)?;
        Some(
            (self.middle() - ray.origin).reject_from_normalized(ray.direction).length()
                / (self.radius + self.height),
        )
    }
}

#[derive(Default)]
pub struct Targets(Vec<Pickable>);

impl Targets {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn add(&mut self, pickable: Pickable) {
        self.0.push(pickable);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pickable> {
        self.0.iter()
    }

    pub fn find(&self, widget: Widget) -> Option<&Pickable> {
        self.0.iter().find(|pickable| pickable.widget == widget)
    }

    /// Small things win over the large ones that hide them, and then whatever the ray passes nearest.
    pub fn hit(&self, ray: &Ray, is_wanted: impl Fn(&Pickable) -> bool) -> Option<&Pickable> {
        let rank =
            |it: &Pickable| u8::from(it.is_boxy) + u8::from(matches!(it.widget, Widget::Destructable(_)));
        let hits = self.0.iter().filter_map(|it| Some((f32::from(rank(it)) * 10.0 + it.aim(ray)?, it)));
        hits.filter(|(_, it)| is_wanted(it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pickable)| pickable)
    }
}
