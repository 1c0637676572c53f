//! One frame, from its uploads to its last pass.

use cosmic_text::FontSystem;
use frame::Frame;
use frame::trace::{self, Counters};
use shading::slots;
use wgpu::TextureView;

use super::Renderer;
use crate::effects::{EffectClock, Effects};
use crate::gpu::device::Gpu;
use crate::gpu::draw::Work;
use crate::gpu::texture;
use crate::gpu::timing::Pass;
use crate::gpu::uniforms::Extras;
use crate::passes::direct;
use crate::passes::overdraw::Overdraw;
use crate::passes::with_packs::WithPacks;

impl Renderer {
    /// The commands that draw `frame` on `target`, ready to submit.
    pub fn encode(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        fonts: &mut FontSystem,
        target: &TextureView,
    ) -> (wgpu::CommandBuffer, Counters) {
        let _work = trace::work("encode");
        let are_targets_new = self.make_textures(gpu, frame);
        let effects = self.effects.as_ref();
        let mut work =
            Work::begin(gpu, frame, &mut self.staging, &self.stock.direct, &mut self.timing);
        work.probe = std::mem::take(&mut self.probe);

        let framing = self.backdrops.shown().framing;
        if let Some(effects) = effects {
            work.stock = &self.stock.with_packs;
            work.replacements = &effects.replacements;
            let globals = framing.globals(frame);
            self.bindings.upload(&mut work, frame, &globals);
            self.bindings.upload_extras(&mut work, Extras::of(frame));
            self.effect_clock.advance(frame);
            effects.upload(&mut work, frame, &globals, &self.effect_clock);
        } else {
            self.bindings.upload(&mut work, frame, &framing.direct_globals(frame));
        }
        self.moving.upload(&mut work, &frame.scene, are_targets_new);
        self.screen.upload(&mut work, frame);
        {
            let _scope = trace::scope("screen pass");
            let group = self.backdrops.shown().group(Pass::Screen);
            // A pack's HUD shader may change its picture in any frame.
            let keeps_panels = effects.is_none_or(|it| it.replacements[slots::HUD.index].is_none());
            self.screen.hud.update(&mut work, frame, fonts, &self.bindings, group, keeps_panels);
        }
        work.counters.instances += frame.scene.scenery.instances_at_rest() as u32;

        let read_by_scenery = effects.map(|it| it.read_by_scenery(frame)).unwrap_or_default();
        if work.probe.redraws_scenery || !self.backdrops.is_current(&read_by_scenery) {
            if let Some(effects) = effects {
                effects.draw_buffers_of_slots(&mut work, Pass::Scenery, &self.screen.whole_window);
            }
            self.backdrops.draw(&mut work, &frame.scene.palette, read_by_scenery);
        } else if effects.is_none_or(Effects::can_draw_scenery_ahead) && !work.probe.is_measuring()
        {
            self.backdrops.prepare_the_next(&mut work, &self.bindings, frame);
        }

        let moving = &self.moving;
        let screen = &self.screen;
        let targets = self.backdrops.shown();
        match effects {
            None => direct::draw(&mut work, frame, moving, screen, targets, target),
            Some(effects) => {
                let erasers = &self.stock.erasers;
                WithPacks { moving, screen, targets, effects, erasers }
                    .draw(&mut work, frame, target)
            }
        }
        if let Some(overdraw) = &self.overdraw {
            overdraw.encode(&mut work, frame, moving, screen, targets, target);
        }
        let Work { encoder, counters, .. } = work;
        (self.finish(gpu, encoder), counters)
    }

    /// Whichever the frame needs and the last one's cannot serve for. True if the targets are new.
    fn make_textures(&mut self, gpu: &Gpu, frame: &Frame) -> bool {
        if self.shows_stock != frame.shading.shows_stock {
            self.shows_stock = frame.shading.shows_stock;
            self.backdrops.spoil();
        }
        let has_effects = !self.shows_stock && self.packs.has_effects();
        let are_targets_new = self.backdrops.follow(gpu, &self.bindings, frame, has_effects);
        let targets = self.backdrops.shown();
        let pixels = frame.viewport.pixels;

        if are_targets_new || self.effects.as_ref().is_some_and(|it| it.pixels != pixels) {
            self.effects = None;
            self.overdraw = None;
        }
        if has_effects && self.effects.is_none() {
            self.effect_clock = EffectClock::default();
            self.effects = Some(Effects::new(gpu, &self.bindings, targets, &self.packs, pixels));
        }
        self.overdraw.take_if(|it| !frame.shows_overdraw || texture::pixels(&it.counts) != pixels);
        if frame.shows_overdraw && self.overdraw.is_none() {
            let effects = self.effects.as_ref();
            self.overdraw =
                Some(Overdraw::new(&self.packs.builder, &self.bindings, targets, effects, pixels));
        }
        are_targets_new
    }
}
