//! All the instances of one kind, in one draw call.

use bytemuck::Pod;

use super::slots::Slot;
use super::{Gpu, Work};

/// Room to spare, so that play seldom has to make a buffer.
const MIN_BUFFER_BYTES: usize = 32 << 10;

pub struct Batch<T> {
    name: &'static str,
    pub buffer: wgpu::Buffer,
    /// What the buffer holds, so that only changes are uploaded.
    held: Vec<T>,
}

impl<T> Batch<T> {
    pub fn new(gpu: &Gpu, slot: &Slot) -> Self {
        let held = Vec::with_capacity(MIN_BUFFER_BYTES / size_of::<T>());
        Self { name: slot.name, buffer: buffer(gpu, slot.name, 0), held }
    }

    pub fn held(&self) -> &[T] {
        &self.held
    }

    pub fn len(&self) -> u32 {
        self.held.len() as u32
    }
}

impl<T: Pod + PartialEq> Batch<T> {
    pub fn upload(&mut self, work: &mut Work, instances: &[T]) {
        if self.buffer.size() < size_of_val(instances) as u64 {
            self.buffer = buffer(work.gpu, self.name, size_of_val(instances));
            self.held.clear();
        }
        let differs = |index: &usize| self.held.get(*index) != Some(&instances[*index]);
        if let Some(first) = (0..instances.len()).find(differs) {
            let last = (first..instances.len()).rfind(differs).unwrap_or(first);
            work.upload(
                &self.buffer,
                first * size_of::<T>(),
                bytemuck::cast_slice(&instances[first..=last]),
            );
        }
        self.held.clear();
        self.held.extend_from_slice(instances);
    }
}

fn buffer(gpu: &Gpu, name: &str, bytes: usize) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    gpu.buffer(name, bytes.next_power_of_two().max(MIN_BUFFER_BYTES), usage)
}
