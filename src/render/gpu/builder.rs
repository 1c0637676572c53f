//! From a slot and its shader to a pipeline.

use std::borrow::Cow;

use naga::ShaderStage;
use naga::compact::{KeepUnused, compact};
use shading::Shader;
use shading::slots::{self, Phase, Slot};

use crate::gpu::bindings::Bindings;
use crate::gpu::device::Gpu;
use crate::gpu::direct_shaders::DirectShader;
use crate::gpu::{texture, vertex_layout};

const RESAMPLE: &str = include_str!("../../../shaders/resample.wgsl");
const ERASE: &str = include_str!("../../../shaders/erase.wgsl");
pub const OVERDRAW: &str = include_str!("../../../shaders/overdraw.wgsl");

#[derive(Clone)]
pub struct PipelineBuilder {
    pub gpu: Gpu,
    stock_layout: wgpu::PipelineLayout,
    pack_layout: wgpu::PipelineLayout,
    pub screen_format: wgpu::TextureFormat,
}

/// The pipeline is unusable if there is an error too.
pub type Built = (wgpu::RenderPipeline, Option<wgpu::Error>);

struct Stage<'a> {
    module: &'a wgpu::ShaderModule,
    entry_point: &'a str,
    /// An `override` to set.
    switch: Option<&'a str>,
}

