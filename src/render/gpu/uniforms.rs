//! The uniforms that shaders are given, and where those of `shaders/interface.wgsl` lie in their one buffer.

use bytemuck::{Pod, Zeroable};
use frame::{Frame, Mood, Palette, Rect, Sight};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

use crate::gpu::device::Gpu;

/// The alignment that every GPU accepts for a uniform binding.
pub const SLOT_BYTES: usize = 256;
/// One [`Globals`] for each pass comes first. The others follow.
pub const LENS_AT: usize = 3 * SLOT_BYTES;
pub const MOOD_AT: usize = LENS_AT + SLOT_BYTES;
pub const PALETTE_AT: usize = MOOD_AT + SLOT_BYTES;
pub const SIGHT_AT: usize = MOOD_AT + size_of::<Extras>();
pub const BUFFER_BYTES: usize = SIGHT_AT + size_of::<SightUniform>();

pub fn buffer(gpu: &Gpu, label: &str, bytes: usize) -> wgpu::Buffer {
    gpu.buffer(label, bytes, wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST)
}

pub fn part(buffer: &wgpu::Buffer, offset: usize, bytes: usize) -> wgpu::BindingResource<'_> {
    let (offset, size) = (offset as u64, wgpu::BufferSize::new(bytes as u64));
    wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset, size })
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    pub clip_from_world: Mat4,
    pub to_camera: Vec3,
    pub zoom: f32,
    pub viewport: Vec2,
    pub slide: Vec2,
    pub backdrop_offset: Vec2,
    pub glide: Vec2,
    pub fog: Vec2,
    pub pixel_ratio: f32,
    pub time: f32,
    pub night: Vec3,
    pub dawn: f32,
    pub ink: Vec3,
    pub span: f32,
    pub reduced_motion: f32,
    pub scanlines: f32,
    pub padding: [f32; 2],
}

const _: () = assert!(size_of::<Globals>() == 176);

/// As `shaders/direct/lens.wgsl` has it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Lens {
    panels: [Rect; 4],
    pixel_in_uv: Vec2,
    pixel_in_texels: f32,
    pixel_ratio: f32,
}

impl Lens {
    /// `moving` are that pass's globals.
    pub fn new(frame: &Frame, moving: &Globals) -> Self {
        let area = |rect: &Rect| rect.size().element_product();
        let mut panels = [Rect::default(); 4];
        for &panel in &frame.hud.opaque {
            if area(&panel) > area(&panels[0]) {
                panels[0] = panel;
                panels.sort_unstable_by(|one, other| area(one).total_cmp(&area(other)));
            }
        }
        let viewport = frame.viewport;
        Self {
            panels,
            pixel_in_uv: UVec2::from(viewport.pixels).as_vec2().recip(),
            pixel_in_texels: moving.pixel_ratio / viewport.scale,
            pixel_ratio: viewport.scale,
        }
    }
}

/// What only packs read. It is uploaded only while one is in use.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Extras {
    pub mood: [f32; SLOT_BYTES / 4],
    pub palette: [Vec4; SLOT_BYTES / 16],
}

impl Extras {
    pub fn of(frame: &Frame) -> Self {
        let Mood { tension, hour, rain, alarm, success } = frame.scene.mood;
        let Palette {
            night,
            panel,
            card,
            line,
            ink,
            ink_dim,
            amber,
            cyan,
            red,
            green,
            magenta,
            sodium,
        } = frame.scene.palette;
        let colors =
            [night, panel, card, line, ink, ink_dim, amber, cyan, red, green, magenta, sodium];
        let mut extras = Self::zeroed();
        extras.mood[..5].copy_from_slice(&[tension, hour, rain, alarm, success]);
        extras.palette[..colors.len()].copy_from_slice(&colors.map(|it| it.rgb().extend(1.0)));

        extras
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct SightUniform {
    pub origin: Vec2,
    pub facing: Vec2,
    pub half_angle: f32,
    pub range: f32,
    pub padding: [f32; 2],
    pub reach: [[f32; 4]; Sight::RAYS / 4],
}

const _: () = assert!(size_of::<SightUniform>() == 512);

impl From<Sight> for SightUniform {
    fn from(Sight { origin, facing, half_angle, range, reach }: Sight) -> Self {
        let reach = std::array::from_fn(|four| reach.as_chunks().0[four]);
        Self { origin, facing, half_angle, range, padding: [0.0; 2], reach }
    }
}

/// `frame` in `shaders/pack_interface.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FrameUniform {
    pub size: Vec2,
    pub pointer: Vec2,
    pub count: u32,
    pub delta: f32,
    pub pressed: f32,
    pub graded_later: f32,
}

/// The first block of `shaders/shadertoy/prelude.glsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ShadertoyUniform {
    pub resolution: Vec3,
    pub time: f32,
    pub mouse: Vec4,
    pub date: Vec4,
    pub delta: f32,
    pub count: u32,
    pub rate: f32,
    pub sample_rate: f32,
    pub channel_times: Vec4,
    pub glide: Vec2,
    pub scene_size: Vec2,
    /// Ghostty's: the current and the previous.
    pub cursors: [Vec4; 2],
    pub cursor_colors: [Vec4; 2],
    pub cursor_moved_at: f32,
    pub reduced_motion: f32,
    pub padding: [f32; 2],
}

const _: () = assert!(size_of::<ShadertoyUniform>() == 176);
