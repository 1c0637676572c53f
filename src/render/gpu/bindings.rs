//! The bind group that every shader sees, as `shaders/interface.wgsl` declares it, and the layout of
//! the second one that only a pack's shaders have.

use shading::layout::MOST_INPUTS;
use wgpu::{BindingResource, BindingType, TextureView};

use crate::gpu::device::Gpu;
use crate::gpu::texture;
use crate::gpu::timing::Pass;
use crate::gpu::uniforms::{
    self, LENS_AT, MOOD_AT, PALETTE_AT, SIGHT_AT, SLOT_BYTES, SightUniform,
};

const UNIFORM: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
const TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

pub struct Bindings {
    pub layout: wgpu::BindGroupLayout,
    pub pack_layout: wgpu::BindGroupLayout,
    pub sampler: wgpu::Sampler,
    pub blank: TextureView,
    pub uniforms: wgpu::Buffer,
}

/// The textures of the first group. A pass gets the blank one in place of any that it draws on.
#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    pub light_map: &'a TextureView,
    pub window_atlas: &'a TextureView,
    pub backdrop: &'a TextureView,
    pub scene: &'a TextureView,
    pub previous: &'a TextureView,
}

impl<'a> Pictures<'a> {
    pub fn all(view: &'a TextureView) -> Self {
        Self { light_map: view, window_atlas: view, backdrop: view, scene: view, previous: view }
    }
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let common = [
            UNIFORM, SAMPLER, TEXTURE, TEXTURE, TEXTURE, TEXTURE, TEXTURE, UNIFORM, UNIFORM,
            UNIFORM, UNIFORM,
        ];
        let mut of_a_pack = vec![UNIFORM, UNIFORM, TEXTURE, TEXTURE];
        of_a_pack.extend([[TEXTURE, SAMPLER]; MOST_INPUTS].as_flattened());
        Self {
            layout: layout(gpu, "common", &common),
            pack_layout: layout(gpu, "pack", &of_a_pack),
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some("bilinear"),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            blank: texture::layer(gpu, "blank", [1, 1]),
            uniforms: uniforms::buffer(gpu, "globals", uniforms::BUFFER_BYTES),
        }
    }

    /// With that pass's globals.
    pub fn group_of(
        &self,
        gpu: &Gpu,
        label: &str,
        pass: Pass,
        pictures: Pictures,
    ) -> wgpu::BindGroup {
        let globals = uniforms::part(&self.uniforms, pass as usize * SLOT_BYTES, SLOT_BYTES);
        self.group(gpu, label, globals, pictures)
    }

    pub fn group(
        &self,
        gpu: &Gpu,
        label: &str,
        globals: BindingResource,
        pictures: Pictures,
    ) -> wgpu::BindGroup {
        let Pictures { light_map, window_atlas, backdrop, scene, previous } = pictures;
        let mut resources = vec![globals, BindingResource::Sampler(&self.sampler)];
        resources.extend(
            [light_map, window_atlas, backdrop, scene, previous].map(BindingResource::TextureView),
        );
        resources.extend([
            uniforms::part(&self.uniforms, MOOD_AT, SLOT_BYTES),
            uniforms::part(&self.uniforms, PALETTE_AT, SLOT_BYTES),
            uniforms::part(&self.uniforms, SIGHT_AT, size_of::<SightUniform>()),
            uniforms::part(&self.uniforms, LENS_AT, SLOT_BYTES),
        ]);
        group(gpu, label, &self.layout, resources)
    }
}

/// `resources` are bound from 0 on.
pub fn group(
    gpu: &Gpu,
    label: &str,
    layout: &wgpu::BindGroupLayout,
    resources: Vec<BindingResource>,
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some(label),
        layout,
        entries: &entries,
    })
}

fn layout(gpu: &Gpu, label: &str, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip(types)
        .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some(label),
        entries: &entries,
    })
}
