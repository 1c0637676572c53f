//! The least that a frame with a picture in it can cost: one textured full-screen pass.

use glam::Vec2;

use super::bindings::Pictures;
use super::draw::Work;
use super::framing::Framing;
use super::timing::{Pass, Segment};
use super::{Gpu, Renderer, TargetView, slots, texture};
use crate::frame::{Frame, Rect, Viewport};
use crate::trace::{self, Counters};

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
        target: &TargetView,
    ) -> (wgpu::CommandBuffer, Counters) {
        let _work = trace::work("encode");
        let replacements = Default::default();
        let mut work = Work::begin(
            gpu,
            frame,
            &mut self.staging,
            &self.stock,
            &replacements,
            &mut self.timing,
        );
        self.bindings.upload(&mut work, frame, Framing::new(gpu, frame).globals(frame));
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
