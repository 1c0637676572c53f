//! A joined text compiled, cut down to what it uses, and asked what it reads.

use naga::compact::{KeepUnused, compact};
use naga::{Expression, Module, ResourceBinding, ShaderStage, TypeInner};

use super::halt::Halt;
use super::joined::Joined;
use super::{contract, glsl, layout, limits, mending, wgsl};
use crate::slots::Slot;

/// As in `shaders/interface.wgsl`.
const GLOBALS: ResourceBinding = ResourceBinding { group: 0, binding: 0 };
const PREVIOUS: ResourceBinding = ResourceBinding { group: 0, binding: 6 };
const MOOD: ResourceBinding = ResourceBinding { group: 0, binding: 7 };
const SIGHT: ResourceBinding = ResourceBinding { group: 0, binding: 9 };
const FRAME: ResourceBinding = ResourceBinding { group: 1, binding: layout::FRAME };
const CITY: ResourceBinding = ResourceBinding { group: 1, binding: layout::CITY };

pub struct Shader {
    /// The joined text, by which an unchanged shader is known again.
    pub source: String,
    pub module: Module,
    pub is_shadertoy: bool,
    /// The positions of the declared inputs that it reads. They are bound in this order.
    pub inputs_read: Vec<usize>,
    pub reads_previous: bool,
    pub reads_city: bool,
    pub calls_the_stock_grade: bool,
    /// What it reads that can change while the map and the camera do not.
    pub follows: Vec<Changing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Changing {
    Time,
    Dawn,
    /// By the field's position.
    Mood(usize),
}

impl Shader {
    pub fn compile(joined: &Joined, slot: &Slot) -> Result<Self, Halt> {
        let is_shadertoy = joined.main().is_glsl();
        let mut module = if is_shadertoy { glsl::parse(joined)? } else { wgsl::parse(joined)? };
        let info = joined.validate(&module)?;
        // The game writes a Shadertoy file's entry point and bindings itself.
        if !is_shadertoy {
            contract::check(slot, joined, &module)?;
        }
        mending::spell_out_indexed_writes(&mut module, &info);
        compact(&mut module, KeepUnused::No);

        let inputs_read = bind_inputs_in_order(&mut module);
        if inputs_read.len() > layout::MOST_INPUTS {
            let cause = format!("a shader may read {} textures and buffers", layout::MOST_INPUTS);
            return Err(joined.fault([], cause).into());
        }
        Ok(Self {
            source: joined.text.clone(),
            is_shadertoy,
            inputs_read,
            reads_previous: reads(&module, PREVIOUS),
            reads_city: reads(&module, CITY),
            calls_the_stock_grade: calls(&module, "stock_grade"),
            follows: what_changes(&module),
            module,
        })
    }

    pub fn entry_point(&self, stage: ShaderStage) -> Option<&str> {
        contract::entry_point(&self.module, stage, self.is_shadertoy).map(|it| it.name.as_str())
    }

    pub fn has_override(&self, name: &str) -> bool {
        self.module.overrides.iter().any(|(_, it)| it.name.as_deref() == Some(name))
    }
}

fn calls(module: &Module, name: &str) -> bool {
    module.functions.iter().any(|(_, function)| function.name.as_deref() == Some(name))
}

fn reads(module: &Module, binding: ResourceBinding) -> bool {
    module.global_variables.iter().any(|(_, global)| global.binding == Some(binding))
}

/// Closes the gaps that unused inputs have left, and returns the positions of the others.
fn bind_inputs_in_order(module: &mut Module) -> Vec<usize> {
    let mut read = Vec::new();
    for (_, global) in module.global_variables.iter_mut() {
        let Some(ResourceBinding { group: 1, binding }) = &mut global.binding else { continue };
        let Some(offset) = binding.checked_sub(layout::FIRST_INPUT) else { continue };
        let (declared_at, part) = (offset as usize / 2, offset as usize % 2);
        if !read.contains(&declared_at) {
            read.push(declared_at);
        }
        let bound_at = read.iter().take_while(|&&it| it != declared_at).count();
        *binding = layout::input_bindings(bound_at)[part];
    }
    read
}

fn what_changes(module: &Module) -> Vec<Changing> {
    let mut found = Vec::new();
    if reads(module, FRAME) || reads(module, SIGHT) {
        found.push(Changing::Time);
    }
    for function in limits::functions(module) {
        for (_, expression) in function.expressions.iter() {
            let (base, field) = match *expression {
                Expression::AccessIndex { base, index } => (base, Some(index as usize)),
                Expression::Load { pointer } => (pointer, None),
                _ => continue,
            };
            let Expression::GlobalVariable(global) = function.expressions[base] else { continue };
            let global = &module.global_variables[global];
            let TypeInner::Struct { members, .. } = &module.types[global.ty].inner else {
                continue;
            };
            for (position, member) in members.iter().enumerate() {
                let changing = match (global.binding, member.name.as_deref()) {
                    _ if field.is_some_and(|field| field != position) => continue,
                    (Some(MOOD), _) => Changing::Mood(position),
                    (Some(GLOBALS), Some("time")) => Changing::Time,
                    (Some(GLOBALS), Some("dawn")) => Changing::Dawn,
                    _ => continue,
                };
                if !found.contains(&changing) {
                    found.push(changing);
                }
            }
        }
    }
    found
}
