//! Models on the GPU.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use muster_formats::model::{Blend, Layer, Model, TextureSource, Vertex};

use crate::Gpu;
use crate::batches::{ROWS_PER_BONE, ROWS_PER_LAYER};
use crate::buffers::filled;
use crate::pipelines::{Shader, Style};
use crate::textures::bind;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ModelVertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    /// The last channel is the team's share.
    colour: [u8; 4],
    bones: [u16; 4],
    weights: [u8; 4],
}

impl From<&Vertex> for ModelVertex {
    fn from(
        &Vertex { position, normal, uv, colour: [red, green, blue], team_share, bones, weights }: &Vertex,
    ) -> Self {
        Self { position, normal, uv, colour: [red, green, blue, team_share], bones, weights }
    }
}

pub struct Mesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    /// In the order in which they are drawn.
    pub layers: Vec<MeshLayer>,
}

pub struct MeshLayer {
    /// Its place in a pose's layers.
    pub number: usize,
    pub indices: Range<u32>,
    pub style: Style,
    /// Its material hides what is behind it, so it is drawn before water and glows.
    pub is_solid: bool,
    pub casts_shadow: bool,
    pub group: wgpu::BindGroup,
}

impl Mesh {
    /// `None` for a model that is all particles.
    pub fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, model: &Model) -> Option<Self> {
        let (mut vertices, mut indices, mut layers) = (Vec::<ModelVertex>::new(), Vec::new(), Vec::new());
        for geoset in &model.geosets {
            let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend(geoset.vertices.iter().map(ModelVertex::from));
            indices.extend(geoset.triangles.as_flattened().iter().map(|index| index + first_vertex));
            let material = &model.materials[geoset.material];
            let is_solid = material.layers.first().is_some_and(|layer| layer.blend <= Blend::Cutout);
            for (depth, layer) in material.layers.iter().enumerate() {
                let number = layers.len();
                let uniform = filled(gpu, wgpu::BufferUsages::UNIFORM, &parameters(model, layer, number));
                let drawn = MeshLayer {
                    number,
                    indices: first_index..indices.len() as u32,
                    style: style(model, layer),
                    is_solid,
                    casts_shadow: is_solid && depth == 0,
                    group: bind(gpu, layout, [uniform.as_entire_binding()]),
                };
                layers.push((material.priority, drawn));
            }
        }
        layers.sort_by_key(|&(priority, _)| priority);
        (!indices.is_empty()).then(|| Self {
            vertices: filled(gpu, wgpu::BufferUsages::VERTEX, &vertices),
            indices: filled(gpu, wgpu::BufferUsages::INDEX, &indices),
            layers: layers.into_iter().map(|(_, layer)| layer).collect(),
        })
    }
}

fn source<'a>(model: &'a Model, layer: &Layer) -> Option<&'a TextureSource> {
    model.textures.get(layer.texture.rest as usize).map(|texture| &texture.source)
}

fn style(model: &Model, layer: &Layer) -> Style {
    let is_plain = layer.texture.keys.is_empty()
        && matches!(source(model, layer), None | Some(TextureSource::White | TextureSource::TeamColour));
    let shader = match layer.blend {
        _ if is_plain => Shader::PlainModel,
        Blend::Cutout => Shader::CutoutModel,
        _ => Shader::Model,
    };
    Style {
        is_two_sided: layer.is_two_sided,
        tests_depth: layer.tests_depth,
        ..Style::new(shader, layer.blend)
    }
}

/// `Layer` in models.wgsl.
fn parameters(model: &Model, layer: &Layer, number: usize) -> [u32; 4] {
    let is_team = matches!(source(model, layer), Some(TextureSource::TeamColour | TextureSource::TeamGlow));
    let row = ROWS_PER_BONE * model.nodes.len() + ROWS_PER_LAYER * number;
    [row as u32, layer.is_unshaded.into(), is_team.into(), layer.blend as u32]
}
