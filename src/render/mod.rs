//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop | only when the scenery or its framing changes |
//! | [`moving`] | the scene: a copy of the backdrop | every frame |
//! | [`screen`] | the window: the scene through `post.wgsl`, then the HUD | every frame |

mod batch;
mod bindings;
mod draw;
mod framing;
mod gpu;
mod moving;
mod offscreen;
pub mod pack;
mod pipelines;
mod scenery;
mod screen;
mod slots;
mod surface;
#[cfg(test)]
mod tests;
mod text;
mod texture;
mod timing;
mod uniforms;

use cosmic_text::FontSystem;

pub use gpu::{Backend, Gpu, GpuError, Preload};
pub use offscreen::Offscreen;
#[cfg(feature = "fault-injection")]
pub use surface::InjectedSurfaceFault;
pub use surface::WindowSurface;
pub use timing::Measure;
pub use wgpu::{TextureFormat as TargetFormat, TextureView as TargetView};

use crate::frame::{Frame, PackFiles, Parameter, ShaderFault};
use crate::trace::{self, Counters, GpuFrame};
use bindings::Bindings;
use draw::Work;
use framing::Framing;
use moving::MovingPass;
use pipelines::Pipelines;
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
    frames_drawn: u64,
}

impl Renderer {
    /// Makes the first screen's pipelines now, so that none is compiled during a night. `format` must not be an sRGB
    /// one: colours blend as they are written.
    pub fn new(gpu: &Gpu, format: TargetFormat, measure: Measure) -> Self {
        let _scope = trace::scope("make pipelines");
        let bindings = Bindings::new(gpu, format);
        let pipelines = Pipelines::new(gpu, &bindings.layout, format);
        // Compiling is most of the start-up, and every machine has a second core.
        let screen = std::thread::scope(|scope| {
            scope.spawn(|| pipelines.warm(slots::ALL.iter()));
            let screen = ScreenPass::new(gpu, format);
            pipelines.warm(slots::ALL.iter().rev());
            screen
        });
        Self {
            scenery: SceneryPass::new(gpu),
            moving: MovingPass::new(gpu),
            screen,
            pipelines,
            bindings,
            staging: wgpu::util::StagingBelt::new(gpu.device.clone(), STAGING_BYTES),
            timing: Timing::new(gpu, measure),
            frames_drawn: 0,
        }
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
