//! The band that one emitter leaves behind it.

use std::collections::VecDeque;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use muster_formats::model::{Material, RibbonEmitter};

use super::{JUMP_DISTANCE, Sprite, Step, cell_rectangle};
use crate::pose::Playhead;

/// The most edges that one ribbon lays in a lifespan.
const EDGE_LIMIT: f32 = 64.0;

/// A line across the band.
#[derive(Clone, Copy, Debug)]
struct Edge {
    ends: [Vec3; 2],
    age: f32,
    /// Whether the band runs on to the edge before this one.
    is_joined: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ribbon {
    /// Oldest first.
    edges: VecDeque<Edge>,
    /// The edge that stays on the emitter while it emits.
    head: Option<Edge>,
    colour: Vec4,
    cell: u32,
    /// The texture and alpha of each layer of the material.
    layers: Vec<(u32, f32)>,
}

impl Ribbon {
    pub fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    /// Lets go of the emitter.
    pub fn cut(&mut self) {
        self.edges.extend(self.head.take());
    }

    pub fn age(&mut self, seconds: f32, lifespan: f32) {
        self.edges.iter_mut().chain(&mut self.head).for_each(|edge| edge.age += seconds);
        // An edge outlives its time while it holds up the end of a living stretch.
        while self.edges.front().is_some_and(|edge| edge.age >= lifespan) {
            let next = self.edges.get(1).or(self.head.as_ref());
            if next.is_some_and(|next| next.is_joined && next.age < lifespan) {
                break;
            }
            self.edges.pop_front();
        }
    }

    pub fn emit(&mut self, emitter: &RibbonEmitter, frame: Affine3A, step: &Step) {
        let playhead = Playhead::new(step.model, step.to);
        if playhead.read(&emitter.visibility) <= 0.0 || emitter.rate <= 0.0 || emitter.lifespan <= 0.0 {
            return self.cut();
        }
        self.colour = playhead.read(&emitter.colour).extend(playhead.read(&emitter.alpha));
        self.cell = playhead.read(&emitter.cell);
        let layers = step.model.materials[emitter.material].layers.iter();
        self.layers.clear();
        self.layers.extend(layers.map(|layer| (playhead.read(&layer.texture), playhead.read(&layer.alpha))));

        let heights = [playhead.read(&emitter.height_above), -playhead.read(&emitter.height_below)];
        let ends = heights.map(|height| frame.transform_point3(Vec3::Y * height));
        if self.head.is_some_and(|head| head.ends[0].distance(ends[0]) > JUMP_DISTANCE) {
            self.cut();
        }
        let head = Edge { ends, age: 0.0, is_joined: true };
        let Some(previous) = self.head.replace(head) else {
            return self.edges.push_back(Edge { is_joined: false, ..head });
        };
        let interval = emitter.rate.recip().max(emitter.lifespan / EDGE_LIMIT);
        match self.edges.back() {
            None => self.edges.push_back(previous),
            Some(newest) if newest.age >= interval => self.edges.push_back(head),
            Some(_) => {}
        }
    }

    pub fn sprites(&self, emitter: &RibbonEmitter, material: &Material, sink: &mut impl FnMut(Sprite)) {
        let (corner, cell) = cell_rectangle(emitter.cells, self.cell);
        let place =
            |edge: &Edge| edge.ends.map(|end| end - Vec3::Z * emitter.gravity * edge.age * edge.age / 2.0);
        let edges = self.edges.iter().chain(&self.head);
        for (older, newer) in edges.clone().zip(edges.skip(1)) {
            if !newer.is_joined || newer.age >= older.age || newer.age >= emitter.lifespan {
                continue;
            }
            // The oldest stretch shrinks, so that the band's end does not move in jerks.
            let alive = ((emitter.lifespan - newer.age) / (older.age - newer.age)).min(1.0);
            let (near, far) = (place(newer), place(older));
            let far = [near[0].lerp(far[0], alive), near[1].lerp(far[1], alive)];
            let [near_u, far_u] = [newer, older].map(|edge| (edge.age / emitter.lifespan).min(1.0));
            let uvs = [(near_u, 0.0), (near_u, 1.0), (far_u, 1.0), (far_u, 0.0)];
            for (layer, &(texture, alpha)) in material.layers.iter().zip(&self.layers) {
                sink(Sprite {
                    corners: [near[0], near[1], far[1], far[0]],
                    uvs: uvs.map(|uv| corner + Vec2::from(uv) * cell),
                    colour: self.colour.with_w(self.colour.w * alpha).clamp(Vec4::ZERO, Vec4::ONE),
                    texture: texture as usize,
                    blend: layer.blend,
                    is_unshaded: layer.is_unshaded,
                });
            }
        }
    }
}
