//! What a pack puts in one slot: a shader, and the buffers that must be drawn before it.

use std::sync::Arc;

use frame::{Bitmap, Parameter};

use super::directives::{BufferFormat, Sampling};
use super::shader::Shader;
use crate::slots::Slot;

#[derive(Clone)]
pub struct Effect {
    pub slot: &'static Slot,
    pub main: Program,
    /// In the order that they are drawn.
    pub buffers: Vec<(Program, BufferFormat)>,
}

/// A shader with what is bound to it.
#[derive(Clone)]
pub struct Program {
    pub file: String,
    /// A buffer's own name, or else the slot's.
    pub name: String,
    pub shader: Arc<Shader>,
    pub parameters: Vec<Parameter>,
    /// In the order of their bindings.
    pub inputs: Vec<(Source, Sampling)>,
}

#[derive(Clone, PartialEq)]
pub enum Source {
    Picture(Arc<Bitmap>),
    /// A position among the effect's buffers.
    Buffer(usize),
    /// By its file. It is drawn after the shader that reads it, which so gets its last frame.
    LaterBuffer(String),
    OwnLastFrame,
    Scene,
}

impl Effect {
    /// The buffers' and then the slot's own.
    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        self.buffers.iter().map(|(program, _)| program).chain([&self.main])
    }

    /// In 8-bit pictures the size of the scene.
    pub fn buffer_memory(&self) -> f32 {
        let mut total = 0.0;
        for (program, format) in &self.buffers {
            let copies = if program.reads_its_last_frame() { 2.0 } else { 1.0 };
            total += format.scale * format.scale * copies * f32::from(format.depth as u8);
        }
        total
    }

    /// As `files` has them. One that is then drawn after its reader is read as it was last frame.
    pub fn put_buffers_in_order(&mut self, files: &[String]) {
        let rank = |program: &Program| files.iter().position(|file| *file == program.file);
        let mut numbered: Vec<_> = self.buffers.drain(..).enumerate().collect();
        numbered.sort_by_key(|(_, (program, _))| rank(program));
        let (old_positions, buffers): (Vec<_>, Vec<_>) = numbered.into_iter().unzip();
        self.buffers = buffers;
        for program in self.buffers.iter_mut().map(|it| &mut it.0).chain([&mut self.main]) {
            for (source, _) in &mut program.inputs {
                if let Source::Buffer(position) = source {
                    *position = old_positions.iter().take_while(|old| **old != *position).count();
                }
            }
        }
    }

    /// Whether the two would draw alike.
    pub fn is_like(&self, other: &Self) -> bool {
        let formats = |effect: &Self| effect.buffers.iter().map(|it| it.1).collect::<Vec<_>>();
        let is_alike = |(one, other): (&Program, &Program)| {
            Arc::ptr_eq(&one.shader, &other.shader) && one.inputs == other.inputs
        };
        formats(self) == formats(other) && self.programs().zip(other.programs()).all(is_alike)
    }
}

impl Program {
    pub fn reads_a_later_buffer(&self) -> bool {
        self.inputs.iter().any(|it| matches!(it.0, Source::LaterBuffer(_)))
    }

    pub fn reads_its_last_frame(&self) -> bool {
        self.shader.reads_previous || self.inputs.iter().any(|it| it.0 == Source::OwnLastFrame)
    }
}
