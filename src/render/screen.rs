//! Draws the window: the scene through the post shader, then each layer of the HUD.

use cosmic_text::FontSystem;
use glam::Vec2;

use super::batch::Batch;
use super::bindings::Targets;
use super::slots;
use super::text::Text;
use super::timing::Pass;
use super::{Gpu, Work, texture};
use crate::frame::{Frame, Layer, Rect, Shape};
use crate::trace;

pub struct ScreenPass {
    /// The parts of the window that the scene shows in.
    openings: Batch<Rect>,
    whole_window: Batch<Rect>,
    shapes: [Batch<Shape>; Layer::COUNT],
    text: Text,
    uncovered: Vec<Rect>,
}

impl ScreenPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            openings: Batch::new(gpu, slots::POST),
            whole_window: Batch::new(gpu, slots::POST),
            shapes: std::array::from_fn(|_| Batch::new(gpu, slots::HUD)),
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
        self.openings.upload(work, &self.uncovered);
        self.shapes
            .iter_mut()
            .zip(&frame.hud.shapes)
            .for_each(|(batch, shapes)| batch.upload(work, shapes));
        self.text.prepare(work, frame, fonts);

        let post =
            if targets.framing.is_aligned(frame) { slots::POST_ALIGNED } else { slots::POST };
        let (which, picture) = match &targets.feedback {
            None => (Pass::Screen, post),
            Some([output, previous]) => {
                self.whole_window.upload(work, &[Rect::new(Vec2::ZERO, frame.viewport.size())]);
                let color = texture::attachment(output, texture::clear_to(frame.hud.background));
                work.pass(Pass::Feedback, &targets.for_screen, color, None, |draw| {
                    draw.batch(post, &self.whole_window);
                });
                let [from, to] = [output, previous].map(|view| view.texture().as_image_copy());
                work.encoder.copy_texture_to_texture(from, to, output.texture().size());
                (Pass::ScreenAfterFeedback, slots::PRESENT)
            }
        };
        let color = texture::attachment(window, texture::clear_to(frame.hud.background));
        work.pass(which, &targets.for_screen, color, None, |draw| {
            draw.batch(picture, &self.openings);
            for (layer, shapes) in self.shapes.iter().enumerate() {
                // glyphon binds its own.
                draw.pass.set_bind_group(0, &targets.for_screen, &[]);
                draw.batch(slots::HUD, shapes);
                self.text.draw(draw.pass, draw.counters, layer);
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
