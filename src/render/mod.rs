//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop | only when the scenery or its framing changes |
//! | [`moving`] | the scene: a copy of the backdrop | every frame |
//! | [`screen`] | the window: the scene through `post.wgsl`, then the HUD | every frame |
//!
//! Shader packs add passes of their own round these. [`effects`] has those.

mod adapters;
mod batch;
mod bindings;
mod builder;
mod cutouts;
mod draw;
mod effects;
mod framing;
mod gpu;
mod loaded;
mod moving;
mod offscreen;
mod overdraw;
pub mod pack;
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
#[cfg(feature = "fault-injection")]
pub use gpu::InjectedCompileFault;
pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;
#[cfg(feature = "fault-injection")]
pub use surface::InjectedSurfaceFault;
pub use surface::WindowSurface;
pub use timing::Measure;
pub use wgpu::{TextureFormat as TargetFormat, TextureView as TargetView};

use crate::frame::{Frame, PackFiles, PackReport, Receipt, Rect};
use crate::trace::{self, Counters, GpuFrame, SlotCost};
use bindings::Bindings;
use builder::PipelineBuilder;
pub use draw::Probe;
use draw::Work;
use effects::{EffectClock, Effects};
use framing::Framing;
use loaded::LoadedPacks;
use moving::MovingPass;
use overdraw::Overdraw;
use receipts::Receipts;
use scenery::SceneryPass;
use screen::ScreenPass;
use stock::StockPipelines;
use targets::Targets;
use timing::{Pass, Timing};

/// One chunk of upload memory holds a whole frame's changes.
const STAGING_BYTES: u64 = 64 << 10;

pub struct Renderer {
    bindings: Bindings,
    stock: StockPipelines,
    packs: LoadedPacks,
    shows_stock: bool,
    targets: Option<Targets>,
    /// `None` when they must be made afresh.
    effects: Option<Effects>,
    effect_clock: EffectClock,
    /// Only while it is shown.
    overdraw: Option<Overdraw>,
    /// For the next frame alone.
    probe: Probe,
    /// What [`Effects::read_by_scenery`] gave when the backdrop was drawn. `None` if it must be drawn.
    backdrop_shows: Option<Vec<f32>>,
    scenery: SceneryPass,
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
            scenery: SceneryPass::new(gpu),
            moving: MovingPass::new(gpu),
            screen,
            stock,
            packs: LoadedPacks::new(builder),
            shows_stock: false,
            targets: None,
            effects: None,
            effect_clock: EffectClock::default(),
            overdraw: None,
            probe: Probe::default(),
            backdrop_shows: None,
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
        self.stock.compile_the_rest();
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
        let framing = Framing::new(gpu, frame);
        let (targets, effects) =
            (Targets::new(gpu, &self.bindings, frame, framing), Effects::default());
        let mut work = Work::begin(
            gpu,
            &mut self.staging,
            &self.stock,
            &effects.replacements,
            &mut self.timing,
        );
        self.bindings.upload(&mut work, frame, framing.globals(frame), false);
        self.screen.encode(&mut work, frame, fonts, (&targets, &effects), target);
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
            self.backdrop_shows = None;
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
        let framing = Framing::new(gpu, frame);
        let mut uploaded = 0;
        if std::mem::replace(&mut self.shows_stock, frame.shading.shows_stock) != self.shows_stock {
            self.targets = None;
        }
        self.targets.take_if(|targets| !targets.suits(frame, framing));
        let targets = self.targets.get_or_insert_with(|| {
            self.effects = None;
            self.backdrop_shows = None;
            let targets = Targets::new(gpu, &self.bindings, frame, framing);
            uploaded = targets.uploaded_bytes();
            targets
        });
        let pixels = frame.viewport.pixels;
        self.effects.take_if(|effects| !effects.is_empty() && effects.pixels != pixels);
        let effects = self.effects.get_or_insert_with(|| {
            self.effect_clock = EffectClock::default();
            self.overdraw = None;
            if self.shows_stock {
                Effects::default()
            } else {
                Effects::new(gpu, &self.bindings, targets, &self.packs, pixels)
            }
        });

        self.overdraw.take_if(|it| !frame.shows_overdraw || texture::pixels(&it.counts) != pixels);
        if frame.shows_overdraw && self.overdraw.is_none() {
            self.overdraw =
                Some(Overdraw::new(&self.packs.builder, &self.bindings, targets, effects, pixels));
        }

        let mut work = Work::begin(
            gpu,
            &mut self.staging,
            &self.stock,
            &effects.replacements,
            &mut self.timing,
        );
        work.counters.upload_bytes += uploaded;
        work.probe = std::mem::take(&mut self.probe);
        let globals = framing.globals(frame);
        self.bindings.upload(&mut work, frame, globals, !effects.is_empty());
        if !effects.is_empty() {
            self.effect_clock.advance(frame);
            effects.upload(&mut work, frame, &globals, &self.effect_clock);
        }
        if !effects.is_empty() || frame.shows_overdraw {
            self.screen
                .whole_window
                .upload(&mut work, &[Rect::new(glam::Vec2::ZERO, frame.viewport.size())]);
        }
        let read_by_scenery = effects.read_by_scenery(frame);
        if work.probe.redraws_scenery || self.backdrop_shows.as_ref() != Some(&read_by_scenery) {
            self.moving.load(&mut work, &frame.scene.scenery);
            effects.draw_buffers_of_slots(&mut work, Pass::Scenery, &self.screen.whole_window);
            self.scenery.encode(&mut work, &frame.scene, targets, !read_by_scenery.is_empty());
            self.backdrop_shows = Some(read_by_scenery);
        }
        work.counters.instances += self.scenery.instances();
        effects.draw_buffers_of_slots(&mut work, Pass::Moving, &self.screen.whole_window);
        self.moving.encode(&mut work, &frame.scene, targets, effects.city.as_ref());
        self.screen.encode(&mut work, frame, fonts, (targets, effects), target);
        if let Some(overdraw) = &self.overdraw {
            overdraw.encode(
                &mut work,
                frame,
                (&self.moving, &self.screen),
                (targets, effects),
                target,
            );
        }

        let Work { mut encoder, counters, .. } = work;
        self.timing.request(&mut encoder, self.frames_drawn);
        if let Some(receipts) = &mut self.receipts {
            receipts.request(gpu, &mut encoder);
        }
        self.staging.finish_and_recall_on_submit(&encoder);
        self.frames_drawn += 1;
        let _scope = trace::scope("finish commands");
        (encoder.finish(), counters)
    }

    pub fn format(&self) -> TargetFormat {
        self.packs.screen_format()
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
