//! From a slot and its WGSL to a pipeline.

use super::slots::{Phase, Slot};
use super::{Gpu, texture};

#[derive(Clone)]
pub struct PipelineBuilder {
    gpu: Gpu,
    layout: wgpu::PipelineLayout,
    screen_format: wgpu::TextureFormat,
}

impl PipelineBuilder {
    pub fn new(
        gpu: &Gpu,
        bindings: &wgpu::BindGroupLayout,
        screen_format: wgpu::TextureFormat,
    ) -> Self {
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("common"),
            bind_group_layouts: &[Some(bindings)],
            immediate_size: 0,
        });
        Self { gpu: gpu.clone(), layout, screen_format }
    }

    pub fn stock_wgsl(&self, slot: &Slot) -> String {
        #[cfg(feature = "fault-injection")]
        match self.gpu.injected_fault {
            Some(super::InjectedCompileFault::Refusal) if slot.is_scenery() => {
                return "refused".into();
            }
            Some(super::InjectedCompileFault::Slowness) if slot.is_scenery() => {
                std::thread::sleep(std::time::Duration::from_secs(1))
            }
            _ => {}
        }
        slot.wgsl()
    }

    /// The pipeline is unusable if there is an error too.
    pub fn build(&self, slot: &Slot, wgsl: &str) -> (wgpu::RenderPipeline, Option<wgpu::Error>) {
        self.gpu.checked(|| self.create(slot, wgsl))
    }

    fn create(&self, slot: &Slot, wgsl: &str) -> wgpu::RenderPipeline {
        let module = &self.gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(slot.name),
            source: wgpu::ShaderSource::Wgsl(wgsl.into()),
        });
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: slot.stride(),
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &slot.attributes(),
        })];
        let constants = slot.switch.map(|name| (name, 1.0));
        let constants = constants.as_slice();
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };

        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(slot.name),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vs_main"),
                compilation_options: options.clone(),
                buffers: if slot.fields.is_empty() { &[] } else { &instances },
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("fs_main"),
                compilation_options: options,
                targets: &[Some(self.color_target(slot.phase))],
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
