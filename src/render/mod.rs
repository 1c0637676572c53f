//! Draws a [`Frame`] in three passes, and never calls back into the game.
//!
//! | Pass | Target | When |
//! |---|---|---|
//! | [`scenery`] | the backdrop, multisampled | only when the scenery or its framing changes |
//! | [`moving`] | the foreground, mostly transparent | every frame |
//! | [`screen`] | the window: both of those through `post.wgsl`, then the HUD | every frame |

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

use cosmic_text::FontSystem;

pub use gpu::{Backend, Gpu, GpuError};
pub use offscreen::Offscreen;
pub use surface::WindowSurface;
pub use wgpu::TextureView as TargetView;

use crate::frame::Frame;
use bindings::{Bindings, Framing};
use moving::MovingPass;
use scenery::SceneryPass;
use screen::ScreenPass;
use slots::Pipelines;

/// How sharply the scene is drawn. HUD text is always at the window's own resolution.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }

    /// The most scene pixels to a logical pixel.
    fn max_pixel_ratio(self) -> f32 {
        [0.75, 1.0, 2.0][self as usize]
    }
}

/// What one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub draw_calls: u32,
    /// Scene objects in the picture, those in the backdrop included; rain and the HUD are not.
    pub instances: u32,
    pub upload_bytes: u32,
}

/// The device, and the tally of what is being asked of it this frame.
struct Work<'a> {
    gpu: &'a Gpu,
    counters: Counters,
}

impl Work<'_> {
    fn upload(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        self.gpu.queue.write_buffer(buffer, offset as u64, bytes);
        self.counters.upload_bytes += bytes.len() as u32;
    }
}

pub struct Renderer {
    quality: Quality,
    bindings: Bindings,
    scenery: SceneryPass,
    moving: MovingPass,
    screen: ScreenPass,
}

impl Renderer {
    /// `format` must not be an sRGB one: colours blend as they are written.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let bindings = Bindings::new(gpu);
        let pipelines = Pipelines::new(gpu, &bindings.layout, format);
        Self {
            quality,
            scenery: SceneryPass::new(&pipelines),
            moving: MovingPass::new(&pipelines),
            screen: ScreenPass::new(gpu, &pipelines, format),
            bindings,
        }
    }

    /// The commands that draw `frame` on `target`, ready to submit.
    pub fn encode(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        fonts: &mut FontSystem,
        target: &wgpu::TextureView,
    ) -> (wgpu::CommandBuffer, Counters) {
        let work = &mut Work { gpu, counters: Counters::default() };
        let mut encoder = gpu
            .device
            .create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });

        let framing = Framing::new(gpu, frame, self.quality);
        let (targets, is_stale) = self.bindings.prepare(work, frame, framing);
        if is_stale {
            self.scenery.encode(work, &mut encoder, &frame.scene.scenery, targets);
        }
        work.counters.instances += self.scenery.instances();
        self.moving.encode(work, &mut encoder, &frame.scene, targets);
        self.screen.encode(work, &mut encoder, frame, fonts, targets, target);
        (encoder.finish(), work.counters)
    }
}
