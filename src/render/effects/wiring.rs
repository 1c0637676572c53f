//! Decides which of the stack's effects are drawn, and makes the textures that join them.

use frame::{Values, trace};
use glam::UVec2;
use shading::layout::MOST_INPUTS;
use shading::slots::{self, Phase, Slot};
use shading::{Filter, Program, Sampling, Source, Wrap};
use wgpu::{BindingResource, TextureView};

use super::resampling::{self, Mipmap};
use super::step::{FRAME_AT, PARAMS_AT, Step, UNIFORM_BYTES};
use super::{Effects, Relay, Run};
use crate::effects::loaded::{LoadedEffect, LoadedPacks};
use crate::gpu::bindings::{self, Bindings, Pictures};
use crate::gpu::device::Gpu;
use crate::gpu::draw::Custom;
use crate::gpu::texture;
use crate::gpu::timing::Pass;
use crate::gpu::uniforms::{self, SLOT_BYTES};
use crate::passes::targets::Targets;

struct Wiring<'a> {
    gpu: &'a Gpu,
    bindings: &'a Bindings,
    targets: &'a Targets,
    window_pixels: [u32; 2],
    window_format: wgpu::TextureFormat,
    city: Option<TextureView>,
    /// Those given out so far, which timings go by.
    names: Vec<String>,
}

/// An effect's place in the frame.
#[derive(Clone, Copy)]
struct Place<'a> {
    loaded: &'a LoadedEffect,
    /// Its pack's position in the stack.
    pack: usize,
    pass: Pass,
    /// What it reads as `scene`, if that is not the moving pass's own.
    scene: Option<&'a TextureView>,
}

impl<'a> Place<'a> {
    fn view_of(
        &self,
        source: &Source,
        pictures: Pictures<'a>,
        buffer_outputs: &'a [TextureView],
    ) -> &'a TextureView {
        match source {
            Source::Picture(bitmap) => self.loaded.picture(bitmap),
            Source::Buffer(index) => &buffer_outputs[*index],
            Source::LaterBuffer(file) => {
                let index = self.loaded.effect.buffers.iter().position(|it| it.0.file == *file);
                &buffer_outputs[index.expect("the linker gives each such file a buffer")]
            }
            Source::OwnLastFrame => pictures.previous,
            Source::Scene => pictures.scene,
        }
    }
}

impl Effects {
    pub fn new(
        gpu: &Gpu,
        bindings: &Bindings,
        targets: &Targets,
        packs: &LoadedPacks,
        pixels: [u32; 2],
    ) -> Self {
        let mut places = Vec::new();
        for (pack, loaded) in packs.stack.iter().enumerate() {
            for loaded in &loaded.effects {
                places.push(Place { loaded, pack, pass: pass_of(loaded.effect.slot), scene: None });
            }
        }
        let in_slot = |slot: &Slot| -> Vec<Place> {
            places.iter().copied().filter(|it| it.loaded.effect.slot.name == slot.name).collect()
        };
        let mut programs = places.iter().flat_map(|place| place.loaded.effect.programs());
        let reads_city = programs.any(|program| program.shader.reads_city);
        let mut wiring = Wiring {
            gpu,
            bindings,
            targets,
            window_pixels: pixels,
            window_format: packs.screen_format(),
            city: reads_city.then(|| texture::layer(gpu, "city", targets.framing.pixels)),
            names: slots::files()
                .filter(|it| !it.is_full_screen)
                .map(|it| it.name)
                .chain(["text", "relay", "mipmaps"])
                .map(Into::into)
                .collect(),
        };

        let mut effects = Self {
            pixels,
            city: wiring.city.clone(),
            showing: packs.showing.clone(),
            ..Self::default()
        };
        for slot in slots::files().filter(|slot| !slot.is_full_screen) {
            let Some(&place) = in_slot(slot).last() else { continue };
            let run = wiring.run(place, false);
            for (row, pipeline) in &place.loaded.pipelines {
                let custom = Custom { pipeline: pipeline.clone(), ..run.main.custom.clone() };
                effects.replacements[row.index] = Some(custom);
            }
            effects.of_slots.push(run);
        }
        effects.posts = wiring.chain(&in_slot(slots::POST), None, packs.relay.as_ref());
        grade_only_once(&mut effects.posts);
        let finals = in_slot(slots::FINAL);
        if !finals.is_empty() {
            effects.finished = Some(wiring.window_sized("finished"));
            effects.finals = wiring.chain(&finals, effects.finished.clone(), None);
        }
        effects
    }
}

