//! What is drawn on the window last: the graded scene where no panel lies, and the HUD.

use frame::{Frame, Rect};
use glam::Vec2;
use shading::slots;

use crate::gpu::batch::Batch;
use crate::gpu::device::Gpu;
use crate::gpu::draw::{Drawing, Work};
use crate::passes::hud::Hud;

pub struct ScreenPass {
    /// The parts of the window that the scene shows in.
    pub openings: Batch,
    pub whole_window: Batch,
    pub shown_buffer: Batch,
    pub hud: Hud,
    uncovered: Vec<Rect>,
}

impl ScreenPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            openings: Batch::new(gpu, slots::POST),
            whole_window: Batch::new(gpu, slots::POST),
            shown_buffer: Batch::new(gpu, slots::POST),
            hud: Hud::new(gpu, format),
            uncovered: Vec::new(),
        }
    }

    pub fn upload(&mut self, work: &mut Work, frame: &Frame) {
        self.whole_window.upload(work, &[Rect::new(Vec2::ZERO, frame.viewport.size())]);
        self.find_uncovered(frame);
        self.openings.upload(work, &self.uncovered);
        if let Some(shown) = &frame.scene.shown_buffer {
            self.shown_buffer.upload(work, &[shown.area]);
        }
    }

    /// `density` is texels read for each pixel.
    pub fn draw_the_stock_post(&self, draw: &mut Drawing, is_aligned: bool, density: f32) {
        draw.batch_as(if is_aligned { slots::POST_ALIGNED } else { slots::POST }, &self.openings);
        draw.count_pixels(&self.uncovered, density);
    }

    /// Every shape of a frame, for pipelines that only count. Text is left out.
    pub fn draw_for_counting(&self, draw: &mut Drawing, whole_window_passes: usize) {
        draw.batch(&self.openings);
        for _ in 0..whole_window_passes {
            draw.batch(&self.whole_window);
        }
        self.hud.draw_for_counting(draw);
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
