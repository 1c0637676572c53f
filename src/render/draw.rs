//! A frame being encoded, and the tally of what it asks of the GPU.

use super::Gpu;
use super::batch::Batch;
use super::slots::{self, Slot};
use super::stock::StockPipelines;
use super::timing::{Segment, Timing};
use crate::frame::Rect;
use crate::trace::Counters;

/// A pack's pipeline, with the bind group 1 that it needs.
#[derive(Clone)]
pub struct Custom {
    pub name: &'static str,
    pub pipeline: wgpu::RenderPipeline,
    pub inputs: wgpu::BindGroup,
}

/// In the order of [`slots::ALL`].
pub type Replacements = [Option<Custom>; slots::ALL.len()];

pub struct Work<'a> {
    pub gpu: &'a Gpu,
    pub encoder: wgpu::CommandEncoder,
    pub staging: &'a mut wgpu::util::StagingBelt,
    pub stock: &'a StockPipelines,
    pub replacements: &'a Replacements,
    pub timing: &'a mut Timing,
    pub counters: Counters,
}

impl<'a> Work<'a> {
    pub fn begin(
        gpu: &'a Gpu,
        staging: &'a mut wgpu::util::StagingBelt,
        stock: &'a StockPipelines,
        replacements: &'a Replacements,
        timing: &'a mut Timing,
    ) -> Self {
        timing.begin_frame();
        let encoder = gpu
            .device
            .create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });
        Self { gpu, encoder, staging, stock, replacements, timing, counters: Counters::default() }
    }

    /// Through memory that is reused: `Queue::write_buffer` would make a new buffer every call.
    pub fn upload(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return };
        self.staging
            .write_buffer(&mut self.encoder, buffer, offset as u64, size)
            .copy_from_slice(bytes);
        self.counters.upload_bytes += bytes.len() as u32;
    }

    /// Fills `to` from the part of `from` that begins at `origin`.
    pub fn copy(&mut self, from: &wgpu::TextureView, [x, y]: [u32; 2], to: &wgpu::TextureView) {
        let origin = wgpu::Origin3d { x, y, z: 0 };
        let from = wgpu::TexelCopyTextureInfo { origin, ..from.texture().as_image_copy() };
        let to = to.texture();
        self.encoder.copy_texture_to_texture(from, to.as_image_copy(), to.size());
    }

    pub fn pass(
        &mut self,
        segment: Segment,
        bindings: &wgpu::BindGroup,
        color: wgpu::RenderPassColorAttachment,
        depth: Option<wgpu::RenderPassDepthStencilAttachment>,
        draw: impl FnOnce(&mut Drawing),
    ) {
        let mut pass = self.timing.begin(&mut self.encoder, segment, color, depth);
        pass.set_bind_group(0, bindings, &[]);
        let (stock, replacements) = (self.stock, self.replacements);
        draw(&mut Drawing { pass: &mut pass, counters: &mut self.counters, stock, replacements });
        self.timing.end(pass);
    }
}

/// A pass being drawn.
pub struct Drawing<'a> {
    pub pass: &'a mut wgpu::RenderPass<'static>,
    pub counters: &'a mut Counters,
    pub stock: &'a StockPipelines,
    replacements: &'a Replacements,
}

impl Drawing<'_> {
    pub fn batch<T>(&mut self, slot: &Slot, batch: &Batch<T>) {
        if batch.len() > 0 {
            self.choose(slot);
            self.instances(slot, batch);
        }
    }

    /// A pack's full-screen pass, over these parts of the window.
    pub fn custom(&mut self, custom: &Custom, areas: &Batch<Rect>) {
        if areas.len() > 0 {
            self.choose_custom(custom);
            self.instances(slots::POST, areas);
        }
    }

    /// A full-screen pass that no pack can replace.
    pub fn built_in(
        &mut self,
        _name: &'static str,
        pipeline: &wgpu::RenderPipeline,
        areas: &Batch<Rect>,
    ) {
        self.pass.set_pipeline(pipeline);
        self.instances(slots::POST, areas);
    }

    /// For a shader that needs no data. One long run of vertices fills a GPU's lanes better than
    /// thousands of instances of three.
    pub fn bare(&mut self, slot: &Slot, count: u32) {
        if count > 0 {
            self.choose(slot);
            self.call(slot.vertices * count, 1);
        }
    }

    fn choose(&mut self, slot: &Slot) {
        match &self.replacements[slot.index] {
            Some(custom) => self.choose_custom(custom),
            None => self.pass.set_pipeline(self.stock.get(slot)),
        }
    }

    fn choose_custom(&mut self, custom: &Custom) {
        self.pass.set_pipeline(&custom.pipeline);
        self.pass.set_bind_group(1, &custom.inputs, &[]);
    }

    fn instances<T>(&mut self, slot: &Slot, batch: &Batch<T>) {
        debug_assert_eq!(slot.stride(), size_of::<T>() as u64, "the fields of {}", slot.name);
        self.pass.set_vertex_buffer(0, batch.buffer.slice(..));
        self.call(slot.vertices, batch.len());
    }

    fn call(&mut self, vertices: u32, instances: u32) {
        self.pass.draw(0..vertices, 0..instances);
        self.counters.draw_calls += 1;
    }
}
