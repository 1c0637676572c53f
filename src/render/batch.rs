//! All the instances of one kind, in one draw call.

use bytemuck::Pod;

use super::Work;
use super::slots::{Pipelines, Slot};

/// Room to spare, so that play seldom has to make a buffer.
const MIN_BUFFER_BYTES: usize = 16 << 10;

pub struct Batch<T> {
    name: &'static str,
    vertices: u32,
    pipeline: wgpu::RenderPipeline,
    buffer: Option<wgpu::Buffer>,
    /// What the buffer holds, so that only changes are uploaded.
    held: Vec<T>,
}

impl<T: Pod + PartialEq> Batch<T> {
    pub fn new(pipelines: &Pipelines, slot: &Slot) -> Self {
        assert_eq!(slot.stride(), size_of::<T>() as u64, "the fields of {}", slot.name);
        let pipeline = pipelines.build(slot);
        Self { name: slot.name, vertices: slot.quads * 6, pipeline, buffer: None, held: Vec::new() }
    }

    /// Another batch of the same kind.
    pub fn sibling(&self) -> Self {
        Self { pipeline: self.pipeline.clone(), buffer: None, held: Vec::new(), ..*self }
    }

    pub fn len(&self) -> u32 {
        self.held.len() as u32
    }

    pub fn draw(&mut self, work: &mut Work, pass: &mut wgpu::RenderPass, instances: &[T]) {
        self.upload(work, instances);
        if let Some(buffer) = self.buffer.as_ref().filter(|_| !instances.is_empty()) {
            pass.set_vertex_buffer(0, buffer.slice(..));
            self.draw_count(work, pass, self.len());
        }
    }

    /// For a shader that needs nothing but the instance index.
    pub fn draw_count(&self, work: &mut Work, pass: &mut wgpu::RenderPass, count: u32) {
        pass.set_pipeline(&self.pipeline);
        pass.draw(0..self.vertices, 0..count);
        work.counters.draw_calls += 1;
    }

    fn upload(&mut self, work: &mut Work, instances: &[T]) {
        let bytes = size_of_val(instances);
        self.buffer.take_if(|buffer| buffer.size() < bytes as u64);
        let buffer = self.buffer.get_or_insert_with(|| {
            self.held.clear();
            work.gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(self.name),
                size: bytes.next_power_of_two().max(MIN_BUFFER_BYTES) as u64,
                usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        let differs = |index: &usize| self.held.get(*index) != Some(&instances[*index]);
        if let Some(first) = (0..instances.len()).find(differs) {
            let last = (first..instances.len()).rfind(differs).unwrap_or(first);
            let changed = bytemuck::cast_slice(&instances[first..=last]);
            work.upload(buffer, first * size_of::<T>(), changed);
        }
        self.held.clear();
        self.held.extend_from_slice(instances);
    }
}
