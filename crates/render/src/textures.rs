//! Images on the GPU.

use std::sync::Arc;

use muster_formats::tga::Image;

use crate::Gpu;
use crate::buffers::Copies;

struct Uploaded {
    view: wgpu::TextureView,
    /// One for each way of wrapping.
    groups: [Option<wgpu::BindGroup>; 4],
}

pub struct Textures {
    layout: wgpu::BindGroupLayout,
    samplers: [wgpu::Sampler; 4],
    white: Arc<Image>,
    uploaded: Copies<Image, Uploaded>,
}

impl Textures {
    pub fn new(gpu: &Gpu, layout: wgpu::BindGroupLayout) -> Self {
        let mode = |wraps| if wraps { wgpu::AddressMode::Repeat } else { wgpu::AddressMode::ClampToEdge };
        let samplers = [0, 1, 2, 3].map(|wraps| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: mode(wraps & 1 != 0),
                address_mode_v: mode(wraps & 2 != 0),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..Default::default()
            })
        });
        let white = Arc::new(Image { width: 1, height: 1, pixels: vec![[255; 4]] });
        Self { layout, samplers, white, uploaded: Copies::default() }
    }

    pub fn group(&mut self, gpu: &Gpu, image: Option<&Arc<Image>>, wraps: [bool; 2]) -> &wgpu::BindGroup {
        let image = image.unwrap_or(&self.white);
        let Uploaded { view, groups } =
            self.uploaded.of(image, || Uploaded { view: upload(gpu, image), groups: Default::default() });
        let way = usize::from(wraps[0]) + 2 * usize::from(wraps[1]);
        groups[way].get_or_insert_with(|| {
            let sampler = wgpu::BindingResource::Sampler(&self.samplers[way]);
            bind(gpu, &self.layout, [wgpu::BindingResource::TextureView(view), sampler])
        })
    }

    pub fn forget_unused(&mut self) {
        self.uploaded.forget_unused();
    }
}

/// Bindings are numbered from 0.
pub fn bind<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub fn write(gpu: &Gpu, texture: &wgpu::Texture, mip_level: u32, [width, height]: [u32; 2], bytes: &[u8]) {
    let bytes_per_row = Some(bytes.len() as u32 / height);
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() },
        bytes,
        wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}

fn upload(gpu: &Gpu, image: &Image) -> wgpu::TextureView {
    let longest = |image: &Image| image.width.max(image.height);
    let levels: Vec<_> =
        std::iter::successors(Some(image.clone()), |it| (longest(it) > 1).then(|| halved(it)))
            .skip_while(|level| longest(level) > gpu.largest_texture())
            .collect();
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let size = [levels[0].width, levels[0].height];
    let texture = gpu.texture(size, wgpu::TextureFormat::Rgba8Unorm, usage, levels.len() as u32, 1);
    for (number, level) in (0..).zip(&levels) {
        write(gpu, &texture, number, [level.width, level.height], level.pixels.as_flattened());
    }
    texture.create_view(&Default::default())
}

fn halved(image: &Image) -> Image {
    let (width, height) = ((image.width / 2).max(1), (image.height / 2).max(1));
    let at = |x: u32, y: u32| {
        image.pixels[(y.min(image.height - 1) * image.width + x.min(image.width - 1)) as usize]
    };
    let mean = |(x, y): (u32, u32)| {
        let four = [at(2 * x, 2 * y), at(2 * x + 1, 2 * y), at(2 * x, 2 * y + 1), at(2 * x + 1, 2 * y + 1)];
        [0, 1, 2, 3]
            .map(|channel| ((four.iter().map(|it| u32::from(it[channel])).sum::<u32>() + 2) / 4) as u8)
    };
    Image {
        width,
        height,
        pixels: (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(mean).collect(),
    }
}
