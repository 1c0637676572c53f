//! Draws the window: the scene through the post shader, then each layer of the HUD.

use cosmic_text::FontSystem;
use glam::Vec2;

use super::batch::Batch;
use super::bindings::Targets;
use super::slots::{self, Pipelines};
use super::text::Text;
use super::{Gpu, Work, texture};
use crate::frame::{Frame, Layer, Rect, Shape};

pub struct ScreenPass {
    post: Batch<Rect>,
    shapes: [Batch<Shape>; Layer::COUNT],
    text: Text,
    uncovered: Vec<Rect>,
}

impl ScreenPass {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, format: wgpu::TextureFormat) -> Self {
        let shapes = Batch::new(pipelines, &slots::HUD);
        Self {
            post: Batch::new(pipelines, &slots::POST),
            shapes: std::array::from_fn(|_| shapes.sibling()),
            text: Text::new(gpu, format),
            uncovered: Vec::new(),
        }
    }

    pub fn encode(
        &mut self,
        work: &mut Work,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        fonts: &mut FontSystem,
        targets: &Targets,
        window: &wgpu::TextureView,
    ) {
        self.text.prepare(work, frame, fonts);
        self.find_uncovered(frame);
        let pass = &mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("screen"),
            color_attachments: &[Some(texture::cleared(window, wgpu::Color::BLACK))],
            ..Default::default()
        });
        pass.set_bind_group(0, &targets.for_screen, &[]);
        self.post.draw(work, pass, &self.uncovered);
        for (layer, shapes) in self.shapes.iter_mut().enumerate() {
            // glyphon binds its own.
            pass.set_bind_group(0, &targets.for_screen, &[]);
            shapes.draw(work, pass, &frame.hud.shapes[layer]);
            self.text.draw(work, pass, layer);
        }
    }

    /// Cuts the opaque panels out of the window, so that no scene pixel is shaded only to be hidden.
    fn find_uncovered(&mut self, frame: &Frame) {
        self.uncovered.clear();
        self.uncovered.push(Rect::new(Vec2::ZERO, frame.viewport.size()));
        for &panel in &frame.hud.opaque {
            let before = self.uncovered.len();
            for index in 0..before {
                self.uncovered.extend(self.uncovered[index].without(panel));
            }
            self.uncovered.drain(..before);
        }
    }
}
