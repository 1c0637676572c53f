//! A frame being encoded, and the tally of what it asks of the GPU.

use std::ops::Range;

use frame::trace::Counters;
use frame::{Frame, Rect, Viewport};
use glam::Vec2;
use shading::slots::{self, Slot};
use wgpu::{LoadOp, RenderPassColorAttachment, RenderPassDepthStencilAttachment};

use crate::gpu::device::Gpu;
use crate::gpu::stock::PipelineSet;
use crate::gpu::texture;
use crate::gpu::timing::{Segment, Timing};

/// A pipeline in place of a stock one.
#[derive(Clone)]
pub struct Custom {
    pub name: &'static str,
    pub pipeline: wgpu::RenderPipeline,
    /// Bind group 1, which a pack's pipeline needs.
    pub inputs: Option<wgpu::BindGroup>,
}

/// In the order of [`slots::ALL`].
pub type Replacements = [Option<Custom>; slots::ALL.len()];

/// How a frame departs from the ordinary, in order to be measured.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    /// Each draw gets a render pass to itself, and so its own time and count of fragments.
    pub splits: bool,
    /// A slot or pack pass that is not drawn.
    pub left_out: Option<&'static str>,
    pub redraws_scenery: bool,
}

impl Probe {
    pub fn is_measuring(self) -> bool {
        self.splits || self.left_out.is_some()
    }
}

pub struct Work<'a> {
    pub gpu: &'a Gpu,
    pub encoder: wgpu::CommandEncoder,
    pub staging: &'a mut wgpu::util::StagingBelt,
    pub stock: &'a PipelineSet,
    /// Empty, or [`Replacements`].
    pub replacements: &'a [Option<Custom>],
    pub timing: &'a mut Timing,
    pub probe: Probe,
    pub counters: Counters,
    pub viewport: Viewport,
}

impl<'a> Work<'a> {
    pub fn begin(
        gpu: &'a Gpu,
        frame: &Frame,
        staging: &'a mut wgpu::util::StagingBelt,
        stock: &'a PipelineSet,
        timing: &'a mut Timing,
    ) -> Self {
        timing.begin_frame();
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("frame") };
        Self {
            gpu,
            encoder: gpu.device.create_command_encoder(&descriptor),
            staging,
            stock,
            replacements: &[],
            timing,
            probe: Probe::default(),
            counters: Counters::default(),
            viewport: frame.viewport,
        }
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
        self.counters.bytes_read += texture::bytes(to);
        self.counters.bytes_written += texture::bytes(to);
        let to = to.texture();
        self.encoder.copy_texture_to_texture(from, to.as_image_copy(), to.size());
    }

    pub fn pass(
        &mut self,
        segment: Segment,
        group: &wgpu::BindGroup,
        color: RenderPassColorAttachment,
        mut depth: Option<RenderPassDepthStencilAttachment>,
        draw: impl FnOnce(&mut Drawing),
    ) {
        if let Some(depth) = depth.as_mut().and_then(|it| it.depth_ops.as_mut())
            && self.probe.splits
        {
            depth.store = wgpu::StoreOp::Store;
        }
        if matches!(color.ops.load, LoadOp::Clear(_)) {
            self.counters.bytes_written += texture::bytes(color.view);
        }
        let pass =
            self.timing.begin(&mut self.encoder, segment, false, color.clone(), depth.clone());
        let mut drawing =
            Drawing { work: self, pass: Some(pass), segment, group: group.clone(), color, depth };
        drawing.bind(group);
        draw(&mut drawing);
        drawing.end();
    }
}

/// What one draw call covers.
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    pub buffer: Option<&'a wgpu::Buffer>,
    /// Of each instance.
    pub vertices: u32,
    pub instances: u32,
}

/// A pass being drawn.
pub struct Drawing<'a, 'work> {
    work: &'a mut Work<'work>,
    /// `None` only between the end of one and the beginning of the next.
    pass: Option<wgpu::RenderPass<'static>>,
    segment: Segment,
    group: wgpu::BindGroup,
    color: RenderPassColorAttachment<'a>,
    depth: Option<RenderPassDepthStencilAttachment<'a>>,
}

