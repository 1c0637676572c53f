//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop | only when the scenery or its framing changes |
//! | [`moving`] | the window: the graded backdrop, and what moves over it | every frame |
//! | [`screen`] | the window: the HUD | every frame |
//!
//! That is the [`direct`] path. With a shader pack, the moving pass draws on a copy of the backdrop,
//! the scene, and the screen pass reads that through `post.wgsl`. [`effects`] has the pack's own passes.

mod adapters;
mod backdrops;
mod batch;
mod bindings;
mod builder;
#[cfg(target_family = "wasm")]
mod canvas;
mod cutouts;
mod direct;
mod draw;
mod effects;
mod floor;
mod framing;
mod gpu;
mod hud;
mod loaded;
mod moving;
mod offscreen;
mod overdraw;
pub mod pack;
mod part;
mod patches;
mod receipts;
mod scenery;
mod screen;
mod slots;
mod stock;
mod surface;
mod targets;
#[cfg(test)]
mod tests;
mod text;
mod texture;
mod timing;
mod uniforms;

use std::sync::Arc;
use std::time::Duration;

use cosmic_text::FontSystem;

pub use adapters::{AdapterSearch, Backend};
#[cfg(target_family = "wasm")]
pub use canvas::Canvas;
#[cfg(feature = "fault-injection")]
pub use gpu::InjectedCompileFault;
pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;
#[cfg(feature = "fault-injection")]
pub use surface::InjectedSurfaceFault;
pub use surface::WindowSurface;
pub use timing::Measure;
pub use wgpu::{TextureFormat as TargetFormat, TextureView as TargetView};

use crate::frame::{Frame, PackFiles, PackReport, Receipt};
use crate::trace::{self, Counters, GpuFrame, SlotCost};
use backdrops::Backdrops;
use bindings::{Bindings, Pictures};
use builder::PipelineBuilder;
pub use draw::Probe;
use draw::Work;
use effects::{EffectClock, Effects};
pub use floor::Floor;
use framing::Framing;
use loaded::LoadedPacks;
use moving::MovingPass;
use overdraw::Overdraw;
use receipts::Receipts;
use screen::ScreenPass;
use slots::Destination;
use stock::StockPipelines;
use timing::{Pass, Segment, Timing};

/// One chunk of upload memory holds a whole frame's changes.
const STAGING_BYTES: u64 = 64 << 10;

pub struct Renderer {
    bindings: Bindings,
    stock: StockPipelines,
    packs: LoadedPacks,
    shows_stock: bool,
    backdrops: Backdrops,
    /// `None` when they must be made afresh.
    effects: Option<Effects>,
    effect_clock: EffectClock,
    /// Only while it is shown.
    overdraw: Option<Overdraw>,
    /// For the next frame alone.
    probe: Probe,

    moving: MovingPass,
    screen: ScreenPass,
    staging: wgpu::util::StagingBelt,
    timing: Timing,
    /// Only while they are wanted.
    receipts: Option<Receipts>,
    /// What the driver said if it would not build the text's pipeline.
    text_refusal: Option<String>,
    frames_drawn: u64,
}

impl Renderer {
    /// Starts compiling the first screen's pipelines. `format` must not be an sRGB one: colours
    /// blend as they are written.
    pub fn new(gpu: &Gpu, format: TargetFormat, measure: Measure) -> Self {
        let _scope = trace::scope("make pipelines");
        let bindings = Bindings::new(gpu);
        let builder = PipelineBuilder::new(gpu, &bindings, format);
        let stock = StockPipelines::start(builder.clone());
        let (screen, error) = gpu.checked(|| ScreenPass::new(gpu, format));
        Self {
            moving: MovingPass::new(gpu),
            screen,
            stock,
            packs: LoadedPacks::new(builder),
            shows_stock: false,
            backdrops: Backdrops::new(gpu),
            effects: None,
            effect_clock: EffectClock::default(),
            overdraw: None,
            probe: Probe::default(),

            bindings,
            staging: wgpu::util::StagingBelt::new(gpu.device.clone(), STAGING_BYTES),
            timing: Timing::new(gpu, measure),
            receipts: None,
            text_refusal: error.map(|error| format!("it refused the text shader: {error}")),
            frames_drawn: 0,
        }
    }

