//! Compiles one slot's file, and then each buffer that it reads, and each that those read.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use frame::{PackFiles, Parameter, ShaderFault, find_file};

use super::directives::{BufferFormat, Filter, Input, InputKind};
use super::effect::{Effect, Program, Source};
use super::halt::Halt;
use super::joined::Joined;
use super::names::Names;
use super::shader::Shader;
use super::unit::{self, Declared, Unit};
use super::{glsl, limits, wgsl};
use crate::slots::{self, Slot};
use crate::tables::layouts;
use crate::workshop::Setback;

type DeclaredInput<'a> = Declared<'a, Input>;
pub type Check = fn(&Joined, &naga::Module) -> Result<(), ShaderFault>;

pub struct Linker<'a, 'b> {
    pub pack: &'a PackFiles,
    pub common: &'b Unit<'a>,
    /// Compiled before. Any that has not changed is used again.
    pub known: &'b [Arc<Shader>],
    /// A function and not a flag, so that a browser does not download what it never calls.
    pub extra_check: Option<Check>,
    /// Parameters that have their places already, in this slot or another.
    pub placed: Vec<Parameter>,
    pub warnings: &'b mut Vec<ShaderFault>,
    /// The files that any slot has taken.
    pub used: &'b mut BTreeSet<&'a str>,
    /// How many more the pack may have.
    pub buffers_left: usize,
    pub buffers: Vec<(Program, BufferFormat)>,
    /// The files being linked, each waiting for the next.
    pub chain: Vec<&'a str>,
    /// The buffers' files that could not be linked. Linking goes on, so that each one's fault is told.
    pub broken: Vec<&'a str>,
    pub halts: Vec<Halt>,
}

