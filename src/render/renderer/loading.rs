//! The picture that shows while the scene's shaders compile.

use cosmic_text::FontSystem;
use frame::Frame;
use wgpu::TextureView;

use super::Renderer;
use crate::gpu::bindings::Pictures;
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::framing::Framing;

impl Renderer {
    /// Draws a frame whose HUD hides the whole scene, with none of the scene's shaders.
    pub fn encode_hud_alone(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        fonts: &mut FontSystem,
        target: &TextureView,
    ) -> wgpu::CommandBuffer {
        let mut work =
            Work::begin(gpu, frame, &mut self.staging, &self.stock.direct, &mut self.timing);
        self.bindings.upload(&mut work, frame, &Framing::new(gpu, frame).globals(frame));
        let pictures = Pictures::all(&self.bindings.blank);
        let group = self.bindings.group_of(gpu, "loading", Pass::Screen, pictures);
        self.screen.hud.update(&mut work, frame, fonts, &self.bindings, &group, true);
        let color = texture::attachment(target, texture::clear_to(frame.hud.background));
        work.pass(Segment { pass: Pass::Screen, name: "loading" }, &group, color, None, |draw| {
            self.screen.hud.draw(draw, &group);
        });
        let encoder = work.encoder;
        self.staging.finish_and_recall_on_submit(&encoder);
        encoder.finish()
    }
}