impl PipelineBuilder {
    pub fn new(gpu: &Gpu, bindings: &Bindings, screen_format: wgpu::TextureFormat) -> Self {
        let layout = |label, bind_group_layouts: &[_]| {
            gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label: Some(label),
                bind_group_layouts,
                immediate_size: 0,
            })
        };
        Self {
            gpu: gpu.clone(),
            stock_layout: layout("common", &[Some(&bindings.layout)]),
            pack_layout: layout("pack", &[Some(&bindings.layout), Some(&bindings.pack_layout)]),
            screen_format,
        }
    }

    pub fn build_stock(&self, slot: &Slot) -> Built {
        #[cfg(feature = "fault-injection")]
        match self.gpu.injected_fault {
            Some(crate::gpu::device::InjectedCompileFault::Refusal) if slot.is_scenery() => {
                return self.build(slot, "refused");
            }
            Some(crate::gpu::device::InjectedCompileFault::Slowness) if slot.is_scenery() => {
                std::thread::sleep(std::time::Duration::from_secs(1))
            }
            _ => {}
        }
        self.build(slot, &slots::joined(slot.stock_source()))
    }

    pub fn build_direct(&self, slot: &Slot) -> Built {
        let Some(shader) = DirectShader::of(slot) else { return self.build_stock(slot) };
        let target =
            wgpu::ColorTargetState { format: self.screen_format, ..self.color_target(slot.phase) };
        self.build_for(slot, &shader.wgsl(), shader.entry_points, target)
    }

    /// Any but a moving slot is built as usual.
    pub fn build_eraser(&self, slot: &Slot) -> Built {
        if slot.phase != Phase::Moving {
            return self.build_stock(slot);
        }
        let wgsl = slots::joined(&[slot.stock_source(), ERASE].concat());
        self.build_for(slot, &wgsl, ["vs_main", "fs_erase"], texture::COLOR.into())
    }

    /// For the game's own WGSL.
    pub fn build(&self, slot: &Slot, wgsl: &str) -> Built {
        self.build_for(slot, wgsl, ["vs_main", "fs_main"], self.color_target(slot.phase))
    }

    /// `fragment` is an entry point of `shaders/resample.wgsl`.
    pub fn build_resampling(&self, fragment: &str, format: wgpu::TextureFormat) -> Built {
        let wgsl = slots::joined(RESAMPLE);
        self.build_for(slots::PRESENT, &wgsl, ["vs_main", fragment], format.into())
    }

    fn build_for(
        &self,
        slot: &Slot,
        wgsl: &str,
        entry_points: [&str; 2],
        target: wgpu::ColorTargetState,
    ) -> Built {
        self.gpu.checked(|| {
            let module = &self.module(slot.name, wgpu::ShaderSource::Wgsl(wgsl.into()));
            let parsed = slot.switch.and_then(|_| naga::front::wgsl::parse_str(wgsl).ok());
            let stages = entry_points.map(|entry_point| Stage {
                module,
                entry_point,
                switch: parsed.as_ref().and_then(|it| switch_for(slot, it, entry_point)),
            });
            self.create(slot, &self.stock_layout, stages, target)
        })
    }

    /// `format` is for a buffer's pipeline.
    pub fn build_for_a_pack(
        &self,
        slot: &Slot,
        shader: &Shader,
        format: Option<wgpu::TextureFormat>,
    ) -> Built {
        self.gpu.checked(|| {
            let source = self.source_of(shader);
            let module = &self.module(slot.name, source);
            let own = |stage| {
                let entry_point = shader.entry_point(stage)?;
                let switch = switch_for(slot, &shader.module, entry_point);
                Some(Stage { module, entry_point, switch })
            };
            let full_screen;
            let vertex = match own(ShaderStage::Vertex) {
                Some(vertex) => vertex,
                None => {
                    let wgsl = slots::joined(slots::FULL_SCREEN);
                    full_screen = self.module("full screen", wgpu::ShaderSource::Wgsl(wgsl.into()));
                    Stage { module: &full_screen, entry_point: "vs_main", switch: None }
                }
            };
            let fragment = own(ShaderStage::Fragment).expect("the contract asks for one");
            let target = format.map_or(self.color_target(slot.phase), Into::into);
            self.create(slot, &self.pack_layout, [vertex, fragment], target)
        })
    }

    /// For the overdraw view: the slot's vertex stage, or that of a pack's `shader`, and a fragment
    /// stage that adds one.
    pub fn build_counting(&self, slot: &Slot, shader: Option<&Shader>) -> wgpu::RenderPipeline {
        let (source, layout) = match shader {
            Some(shader) => (self.source_of(shader), &self.pack_layout),
            None => (
                wgpu::ShaderSource::Wgsl(slots::joined(slot.stock_source()).into()),
                &self.stock_layout,
            ),
        };
        let own = self.module(slot.name, source);
        let counting =
            self.module("overdraw", wgpu::ShaderSource::Wgsl(slots::joined(OVERDRAW).into()));
        let stages = [(&own, "vs_main"), (&counting, "fs_count")]
            .map(|(module, entry_point)| Stage { module, entry_point, switch: None });
        self.create(slot, layout, stages, self.color_target(Phase::Moving))
    }

    fn source_of(&self, shader: &Shader) -> wgpu::ShaderSource<'static> {
        #[cfg(target_family = "wasm")]
        if self.gpu.backend == crate::gpu::backend::Backend::WebGpu
            && let Some(wgsl) = lenient_wgsl(&shader.module)
        {
            return wgpu::ShaderSource::Wgsl(wgsl.into());
        }
        wgpu::ShaderSource::Naga(Cow::Owned(shader.module.clone()))
    }

    fn module(&self, label: &str, source: wgpu::ShaderSource) -> wgpu::ShaderModule {
        self.gpu
            .device
            .create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
    }

    fn create(
        &self,
        slot: &Slot,
        layout: &wgpu::PipelineLayout,
        [vertex, fragment]: [Stage; 2],
        target: wgpu::ColorTargetState,
    ) -> wgpu::RenderPipeline {
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: vertex_layout::stride(slot),
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &vertex_layout::attributes(slot),
        })];
        let constants = [&vertex, &fragment].map(|stage| stage.switch.map(|name| (name, 1.0)));
        let options = |stage: usize| wgpu::PipelineCompilationOptions {
            constants: constants[stage].as_slice(),
            ..Default::default()
        };
        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(slot.name),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: vertex.module,
                entry_point: Some(vertex.entry_point),
                compilation_options: options(0),
                buffers: if slot.fields.is_empty() { &[] } else { &instances },
            },
            fragment: Some(wgpu::FragmentState {
                module: fragment.module,
                entry_point: Some(fragment.entry_point),
                compilation_options: options(1),
                targets: &[Some(target)],
            }),
            primitive: Default::default(),
            depth_stencil: slot.is_scenery().then(|| wgpu::DepthStencilState {
                format: texture::DEPTH,
                depth_write_enabled: Some(slot.phase == Phase::Solid),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    fn color_target(&self, phase: Phase) -> wgpu::ColorTargetState {
        use wgpu::ColorWrites as Writes;

        let blended = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (format, blend, write_mask) = match phase {
            Phase::Solid => (texture::COLOR, None, Writes::ALL),
            Phase::Glow | Phase::Moving => (texture::COLOR, blended, Writes::COLOR),
            Phase::Post => (self.screen_format, None, Writes::ALL),
            Phase::Hud => (self.screen_format, blended, Writes::ALL),
        };
        wgpu::ColorTargetState { format, blend, write_mask }
    }
}

/// The slot's `override`, if this entry point reads it. Safari refuses to set one that is not read.
pub(crate) fn switch_for(
    slot: &Slot,
    module: &naga::Module,
    entry_point: &str,
) -> Option<&'static str> {
    let switch = slot.switch?;
    let mut alone = module.clone();
    alone.entry_points.retain(|it| it.name == entry_point);
    compact(&mut alone, KeepUnused::No);
    alone.overrides.iter().any(|(_, it)| it.name.as_deref() == Some(switch)).then_some(switch)
}

/// A browser's compiler refuses to sample a texture in a branch, which naga and Shadertoy allow.
#[cfg(target_family = "wasm")]
fn lenient_wgsl(module: &naga::Module) -> Option<String> {
    use naga::back::wgsl::{WriterFlags, write_string};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(module).ok()?;
    let text = write_string(module, &info, WriterFlags::empty()).ok()?;
    Some(format!("diagnostic(off, derivative_uniformity);\n{text}"))
}