impl<'a> Linker<'a, '_> {
    pub fn link(mut self, slot: &'static Slot, own: &Unit<'a>) -> Result<Effect, Vec<Halt>> {
        let main = self.program(slot, slot.name, own, &[]);
        let Some(main) = main.filter(|_| self.halts.is_empty()) else { return Err(self.halts) };
        let mut effect = Effect { slot, main, buffers: self.buffers };
        effect.put_buffers_in_order(&self.pack.buffer_order);
        Ok(effect)
    }

    /// `inherited` are the inputs declared by the files that led to this one.
    fn program(
        &mut self,
        slot: &Slot,
        name: &str,
        own: &Unit<'a>,
        inherited: &[DeclaredInput<'a>],
    ) -> Option<Program> {
        let file = own.files[0];
        self.used.extend(own.files.iter().map(|file| file.name));
        let no_common = Unit::default();
        let common = if file.is_glsl() { &no_common } else { self.common };
        let mut declared = [&common.inputs[..], &own.inputs].concat();
        if file.is_glsl() {
            let scene = glsl::with_the_scene(&inputs_of(&declared));
            declared.extend(scene.map(|input| Declared::implicitly(input, file)));
        } else {
            declared.extend(mentioned_but_not_declared(own, inherited));
        }
        let compiled = self.shader(slot, own, common, &inputs_of(&declared));
        let compiled = self.noting(compiled);
        let inputs_read = compiled.as_ref().map_or(&[][..], |(shader, _)| &shader.inputs_read);

        self.chain.push(file.name);
        let in_scope = [&own.inputs[..], inherited].concat();
        let mut sources = Vec::new();
        for &position in inputs_read {
            sources.push(self.source(&declared[position], &in_scope));
        }
        // One that is not read yet may still be broken.
        for (position, input) in (common.inputs.len()..).zip(&own.inputs) {
            if !inputs_read.contains(&position) {
                self.source(input, &in_scope);
            }
        }
        self.chain.pop();

        let (shader, parameters) = compiled?;
        let mut inputs = Vec::new();
        for (&position, source) in shader.inputs_read.iter().zip(sources) {
            let input = &declared[position].what;
            let mut sampling = input.sampling;
            if shader.is_shadertoy
                && !input.names_its_filter
                && glsl::asked_for_a_level(&shader.module, input, position)
            {
                sampling.filter = Filter::Mipmap;
            }
            inputs.push((source?, sampling));
        }
        Some(Program { file: file.name.into(), name: name.into(), shader, parameters, inputs })
    }

    fn noting<T>(&mut self, outcome: Result<T, impl Into<Halt>>) -> Option<T> {
        outcome.map_err(|halt| self.halts.push(halt.into())).ok()
    }

    fn shader(
        &mut self,
        slot: &Slot,
        own: &Unit<'a>,
        common: &Unit<'a>,
        inputs: &[&Input],
    ) -> Result<(Arc<Shader>, Vec<Parameter>), Halt> {
        let parameters = own.parameters.iter().chain(&common.parameters);
        let parameters = parameters.map(|it| self.place(it)).collect::<Result<Vec<_>, _>>()?;
        let joined = if own.files[0].is_glsl() {
            glsl::join(own, inputs, &parameters, !self.chain.is_empty())?
        } else {
            wgsl::join(own, common, inputs, &parameters)
        };
        let shader = catch_unwind(AssertUnwindSafe(|| self.compile(&joined, slot)))
            .unwrap_or_else(|_| Err(Halt::after(Setback::Crashed, joined.main().name)))?;
        if shader.reads_city && !slot.is_full_screen {
            let cause = "only post, final and their buffers can read `city`";
            return Err(joined.fault(joined.find("city"), cause).into());
        }
        Ok((shader, parameters))
    }

    fn compile(&self, joined: &Joined, slot: &Slot) -> Result<Arc<Shader>, Halt> {
        if let Some(known) = self.known.iter().find(|it| it.source == joined.text) {
            return Ok(Arc::clone(known));
        }
        let shader = Shader::compile(joined, slot)?;
        if let Some(check) = self.extra_check {
            check(joined, &shader.module)?;
        }
        Ok(Arc::new(shader))
    }

    fn source(
        &mut self,
        input: &DeclaredInput<'a>,
        in_scope: &[DeclaredInput<'a>],
    ) -> Option<Source> {
        let source = match input.what.kind {
            InputKind::Scene => Ok(Some(Source::Scene)),
            InputKind::Buffer(format) => self.buffer(input, format, in_scope),
            InputKind::Texture | InputKind::Table(_) => self.picture(input).map(Some),
        };
        self.noting(source)?
    }

    fn picture(&self, input: &DeclaredInput) -> Result<Source, ShaderFault> {
        let path = &input.what.path;
        let picture = find_file(&self.pack.pictures, path).and_then(|it| it.1.clone().ok());
        let picture = picture.ok_or_else(|| missing(input))?;
        let InputKind::Table(layout) = input.what.kind else { return Ok(Source::Picture(picture)) };
        let strip = layouts::to_strip(&picture, layout);
        let strip = strip.map_err(|cause| input.fault(format_args!("{path}: {cause}")))?;
        Ok(Source::Picture(Arc::new(strip)))
    }

    /// `None` if its own halt has been noted.
    fn buffer(
        &mut self,
        input: &DeclaredInput<'a>,
        format: BufferFormat,
        in_scope: &[DeclaredInput<'a>],
    ) -> Result<Option<Source>, ShaderFault> {
        let file = unit::open(self.pack, &input.what.path)?.ok_or_else(|| missing(input))?;
        if self.chain.last() == Some(&file.name) {
            return Ok(Some(Source::OwnLastFrame));
        }
        if self.chain.first() == Some(&file.name) {
            return Err(input.fault(format_args!(
                "{} is a slot's own file, and cannot be a buffer of its buffers",
                file.name
            )));
        }
        if self.chain.contains(&file.name) {
            return Ok(Some(Source::LaterBuffer(file.name.into())));
        }
        let is_the_same = |it: &(Program, BufferFormat)| it.0.file == file.name && it.1 == format;
        if let Some(position) = self.buffers.iter().position(is_the_same) {
            return Ok(Some(Source::Buffer(position)));
        }
        if self.broken.contains(&file.name) || self.broken.len() > limits::BUFFERS {
            return Ok(None);
        }
        if self.buffers.len() + self.chain.len() > self.buffers_left {
            return Err(input.fault(format_args!(
                "the pack has more than the limit of {} buffers",
                limits::BUFFERS
            )));
        }
        let own = Unit::gather(self.pack, file, self.common, self.warnings)?;
        let Some(program) = self.program(slots::BUFFER, &input.what.name, &own, in_scope) else {
            self.broken.push(file.name);
            return Ok(None);
        };
        self.buffers.push((program, format));
        Ok(Some(Source::Buffer(self.buffers.len() - 1)))
    }

    /// Files that declare the same name share one place.
    fn place(&mut self, declared: &Declared<Parameter>) -> Result<Parameter, ShaderFault> {
        let namesake = self.placed.iter().find(|it| it.name == declared.what.name);
        let is_free = |&index: &usize| self.placed.iter().all(|it| it.index != index);
        let Some(index) = namesake.map(|it| it.index).or((0..Parameter::MOST).find(is_free)) else {
            let most = Parameter::MOST;
            return Err(declared.fault(format_args!("a pack may have at most {most} parameters")));
        };
        let parameter = Parameter { index, ..declared.what.clone() };
        self.placed.push(parameter.clone());
        Ok(parameter)
    }
}

fn inputs_of<'a>(declared: &'a [DeclaredInput]) -> Vec<&'a Input> {
    declared.iter().map(|it| &it.what).collect()
}

fn missing(input: &DeclaredInput) -> ShaderFault {
    input.fault(format_args!("the pack has no file {}", input.what.path))
}

fn mentioned_but_not_declared<'a>(
    own: &Unit,
    inherited: &[DeclaredInput<'a>],
) -> Vec<DeclaredInput<'a>> {
    let mut found: Vec<DeclaredInput> = Vec::new();
    for input in inherited {
        let name = input.what.name.as_str();
        let names: Vec<_> = own.files.iter().map(|file| Names::of(file.text)).collect();
        let is_mentioned = names.iter().flat_map(Names::mentioned).any(|it| it == name);
        let is_declared = names.iter().any(|names| names.declared.contains(name))
            || own.inputs.iter().any(|it| it.what.name == name)
            || found.iter().any(|it| it.what.name == name);
        if is_mentioned && !is_declared {
            found.push(input.clone());
        }
    }
    found
}
