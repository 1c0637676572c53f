//! The path with a pack's shaders: the moving things are drawn on a copy of the backdrop, the scene,
//! which goes through each post pass. Then come the HUD and any final passes.

use frame::{Frame, Scene};
use shading::slots;
use wgpu::{Color, LoadOp, TextureView};

use crate::effects::{Effects, Relay};
use crate::gpu::draw::Work;
use crate::gpu::stock::PipelineSet;
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::passes::moving::MovingPass;
use crate::passes::screen::ScreenPass;
use crate::passes::targets::Targets;

/// Everything here must have been given the frame.
pub struct WithPacks<'a> {
    pub moving: &'a MovingPass,
    pub screen: &'a ScreenPass,
    pub targets: &'a Targets,
    pub effects: &'a Effects,
    pub erasers: &'a PipelineSet,
}

impl<'a> WithPacks<'a> {
    pub fn draw(&self, work: &mut Work<'a>, frame: &Frame, window: &TextureView) {
        let whole_window = &self.screen.whole_window;
        self.effects.draw_buffers_of_slots(work, Pass::Moving, whole_window);
        self.draw_the_scene(work, &frame.scene);
        self.effects.draw_buffers_of_slots(work, Pass::Screen, whole_window);
        self.draw_the_posts(work, self.targets.framing.is_aligned(frame));
        self.draw_the_screen(work, frame, self.effects.finished.as_ref().unwrap_or(window));
        self.draw_the_finals(work, window);
        if let Some(shown) = &frame.scene.shown_buffer {
            self.effects.show(work, shown, &self.screen.shown_buffer, window);
        }
        if !self.effects.replaces_a_moving_slot() && !work.probe.is_measuring() {
            self.erase_the_moving_things(work, &frame.scene);
        }
    }

    /// Draws them again, with the backdrop's own colours. They cover a small part of the scene, so this
    /// moves far fewer bytes than a new copy for the next frame would.
    fn erase_the_moving_things(&self, work: &mut Work<'a>, scene: &Scene) {
        let Self { moving, targets, .. } = self;
        let Some(picture) = &targets.scene else { return };
        let stock = std::mem::replace(&mut work.stock, self.erasers);
        let segment = Segment { pass: Pass::Screen, name: "erase" };
        let color = texture::attachment(picture, LoadOp::Load);
        work.pass(segment, targets.group(Pass::Moving), color, None, |draw| {
            moving.draw_the_city(draw, scene);
            moving.draw_the_markers(draw, scene);
        });
        work.stock = stock;
        targets.scene_copied_from.set(Some(targets.framing.backdrop_origin(&scene.camera)));
    }

    fn draw_the_scene(&self, work: &mut Work, scene: &Scene) {
        let Self { moving, targets, effects, .. } = self;
        let Some(picture) = &targets.scene else { return };
        let origin = targets.framing.backdrop_origin(&scene.camera);
        if targets.scene_copied_from.take() != Some(origin) {
            work.copy(&targets.backdrop, origin.into(), picture);
        }
        let segment = Segment { pass: Pass::Moving, name: "moving" };
        let group = targets.group(Pass::Moving);
        let color = || texture::attachment(picture, LoadOp::Load);
        work.pass(segment, group, color(), None, |draw| {
            moving.draw_the_city(draw, scene);
            if effects.city.is_none() {
                moving.draw_the_markers(draw, scene);
            }
        });
        if let Some(city) = &effects.city {
            work.copy(picture, [0, 0], city);
            work.pass(segment, group, color(), None, |draw| moving.draw_the_markers(draw, scene));
        }
    }

    /// Those with an output of their own. The last has one only to keep its last frame.
    fn draw_the_posts(&self, work: &mut Work, is_aligned: bool) {
        let whole_window = &self.screen.whole_window;
        for run in &self.effects.posts {
            run.draw_buffers(work, whole_window);
            run.main.draw_on_its_output(work, Pass::Screen, whole_window, is_aligned);
            if let Some(Relay { pipeline, group, output }) = &run.relay {
                let color = texture::attachment(output, LoadOp::Clear(Color::BLACK));
                work.pass(
                    Segment { pass: Pass::Screen, name: "relay" },
                    group,
                    color,
                    None,
                    |draw| {
                        draw.built_in("relay", pipeline, whole_window);
                    },
                );
            }
        }
    }

    fn draw_the_screen(&self, work: &mut Work, frame: &Frame, target: &TextureView) {
        let Self { screen, targets, effects, .. } = self;
        let is_aligned = targets.framing.is_aligned(frame);
        let last_post = effects.posts.last().map(|run| &run.main);
        let group = last_post.map_or(targets.group(Pass::Screen), |post| &post.group);
        let color = texture::attachment(target, texture::clear_to(frame.hud.background));
        work.pass(Segment { pass: Pass::Screen, name: "screen" }, group, color, None, |draw| {
            match last_post {
                None => {
                    screen.draw_the_stock_post(draw, is_aligned, targets.framing.density(frame))
                }
                Some(post) if post.output.is_some() => {
                    draw.batch_as(slots::PRESENT, &screen.openings);
                    draw.count_pixels(screen.openings.areas(), 1.0);
                }
                Some(post) => draw.custom(post.pipeline(is_aligned), &screen.openings),
            }
            screen.hud.draw(draw, group);
        });
    }

    fn draw_the_finals(&self, work: &mut Work, window: &TextureView) {
        let whole_window = &self.screen.whole_window;
        for run in &self.effects.finals {
            run.draw_buffers(work, whole_window);
            run.main.draw_on_its_output(work, Pass::Screen, whole_window, true);
        }
        let Some(last) = self.effects.finals.last().map(|run| &run.main) else { return };
        let color = texture::attachment(window, LoadOp::Clear(Color::BLACK));
        work.pass(
            Segment { pass: Pass::Screen, name: "final" },
            &last.group,
            color,
            None,
            |draw| match last.output {
                Some(_) => draw.built_in("present", draw.stock(slots::PRESENT), whole_window),
                None => draw.custom(&last.custom, whole_window),
            },
        );
    }
}
