//! A render pipeline for each way of drawing, made when it is first needed.

use muster_formats::model::Blend;
use rustc_hash::FxHashMap;
use wgpu::{BindingType, BlendFactor, VertexStepMode, vertex_attr_array};

use crate::batches::{InstanceRecord, QuadVertex};
use crate::meshes::ModelVertex;
use crate::{Detail, Gpu, GroundVertex};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const SOURCE: &str = concat!(
    include_str!("shaders/common.wgsl"),
    include_str!("shaders/ground.wgsl"),
    include_str!("shaders/models.wgsl"),
    include_str!("shaders/quads.wgsl"),
);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shader {
    Land,
    Cover,
    Water,
    LandShadow,
    /// Has no texture to look up, which software drivers are slow at.
    PlainModel,
    Model,
    CutoutModel,
    ModelShadow,
    CutoutShadow,
    Quad,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    pub shader: Shader,
    pub blend: Blend,
    pub is_two_sided: bool,
    pub tests_depth: bool,
    pub writes_depth: bool,
}

impl Style {
    pub fn new(shader: Shader, blend: Blend) -> Self {
        Self { shader, blend, is_two_sided: true, tests_depth: true, writes_depth: blend <= Blend::Cutout }
    }
}

pub struct Layouts {
    pub frame: wgpu::BindGroupLayout,
    /// The frame's first two bindings: a pass cannot read the shadows that it writes.
    pub shadow_frame: wgpu::BindGroupLayout,
    pub texture: wgpu::BindGroupLayout,
    pub layer: wgpu::BindGroupLayout,
}

impl Layouts {
    fn new(gpu: &Gpu) -> Self {
        let buffer = |ty| BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let image = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let uniform = buffer(wgpu::BufferBindingType::Uniform);
        let poses = buffer(wgpu::BufferBindingType::Storage { read_only: true });
        let colours = image(wgpu::TextureSampleType::Float { filterable: true });
        let smooth = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let shadows = image(wgpu::TextureSampleType::Depth);
        let comparing = BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        let layout = |types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            gpu.device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        Self {
            frame: layout(&[uniform, poses, colours, smooth, shadows, comparing]),
            shadow_frame: layout(&[uniform, poses]),
            texture: layout(&[colours, smooth]),
            layer: layout(&[uniform]),
        }
    }
}

pub struct Pipelines {
    pub layouts: Layouts,
    module: wgpu::ShaderModule,
    format: wgpu::TextureFormat,
    detail: Detail,
    made: FxHashMap<Style, wgpu::RenderPipeline>,
}

const fn buffer_of<T>(
    step_mode: VertexStepMode,
    attributes: &'static [wgpu::VertexAttribute],
) -> Option<wgpu::VertexBufferLayout<'static>> {
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

type Buffers = &'static [Option<wgpu::VertexBufferLayout<'static>>];

const GROUND: Buffers = &[buffer_of::<GroundVertex>(
    VertexStepMode::Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4],
)];
const MODELS: Buffers = &[
    buffer_of::<ModelVertex>(
        VertexStepMode::Vertex,
        &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint16x4, 5 => Unorm8x4],
    ),
    buffer_of::<InstanceRecord>(
        VertexStepMode::Instance,
        &vertex_attr_array![6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Unorm8x4, 10 => Unorm8x4, 11 => Uint32],
    ),
];
const QUADS: Buffers = &[buffer_of::<QuadVertex>(
    VertexStepMode::Vertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x2, 2 => Unorm8x4, 3 => Uint8x4],
)];

impl Pipelines {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, detail: Detail) -> Self {
        let source = format!("const SOFT_SHADOWS: bool = {};\n{SOURCE}", detail == Detail::High);
        let descriptor =
            wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl(source.into()) };
        let module = gpu.device.create_shader_module(descriptor);
        Self { layouts: Layouts::new(gpu), module, format, detail, made: FxHashMap::default() }
    }

    pub fn get(&mut self, gpu: &Gpu, style: Style) -> &wgpu::RenderPipeline {
        if !self.made.contains_key(&style) {
            self.made.insert(style, self.make(gpu, style));
        }
        &self.made[&style]
    }

    fn make(&self, gpu: &Gpu, style: Style) -> wgpu::RenderPipeline {
        let (buffers, groups, vertex, fragment) = match style.shader {
            Shader::Land => (GROUND, 1, "ground_vertex", Some("plain_fragment")),
            Shader::Cover => (GROUND, 2, "ground_vertex", Some("textured_fragment")),
            Shader::Water => (GROUND, 1, "water_vertex", Some("water_fragment")),
            Shader::LandShadow => (GROUND, 1, "ground_shadow_vertex", None),
            Shader::PlainModel => (MODELS, 3, "model_vertex", Some("plain_fragment")),
            Shader::Model => (MODELS, 3, "model_vertex", Some("textured_fragment")),
            Shader::CutoutModel => (MODELS, 3, "model_vertex", Some("cutout_fragment")),
            Shader::ModelShadow => (MODELS, 3, "model_shadow_vertex", None),
            Shader::CutoutShadow => (MODELS, 3, "model_shadow_vertex", Some("cutout_shadow_fragment")),
            Shader::Quad => (QUADS, 2, "quad_vertex", Some("quad_fragment")),
        };
        let is_shadow =
            matches!(style.shader, Shader::LandShadow | Shader::ModelShadow | Shader::CutoutShadow);
        let Layouts { frame, shadow_frame, texture, layer } = &self.layouts;
        let layouts = [if is_shadow { shadow_frame } else { frame }, texture, layer].map(Some);
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &layouts[..groups],
            immediate_size: 0,
        });
        let write_mask = wgpu::ColorWrites::COLOR;
        let targets =
            [Some(wgpu::ColorTargetState { format: self.format, blend: blending(style.blend), write_mask })];
        let compare =
            if style.tests_depth { wgpu::CompareFunction::LessEqual } else { wgpu::CompareFunction::Always };
        let bias = wgpu::DepthBiasState { constant: 2, slope_scale: 2.0, clamp: 0.0 };
        let samples = if is_shadow { 1 } else { self.detail.samples() };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            primitive: wgpu::PrimitiveState {
                cull_mode: (!style.is_two_sided).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(style.writes_depth),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: if is_shadow { bias } else { Default::default() },
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            fragment: fragment.map(|entry| wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: if is_shadow { &[] } else { &targets },
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn blending(blend: Blend) -> Option<wgpu::BlendState> {
    let (src_factor, dst_factor) = match blend {
        Blend::Opaque | Blend::Cutout => return None,
        Blend::Alpha => (BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha),
        Blend::Add => (BlendFactor::SrcAlpha, BlendFactor::One),
        Blend::Multiply => (BlendFactor::Zero, BlendFactor::Src),
        Blend::MultiplyTwice => (BlendFactor::Dst, BlendFactor::Src),
    };
    let color = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    Some(wgpu::BlendState { color, alpha: wgpu::BlendComponent::OVER })
}
