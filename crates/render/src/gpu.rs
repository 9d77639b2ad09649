//! The graphics device.

use muster_formats::tga::Image;

const ADVICE: &str = if cfg!(target_os = "linux") {
    "Install your card's Vulkan driver, or Mesa's software one (mesa-vulkan-drivers on Debian and Ubuntu)"
} else {
    "Update your graphics driver"
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no usable GPU was found ({0}). {ADVICE}. `muster run --picture FILE` needs none")]
    NoGpu(String),
    #[error("the picture could not be read back from the GPU: {0}")]
    Capture(String),
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// What [`capture`](Self::capture) draws on.
    pub const CAPTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn instance() -> wgpu::Instance {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.flags = wgpu::InstanceFlags::empty();
        wgpu::Instance::new(descriptor.with_env())
    }

    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, Error> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|_| Error::NoGpu("no Vulkan, Metal or DirectX 12 driver answered".into()))?;
        let required_limits = wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| Error::NoGpu(error.to_string()))?;
        // By default wgpu panics, and a game would be lost to one odd model.
        device.on_uncaptured_error(std::sync::Arc::new(|error| eprintln!("warning: the GPU says: {error}")));
        Ok(Self { adapter, device, queue })
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn largest_texture(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
        mip_level_count: u32,
        sample_count: u32,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// What `draw` leaves on a new texture.
    pub fn capture(&self, size: [u32; 2], draw: impl FnOnce(&wgpu::TextureView)) -> Result<Image, Error> {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = self.texture(size, Self::CAPTURE_FORMAT, usage, 1, 1);
        draw(&texture.create_view(&Default::default()));

        let [width, height] = size;
        let row_bytes = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|it| Error::Capture(it.to_string()))?;
        let bytes = buffer.get_mapped_range(..).map_err(|it| Error::Capture(it.to_string()))?;
        let rows = bytes.chunks(row_bytes as usize).map(|row| &row.as_chunks::<4>().0[..width as usize]);
        let pixels = rows.flatten().map(|&[red, green, blue, _]| [red, green, blue, 255]).collect();
        Ok(Image { width, height, pixels })
    }
}