/// The last post pass that asks for the stock grade gets it.
fn grade_only_once(posts: &mut [Run]) {
    let mut is_graded_later = false;
    for run in posts.iter_mut().rev() {
        for step in run.buffers.iter_mut().chain([&mut run.main]) {
            step.is_graded_later = is_graded_later;
        }
        is_graded_later |= run.steps().any(|step| step.program.shader.calls_the_stock_grade);
    }
}

fn pass_of(slot: &Slot) -> Pass {
    match slot.phase {
        Phase::Solid | Phase::Glow => Pass::Scenery,
        Phase::Moving => Pass::Moving,
        Phase::Post | Phase::Hud => Pass::Screen,
    }
}

impl Wiring<'_> {
    /// Each reads the one before as its `scene`, by way of `relay` if there is one.
    fn chain(
        &mut self,
        places: &[Place],
        mut scene: Option<TextureView>,
        relay: Option<&wgpu::RenderPipeline>,
    ) -> Vec<Run> {
        let mut runs = Vec::new();
        for (position, &place) in places.iter().enumerate() {
            let is_last = position + 1 == places.len();
            let needs_an_output = !is_last || place.loaded.effect.main.reads_its_last_frame();
            let mut run = self.run(Place { scene: scene.as_ref(), ..place }, needs_an_output);
            scene = run.main.output.clone();
            if let (Some(pipeline), Some(previous), false) = (relay, &run.main.output, is_last) {
                let pictures = Pictures { previous, ..self.targets.pictures(Pass::Screen) };
                let group = self.bindings.group_of(self.gpu, "relay", Pass::Screen, pictures);
                let output = self.window_sized("relay");
                scene = Some(output.clone());
                run.relay = Some(Relay { pipeline: pipeline.clone(), group, output });
            }
            runs.push(run);
        }
        runs
    }

    fn run(&mut self, place: Place, needs_an_output: bool) -> Run {
        let LoadedEffect { effect, pipelines, buffer_pipelines, .. } = place.loaded;
        let scene_pixels = place.scene.map_or(self.targets.framing.pixels, |_| self.window_pixels);
        let mut outputs = Vec::new();
        for (program, format) in &effect.buffers {
            let pixels = (UVec2::from(scene_pixels).as_vec2() * format.scale).round();
            let pixels = pixels.as_uvec2().max(UVec2::ONE).into();
            let format = texture::format_of(self.gpu, *format);
            outputs.push(texture::create(self.gpu, &program.name, pixels, format, texture::LAYER));
        }
        let mut buffers = Vec::new();
        for (index, (program, _)) in effect.buffers.iter().enumerate() {
            let output = Some(outputs[index].clone());
            let step = self.step(place, program, [&buffer_pipelines[index]; 2], output, &outputs);
            let output_group = resampling::group_reading(self.gpu, self.bindings, &outputs[index]);
            buffers.push(Step { scene_pixels, output_group: Some(output_group), ..step });
        }
        let output = needs_an_output.then(|| self.window_sized(effect.slot.name));
        let pipelines = [&pipelines[0].1, &pipelines[pipelines.len() - 1].1];
        let main = self.step(place, &effect.main, pipelines, output, &outputs);
        Run { pass: place.pass, buffers, main, relay: None }
    }

    /// `pipelines` are the ordinary one and the aligned one.
    fn step(
        &mut self,
        place: Place,
        program: &Program,
        pipelines: [&wgpu::RenderPipeline; 2],
        output: Option<TextureView>,
        buffer_outputs: &[TextureView],
    ) -> Step {
        let (gpu, bindings) = (self.gpu, self.bindings);
        let name = self.unique(program);
        let last_frame = output.as_ref().filter(|_| program.reads_its_last_frame()).map(|output| {
            let format = output.texture().format();
            texture::create(gpu, "last frame", texture::pixels(output), format, texture::LAYER)
        });
        let previous = last_frame.as_ref().unwrap_or(&bindings.blank);
        let uniforms = uniforms::buffer(gpu, name, UNIFORM_BYTES);
        let mut pictures = Pictures { previous, ..self.targets.pictures(place.pass) };
        pictures.scene = place.scene.unwrap_or(pictures.scene);
        let group = bindings.group(gpu, name, uniforms::part(&uniforms, 0, SLOT_BYTES), pictures);

        let mut inputs = Vec::new();
        let mut mipmaps = Vec::new();
        for (source, sampling) in &program.inputs {
            let mut view = place.view_of(source, pictures, buffer_outputs).clone();
            if sampling.filter == Filter::Mipmap {
                let pipelines = &place.loaded.mipmap_pipelines;
                let of_its_format = pipelines.iter().find(|it| it.0 == view.texture().format());
                let pipeline = of_its_format.unwrap_or(&pipelines[0]);
                let never_changes = matches!(source, Source::Picture(_));
                let mipmap = Mipmap::new(gpu, bindings, &view, pipeline, never_changes);
                view = mipmap.view.clone();
                mipmaps.push(mipmap);
            }
            inputs.push((view, sampler(gpu, *sampling)));
        }
        inputs.resize(MOST_INPUTS, (bindings.blank.clone(), bindings.sampler.clone()));
        let mut resources = vec![
            uniforms::part(&uniforms, FRAME_AT, SLOT_BYTES),
            uniforms::part(&uniforms, PARAMS_AT, size_of::<Values>()),
            BindingResource::TextureView(self.city.as_ref().unwrap_or(&bindings.blank)),
            BindingResource::TextureView(self.targets.pictures(place.pass).scene),
        ];
        for (view, sampler) in &inputs {
            resources.push(BindingResource::TextureView(view));
            resources.push(BindingResource::Sampler(sampler));
        }
        let inputs = bindings::group(gpu, name, &bindings.pack_layout, resources);
        let [custom, aligned] =
            pipelines.map(|it| Custom { name, pipeline: it.clone(), inputs: Some(inputs.clone()) });
        let pixels = match (&output, place.pass) {
            (Some(output), _) => texture::pixels(output),
            (None, Pass::Scenery) => self.targets.framing.backdrop_pixels(),
            (None, Pass::Moving) => self.targets.framing.pixels,
            (None, Pass::Screen) => self.window_pixels,
        };
        Step {
            program: program.clone(),
            pack: place.pack,
            custom,
            aligned,
            group,
            uniforms,
            pixels,
            scene_pixels: self.window_pixels,
            is_graded_later: false,
            reads_the_first_scene: place.scene.is_none(),
            output,
            last_frame,
            mipmaps,
            output_group: None,
        }
    }

    /// A slot keeps its name. The second post pass of a stack is "post 2", and so for buffers.
    fn unique(&mut self, program: &Program) -> &'static str {
        let is_a_slots =
            |slot: &&Slot| !slot.is_full_screen && program.file.eq_ignore_ascii_case(slot.file);
        if let Some(slot) = slots::files().find(is_a_slots) {
            return slot.name;
        }
        let namesakes = self.names.iter().filter(|it| **it == program.name).count();
        self.names.push(program.name.clone());
        match namesakes {
            0 => trace::intern(&program.name),
            _ => trace::intern(&format!("{} {}", program.name, namesakes + 1)),
        }
    }

    fn window_sized(&self, label: &str) -> TextureView {
        texture::create(self.gpu, label, self.window_pixels, self.window_format, texture::LAYER)
    }
}

fn sampler(gpu: &Gpu, Sampling { wrap, filter }: Sampling) -> wgpu::Sampler {
    let wrap = match wrap {
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
    };
    let mipmap_filter = match filter {
        Filter::Mipmap => wgpu::MipmapFilterMode::Linear,
        Filter::Linear | Filter::Nearest => wgpu::MipmapFilterMode::Nearest,
    };
    let filter = match filter {
        Filter::Linear | Filter::Mipmap => wgpu::FilterMode::Linear,
        Filter::Nearest => wgpu::FilterMode::Nearest,
    };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some("pack"),
        address_mode_u: wrap,
        address_mode_v: wrap,
        mag_filter: filter,
        min_filter: filter,
        mipmap_filter,
        ..Default::default()
    })
}
