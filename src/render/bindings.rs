//! The one bind group that every shader sees, as `shaders/interface.wgsl` declares it.

use std::rc::Rc;

use super::framing::Framing;
use super::uniforms::{self, EXTRAS_AT, Extras, Globals, SIGHT_AT, SLOT_BYTES, SightUniform};
use super::{Gpu, Work, texture};
use crate::frame::{Frame, Scenery};

/// The two pictures, and for each pass a bind group without the one that it draws.
pub struct Targets {
    scenery: Rc<Scenery>,
    pub framing: Framing,
    pub backdrop: wgpu::TextureView,
    pub scene: wgpu::TextureView,
    /// If the post shader reads its last frame: what it draws on, and the copy that it reads.
    pub feedback: Option<[wgpu::TextureView; 2]>,
    pub for_scenery: wgpu::BindGroup,
    pub for_moving: wgpu::BindGroup,
    pub for_screen: wgpu::BindGroup,
}

pub struct Bindings {
    pub layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    blank: wgpu::TextureView,
    screen_format: wgpu::TextureFormat,
    uniforms: wgpu::Buffer,
    targets: Option<Targets>,
}

impl Bindings {
    pub fn new(gpu: &Gpu, screen_format: wgpu::TextureFormat) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniforms = gpu.buffer("globals", uniforms::BUFFER_BYTES, usage);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("bilinear"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let blank = texture::layer(gpu, "blank", [1, 1]);
        Self { layout: layout(gpu), sampler, blank, screen_format, uniforms, targets: None }
    }

    /// The shaders have changed, so the backdrop must be drawn again.
    pub fn forget_targets(&mut self) {
        self.targets = None;
    }

    /// Uploads this frame's uniforms. The flag is set if the backdrop must be drawn afresh.
    pub fn prepare(
        &mut self,
        work: &mut Work,
        frame: &Frame,
        framing: Framing,
    ) -> (&Targets, bool) {
        let scenery = &frame.scene.scenery;
        let fits = |view: &wgpu::TextureView| {
            [view.texture().width(), view.texture().height()] == frame.viewport.pixels
        };
        let current = |old: &Targets| {
            old.framing == framing
                && Rc::ptr_eq(&old.scenery, scenery)
                && old.feedback.iter().flatten().all(fits)
        };
        let kept = self.targets.take().filter(current);
        let is_stale = kept.is_none();
        let targets = kept.unwrap_or_else(|| self.create_targets(work, frame, framing));
        let mut slots = [[0; SLOT_BYTES]; 3];
        for (slot, globals) in slots.iter_mut().zip(framing.globals(frame)) {
            slot[..size_of::<Globals>()].copy_from_slice(bytemuck::bytes_of(&globals));
        }
        work.upload(&self.uniforms, 0, slots.as_flattened());
        if let Some(sight) = frame.scene.sight {
            work.upload(&self.uniforms, SIGHT_AT, bytemuck::bytes_of(&SightUniform::from(sight)));
        }
        if !work.pipelines.programs().is_empty() {
            work.upload(&self.uniforms, EXTRAS_AT, bytemuck::bytes_of(&Extras::of(frame)));
        }
        (self.targets.insert(targets), is_stale)
    }

    fn create_targets(&self, work: &mut Work, frame: &Frame, framing: Framing) -> Targets {
        let scenery = &frame.scene.scenery;
        let light_map = texture::upload(work, "light map", &scenery.light_map);
        let window_atlas = texture::upload(work, "window atlas", &scenery.window_atlas);
        let backdrop = texture::layer(work.gpu, "backdrop", framing.backdrop_pixels());
        let scene = texture::layer(work.gpu, "scene", framing.pixels);
        let feedback = work.pipelines.reads_previous().then(|| {
            ["post", "previous"].map(|label| {
                texture::create(
                    work.gpu,
                    label,
                    frame.viewport.pixels,
                    self.screen_format,
                    texture::LAYER,
                )
            })
        });
        let previous = feedback.as_ref().map_or(&self.blank, |[_, previous]| previous);
        let group = |pass: usize, label, backdrop, scene| {
            let uniform = |offset: usize, size: usize| {
                let (offset, size) = (offset as u64, wgpu::BufferSize::new(size as u64));
                wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                    buffer: &self.uniforms,
                    offset,
                    size,
                })
            };
            let first = [
                uniform(pass * SLOT_BYTES, SLOT_BYTES),
                wgpu::BindingResource::Sampler(&self.sampler),
            ];
            let textures = [&light_map, &window_atlas, backdrop, scene, previous]
                .map(wgpu::BindingResource::TextureView);
            let extras = [0, 1, 2].map(|slot| uniform(EXTRAS_AT + slot * SLOT_BYTES, SLOT_BYTES));
            let sight = uniform(SIGHT_AT, size_of::<SightUniform>());
            let entries: Vec<_> = (0..)
                .zip(first.into_iter().chain(textures).chain(extras).chain([sight]))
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
            feedback,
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
        .zip([
            uniform, sampler, texture, texture, texture, texture, texture, uniform, uniform,
            uniform, uniform,
        ])
        .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("common"),
        entries: &entries,
    })
}
