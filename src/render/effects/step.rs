//! One of a pack's shaders, bound and ready to draw.

use frame::{Frame, Parameter, Values};
use glam::{UVec2, Vec2, Vec4};
use shading::Program;
use wgpu::TextureView;

use super::clock::EffectClock;
use super::resampling::Mipmap;
use crate::gpu::batch::Batch;
use crate::gpu::draw::{Custom, Work};
use crate::gpu::texture;
use crate::gpu::timing::{Pass, Segment};
use crate::gpu::uniforms::{FrameUniform, Globals, SLOT_BYTES, ShadertoyUniform};

/// Where each uniform lies in a step's own buffer. Its `globals` come first.
pub const FRAME_AT: usize = SLOT_BYTES;
pub const PARAMS_AT: usize = 2 * SLOT_BYTES;
pub const UNIFORM_BYTES: usize = PARAMS_AT + size_of::<Values>();

const SAMPLE_RATE: f32 = 44_100.0;

pub struct Step {
    pub program: Program,
    /// Its pack's position in the stack.
    pub pack: usize,
    pub custom: Custom,
    /// For when each pixel that it draws is exactly one of its `scene`.
    pub aligned: Custom,
    /// Bind group 0, with its own `globals`, `scene` and `previous`.
    pub group: wgpu::BindGroup,
    pub uniforms: wgpu::Buffer,
    /// Of what it draws on, and of its `scene` as a Shadertoy file is told.
    pub pixels: [u32; 2],
    pub scene_pixels: [u32; 2],
    /// Whether its `scene` is the moving pass's own, which has yet to glide.
    pub reads_the_first_scene: bool,
    /// A later post pass of the stack applies the stock grade, so this one must not.
    pub is_graded_later: bool,
    /// `None` if it draws straight on the picture in hand.
    pub output: Option<TextureView>,
    /// A copy of the output, if it reads that in the next frame.
    pub last_frame: Option<TextureView>,
    /// Of the inputs that have them.
    pub mipmaps: Vec<Mipmap>,
    /// Reads the output of a buffer, so that it can be shown.
    pub output_group: Option<wgpu::BindGroup>,
}

impl Step {
    pub fn values<'a>(&self, frame: &'a Frame) -> &'a Values {
        frame.shading.values.get(self.pack).unwrap_or(&[[0.0; 4]; Parameter::MOST])
    }

    pub fn upload(
        &self,
        work: &mut Work,
        frame: &Frame,
        mut globals: Globals,
        clock: &EffectClock,
    ) {
        let size = UVec2::from(self.pixels).as_vec2();
        if self.output.is_some() {
            globals.viewport = frame.viewport.size();
            globals.pixel_ratio = frame.viewport.scale * size.x / frame.viewport.pixels[0] as f32;
        }
        if !self.reads_the_first_scene {
            globals.glide = Vec2::ZERO;
        }
        let mut bytes = [0; UNIFORM_BYTES];
        let mut put = |at: usize, part: &[u8]| bytes[at..at + part.len()].copy_from_slice(part);
        put(0, bytemuck::bytes_of(&globals));
        if self.program.shader.is_shadertoy {
            let shadertoy = ShadertoyUniform {
                resolution: size.extend(1.0),
                time: globals.time,
                mouse: clock.mouse(size),
                date: frame.surroundings.date.into(),
                delta: clock.delta,
                count: clock.count(),
                rate: 1.0 / clock.delta,
                sample_rate: SAMPLE_RATE,
                channel_times: Vec4::splat(globals.time),
                glide: globals.glide / globals.viewport,
                scene_size: UVec2::from(self.scene_pixels).as_vec2(),
                cursors: clock.cursors(size),
                cursor_colors: [frame.scene.palette.amber.rgb().extend(1.0); 2],
                cursor_moved_at: clock.cursor_moved_at,
                reduced_motion: globals.reduced_motion,
                padding: [0.0; 2],
            };
            put(FRAME_AT, bytemuck::bytes_of(&shadertoy));
        } else {
            let uniform = FrameUniform {
                size,
                pointer: frame.surroundings.pointer / frame.viewport.size(),
                count: clock.count(),
                delta: clock.delta,
                pressed: frame.surroundings.is_pressed.into(),
                graded_later: self.is_graded_later.into(),
            };
            put(FRAME_AT, bytemuck::bytes_of(&uniform));
        }
        put(PARAMS_AT, bytemuck::bytes_of(self.values(frame)));
        work.upload(&self.uniforms, 0, &bytes);
    }

    /// `is_aligned` says whether the first scene's pixels are the window's.
    pub fn pipeline(&self, is_aligned: bool) -> &Custom {
        if is_aligned || !self.reads_the_first_scene { &self.aligned } else { &self.custom }
    }

    pub fn fill_its_mipmaps(&self, work: &mut Work, pass: Pass, whole_window: &Batch) {
        for mipmap in &self.mipmaps {
            mipmap.fill(work, pass, whole_window);
        }
    }

    /// If it has none, this only makes its inputs ready.
    pub fn draw_on_its_output(
        &self,
        work: &mut Work,
        pass: Pass,
        whole_window: &Batch,
        is_aligned: bool,
    ) {
        self.fill_its_mipmaps(work, pass, whole_window);
        let Some(output) = &self.output else { return };
        let color = texture::attachment(output, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        work.pass(Segment { pass, name: self.custom.name }, &self.group, color, None, |draw| {
            draw.custom(self.pipeline(is_aligned), whole_window);
        });
        if let Some(last_frame) = &self.last_frame {
            work.copy(output, [0, 0], last_frame);
        }
    }
}
