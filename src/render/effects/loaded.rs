//! The stack of packs on the device: their pipelines and pictures, at no particular size.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use frame::{Bitmap, PackFiles, PackReport, ShaderFault, host, trace};
use shading::slots::{self, Slot};
use shading::{Effect, Filter, Program, Source};

use crate::gpu::builder::PipelineBuilder;
use crate::gpu::texture;

pub struct LoadedPacks {
    pub builder: PipelineBuilder,
    /// The first is at the bottom.
    pub stack: Vec<LoadedPack>,
    /// Hands one post pass's picture to the next. It is built once there are two.
    pub relay: Option<wgpu::RenderPipeline>,
    /// Draws a buffer on the window. It is built once there is one.
    pub showing: Option<wgpu::RenderPipeline>,
}

#[derive(Default)]
pub struct LoadedPack {
    name: String,
    pub effects: Vec<Arc<LoadedEffect>>,
}

pub struct LoadedEffect {
    pub effect: Effect,
    /// For the slot, and for its second row in [`slots::ALL`] if it has one.
    pub pipelines: Vec<(&'static Slot, wgpu::RenderPipeline)>,
    pub buffer_pipelines: Vec<wgpu::RenderPipeline>,
    /// Each fills mipmaps of one format. The first is for pictures and the scene.
    pub mipmap_pipelines: Vec<(wgpu::TextureFormat, wgpu::RenderPipeline)>,
    pictures: Vec<(Arc<Bitmap>, wgpu::TextureView)>,
}

impl LoadedEffect {
    pub fn picture(&self, bitmap: &Arc<Bitmap>) -> &wgpu::TextureView {
        let found = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, bitmap));
        &found.expect("every picture was uploaded").1
    }
}

impl LoadedPacks {
    pub fn new(builder: PipelineBuilder) -> Self {
        Self { builder, stack: Vec::new(), relay: None, showing: None }
    }

    pub fn has_effects(&self) -> bool {
        self.stack.iter().any(|pack| !pack.effects.is_empty())
    }

    pub fn screen_format(&self) -> wgpu::TextureFormat {
        self.builder.screen_format
    }

    /// Swaps in each effect that compiles. The others stay as they were.
    pub fn load(&mut self, packs: &[&PackFiles]) -> Vec<PackReport> {
        let _scope = trace::scope("compile a pack");
        let mut before = std::mem::take(&mut self.stack);
        let mut reports = Vec::new();
        for files in packs {
            let position = before.iter().position(|pack| pack.name == files.name);
            let old = position.map(|at| before.remove(at)).unwrap_or_default();
            let (effects, report) = self.load_one(files, &old.effects);
            self.stack.push(LoadedPack { name: files.name.clone(), effects });
            reports.push(report);
        }
        if self.relay.is_none() && packs.len() > 1 {
            let wgsl = slots::joined(slots::FULL_SCREEN);
            self.relay = Some(self.builder.build(slots::PRESENT, &wgsl).0);
        }
        if self.showing.is_none() && reports.iter().any(|report| !report.buffers.is_empty()) {
            self.showing = Some(self.builder.build_resampling("fs_opaque", self.screen_format()).0);
        }
        reports
    }

    /// The scenery's effects that are in use, by address.
    pub fn scenery_effects(&self) -> Vec<Arc<LoadedEffect>> {
        let all = self.stack.iter().flat_map(|pack| &pack.effects);
        all.filter(|it| it.effect.slot.is_scenery()).cloned().collect()
    }

