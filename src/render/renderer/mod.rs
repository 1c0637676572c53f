//! What outlasts a frame: pipelines, packs, pictures and the means of measuring.

mod cost;
mod encode;
mod floor;
mod loading;

use std::sync::Arc;
use std::time::Duration;

use frame::trace::{self, GpuFrame, PackPass, SlotCost};
use frame::{PackFiles, PackReport};
use wgpu::TextureFormat as TargetFormat;

pub use floor::Floor;

use crate::effects::loaded::LoadedPacks;
use crate::effects::{EffectClock, Effects};
use crate::gpu::bindings::Bindings;
use crate::gpu::builder::PipelineBuilder;
use crate::gpu::device::Gpu;
use crate::gpu::draw::Probe;
use crate::gpu::error::GpuError;
use crate::gpu::receipts::{Receipt, Receipts};
use crate::gpu::stock::StockPipelines;
use crate::gpu::timing::{Measure, Timing};
use crate::passes::backdrops::Backdrops;
use crate::passes::moving::MovingPass;
use crate::passes::overdraw::Overdraw;
use crate::passes::screen::ScreenPass;

/// One chunk of upload memory holds a whole frame's changes.
const STAGING_BYTES: u64 = 64 << 10;

pub struct Renderer {
    bindings: Bindings,
    pub(crate) stock: StockPipelines,
    packs: LoadedPacks,
    shows_stock: bool,
    backdrops: Backdrops,
    /// `None` on the direct path.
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
    pub fn wait_for_shaders(&mut self, patience: Duration) -> Result<Option<f32>, GpuError> {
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
        self.stock.compile_the_rest(Arc::clone(&self.stock.direct));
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

    /// Swaps in a stack of packs, the lowest first; with none, the stock shaders.
    pub fn load_packs(&mut self, packs: &[&PackFiles]) -> Vec<PackReport> {
        let before = self.packs.scenery_effects();
        let reports = self.packs.load(packs);
        let after = self.packs.scenery_effects();
        if !before.iter().map(Arc::as_ptr).eq(after.iter().map(Arc::as_ptr)) {
            self.backdrops.spoil();
        }
        if self.packs.has_effects() {
            self.stock.compile_the_rest(Arc::clone(&self.stock.with_packs));
            self.stock.compile_the_rest(Arc::clone(&self.stock.erasers));
        }
        self.effects = None;
        self.overdraw = None;
        reports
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
    pub fn take_measurement(&mut self, gpu: &Gpu) -> Option<(u64, GpuFrame, Vec<PackPass>)> {
        self.timing.take_result(gpu)
    }
}
