//! What a model gives off: particles and ribbons.

use glam::{Vec3, Vec4};

use super::{Blend, Track};

/// Throws sprites along its node's +z.
#[derive(Clone, Debug)]
pub struct ParticleEmitter {
    pub node: usize,
    pub texture: usize,
    pub blend: Blend,
    pub is_unshaded: bool,
    /// It emits while this is above zero.
    pub visibility: Track<f32>,
    /// Particles a second, or with `squirts`, particles at each of its keys.
    pub rate: Track<f32>,
    pub squirts: bool,
    pub speed: Track<f32>,
    /// The share by which speeds differ.
    pub variation: Track<f32>,
    /// Degrees from +z that a particle may stray.
    pub latitude: Track<f32>,
    pub gravity: Track<f32>,
    /// The sides of the rectangle on which particles start.
    pub width: Track<f32>,
    pub length: Track<f32>,
    /// Seconds.
    pub lifespan: f32,
    /// At birth, at `middle` and at death.
    pub stages: [ParticleStage; 3],
    /// A share of the lifespan.
    pub middle: f32,
    /// The texture's columns and rows.
    pub cells: [u32; 2],
    /// The first cell, the last, and how often they repeat: before `middle`, then after it.
    pub head_cells: [[u32; 3]; 2],
    pub tail_cells: [[u32; 3]; 2],
    pub has_head: bool,
    /// Seconds of travel that the tail covers.
    pub tail: Option<f32>,
    /// Particles move with the model.
    pub follows_model: bool,
    /// Sprites lie level, and do not face the camera.
    pub lies_flat: bool,
    /// Particles stray in one plane only.
    pub is_line: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ParticleStage {
    /// Red, green, blue and alpha, from 0 to 1.
    pub colour: Vec4,
    /// Half of the sprite's side.
    pub size: f32,
}

/// Leaves a band behind its node, across the node's y.
#[derive(Clone, Debug)]
pub struct RibbonEmitter {
    pub node: usize,
    pub material: usize,
    pub visibility: Track<f32>,
    pub height_above: Track<f32>,
    pub height_below: Track<f32>,
    pub colour: Track<Vec3>,
    pub alpha: Track<f32>,
    /// Seconds.
    pub lifespan: f32,
    /// Edges a second.
    pub rate: f32,
    pub gravity: f32,
    /// The texture's columns and rows, and the one that is used.
    pub cells: [u32; 2],
    pub cell: Track<u32>,
}
