//! A stock pipeline for every slot, and over some of them a pack's.

use std::sync::OnceLock;

use super::pack::{self, Program};
use super::slots::{self, Phase, Slot};
use super::{Gpu, texture};
use crate::frame::{PackFiles, Parameter, ShaderFault};
use crate::trace;

pub struct Pipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    screen_format: wgpu::TextureFormat,
    /// In the order of [`slots::ALL`], as is `custom`.
    stock: [OnceLock<wgpu::RenderPipeline>; slots::ALL.len()],
    custom: [Option<wgpu::RenderPipeline>; slots::ALL.len()],
    programs: Vec<Program>,
    pub shows_stock: bool,
}

impl Pipelines {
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
        let (stock, custom, programs) = Default::default();
        Self {
            device: gpu.device.clone(),
            layout,
            screen_format,
            stock,
            custom,
            programs,
            shows_stock: false,
        }
    }

    /// Compiles what the first screen needs. Any number of threads may share the work.
    pub fn warm<'a>(&self, slots: impl Iterator<Item = &'a &'static Slot>) {
        for slot in slots.filter(|slot| slot.is_eager()) {
            self.get(slot);
        }
    }

    pub fn get(&self, slot: &Slot) -> &wgpu::RenderPipeline {
        let custom = self.custom[slot.index].as_ref().filter(|_| !self.shows_stock);
        custom.unwrap_or_else(|| {
            self.stock[slot.index].get_or_init(|| self.build(slot, &slot.wgsl()))
        })
    }

    /// Those of the pack that are in use.
    pub fn programs(&self) -> &[Program] {
        if self.shows_stock { &[] } else { &self.programs }
    }

    /// Swaps in each of a pack's shaders that compiles. The others stay as they were.
    pub fn load(&mut self, files: &PackFiles) -> (Vec<Parameter>, Vec<ShaderFault>) {
        let _scope = trace::scope("compile a pack");
        let faults = pack::with_deep_stack(|| {
            let mut compiled = pack::compile(files, &self.programs);
            for slot in slots::files() {
                let new = compiled.programs.iter().find(|it| it.slot == slot.name).cloned();
                if let Err(cause) = self.replace(slot.name, new) {
                    compiled.report(ShaderFault::new(
                        slot.file,
                        format_args!("the graphics driver refused it: {cause}"),
                    ));
                }
            }
            compiled.faults
        });
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in self.programs.iter().flat_map(|program| &program.parameters) {
            if parameters.iter().all(|it| it.name != parameter.name) {
                parameters.push(parameter.clone());
            }
        }
        (parameters, faults)
    }

    fn replace(&mut self, name: &str, new: Option<Program>) -> Result<(), wgpu::Error> {
        let old = self.programs.iter().find(|it| it.slot == name);
        if old.map(|it| &it.wgsl) != new.as_ref().map(|it| &it.wgsl) {
            let build = |slot: &&Slot| {
                Ok((slot.index, new.as_ref().map(|it| self.try_build(slot, &it.wgsl)).transpose()?))
            };
            let built: Result<Vec<_>, wgpu::Error> =
                slots::ALL.iter().filter(|slot| slot.name == name).map(build).collect();
            for (index, pipeline) in built? {
                self.custom[index] = pipeline;
            }
        }
        self.programs.retain(|it| it.slot != name);
        self.programs.extend(new);
        Ok(())
    }

    fn try_build(&self, slot: &Slot, wgsl: &str) -> Result<wgpu::RenderPipeline, wgpu::Error> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};

        // A driver's own compiler reports as Internal.
        let scopes = [OutOfMemory, Internal, Validation].map(|it| self.device.push_error_scope(it));
        let pipeline = self.build(slot, wgsl);
        let errors: Vec<_> =
            scopes.into_iter().rev().filter_map(|it| pollster::block_on(it.pop())).collect();
        errors.into_iter().next().map_or(Ok(pipeline), Err)
    }

    fn build(&self, slot: &Slot, wgsl: &str) -> wgpu::RenderPipeline {
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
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
        let is_scenery = matches!(slot.phase, Phase::Solid | Phase::Glow);
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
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
            depth_stencil: is_scenery.then(|| wgpu::DepthStencilState {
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
