//! Everything that one frame shows. What is behind an `Arc` stays on the GPU for as long as someone holds it.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use muster_art::Pose;
use muster_formats::model::{Blend, Model};
use muster_formats::tga::Image;

use crate::View;

#[derive(Default)]
pub struct Scene {
    pub view: View,
    pub light: Light,
    pub haze: Option<Haze>,
    /// Without it, everything is in sight.
    pub fog: Option<Arc<Fog>>,
    /// Moves the water.
    pub seconds: f32,
    pub ground: Vec<Arc<GroundPart>>,
    pub instances: Vec<Instance>,
    pub quads: Vec<Quad>,
}

#[derive(Clone, Copy)]
pub struct Light {
    pub towards_sun: Vec3,
    pub sun: Vec3,
    /// What reaches a surface that the sun does not.
    pub shade: Vec3,
    /// What shows where nothing is drawn.
    pub background: Vec3,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            towards_sun: Vec3::new(-0.52, -0.36, 0.78).normalize(),
            sun: Vec3::new(0.62, 0.53, 0.37),
            shade: Vec3::new(0.56, 0.61, 0.72),
            background: Vec3::ZERO,
        }
    }
}

/// Colours what is far from the eye.
#[derive(Clone, Copy)]
pub struct Haze {
    pub start: f32,
    pub end: f32,
    pub colour: Vec3,
}

/// The fog of war, as a brightness for each cell of a grid.
pub struct Fog {
    /// The south-west corner, and the size of the whole grid in world units.
    pub origin: Vec2,
    pub extent: Vec2,
    pub columns: u32,
    /// Row by row from the south.
    pub brightness: Vec<u8>,
}

/// A model with its textures.
pub struct Art {
    pub model: Model,
    /// One for each of the model's textures. `None` is plain white.
    pub images: Vec<Option<Arc<Image>>>,
}

pub struct Instance {
    pub art: Arc<Art>,
    pub pose: Arc<Pose>,
    pub place: Affine3A,
    pub paint: Paint,
}

#[derive(Clone, Copy)]
pub struct Paint {
    /// An alpha below 1 makes a ghost, which casts no shadow.
    pub tint: Vec4,
    pub team: Vec3,
    /// How far it is washed out to white, from 0 to 1.
    pub flash: f32,
}

impl Default for Paint {
    fn default() -> Self {
        Self { tint: Vec4::ONE, team: Vec3::splat(0.8), flash: 0.0 }
    }
}

/// A particle, a piece of a ribbon or a mark on the ground.
pub struct Quad {
    /// In order round it.
    pub corners: [Vec3; 4],
    pub uvs: [Vec2; 4],
    pub colour: Vec4,
    pub image: Option<Arc<Image>>,
    pub blend: Blend,
    pub is_unshaded: bool,
}

/// Triangles of terrain.
pub struct GroundPart {
    pub kind: GroundKind,
    pub vertices: Vec<GroundVertex>,
}

pub enum GroundKind {
    Land,
    /// Laid over land that has the same triangles.
    Cover(Arc<Image>),
    /// A vertex's first texture coordinate is the depth.
    Water,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct GroundVertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub colour: [u8; 4],
}

pub fn rgba_bytes(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
