//! The one bind group that every shader sees, as `shaders/common.wgsl` declares it.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Mat4, UVec2, Vec2, Vec3};

use super::{Gpu, Work, texture};
use crate::frame::{Camera, Frame, Scenery};

/// The alignment that every GPU accepts for a uniform binding.
pub const SLOT_BYTES: usize = 256;
const MAX_PIXEL_RATIO: f32 = 2.0;
/// The share of each pixel's drift that is spent gliding to the next.
const GLIDE: f32 = 0.16;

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
}

const _: () = assert!(size_of::<Globals>() == 160);

/// All that the backdrop depends on besides the scenery itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    camera: Camera,
    /// Scene pixels to a logical pixel.
    pixel_ratio: f32,
    pixels: [u32; 2],
    /// Scene pixels of backdrop beyond each edge of the window, for the camera to slide over.
    margin: u32,
}

impl Framing {
    pub fn new(gpu: &Gpu, frame: &Frame) -> Self {
        let size = frame.viewport.size();
        let fits = (gpu.max_side() - 4) as f32 / (size.max_element() + 2.0 * Camera::MAX_SLIDE);
        let pixel_ratio =
            (frame.viewport.scale.min(MAX_PIXEL_RATIO) * frame.scene.render_scale).min(fits);
        Self {
            camera: Camera { slide: Vec2::ZERO, ..frame.scene.camera },
            pixel_ratio,
            pixels: (size * pixel_ratio).round().max(Vec2::ONE).as_uvec2().into(),
            margin: (Camera::MAX_SLIDE * pixel_ratio).ceil() as u32,
        }
    }

    fn backdrop_pixels(&self) -> [u32; 2] {
        self.pixels.map(|side| side + 2 * self.margin)
    }

    /// How far the picture has slid: whole scene pixels, and the part of one left over.
    pub fn slide(&self, camera: &Camera) -> (IVec2, Vec2) {
        let slide = (camera.slide * self.pixel_ratio).map(dwell);
        (slide.round().as_ivec2(), slide - slide.round())
    }

    /// The window's part of the backdrop begins at this texel.
    pub fn backdrop_origin(&self, camera: &Camera) -> UVec2 {
        let margin = self.margin as i32;
        (margin - self.slide(camera).0).clamp(IVec2::ZERO, IVec2::splat(2 * margin)).as_uvec2()
    }

    /// Whether each pixel of the window is exactly one of the scene.
    pub fn is_aligned(&self, frame: &Frame) -> bool {
        self.pixels == frame.viewport.pixels && self.slide(&frame.scene.camera).1 == Vec2::ZERO
    }

    /// The uniforms of the scenery, moving and screen passes.
    fn globals(&self, frame: &Frame) -> [Globals; 3] {
        let (scene, viewport) = (&frame.scene, frame.viewport.size());
        let (whole, glide) = self.slide(&scene.camera);
        let slide = whole.as_vec2() / self.pixel_ratio;
        let moving = Globals {
            clip_from_world: Camera { slide, ..self.camera }.clip_from_world(viewport),
            to_camera: Camera::backward(),
            zoom: scene.camera.zoom,
            viewport,
            slide,
            backdrop_offset: self.backdrop_origin(&scene.camera).as_vec2(),
            glide: glide / self.pixel_ratio,
            fog: scene.scenery.fog,
            pixel_ratio: self.pixel_ratio,
            time: scene.time,
            night: scene.palette.night.rgb(),
            dawn: scene.dawn,
            ink: scene.palette.ink.rgb(),
            span: scene.scenery.span,
        };
        let margin = Vec2::splat(self.margin as f32 / self.pixel_ratio);
        let backdrop_size = UVec2::from(self.backdrop_pixels()).as_vec2() / self.pixel_ratio;
        let scenery = Globals {
            clip_from_world: Camera { slide: margin, ..self.camera }.clip_from_world(backdrop_size),
            viewport: backdrop_size,
            ..moving
        };
        [scenery, moving, Globals { pixel_ratio: frame.viewport.scale, ..moving }]
    }
}

/// Rests on whole pixels, where the picture is sharp, and glides briefly between them.
fn dwell(position: f32) -> f32 {
    let between = ((position - position.floor() - 0.5) / GLIDE + 0.5).clamp(0.0, 1.0);
    position.floor() + between * between * (3.0 - 2.0 * between)
}

/// The two pictures, and for each pass a bind group without the one that it draws.
pub struct Targets {
    scenery: Rc<Scenery>,
    pub framing: Framing,
    pub backdrop: wgpu::TextureView,
    pub scene: wgpu::TextureView,
    pub for_scenery: wgpu::BindGroup,
    pub for_moving: wgpu::BindGroup,
    pub for_screen: wgpu::BindGroup,
}

pub struct Bindings {
    pub layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    blank: wgpu::TextureView,
    /// One slot for each pass.
    uniforms: wgpu::Buffer,
    targets: Option<Targets>,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniforms = gpu.buffer("globals", 3 * SLOT_BYTES, usage);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("bilinear"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let blank = texture::layer(gpu, "blank", [1, 1]);
        Self { layout: layout(gpu), sampler, blank, uniforms, targets: None }
    }

    /// Uploads this frame's uniforms. The flag is set if the backdrop must be drawn afresh.
    pub fn prepare(
        &mut self,
        work: &mut Work,
        frame: &Frame,
        framing: Framing,
    ) -> (&Targets, bool) {
        let scenery = &frame.scene.scenery;
        let current = |old: &Targets| old.framing == framing && Rc::ptr_eq(&old.scenery, scenery);
        let kept = self.targets.take().filter(current);
        let is_stale = kept.is_none();
        let targets = kept.unwrap_or_else(|| self.create_targets(work, scenery, framing));
        let mut slots = [[0; SLOT_BYTES]; 3];
        for (slot, globals) in slots.iter_mut().zip(framing.globals(frame)) {
            slot[..size_of::<Globals>()].copy_from_slice(bytemuck::bytes_of(&globals));
        }
        work.upload(&self.uniforms, 0, slots.as_flattened());
        (self.targets.insert(targets), is_stale)
    }

    fn create_targets(&self, work: &mut Work, scenery: &Rc<Scenery>, framing: Framing) -> Targets {
        let light_map = texture::upload(work, "light map", &scenery.light_map);
        let window_atlas = texture::upload(work, "window atlas", &scenery.window_atlas);
        let backdrop = texture::layer(work.gpu, "backdrop", framing.backdrop_pixels());
        let scene = texture::layer(work.gpu, "scene", framing.pixels);
        let group = |pass: usize, label, backdrop, scene| {
            let resources = [
                wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                    buffer: &self.uniforms,
                    offset: (pass * SLOT_BYTES) as u64,
                    size: wgpu::BufferSize::new(SLOT_BYTES as u64),
                }),
                wgpu::BindingResource::Sampler(&self.sampler),
            ];
            let textures = [&light_map, &window_atlas, backdrop, scene];
            let entries: Vec<_> = (0..)
                .zip(resources.into_iter().chain(textures.map(wgpu::BindingResource::TextureView)))
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
                .collect();
            work.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: Some(label),
                layout: &self.layout,
                entries: &entries,
            })
        };
        Targets {
            scenery: Rc::clone(scenery),
            framing,
            for_scenery: group(0, "scenery", &self.blank, &self.blank),
            for_moving: group(1, "moving", &backdrop, &self.blank),
            for_screen: group(2, "screen", &backdrop, &scene),
            backdrop,
            scene,
        }
    }
}

fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip([uniform, sampler, texture, texture, texture, texture])
        .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("common"),
        entries: &entries,
    })
}
