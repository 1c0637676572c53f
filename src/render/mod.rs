//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop | only when the scenery or its framing changes |
//! | [`moving`] | the scene: a copy of the backdrop | every frame |
//! | [`screen`] | the window: the scene through `post.wgsl`, then the HUD | every frame |

mod adapters;
mod batch;
mod bindings;
mod builder;
mod cutouts;
mod draw;
mod framing;
mod gpu;
mod moving;
mod offscreen;
pub mod pack;
mod pipelines;
mod receipts;
mod scenery;
mod screen;
mod slots;
mod stock;
mod surface;
#[cfg(test)]
mod tests;
mod text;
mod texture;
mod timing;
mod uniforms;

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

use crate::frame::{Frame, PackFiles, Parameter, Receipt, ShaderFault};
use crate::trace::{self, Counters, GpuFrame};
use bindings::Bindings;
use builder::PipelineBuilder;
use draw::Work;
use framing::Framing;
use moving::MovingPass;
use pipelines::Pipelines;
use receipts::Receipts;
use scenery::SceneryPass;
use screen::ScreenPass;
use timing::{Pass, Timing};

/// One chunk of upload memory holds a whole frame's changes.
const STAGING_BYTES: u64 = 64 << 10;

pub struct Renderer {
    bindings: Bindings,
    pipelines: Pipelines,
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
        let bindings = Bindings::new(gpu, format);
        let pipelines = Pipelines::new(PipelineBuilder::new(gpu, &bindings.layout, format));
        let (screen, error) = gpu.checked(|| ScreenPass::new(gpu, format));
        Self {
            scenery: SceneryPass::new(gpu),
            moving: MovingPass::new(gpu),
            screen,
            pipelines,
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
        let share = self.pipelines.stock.wait(patience);
        self.check_shaders().map(|()| share)
    }

    /// Fails once the driver has refused a stock shader.
    pub fn check_shaders(&self) -> Result<(), GpuError> {
        match self.pipelines.stock.refusal().or(self.text_refusal.as_deref()) {
            Some(cause) => Err(GpuError::ShaderRefused(cause.into())),
            None => Ok(()),
        }
    }

    /// Starts on the shaders that later screens need, so that none is compiled during play.
    pub fn compile_the_rest(&mut self) {
        self.pipelines.stock.compile_the_rest();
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
        let encoder = gpu.device.create_command_encoder(&Default::default());
        let (staging, pipelines, timing) = (&mut self.staging, &self.pipelines, &self.timing);
        let mut work =
            Work { gpu, encoder, staging, pipelines, timing, counters: Counters::default() };
        let (targets, _) = self.bindings.prepare(&mut work, frame, Framing::new(gpu, frame));
        self.screen.encode(&mut work, frame, fonts, targets, target);
        let encoder = work.encoder;
        self.bindings.forget_targets();
        self.staging.finish_and_recall_on_submit(&encoder);
        encoder.finish()
    }

    /// Swaps in a pack's shaders; with no files, the stock ones. Returns its sliders and its faults.
    pub fn load_pack(&mut self, files: &PackFiles) -> (Vec<Parameter>, Vec<ShaderFault>) {
        self.pipelines.load(files)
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
        let encoder = gpu
            .device
            .create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });
        if self.pipelines.follow(frame.shading) {
            self.bindings.forget_targets();
        }
        let (staging, pipelines, timing) = (&mut self.staging, &self.pipelines, &self.timing);
        let mut work =
            Work { gpu, encoder, staging, pipelines, timing, counters: Counters::default() };

        let (targets, is_stale) = self.bindings.prepare(&mut work, frame, Framing::new(gpu, frame));
        if is_stale {
            self.moving.load(&mut work, &frame.scene.scenery);
            self.scenery.encode(&mut work, &frame.scene, targets);
        }
        work.counters.instances += self.scenery.instances();
        self.moving.encode(&mut work, &frame.scene, targets);
        self.screen.encode(&mut work, frame, fonts, targets, target);

        let Work { mut encoder, counters, .. } = work;
        self.timing.request(
            &mut encoder,
            self.frames_drawn,
            if is_stale { Pass::Scenery } else { Pass::Moving },
            targets.feedback.is_some(),
        );
        if let Some(receipts) = &mut self.receipts {
            receipts.request(gpu, &mut encoder);
        }
        self.staging.finish_and_recall_on_submit(&encoder);
        self.frames_drawn += 1;
        let _scope = trace::scope("finish commands");
        (encoder.finish(), counters)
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
