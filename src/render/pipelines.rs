//! A stock pipeline for every slot, and over some of them a pack's.

use std::sync::OnceLock;

use super::pack::{self, Program};
use super::slots::{self, Phase, Slot};
use super::{Gpu, texture};
use crate::frame::{PackFiles, Parameter, ShaderFault, Shading};
use crate::trace;

pub struct Pipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    screen_format: wgpu::TextureFormat,
    /// In the order of [`slots::ALL`], as is `custom`.
    stock: [OnceLock<wgpu::RenderPipeline>; slots::ALL.len()],
    custom: [Option<wgpu::RenderPipeline>; slots::ALL.len()],
    programs: Vec<Program>,
    shows_stock: bool,
    /// The backdrop was drawn with other shaders, or the feedback textures must come or go.
    has_stale_targets: bool,
    /// What the scenery was last drawn with.
    values: [f32; Parameter::MOST],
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
            has_stale_targets: false,
            values: Default::default(),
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

    /// Takes up a frame's choices. True if the targets must be made and drawn afresh.
    pub fn follow(&mut self, Shading { values, shows_stock }: Shading) -> bool {
        let is_flipped = std::mem::replace(&mut self.shows_stock, shows_stock) != shows_stock;
        let before = std::mem::replace(&mut self.values, values);
        let is_scenery = |program: &&Program| {
            slots::files().any(|it| it.name == program.slot && it.is_scenery())
        };
        let mut read_by_scenery =
            self.programs().iter().filter(is_scenery).flat_map(|it| &it.parameters);
        let has_slid = read_by_scenery.any(|it| before[it.index] != values[it.index]);
        std::mem::take(&mut self.has_stale_targets) || is_flipped || has_slid
    }

    /// Those of the pack that are in use.
    pub fn programs(&self) -> &[Program] {
        if self.shows_stock { &[] } else { &self.programs }
    }

    /// Swaps in each of a pack's shaders that compiles. The others stay as they were.
    pub fn load(&mut self, files: &PackFiles) -> (Vec<Parameter>, Vec<ShaderFault>) {
        let _scope = trace::scope("compile a pack");
        let mut compiled = pack::with_deep_stack(|| pack::compile(files, &self.programs));
        let wgsl = |programs: &'_ [Program], slot: &Slot| {
            programs.iter().find(|it| it.slot == slot.name).map(|it| it.wgsl.clone())
        };
        let changed = slots::ALL.iter().map(|&slot| (slot, wgsl(&compiled.programs, slot)));
        let changed: Vec<_> =
            changed.filter(|(slot, new)| *new != wgsl(&self.programs, slot)).collect();
        let build = |half: &[(&'static Slot, Option<String>)]| {
            let one = |(slot, wgsl): &(&'static Slot, Option<String>)| {
                (*slot, wgsl.as_ref().map(|it| self.try_build(slot, it)).transpose())
            };
            pack::with_deep_stack(|| half.iter().map(one).collect::<Vec<_>>())
        };
        // An edit to a shared file changes every slot, and every machine has a second core.
        let (first, second) = changed.split_at(changed.len() / 2);
        let built: Vec<_> = std::thread::scope(|scope| {
            let (first, second) = (scope.spawn(|| build(first)), build(second));
            first
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                .into_iter()
                .chain(second)
                .collect()
        });

        // A file with two pipelines keeps both old ones if either new one is refused.
        let refusals: Vec<_> = built
            .iter()
            .filter_map(|(slot, it)| Some((*slot, it.as_ref().err()?.to_string())))
            .collect();
        for (slot, cause) in &refusals {
            compiled.report(ShaderFault::new(
                slot.file,
                format_args!("the graphics driver refused it: {cause}"),
            ));
            compiled.programs.retain(|it| it.slot != slot.name);
            compiled.programs.extend(self.programs.iter().find(|it| it.slot == slot.name).cloned());
        }
        let read_previous = self.reads_previous();
        self.programs = compiled.programs;
        self.has_stale_targets |= read_previous != self.reads_previous();
        for (slot, pipeline) in
            built.into_iter().filter(|(slot, _)| refusals.iter().all(|it| it.0.name != slot.name))
        {
            self.has_stale_targets |= slot.is_scenery();
            self.custom[slot.index] = pipeline.ok().flatten();
        }
        (self.parameters(), compiled.faults)
    }

    pub fn reads_previous(&self) -> bool {
        self.programs().iter().any(|program| program.reads_previous)
    }

    fn parameters(&self) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in self.programs.iter().flat_map(|program| &program.parameters) {
            if parameters.iter().all(|it| it.name != parameter.name) {
                parameters.push(parameter.clone());
            }
        }
        parameters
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
