//! Sorts a scene into runs that each take one draw call for a layer, however many things are in them.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use muster_art::Pose;
use rustc_hash::FxHashMap;

use crate::buffers::address;
use crate::{Instance, Quad, Scene, rgba_bytes};

pub const ROWS_PER_BONE: usize = 3;
pub const ROWS_PER_LAYER: usize = 3;
/// Keeps the poses within the smallest storage buffer that a device may offer.
const MOST_POSE_ROWS: usize = 4 << 20;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct InstanceRecord {
    place: [[f32; 4]; 3],
    tint: [u8; 4],
    /// The last channel is the flash.
    team: [u8; 4],
    first_pose_row: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct QuadVertex {
    position: Vec3,
    uv: Vec2,
    colour: [u8; 4],
    /// The blend's number, and whether it is unshaded.
    manner: [u8; 4],
}

/// Its vectors are kept from frame to frame.
#[derive(Default)]
pub struct Batches {
    /// The scene's instances, in the order of `records`.
    pub(crate) order: Vec<((bool, usize), u32)>,
    pub(crate) records: Vec<InstanceRecord>,
    pub(crate) pose_rows: Vec<Vec4>,
    pub(crate) model_runs: Vec<Range<u32>>,
    pub(crate) quad_vertices: Vec<QuadVertex>,
    /// A quad of the scene that stands for the run, and the run's vertices.
    pub(crate) quad_runs: Vec<(usize, Range<u32>)>,
    pose_places: FxHashMap<usize, u32>,
}

fn rows(affine: &Affine3A) -> [Vec4; 3] {
    let (turn, shift) = (affine.matrix3.transpose(), affine.translation);
    [turn.x_axis.extend(shift.x), turn.y_axis.extend(shift.y), turn.z_axis.extend(shift.z)]
}

pub fn is_ghost(instance: &Instance) -> bool {
    instance.paint.tint.w < 0.99
}

impl Batches {
    pub fn sort(&mut self, scene: &Scene) {
        self.sort_instances(&scene.instances);
        self.sort_quads(&scene.quads);
    }

    /// The runs of models and of quads together.
    pub fn runs(&self) -> usize {
        self.model_runs.len() + self.quad_runs.len()
    }

    fn sort_instances(&mut self, instances: &[Instance]) {
        let mut order = std::mem::take(&mut self.order);
        order.clear();
        order.extend(instances.iter().map(|it| (is_ghost(it), address(&it.art))).zip(0..));
        order.sort_unstable();
        self.records.clear();
        self.pose_rows.clear();
        self.pose_places.clear();
        self.model_runs.clear();
        for run in order.chunk_by(|a, b| a.0 == b.0) {
            let start = self.records.len() as u32;
            for &(_, index) in run {
                let Instance { pose, place, paint, .. } = &instances[index as usize];
                let first_pose_row = *self
                    .pose_places
                    .entry(address(pose))
                    .or_insert_with(|| append(&mut self.pose_rows, pose));
                self.records.push(InstanceRecord {
                    place: rows(place).map(|row| row.to_array()),
                    tint: rgba_bytes(paint.tint),
                    team: rgba_bytes(paint.team.extend(paint.flash)),
                    first_pose_row,
                });
            }
            if self.pose_rows.len() > MOST_POSE_ROWS {
                self.pose_rows.truncate(MOST_POSE_ROWS);
                break;
            }
            self.model_runs.push(start..self.records.len() as u32);
        }
        self.order = order;
    }

    fn sort_quads(&mut self, quads: &[Quad]) {
        let key = |quad: &Quad| (quad.blend, quad.image.as_ref().map_or(0, address));
        let mut order: Vec<_> = quads.iter().map(key).zip(0..).collect();
        order.sort_unstable();
        self.quad_vertices.clear();
        self.quad_runs.clear();
        for run in order.chunk_by(|a, b| a.0 == b.0) {
            let start = self.quad_vertices.len() as u32;
            for quad in run.iter().map(|&(_, index): &(_, usize)| &quads[index]) {
                let (colour, manner) =
                    (rgba_bytes(quad.colour), [quad.blend as u8, quad.is_unshaded.into(), 0, 0]);
                let vertex =
                    |at: usize| QuadVertex { position: quad.corners[at], uv: quad.uvs[at], colour, manner };
                self.quad_vertices.extend([0, 1, 2, 0, 2, 3].map(vertex));
            }
            self.quad_runs.push((run[0].1, start..self.quad_vertices.len() as u32));
        }
    }
}

fn append(pose_rows: &mut Vec<Vec4>, pose: &Pose) -> u32 {
    let first = pose_rows.len() as u32;
    pose_rows.extend(pose.bones.iter().flat_map(rows));
    pose_rows.extend(pose.layers.iter().flat_map(|layer| {
        let shift = layer.uv.translation.extend(0.0).extend(0.0);
        [layer.colour, Vec4::from_array(layer.uv.matrix2.to_cols_array()), shift]
    }));
    first
}