    /// The share of the first screen's shaders that are ready, if some are not after `patience`.
    pub fn wait_for_shaders(&self, patience: Duration) -> Result<Option<f32>, GpuError> {
        let share = self.stock.wait(patience);
        self.check_shaders().map(|()| share)
    }

    /// Fails once the driver has refused a stock shader.
    pub fn check_shaders(&self) -> Result<(), GpuError> {
        match self.stock.refusal().or(self.text_refusal.as_deref()) {
            Some(cause) => Err(GpuError::ShaderRefused(cause.into())),
            None => Ok(()),
        }
    }

    /// Starts on the shaders that later screens need, so that none is compiled during play.
    pub fn compile_the_rest(&mut self) {
        self.stock.compile_the_rest(Destination::Window);
    }

    /// Waits for those, so that their compiling is in no timed frame.
    pub fn finish_compiling(&mut self) {
        self.stock.join();
    }

    pub fn want_receipts(&mut self, gpu: &Gpu, are_wanted: bool) {
        if !are_wanted {
            self.receipts = None;
        } else if self.receipts.is_none() {
            self.receipts = Some(Receipts::new(gpu));
        }
    }

    pub fn take_receipt(&mut self) -> Option<Receipt> {
        self.receipts.as_mut()?.take()
    }

    /// Draws a frame whose HUD hides the whole scene, with none of the scene's shaders.
    pub fn encode_hud_alone(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        fonts: &mut FontSystem,
        target: &TargetView,
    ) -> wgpu::CommandBuffer {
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
        let pictures = Pictures::all(&self.bindings.blank);
        let group = self.bindings.group_of(gpu, "loading", Pass::Screen, pictures);
        self.screen.hud.update(&mut work, (frame, fonts), &self.bindings, &group);
        let color = texture::attachment(target, texture::clear_to(frame.hud.background));
        work.pass(Segment { pass: Pass::Screen, name: "loading" }, &group, color, None, |draw| {
            self.screen.hud.draw(draw, &group);
        });
        let encoder = work.encoder;
        self.staging.finish_and_recall_on_submit(&encoder);
        encoder.finish()
    }

    /// Swaps in a stack of packs, the lowest first; with none, the stock shaders.
    pub fn load_packs(&mut self, packs: &[&PackFiles]) -> Vec<PackReport> {
        let before = self.packs.scenery_effects();
        let reports = self.packs.load(packs);
        let after = self.packs.scenery_effects();
        if !before.iter().map(Arc::as_ptr).eq(after.iter().map(Arc::as_ptr)) {
            self.backdrops.spoil();
        }
        if self.packs.has_effects() {
            self.stock.compile_the_rest(Destination::Scene);
        }
        self.effects = None;
        reports
    }

    /// The commands that draw `frame` on `target`, ready to submit.
    pub fn encode(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        fonts: &mut FontSystem,
        target: &TargetView,
    ) -> (wgpu::CommandBuffer, Counters) {
        let _work = trace::work("encode");
        let (destination, are_targets_new) = self.make_textures(gpu, frame);
        let effects = self.effects.get_or_insert_default();
        let replacements = &effects.replacements;
        let mut work =
            Work::begin(gpu, frame, &mut self.staging, &self.stock, replacements, &mut self.timing);
        work.probe = std::mem::take(&mut self.probe);
        work.destination = destination;

        let framing = self.backdrops.shown().framing;
        let globals = match destination {
            Destination::Window => framing.direct_globals(frame),
            Destination::Scene => framing.globals(frame),
        };
        self.bindings.upload(&mut work, frame, globals);
        if destination == Destination::Scene {
            self.effect_clock.advance(frame);
            effects.upload(&mut work, frame, &globals, &self.effect_clock);
        }
        if are_targets_new {
            self.moving.load(&mut work, &frame.scene.scenery);
        }
        self.moving.upload(&mut work, &frame.scene);
        self.screen.upload(&mut work, frame);
        {
            let (_scope, group) =
                (trace::scope("screen pass"), self.backdrops.shown().group(Pass::Screen));
            self.screen.hud.update(&mut work, (frame, fonts), &self.bindings, group);
        }
        work.counters.instances += frame.scene.scenery.instances_at_rest() as u32;

        let read_by_scenery = effects.read_by_scenery(frame);
        if work.probe.redraws_scenery || !self.backdrops.is_current(&read_by_scenery) {
            effects.draw_buffers_of_slots(&mut work, Pass::Scenery, &self.screen.whole_window);
            self.backdrops.draw(&mut work, &frame.scene.palette, read_by_scenery);
        } else if !effects.replaces_scenery() && !work.probe.is_measuring() {
            self.backdrops.prepare_the_next(&mut work, &self.bindings, frame);
        }

        let (targets, passes) = (self.backdrops.shown(), (&self.moving, &self.screen));
        match destination {
            Destination::Window => direct::draw(&mut work, frame, passes, targets, target),
            Destination::Scene => {
                effects.draw_buffers_of_slots(&mut work, Pass::Moving, &self.screen.whole_window);
                self.moving.draw_on_the_scene(
                    &mut work,
                    &frame.scene,
                    targets,
                    effects.city.as_ref(),
                );
                self.screen.draw_from_the_scene(&mut work, frame, (targets, effects), target);
            }
        }
        if let Some(overdraw) = &self.overdraw {
            overdraw.encode(&mut work, frame, passes, (targets, effects), target);
        }
        let Work { encoder, counters, .. } = work;
        (self.finish(gpu, encoder), counters)
    }

