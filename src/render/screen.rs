//! Draws the window: the scene through the post shader, then each layer of the HUD.

use cosmic_text::FontSystem;
use glam::Vec2;

use super::batch::Batch;
use super::bindings::Targets;
use super::slots::{self, Pipelines};
use super::text::Text;
use super::timing::Pass;
use super::{Gpu, Work, texture};
use crate::frame::{Frame, Layer, Rect, Shape};
use crate::trace;

pub struct ScreenPass {
    /// For a scene that must be resampled, and for one that lines up with the window.
    post: [Batch<Rect>; 2],
    shapes: [Batch<Shape>; Layer::COUNT],
    text: Text,
    uncovered: Vec<Rect>,
}

impl ScreenPass {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, format: wgpu::TextureFormat) -> Self {
        let shapes = Batch::new(pipelines, &slots::HUD);
        Self {
            post: [0.0, 1.0]
                .map(|it| Batch::specialised(pipelines, &slots::POST, &[("is_aligned", it)])),
            shapes: std::array::from_fn(|_| shapes.sibling(gpu)),
            text: Text::new(gpu, format),
            uncovered: Vec::new(),
        }
    }

    pub fn encode(
        &mut self,
        work: &mut Work,
        frame: &Frame,
        fonts: &mut FontSystem,
        targets: &Targets,
        window: &wgpu::TextureView,
    ) {
        let _scope = trace::scope("screen pass");
        self.find_uncovered(frame);
        let post = &mut self.post[usize::from(targets.framing.is_aligned(frame))];
        post.upload(work, &self.uncovered);
        self.shapes
            .iter_mut()
            .zip(&frame.hud.shapes)
            .for_each(|(batch, shapes)| batch.upload(work, shapes));
        self.text.prepare(work, frame, fonts);

        let (color, counters) = (
            texture::attachment(window, texture::clear_to(frame.hud.background)),
            &mut work.counters,
        );
        work.timing.pass(&mut work.encoder, Pass::Screen, color, None, |pass| {
            pass.set_bind_group(0, &targets.for_screen, &[]);
            post.draw(pass, counters);
            for (layer, shapes) in self.shapes.iter().enumerate() {
                // glyphon binds its own.
                pass.set_bind_group(0, &targets.for_screen, &[]);
                shapes.draw(pass, counters);
                self.text.draw(pass, counters, layer);
            }
        });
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
