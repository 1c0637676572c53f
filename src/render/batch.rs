//! All the instances of one kind, in one draw call.

use bytemuck::Pod;

use super::slots::{Pipelines, Slot};
use super::{Gpu, Work};
use crate::trace::Counters;

/// Room to spare, so that play seldom has to make a buffer.
const MIN_BUFFER_BYTES: usize = 32 << 10;

pub struct Batch<T> {
    name: &'static str,
    vertices: u32,
    pipeline: wgpu::RenderPipeline,
    buffer: wgpu::Buffer,
    /// What the buffer holds, so that only changes are uploaded.
    held: Vec<T>,
}

impl<T: Pod + PartialEq> Batch<T> {
    pub fn new(pipelines: &Pipelines, slot: &Slot) -> Self {
        Self::specialised(pipelines, slot, &[])
    }

    pub fn specialised(pipelines: &Pipelines, slot: &Slot, constants: &[(&str, f64)]) -> Self {
        assert_eq!(slot.stride(), size_of::<T>() as u64, "the fields of {}", slot.name);
        Self::with_pipeline(
            pipelines.gpu,
            slot.name,
            slot.vertices,
            pipelines.build(slot, constants),
        )
    }

    /// Another batch of the same kind.
    pub fn sibling(&self, gpu: &Gpu) -> Self {
        Self::with_pipeline(gpu, self.name, self.vertices, self.pipeline.clone())
    }

    fn with_pipeline(
        gpu: &Gpu,
        name: &'static str,
        vertices: u32,
        pipeline: wgpu::RenderPipeline,
    ) -> Self {
        let held = Vec::with_capacity(MIN_BUFFER_BYTES / size_of::<T>().max(1));
        Self { name, vertices, pipeline, buffer: buffer(gpu, name, 0), held }
    }

    pub fn len(&self) -> u32 {
        self.held.len() as u32
    }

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

    pub fn draw(&self, pass: &mut wgpu::RenderPass, counters: &mut Counters) {
        if !self.held.is_empty() {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.buffer.slice(..));
            pass.draw(0..self.vertices, 0..self.len());
            counters.draw_calls += 1;
        }
    }

    /// For a shader that needs no data. One long run of vertices fills a GPU's lanes better than
    /// thousands of instances of three.
    pub fn draw_bare(&self, pass: &mut wgpu::RenderPass, counters: &mut Counters, count: u32) {
        if count > 0 {
            pass.set_pipeline(&self.pipeline);
            pass.draw(0..self.vertices * count, 0..1);
            counters.draw_calls += 1;
        }
    }
}

fn buffer(gpu: &Gpu, name: &str, bytes: usize) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    gpu.buffer(name, bytes.next_power_of_two().max(MIN_BUFFER_BYTES), usage)
}