impl<'work> Drawing<'_, 'work> {
    pub fn stock(&self, slot: &Slot) -> &'work wgpu::RenderPipeline {
        self.work.stock.get(slot)
    }

    /// Counts what filling these parts of the window moves, at this many texels read for each pixel.
    pub fn count_pixels(&mut self, areas: &[Rect], texels_read: f32) {
        let window = Rect::new(Vec2::ZERO, self.work.viewport.size());
        let area = |rect: Rect| rect.size().max(Vec2::ZERO).element_product();
        let share =
            areas.iter().map(|it| area(it.intersection(window))).sum::<f32>() / area(window);
        let bytes = texture::bytes(self.color.view) as f32 * share;
        self.work.counters.bytes_written += bytes as u64;
        self.work.counters.bytes_read += (bytes * texels_read) as u64;
    }

    /// For the draws that follow. A frame that is split into its draws ignores it.
    pub fn confine_to(&mut self, rows: Range<u32>) {
        if let Some(pass) = &mut self.pass {
            pass.set_scissor_rect(
                0,
                rows.start,
                self.color.view.texture().width(),
                rows.len() as u32,
            );
        }
    }

    /// The draws that follow count as another segment's. That takes a new render pass only if the
    /// GPU is timing them.
    pub fn move_on_to(&mut self, segment: Segment) {
        self.segment = segment;
        let is_timed = self.work.timing.is_wanted && self.work.timing.has_timestamps();
        if is_timed && !self.work.probe.splits {
            self.begin_afresh(segment.name, false);
        }
    }

    /// As bind group 0, for the draws that follow.
    pub fn bind(&mut self, group: &wgpu::BindGroup) {
        self.group.clone_from(group);
        if let Some(pass) = &mut self.pass {
            pass.set_bind_group(0, group, &[]);
        }
    }

    /// For a shader that needs no data. One long run of vertices fills a GPU's lanes better than
    /// thousands of instances of three.
    pub fn bare(&mut self, slot: &Slot, count: u32) {
        if count > 0 {
            self.slot(
                slot,
                Geometry { buffer: None, vertices: slot.vertices * count, instances: 1 },
            );
        }
    }

    /// One draw call, which `call` makes. This is where a draw is marked, split off or left out.
    pub fn named(&mut self, name: &'static str, call: impl FnOnce(&mut wgpu::RenderPass)) {
        if self.work.probe.left_out == Some(name) {
            return;
        }
        if self.work.probe.splits {
            self.begin_afresh(name, true);
        }
        let Some(pass) = &mut self.pass else { return };
        pass.push_debug_group(name);
        call(pass);
        pass.pop_debug_group();
        self.work.counters.draw_calls += 1;
    }

    /// With the pack's pipeline if there is one, and otherwise the stock one.
    pub fn slot(&mut self, slot: &Slot, geometry: Geometry) {
        match self.work.replacements.get(slot.index) {
            Some(Some(custom)) => {
                self.call(slot.name, &custom.pipeline, custom.inputs.as_ref(), geometry)
            }
            _ => self.call(slot.name, self.stock(slot), None, geometry),
        }
    }

    /// `inputs` is bind group 1.
    pub fn call(
        &mut self,
        name: &'static str,
        pipeline: &wgpu::RenderPipeline,
        inputs: Option<&wgpu::BindGroup>,
        geometry: Geometry,
    ) {
        self.named(name, |pass| {
            pass.set_pipeline(pipeline);
            if let Some(inputs) = inputs {
                pass.set_bind_group(1, inputs, &[]);
            }
            if let Some(buffer) = geometry.buffer {
                pass.set_vertex_buffer(0, buffer.slice(..));
            }
            pass.draw(0..geometry.vertices, 0..geometry.instances);
        });
    }

    fn begin_afresh(&mut self, name: &'static str, is_one_draw: bool) {
        self.end();
        self.color.ops.load = LoadOp::Load;
        if let Some(depth) = self.depth.as_mut().and_then(|it| it.depth_ops.as_mut()) {
            depth.load = LoadOp::Load;
        }
        let work = &mut *self.work;
        let segment = Segment { name, ..self.segment };
        let mut pass = work.timing.begin(
            &mut work.encoder,
            segment,
            is_one_draw,
            self.color.clone(),
            self.depth.clone(),
        );
        pass.set_bind_group(0, &self.group, &[]);
        self.pass = Some(pass);
    }

    fn end(&mut self) {
        if let Some(pass) = self.pass.take() {
            self.work.timing.end(pass);
        }
    }
}
