//! Draws the window: the scene through each post pass, then the HUD, then any final passes.

use glam::Vec2;
use wgpu::TextureView;

use super::batch::Batch;
use super::draw::Drawing;
use super::effects::{Effects, Relay, Step};
use super::hud::Hud;
use super::slots;
use super::targets::Targets;
use super::timing::{Pass, Segment};
use super::{Gpu, Work, texture};
use crate::frame::{Frame, Rect};

pub struct ScreenPass {
    /// The parts of the window that the scene shows in.
    openings: Batch<Rect>,
    pub whole_window: Batch<Rect>,
    pub hud: Hud,
    uncovered: Vec<Rect>,
}

impl ScreenPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            openings: Batch::new(gpu, slots::POST),
            whole_window: Batch::new(gpu, slots::POST),
            hud: Hud::new(gpu, format),
            uncovered: Vec::new(),
        }
    }

    pub fn upload(&mut self, work: &mut Work, frame: &Frame) {
        self.whole_window.upload(work, &[Rect::new(Vec2::ZERO, frame.viewport.size())]);
        self.find_uncovered(frame);
        self.openings.upload(work, &self.uncovered);
    }

    pub fn draw_from_the_scene(
        &self,
        work: &mut Work,
        frame: &Frame,
        (targets, effects): (&Targets, &Effects),
        window: &TextureView,
    ) {
        let is_aligned = targets.framing.is_aligned(frame);
        effects.draw_buffers_of_slots(work, Pass::Screen, &self.whole_window);
        for run in &effects.posts {
            run.draw_buffers(work, &self.whole_window);
            run.main.draw_on_its_output(work, Pass::Screen, &self.whole_window, is_aligned);
            if let Some(relay) = &run.relay {
                self.relay(work, relay);
            }
        }

        let last_post = effects.posts.last().map(|run| &run.main);
        let group = last_post.map_or(targets.group(Pass::Screen), |post| &post.group);
        let target = effects.finished.as_ref().unwrap_or(window);
        let color = texture::attachment(target, texture::clear_to(frame.hud.background));
        work.pass(Segment { pass: Pass::Screen, name: "screen" }, group, color, None, |draw| {
            match last_post {
                Some(post) => show(draw, post, &self.openings, is_aligned),
                None => self.draw_the_stock_post(draw, is_aligned, targets.framing.density(frame)),
            }
            self.hud.draw(draw, group);
        });

        for run in &effects.finals {
            run.draw_buffers(work, &self.whole_window);
            run.main.draw_on_its_output(work, Pass::Screen, &self.whole_window, true);
        }
        if let Some(last) = effects.finals.last().map(|run| &run.main) {
            let color = texture::attachment(window, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
            work.pass(
                Segment { pass: Pass::Screen, name: "final" },
                &last.group,
                color,
                None,
                |draw| match last.output {
                    Some(_) => {
                        draw.built_in("present", draw.stock(slots::PRESENT), &self.whole_window)
                    }
                    None => draw.custom(&last.custom, &self.whole_window),
                },
            );
        }
    }

    /// `density` is texels read for each pixel.
    pub fn draw_the_stock_post(&self, draw: &mut Drawing, is_aligned: bool, density: f32) {
        draw.batch(if is_aligned { slots::POST_ALIGNED } else { slots::POST }, &self.openings);
        draw.count_pixels(&self.uncovered, density);
    }

    /// Every shape of a frame, for pipelines that only count. Text is left out.
    pub fn draw_for_counting(&self, draw: &mut Drawing, whole_window_passes: usize) {
        draw.batch(slots::POST, &self.openings);
        for _ in 0..whole_window_passes {
            draw.batch(slots::POST, &self.whole_window);
        }
        self.hud.draw_for_counting(draw);
    }

    fn relay(&self, work: &mut Work, Relay { pipeline, group, output }: &Relay) {
        let color = texture::attachment(output, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        work.pass(Segment { pass: Pass::Screen, name: "relay" }, group, color, None, |draw| {
            draw.built_in("relay", pipeline, &self.whole_window);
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

/// The last post pass is drawn here, unless it has been drawn already to keep its last frame.
fn show(draw: &mut Drawing, post: &Step, openings: &Batch<Rect>, is_aligned: bool) {
    match post.output {
        Some(_) => {
            draw.batch(slots::PRESENT, openings);
            draw.count_pixels(openings.held(), 1.0);
        }
        None => draw.custom(post.pipeline(is_aligned), openings),
    }
}
