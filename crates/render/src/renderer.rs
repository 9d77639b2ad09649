//! One frame: shadows, the scene, then the interface over it.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use wgpu::{BindingResource, BufferUsages, LoadOp, StoreOp, TextureUsages};

use crate::buffers::{Copies, Stream};
use crate::passes::{Pass, Store};
use crate::pipelines::{DEPTH_FORMAT, Pipelines};
use crate::textures::{self, Textures, bind};
use crate::{Batches, Fog, Gpu, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// No antialiasing, and coarse shadows.
    Low,
    High,
}

impl Detail {
    pub(crate) fn samples(self) -> u32 {
        if self == Self::High { 4 } else { 1 }
    }

    fn shadow_texels(self) -> u32 {
        if self == Self::High { 2048 } else { 1024 }
    }
}

/// What egui has drawn.
#[derive(Default)]
pub struct Overlay {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

/// `Frame` in common.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FrameUniform {
    to_clip: Mat4,
    sun_to_clip: Mat4,
    eye_and_seconds: Vec4,
    towards_sun_and_texel: Vec4,
    sun_and_haze_start: Vec4,
    shade_and_haze_end: Vec4,
    haze: Vec4,
    fog_area: Vec4,
}

struct Targets {
    size: [u32; 2],
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

pub struct Renderer {
    detail: Detail,
    format: wgpu::TextureFormat,
    store: Store,
    batches: Batches,
    uniform: Stream,
    poses: Stream,
    shadows: wgpu::TextureView,
    fog: Option<(Arc<Fog>, wgpu::Texture)>,
    clear_sight: Arc<Fog>,
    /// For the shadow pass and the main one. Dropped when something in them is replaced.
    groups: Option<[wgpu::BindGroup; 2]>,
    targets: Option<Targets>,
    interface: egui_wgpu::Renderer,
}

fn shadow_map(gpu: &Gpu, detail: Detail) -> wgpu::TextureView {
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
    gpu.texture([detail.shadow_texels(); 2], DEPTH_FORMAT, usage, 1, 1).create_view(&Default::default())
}

fn store(gpu: &Gpu, format: wgpu::TextureFormat, detail: Detail) -> Store {
    let pipelines = Pipelines::new(gpu, format, detail);
    Store {
        textures: Textures::new(gpu, pipelines.layouts.texture.clone()),
        pipelines,
        meshes: Copies::default(),
        ground: Copies::default(),
        records: Stream::new(gpu, BufferUsages::VERTEX, 1 << 16),
        quads: Stream::new(gpu, BufferUsages::VERTEX, 1 << 16),
    }
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, detail: Detail) -> Self {
        let clear_sight =
            Fog { origin: glam::Vec2::ZERO, extent: glam::Vec2::ONE, columns: 1, brightness: vec![255] };
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            detail,
            format,
            store: store(gpu, format, detail),
            batches: Batches::default(),
            uniform: Stream::new(gpu, BufferUsages::UNIFORM, size_of::<FrameUniform>() as u64),
            poses: Stream::new(gpu, BufferUsages::STORAGE, 1 << 16),
            shadows: shadow_map(gpu, detail),
            fog: None,
            clear_sight: Arc::new(clear_sight),
            groups: None,
            targets: None,
            interface: egui_wgpu::Renderer::new(&gpu.device, format, options),
        }
    }

    pub fn set_detail(&mut self, gpu: &Gpu, detail: Detail) {
        if detail != self.detail {
            (self.store, self.shadows) = (store(gpu, self.format, detail), shadow_map(gpu, detail));
            (self.detail, self.groups, self.targets) = (detail, None, None);
        }
    }

    pub fn draw(&mut self, gpu: &Gpu, target: &wgpu::TextureView, scene: &Scene, mut overlay: Overlay) {
        let size = [target.texture().width(), target.texture().height()];
        self.upload(gpu, scene);
        let groups = self.groups.take().unwrap_or_else(|| self.frame_groups(gpu));
        let targets =
            self.targets.take().filter(|it| it.size == size).unwrap_or_else(|| self.targets(gpu, size));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());

        let mut pass = begin(&mut encoder, None, Some((&self.shadows, StoreOp::Store)));
        pass.set_bind_group(0, &groups[0], &[]);
        Pass { gpu, store: &mut self.store, scene, batches: &self.batches, pass }.draw_shadows();

        let [r, g, b] = scene.light.background.as_dvec3().to_array();
        let mut colour = attachment(target, LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }));
        if let Some(view) = &targets.multisampled {
            (colour.view, colour.resolve_target, colour.ops.store) = (view, Some(target), StoreOp::Discard);
        }
        let mut pass = begin(&mut encoder, Some(colour), Some((&targets.depth, StoreOp::Discard)));
        pass.set_bind_group(0, &groups[1], &[]);
        Pass { gpu, store: &mut self.store, scene, batches: &self.batches, pass }.draw_scene();

        self.update_interface(gpu, &mut overlay);
        let screen =
            egui_wgpu::ScreenDescriptor { size_in_pixels: size, pixels_per_point: overlay.pixels_per_point };
        if !overlay.primitives.is_empty() {
            self.interface.update_buffers(
                &gpu.device,
                &gpu.queue,
                &mut encoder,
                &overlay.primitives,
                &screen,
            );
            let mut pass = begin(&mut encoder, Some(attachment(target, LoadOp::Load)), None);
            self.interface.render(&mut pass, &overlay.primitives, &screen);
        }
        gpu.queue.submit([encoder.finish()]);

        self.skip(gpu, overlay);
        (self.groups, self.targets) = (Some(groups), Some(targets));
        self.store.meshes.forget_unused();
        self.store.ground.forget_unused();
        self.store.textures.forget_unused();
    }

    /// Takes the textures of a frame that is not drawn, since later ones rely on them.
    pub fn skip(&mut self, gpu: &Gpu, mut overlay: Overlay) {
        self.update_interface(gpu, &mut overlay);
        overlay.textures.free.drain().for_each(|id| self.interface.free_texture(&id));
    }

    fn update_interface(&mut self, gpu: &Gpu, overlay: &mut Overlay) {
        for (id, deltas) in overlay.textures.set.drain() {
            deltas.iter().for_each(|delta| self.interface.update_texture(&gpu.device, &gpu.queue, id, delta));
        }
    }

    fn upload(&mut self, gpu: &Gpu, scene: &Scene) {
        self.batches.sort(scene);
        self.store.records.fill(gpu, &self.batches.records);
        self.store.quads.fill(gpu, &self.batches.quad_vertices);
        if self.poses.fill(gpu, &self.batches.pose_rows) {
            self.groups = None;
        }
        let fog = Arc::clone(scene.fog.as_ref().unwrap_or(&self.clear_sight));
        let (light, texels) = (scene.light, self.detail.shadow_texels());
        let (start, end) = scene.haze.map_or((0.0, 1.0), |haze| (haze.start, haze.end.max(haze.start + 1.0)));
        let uniform = FrameUniform {
            to_clip: scene.view.to_clip,
            sun_to_clip: scene.view.sun_to_clip(light.towards_sun, texels),
            eye_and_seconds: scene.view.eye.extend(scene.seconds),
            towards_sun_and_texel: light.towards_sun.extend(1.0 / texels as f32),
            sun_and_haze_start: light.sun.extend(start),
            shade_and_haze_end: light.shade.extend(end),
            haze: scene.haze.map_or(Vec3::ZERO.extend(0.0), |haze| haze.colour.extend(1.0)),
            fog_area: Vec4::from((fog.origin, fog.extent.recip())),
        };
        self.uniform.fill(gpu, &[uniform]);
        self.upload_fog(gpu, fog);
    }

    fn upload_fog(&mut self, gpu: &Gpu, fog: Arc<Fog>) {
        if self.fog.as_ref().is_some_and(|(shown, _)| Arc::ptr_eq(shown, &fog)) {
            return;
        }
        let size = [fog.columns, fog.brightness.len() as u32 / fog.columns];
        let fitting =
            self.fog.take().map(|(_, texture)| texture).filter(|it| [it.width(), it.height()] == size);
        let texture = fitting.unwrap_or_else(|| {
            self.groups = None;
            let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
            gpu.texture(size, wgpu::TextureFormat::R8Unorm, usage, 1, 1)
        });
        textures::write(gpu, &texture, 0, size, &fog.brightness);
        self.fog = Some((fog, texture));
    }

    fn frame_groups(&self, gpu: &Gpu) -> [wgpu::BindGroup; 2] {
        let sampler = |compare| {
            let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter,
                min_filter,
                compare,
                ..Default::default()
            })
        };
        let (smooth, comparing) = (sampler(None), sampler(Some(wgpu::CompareFunction::LessEqual)));
        let fog = self.fog.as_ref().map(|(_, texture)| texture.create_view(&Default::default()));
        let buffers = || [&self.uniform, &self.poses].map(|stream| stream.buffer.as_entire_binding());
        let images = fog.iter().map(BindingResource::TextureView).chain([
            BindingResource::Sampler(&smooth),
            BindingResource::TextureView(&self.shadows),
            BindingResource::Sampler(&comparing),
        ]);
        let layouts = &self.store.pipelines.layouts;
        [
            bind(gpu, &layouts.shadow_frame, buffers()),
            bind(gpu, &layouts.frame, buffers().into_iter().chain(images)),
        ]
    }

    fn targets(&self, gpu: &Gpu, size: [u32; 2]) -> Targets {
        let samples = self.detail.samples();
        let view = |format| {
            gpu.texture(size, format, TextureUsages::RENDER_ATTACHMENT, 1, samples)
                .create_view(&Default::default())
        };
        Targets { size, depth: view(DEPTH_FORMAT), multisampled: (samples > 1).then(|| view(self.format)) }
    }
}

fn attachment(view: &wgpu::TextureView, load: LoadOp<wgpu::Color>) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations { load, store: StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

fn begin(
    encoder: &mut wgpu::CommandEncoder,
    colour: Option<wgpu::RenderPassColorAttachment>,
    depth: Option<(&wgpu::TextureView, StoreOp)>,
) -> wgpu::RenderPass<'static> {
    let colours = [colour];
    let descriptor = wgpu::RenderPassDescriptor {
        color_attachments: if colours[0].is_some() { &colours } else { &[] },
        depth_stencil_attachment: depth.map(|(view, store)| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations { load: LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    };
    encoder.begin_render_pass(&descriptor).forget_lifetime()
}