    /// Whichever the frame needs and the last one's cannot serve for. True if the targets are new.
    fn make_textures(&mut self, gpu: &Gpu, frame: &Frame) -> (Destination, bool) {
        let shows_stock = frame.shading.shows_stock;
        let has_flipped = std::mem::replace(&mut self.shows_stock, shows_stock) != shows_stock;
        if has_flipped {
            self.backdrops.spoil();
        }
        let has_effects = !shows_stock && self.packs.has_effects();
        let destination = if has_effects { Destination::Scene } else { Destination::Window };
        let are_targets_new = self.backdrops.follow(gpu, &self.bindings, frame, destination);
        let (targets, pixels) = (self.backdrops.shown(), frame.viewport.pixels);

        self.effects
            .take_if(|effects| are_targets_new || (has_effects && effects.pixels != pixels));
        let effects = self.effects.get_or_insert_with(|| {
            self.effect_clock = EffectClock::default();
            self.overdraw = None;
            match destination {
                Destination::Window => Effects::default(),
                Destination::Scene => {
                    Effects::new(gpu, &self.bindings, targets, &self.packs, pixels)
                }
            }
        });
        self.overdraw.take_if(|it| !frame.shows_overdraw || texture::pixels(&it.counts) != pixels);
        if frame.shows_overdraw && self.overdraw.is_none() {
            self.overdraw =
                Some(Overdraw::new(&self.packs.builder, &self.bindings, targets, effects, pixels));
        }
        (destination, are_targets_new)
    }

    fn finish(&mut self, gpu: &Gpu, mut encoder: wgpu::CommandEncoder) -> wgpu::CommandBuffer {
        self.timing.request(&mut encoder, self.frames_drawn);
        if let Some(receipts) = &mut self.receipts {
            receipts.request(gpu, &mut encoder);
        }
        self.staging.finish_and_recall_on_submit(&encoder);
        self.frames_drawn += 1;
        let _scope = trace::scope("finish commands");
        encoder.finish()
    }

    pub fn format(&self) -> TargetFormat {
        self.packs.screen_format()
    }

    /// Frames are measured from the start, as far as the renderer was made to.
    pub fn want_timing(&mut self, is_wanted: bool) {
        self.timing.is_wanted = is_wanted;
    }

    pub fn has_timestamps(&self) -> bool {
        self.timing.has_timestamps()
    }

    pub fn probe_next_frame(&mut self, probe: Probe) {
        self.probe = probe;
    }

    /// Of the last frame that was split, once the GPU has finished it.
    pub fn take_slot_costs(&mut self, gpu: &Gpu) -> Vec<SlotCost> {
        while self.timing.take_result(gpu).is_some() {}
        self.timing.take_slot_costs()
    }

    /// For a renderer that takes over from a lost one.
    pub fn count_frames_from(&mut self, drawn: u64) {
        self.frames_drawn = drawn;
    }

    pub fn frames_drawn(&self) -> u64 {
        self.frames_drawn
    }

    /// An earlier frame's number, counting from 0, and what the GPU has now said of it.
    pub fn take_measurement(&mut self, gpu: &Gpu) -> Option<(u64, GpuFrame)> {
        self.timing.take_result(gpu)
    }
}
