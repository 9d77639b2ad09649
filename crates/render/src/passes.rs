//! The draw calls of the shadow pass and of the main one.

use std::ops::Range;

use muster_formats::model::Blend;

use crate::batches::is_ghost;
use crate::buffers::{Copies, Stream, filled};
use crate::meshes::{Mesh, MeshLayer};
use crate::pipelines::{Pipelines, Shader, Style};
use crate::textures::Textures;
use crate::{Art, Batches, Gpu, GroundKind, GroundPart, Instance, Scene};

/// What draw calls refer to.
pub struct Store {
    pub pipelines: Pipelines,
    pub textures: Textures,
    pub meshes: Copies<Art, Option<Mesh>>,
    pub ground: Copies<GroundPart, wgpu::Buffer>,
    pub records: Stream,
    pub quads: Stream,
}

pub struct Pass<'a> {
    pub gpu: &'a Gpu,
    pub store: &'a mut Store,
    pub scene: &'a Scene,
    pub batches: &'a Batches,
    pub pass: wgpu::RenderPass<'static>,
}

impl Pass<'_> {
    pub fn draw_shadows(mut self) {
        self.ground(Style::new(Shader::LandShadow, Blend::Opaque), |kind| matches!(kind, GroundKind::Land));
        self.models(|layer, is_ghost| {
            let is_cutout = layer.style.shader == Shader::CutoutModel;
            let shader = if is_cutout { Shader::CutoutShadow } else { Shader::ModelShadow };
            let style = Style { is_two_sided: layer.style.is_two_sided, ..Style::new(shader, Blend::Opaque) };
            (layer.casts_shadow && !is_ghost).then_some(style)
        });
    }

    pub fn draw_scene(mut self) {
        self.models(|layer, is_ghost| (layer.is_solid && !is_ghost).then_some(layer.style));
        self.ground(Style::new(Shader::Land, Blend::Opaque), |kind| matches!(kind, GroundKind::Land));
        self.ground(Style::new(Shader::Cover, Blend::Alpha), |kind| matches!(kind, GroundKind::Cover(_)));
        self.ground(Style::new(Shader::Water, Blend::Alpha), |kind| matches!(kind, GroundKind::Water));
        self.models(|layer, is_ghost| {
            let blend = layer.style.blend.max(Blend::Alpha);
            (is_ghost || !layer.is_solid).then_some(Style { blend, ..layer.style })
        });
        self.quads();
    }

    fn ground(&mut self, style: Style, is_wanted: impl Fn(&GroundKind) -> bool) {
        let (gpu, store) = (self.gpu, &mut *self.store);
        for part in self.scene.ground.iter().filter(|part| is_wanted(&part.kind) && !part.vertices.is_empty())
        {
            self.pass.set_pipeline(store.pipelines.get(gpu, style));
            if let GroundKind::Cover(image) = &part.kind {
                self.pass.set_bind_group(1, store.textures.group(gpu, Some(image), [false; 2]), &[]);
            }
            let buffer = store.ground.of(part, || filled(gpu, wgpu::BufferUsages::VERTEX, &part.vertices));
            self.pass.set_vertex_buffer(0, buffer.slice(..));
            self.pass.draw(0..part.vertices.len() as u32, 0..1);
        }
    }

    fn models(&mut self, style_of: impl Fn(&MeshLayer, bool) -> Option<Style>) {
        let (gpu, store, scene, batches) = (self.gpu, &mut *self.store, self.scene, self.batches);
        let members = |run: Range<u32>| run.map(|at| &scene.instances[batches.order[at as usize].1 as usize]);
        self.pass.set_vertex_buffer(1, store.records.buffer.slice(..));
        for run in &batches.model_runs {
            let Some(first @ Instance { art, .. }) = members(run.clone()).next() else { continue };
            let layout = &store.pipelines.layouts.layer;
            let Some(mesh) = store.meshes.of(art, || Mesh::new(gpu, layout, &art.model)) else { continue };
            for layer in &mesh.layers {
                let Some(style) = style_of(layer, is_ghost(first)) else { continue };
                let mut states = members(run.clone()).filter_map(|it| it.pose.layers.get(layer.number));
                // A run shares one texture, so a flip-book shows the page of the first that is visible.
                let Some(state) = states.find(|state| state.colour.w > 0.0) else { continue };
                let image = art.images.get(state.texture as usize).and_then(Option::as_ref);
                let wraps = art.model.textures.get(state.texture as usize).map_or([false; 2], |it| it.wraps);
                self.pass.set_pipeline(store.pipelines.get(gpu, style));
                self.pass.set_bind_group(1, store.textures.group(gpu, image, wraps), &[]);
                self.pass.set_bind_group(2, &layer.group, &[]);
                self.pass.set_vertex_buffer(0, mesh.vertices.slice(..));
                self.pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
                self.pass.draw_indexed(layer.indices.clone(), 0, run.clone());
            }
        }
    }

    fn quads(&mut self) {
        let (gpu, store) = (self.gpu, &mut *self.store);
        self.pass.set_vertex_buffer(0, store.quads.buffer.slice(..));
        for (first, vertices) in &self.batches.quad_runs {
            let quad = &self.scene.quads[*first];
            self.pass.set_pipeline(
                store.pipelines.get(gpu, Style::new(Shader::Quad, quad.blend.max(Blend::Alpha))),
            );
            self.pass.set_bind_group(1, store.textures.group(gpu, quad.image.as_ref(), [false; 2]), &[]);
            self.pass.draw(vertices.clone(), 0..1);
        }
    }
}
