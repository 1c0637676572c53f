//! The least that a frame with a picture in it can cost: one textured full-screen pass.

use frame::trace::{self, Counters};
use frame::{Frame, Rect, Viewport};
use glam::Vec2;
use shading::slots;
use wgpu::TextureView;

use super::Renderer;
use crate::gpu::bindings::Pictures;
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::framing::Framing;

pub struct Floor {
    /// Empty, but for its size.
    frame: Frame,
    group: wgpu::BindGroup,
}

impl Renderer {
    pub fn floor(&self, gpu: &Gpu, viewport: Viewport) -> Floor {
        let previous = &texture::layer(gpu, "floor", viewport.pixels);
        let pictures = Pictures { previous, ..Pictures::all(&self.bindings.blank) };
        let mut frame = Frame { viewport, ..Frame::default() };
        frame.scene.render_scale = 1.0;
        Floor { frame, group: self.bindings.group_of(gpu, "floor", Pass::Screen, pictures) }
    }

    pub fn encode_floor(
        &mut self,
        gpu: &Gpu,
        Floor { frame, group }: &Floor,
        target: &TextureView,
    ) -> (wgpu::CommandBuffer, Counters) {
        let _work = trace::work("encode");
        let mut work =
            Work::begin(gpu, frame, &mut self.staging, &self.stock.direct, &mut self.timing);
        self.bindings.upload(&mut work, frame, &Framing::new(gpu, frame).globals(frame));
        let whole_window = &mut self.screen.whole_window;
        whole_window.upload(&mut work, &[Rect::new(Vec2::ZERO, frame.viewport.size())]);
        let color = texture::attachment(target, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        work.pass(Segment { pass: Pass::Screen, name: "floor" }, group, color, None, |draw| {
            draw.built_in("floor", draw.stock(slots::PRESENT), whole_window);
        });
        let Work { encoder, counters, .. } = work;
        (self.finish(gpu, encoder), counters)
    }
}
