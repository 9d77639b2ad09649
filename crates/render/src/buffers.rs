//! Buffers that are refilled each frame, and GPU copies that last as long as their originals.

use std::sync::Arc;

use bytemuck::Pod;
use rustc_hash::FxHashMap;
use wgpu::util::DeviceExt;

use crate::Gpu;

pub struct Stream {
    pub buffer: wgpu::Buffer,
}

impl Stream {
    pub fn new(gpu: &Gpu, usage: wgpu::BufferUsages, size: u64) -> Self {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        let descriptor = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        Self { buffer: gpu.device.create_buffer(&descriptor) }
    }

    /// Whether it had to be replaced by a larger one.
    pub fn fill<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) -> bool {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        let grows = bytes.len() as u64 > self.buffer.size();
        if grows {
            *self = Self::new(gpu, self.buffer.usage(), (bytes.len() as u64).next_power_of_two());
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
        grows
    }
}

pub fn filled<T: Pod>(gpu: &Gpu, usage: wgpu::BufferUsages, items: &[T]) -> wgpu::Buffer {
    let contents = bytemuck::cast_slice(items);
    gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}

pub fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

/// Holding the original keeps its address from being reused.
pub struct Copies<T, C>(FxHashMap<usize, (Arc<T>, C)>);

impl<T, C> Default for Copies<T, C> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T, C> Copies<T, C> {
    pub fn of(&mut self, original: &Arc<T>, make: impl FnOnce() -> C) -> &mut C {
        &mut self.0.entry(address(original)).or_insert_with(|| (Arc::clone(original), make())).1
    }

    pub fn forget_unused(&mut self) {
        self.0.retain(|_, (original, _)| Arc::strong_count(original) > 1);
    }
}