    fn load_one(
        &self,
        files: &PackFiles,
        old: &[Arc<LoadedEffect>],
    ) -> (Vec<Arc<LoadedEffect>>, PackReport) {
        let last_good: Vec<_> = old.iter().map(|it| it.effect.clone()).collect();
        let mut compiled = shading::compile(files, &last_good);
        let old_of = |slot: &Slot| old.iter().find(|it| it.effect.slot.name == slot.name);
        let pictures = Mutex::new(old.iter().flat_map(|it| it.pictures.clone()).collect());
        let build = |effects: &[Effect]| {
            let one = |effect: &Effect| match old_of(effect.slot) {
                Some(old) if old.effect.is_like(effect) => Ok(Arc::clone(old)),
                _ => build_without_panicking(&self.builder, effect, &pictures).map(Arc::new),
            };
            host::on_a_deep_stack(|| {
                let _job = trace::job("build a pack's pipelines");
                effects.iter().map(one).collect::<Vec<_>>()
            })
        };
        // An edit to a shared file changes every slot, and every machine has a second core.
        let (first, second) = compiled.effects.split_at(compiled.effects.len() / 2);
        let built = host::side_by_side(|| build(first), || build(second)).into_iter().flatten();

        let mut effects = Vec::new();
        for (effect, built) in compiled.effects.iter().zip(built) {
            match built {
                Ok(loaded) => effects.push(loaded),
                Err(fault) => {
                    compiled.faults.push(fault);
                    effects.extend(old_of(effect.slot).cloned());
                }
            }
        }
        compiled.effects = effects.iter().map(|it| it.effect.clone()).collect();
        (effects, compiled.into_report())
    }
}

/// The pack's pictures that are on the device already.
type Uploaded = Mutex<Vec<(Arc<Bitmap>, wgpu::TextureView)>>;

/// wgpu runs naga's translator for this system, and that may panic on what its validator has passed.
fn build_without_panicking(
    builder: &PipelineBuilder,
    effect: &Effect,
    uploaded: &Uploaded,
) -> Result<LoadedEffect, ShaderFault> {
    catch_unwind(AssertUnwindSafe(|| build_effect(builder, effect, uploaded))).unwrap_or_else(
        |_| Err(ShaderFault::new(&effect.main.file, "the shader translator crashed on it")),
    )
}

fn build_effect(
    builder: &PipelineBuilder,
    effect: &Effect,
    uploaded: &Uploaded,
) -> Result<LoadedEffect, ShaderFault> {
    let refused = |file: &str, error: wgpu::Error| {
        ShaderFault::new(file, format_args!("the graphics driver refused it: {error}"))
    };
    let build = |slot, program: &Program, format| match builder.build_for_a_pack(
        slot,
        &program.shader,
        format,
    ) {
        (pipeline, None) => Ok(pipeline),
        (_, Some(error)) => Err(refused(&program.file, error)),
    };
    let plain = build(effect.slot, &effect.main, None)?;
    let mut pipelines = vec![(effect.slot, plain.clone())];
    for &row in slots::ALL.iter().filter(|row| row.name == effect.slot.name) {
        match row.switch {
            None => {}
            Some(name)
                if row.phase == effect.slot.phase && !effect.main.shader.has_override(name) =>
            {
                pipelines.push((row, plain.clone()))
            }
            Some(_) => pipelines.push((row, build(row, &effect.main, None)?)),
        }
    }
    let mut buffer_pipelines = Vec::new();
    let mut formats = vec![texture::COLOR];
    for (program, format) in &effect.buffers {
        let format = texture::format_of(&builder.gpu, *format);
        buffer_pipelines.push(build(slots::BUFFER, program, Some(format))?);
        if !formats.contains(&format) {
            formats.push(format);
        }
    }
    let mut mipmap_pipelines = Vec::new();
    if effect.programs().flat_map(|it| &it.inputs).any(|it| it.1.filter == Filter::Mipmap) {
        for format in formats {
            mipmap_pipelines.push((format, builder.build_resampling("fs_main", format).0));
        }
    }
    let mut pictures = Vec::new();
    for program in effect.programs() {
        for (source, _) in &program.inputs {
            let Source::Picture(bitmap) = source else { continue };
            let mut uploaded = uploaded.lock().expect("no holder of the lock panics");
            let view = match uploaded.iter().find(|(known, _)| known == bitmap) {
                Some((_, view)) => view.clone(),
                None => {
                    let gpu = &builder.gpu;
                    match gpu.checked(|| texture::upload(gpu, "pack", bitmap.pixels, &bitmap.rgba))
                    {
                        (view, None) => view,
                        (_, Some(error)) => return Err(refused(&program.file, error)),
                    }
                }
            };
            uploaded.push((Arc::clone(bitmap), view.clone()));
            pictures.push((Arc::clone(bitmap), view));
        }
    }
    Ok(LoadedEffect {
        effect: effect.clone(),
        pipelines,
        buffer_pipelines,
        mipmap_pipelines,
        pictures,
    })
}
