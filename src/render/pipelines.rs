//! A stock pipeline for every slot, and over some of them a pack's.

use super::builder::PipelineBuilder;
use super::pack::{self, Program};
use super::slots::{self, Slot};
use super::stock::StockPipelines;
use crate::frame::{PackFiles, Parameter, ShaderFault, Shading};
use crate::trace;

pub struct Pipelines {
    builder: PipelineBuilder,
    pub stock: StockPipelines,
    /// In the order of [`slots::ALL`].
    custom: [Option<wgpu::RenderPipeline>; slots::ALL.len()],
    programs: Vec<Program>,
    shows_stock: bool,
    /// The backdrop was drawn with other shaders, or the feedback textures must come or go.
    has_stale_targets: bool,
    /// What the scenery was last drawn with.
    values: [f32; Parameter::MOST],
}

impl Pipelines {
    pub fn new(builder: PipelineBuilder) -> Self {
        Self {
            stock: StockPipelines::start(builder.clone()),
            builder,
            custom: Default::default(),
            programs: Vec::new(),
            shows_stock: false,
            has_stale_targets: false,
            values: Default::default(),
        }
    }

    pub fn get(&self, slot: &Slot) -> &wgpu::RenderPipeline {
        let custom = self.custom[slot.index].as_ref().filter(|_| !self.shows_stock);
        custom.unwrap_or_else(|| self.stock.get(slot))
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
        let builder = &self.builder;
        let build = |half: &[(&'static Slot, Option<String>)]| {
            let one = |(slot, wgsl): &(&'static Slot, Option<String>)| {
                (*slot, wgsl.as_ref().map(|it| Self::try_build(builder, slot, it)).transpose())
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

    fn try_build(
        builder: &PipelineBuilder,
        slot: &Slot,
        wgsl: &str,
    ) -> Result<wgpu::RenderPipeline, wgpu::Error> {
        match builder.build(slot, wgsl) {
            (pipeline, None) => Ok(pipeline),
            (_, Some(error)) => Err(error),
        }
    }
}
