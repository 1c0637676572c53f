//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop | only when the scenery or its framing changes |
//! | [`moving`] | the scene: a copy of the backdrop | every frame |
//! | [`screen`] | the window: the scene through `post.wgsl`, then the HUD | every frame |

mod batch;
mod bindings;
mod gpu;
mod moving;
mod offscreen;
mod scenery;
mod screen;
mod slots;
mod surface;
#[cfg(test)]
mod tests;
mod text;
mod texture;
mod timing;

use cosmic_text::FontSystem;

pub use gpu::{Backend, Gpu, GpuError, Preload};
pub use offscreen::Offscreen;
pub use surface::WindowSurface;
pub use timing::Measure;
pub use wgpu::{TextureFormat as TargetFormat, TextureView as TargetView};

use crate::frame::Frame;
use crate::trace::{self, Counters, GpuFrame};
use bindings::{Bindings, Framing};
use moving::MovingPass;
use scenery::SceneryPass;
use screen::ScreenPass;
use slots::Pipelines;
use timing::{Pass, Timing};

/// One chunk of upload memory holds a whole frame's changes.
const STAGING_BYTES: u64 = 64 << 10;

/// A frame being encoded, and the tally of what it asks of the GPU.
struct Work<'a> {
    gpu: &'a Gpu,
    encoder: wgpu::CommandEncoder,
    staging: &'a mut wgpu::util::StagingBelt,
    timing: &'a Timing,
    counters: Counters,
}

impl Work<'_> {
    /// Through memory that is reused: `Queue::write_buffer` would make a new buffer every call.
    fn upload(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return };
        self.staging
            .write_buffer(&mut self.encoder, buffer, offset as u64, size)
            .copy_from_slice(bytes);
        self.counters.upload_bytes += bytes.len() as u32;
    }
}

pub struct Renderer {
    bindings: Bindings,
    scenery: SceneryPass,
    moving: MovingPass,
    screen: ScreenPass,
    staging: wgpu::util::StagingBelt,
    timing: Timing,
    frames_drawn: u64,
}

impl Renderer {
    /// Makes every pipeline now, so that none is compiled in play. `format` must not be an sRGB
    /// one: colours blend as they are written.
    pub fn new(gpu: &Gpu, format: TargetFormat, measure: Measure) -> Self {
        let _scope = trace::scope("make pipelines");
        let bindings = Bindings::new(gpu);
        let pipelines = Pipelines::new(gpu, &bindings.layout, format);
        // Compiling is most of the start-up, and every machine has a second core.
        let (scenery, moving, screen) = std::thread::scope(|scope| {
            let moving = scope.spawn(|| MovingPass::new(&pipelines));
            let (scenery, screen) =
                (SceneryPass::new(&pipelines), ScreenPass::new(gpu, &pipelines, format));
            (
                scenery,
                moving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                screen,
            )
        });
        Self {
            scenery,
            moving,
            screen,
            bindings,
            staging: wgpu::util::StagingBelt::new(gpu.device.clone(), STAGING_BYTES),
            timing: Timing::new(gpu, measure),
            frames_drawn: 0,
        }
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
        let (staging, timing) = (&mut self.staging, &self.timing);
        let mut work = Work { gpu, encoder, staging, timing, counters: Counters::default() };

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
        );
        self.staging.finish_and_recall_on_submit(&encoder);
        self.frames_drawn += 1;
        let _scope = trace::scope("finish commands");
        (encoder.finish(), counters)
    }

    pub fn frames_drawn(&self) -> u64 {
        self.frames_drawn
    }

    /// An earlier frame's number, counting from 0, and what the GPU has now said of it.
    pub fn take_measurement(&mut self, gpu: &Gpu) -> Option<(u64, GpuFrame)> {
        self.timing.take_result(gpu)
    }
}
