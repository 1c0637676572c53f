//! All the instances of one kind, in one draw call.

use frame::{Instance, Rect};
use shading::slots::Slot;

use crate::gpu::device::Gpu;
use crate::gpu::draw::{Custom, Drawing, Geometry, Work};
use crate::gpu::vertex_layout;

/// Room to spare, so that play seldom has to make a buffer.
const MIN_BUFFER_BYTES: usize = 32 << 10;
const WORD_BYTES: usize = size_of::<u32>();

pub struct Batch {
    slot: &'static Slot,
    /// Words in one instance.
    stride: usize,
    buffer: wgpu::Buffer,
    /// What the buffer holds, so that only changes are uploaded.
    held: Vec<u32>,
}

impl Batch {
    /// For a slot that has fields.
    pub fn new(gpu: &Gpu, slot: &'static Slot) -> Self {
        Self {
            slot,
            stride: vertex_layout::stride(slot) as usize / WORD_BYTES,
            buffer: buffer(gpu, slot, 0),
            held: Vec::with_capacity(MIN_BUFFER_BYTES / WORD_BYTES),
        }
    }

    pub fn len(&self) -> u32 {
        (self.held.len() / self.stride) as u32
    }

    /// Of a batch of [`Rect`]s.
    pub fn areas(&self) -> &[Rect] {
        bytemuck::cast_slice(&self.held)
    }

    pub fn upload<T: Instance>(&mut self, work: &mut Work, instances: &[T]) {
        debug_assert_eq!(T::FIELDS, self.slot.fields, "the fields of {}", self.slot.name);
        self.upload_words(work, bytemuck::cast_slice(instances));
    }

    /// Only the span from the first instance that has changed to the last.
    pub fn upload_words(&mut self, work: &mut Work, words: &[u32]) {
        if self.held == words {
            return;
        }
        if self.buffer.size() < size_of_val(words) as u64 {
            self.buffer = buffer(work.gpu, self.slot, size_of_val(words));
            self.held.clear();
        }
        let span = |index: usize| index * self.stride..(index + 1) * self.stride;
        let differs = |&index: &usize| self.held.get(span(index)) != words.get(span(index));
        let count = words.len() / self.stride;
        if let Some(first) = (0..count).find(differs) {
            let last = (first..count).rfind(differs).unwrap_or(first);
            let changed = span(first).start..span(last).end;
            work.upload(
                &self.buffer,
                changed.start * WORD_BYTES,
                bytemuck::cast_slice(&words[changed]),
            );
        }
        self.held.clear();
        self.held.extend_from_slice(words);
    }

    /// `None` if it is empty.
    fn geometry(&self) -> Option<Geometry<'_>> {
        let instances = self.len();
        let vertices = self.slot.vertices;
        (instances > 0).then_some(Geometry { buffer: Some(&self.buffer), vertices, instances })
    }
}

fn buffer(gpu: &Gpu, slot: &Slot, bytes: usize) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    gpu.buffer(slot.name, bytes.next_power_of_two().max(MIN_BUFFER_BYTES), usage)
}

impl Drawing<'_, '_> {
    pub fn batch(&mut self, batch: &Batch) {
        self.batch_as(batch.slot, batch);
    }

    /// With the shader of another slot of the same shape.
    pub fn batch_as(&mut self, slot: &Slot, batch: &Batch) {
        if let Some(geometry) = batch.geometry() {
            self.slot(slot, geometry);
        }
    }

    /// A pack's full-screen pass, over these parts of the window.
    pub fn custom(&mut self, custom: &Custom, areas: &Batch) {
        if let Some(geometry) = areas.geometry() {
            self.call(custom.name, &custom.pipeline, custom.inputs.as_ref(), geometry);
            self.count_pixels(areas.areas(), 1.0);
        }
    }

    /// A full-screen pass that no pack can replace.
    pub fn built_in(&mut self, name: &'static str, pipeline: &wgpu::RenderPipeline, areas: &Batch) {
        if let Some(geometry) = areas.geometry() {
            self.call(name, pipeline, None, geometry);
            self.count_pixels(areas.areas(), 1.0);
        }
    }
}
