//! A frame being encoded, and the tally of what it asks of the GPU.

use super::Gpu;
use super::batch::Batch;
use super::pipelines::Pipelines;
use super::slots::Slot;
use super::timing::{Pass, Timing};
use crate::trace::Counters;

pub struct Work<'a> {
    pub gpu: &'a Gpu,
    pub encoder: wgpu::CommandEncoder,
    pub staging: &'a mut wgpu::util::StagingBelt,
    pub pipelines: &'a Pipelines,
    pub timing: &'a Timing,
    pub counters: Counters,
}

impl Work<'_> {
    /// Through memory that is reused: `Queue::write_buffer` would make a new buffer every call.
    pub fn upload(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return };
        self.staging
            .write_buffer(&mut self.encoder, buffer, offset as u64, size)
            .copy_from_slice(bytes);
        self.counters.upload_bytes += bytes.len() as u32;
    }

    pub fn pass(
        &mut self,
        which: Pass,
        bindings: &wgpu::BindGroup,
        color: wgpu::RenderPassColorAttachment,
        depth: Option<wgpu::RenderPassDepthStencilAttachment>,
        draw: impl FnOnce(&mut Drawing),
    ) {
        let (pipelines, counters) = (self.pipelines, &mut self.counters);
        self.timing.pass(&mut self.encoder, which, color, depth, |pass| {
            pass.set_bind_group(0, bindings, &[]);
            draw(&mut Drawing { pass, pipelines, counters });
        });
    }
}

/// A pass being drawn.
pub struct Drawing<'a, 'pass> {
    pub pass: &'a mut wgpu::RenderPass<'pass>,
    pub counters: &'a mut Counters,
    pipelines: &'a Pipelines,
}

impl Drawing<'_, '_> {
    pub fn batch<T>(&mut self, slot: &Slot, batch: &Batch<T>) {
        debug_assert_eq!(slot.stride(), size_of::<T>() as u64, "the fields of {}", slot.name);
        if batch.len() > 0 {
            self.pass.set_vertex_buffer(0, batch.buffer.slice(..));
            self.call(slot, slot.vertices, batch.len());
        }
    }

    /// For a shader that needs no data. One long run of vertices fills a GPU's lanes better than
    /// thousands of instances of three.
    pub fn bare(&mut self, slot: &Slot, count: u32) {
        if count > 0 {
            self.call(slot, slot.vertices * count, 1);
        }
    }

    fn call(&mut self, slot: &Slot, vertices: u32, instances: u32) {
        self.pass.set_pipeline(self.pipelines.get(slot));
        self.pass.draw(0..vertices, 0..instances);
        self.counters.draw_calls += 1;
    }
}
