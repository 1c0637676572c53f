//! What a slot asks of a shader besides being valid WGSL. A GPU would say so too, with no line.

use frame::{Attribute, ShaderFault};
use naga::{Binding, EntryPoint, Handle, Module, ScalarKind, ShaderStage, Type, TypeInner};

use super::joined::Joined;
use crate::slots::Slot;

/// WebGL2's limit, which the device keeps to.
const LAST_VARYING: u32 = 14;

/// A value that passes in or out of a stage at a `@location`.
struct Port<'a> {
    location: u32,
    name: &'a str,
    ty: &'a TypeInner,
    binding: &'a Binding,
}

impl Port<'_> {
    fn fault(&self, joined: &Joined, cause: &str) -> ShaderFault {
        let declaration = format!("@location({}) {}", self.location, self.name);
        let place = joined.find(&declaration).or_else(|| joined.find(&format!("{}:", self.name)));
        joined.fault(place, cause)
    }
}

/// A Shadertoy file's is the `main` that the game gave it.
pub fn entry_point(module: &Module, stage: ShaderStage, is_shadertoy: bool) -> Option<&EntryPoint> {
    let name = match stage {
        ShaderStage::Vertex => "vs_main",
        _ if is_shadertoy => "main",
        _ => "fs_main",
    };
    module.entry_points.iter().find(|it| it.stage == stage && it.name == name)
}

pub fn check(slot: &Slot, joined: &Joined, module: &Module) -> Result<(), ShaderFault> {
    check_declarations(joined, module)?;
    let missing = |attribute: &str, name: &str| {
        joined
            .fault(joined.find(attribute), format_args!("the shader needs `{attribute} fn {name}`"))
    };
    let find = |stage| entry_point(module, stage, false);
    let fragment = find(ShaderStage::Fragment).ok_or_else(|| missing("@fragment", "fs_main"))?;
    match find(ShaderStage::Vertex) {
        Some(vertex) => check_between(slot, joined, module, vertex, fragment)?,
        None if slot.is_full_screen && joined.find("@vertex").is_none() => {
            check_alone(joined, module, fragment)?
        }
        None => return Err(missing("@vertex", "vs_main")),
    }
    if writes_depth(module, fragment) && !slot.is_scenery() {
        let cause = format_args!("{} has no depth buffer to write", slot.name);
        return Err(joined.fault(joined.find("@builtin(frag_depth)"), cause));
    }
    let color = TypeInner::Vector { size: naga::VectorSize::Quad, scalar: naga::Scalar::F32 };
    match &outputs(module, fragment)[..] {
        [Port { location: 0, ty, .. }] if **ty == color => Ok(()),
        _ => {
            Err(joined.fault(joined.find("fn fs_main"), "fs_main must return `@location(0) vec4f`"))
        }
    }
}

fn check_declarations(joined: &Joined, module: &Module) -> Result<(), ShaderFault> {
    for (handle, global) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if global.binding.is_some() && joined.is_authors(span) {
            let advice = "a pack cannot add a binding; use `// @texture NAME FILE.png`, `// @buffer` or `// @param`";
            return Err(joined.fault([span], advice));
        }
    }
    match module.overrides.iter().find(|(_, it)| it.init.is_none()) {
        Some((handle, _)) => {
            Err(joined
                .fault([module.overrides.get_span(handle)], "an override needs a default value"))
        }
        None => Ok(()),
    }
}

/// For a fragment stage that follows the game's own vertex stage.
fn check_alone(joined: &Joined, module: &Module, fragment: &EntryPoint) -> Result<(), ShaderFault> {
    let uv = TypeInner::Vector { size: naga::VectorSize::Bi, scalar: naga::Scalar::F32 };
    match inputs(module, fragment).iter().find(|port| port.location != 0 || *port.ty != uv) {
        Some(port) => Err(port.fault(joined, "with no vs_main, fs_main may take only `@builtin(position)` and `@location(0) uv: vec2f`")),
        None => Ok(()),
    }
}

fn check_between(
    slot: &Slot,
    joined: &Joined,
    module: &Module,
    vertex: &EntryPoint,
    fragment: &EntryPoint,
) -> Result<(), ShaderFault> {
    let refuse = |port: &Port, cause: String| Err(port.fault(joined, &cause));
    for port in inputs(module, vertex) {
        let at = port.location;
        match slot.fields.get(at as usize).map(|&format| wgsl_type(format)) {
            Some((_, kind)) if port.ty.scalar_kind() == Some(kind) => {}
            Some((name, _)) => {
                return refuse(
                    &port,
                    format!("{} gives vs_main a {name} at location {at}", slot.name),
                );
            }
            None => {
                return refuse(
                    &port,
                    format!("{} gives vs_main nothing at location {at}", slot.name),
                );
            }
        }
    }
    let passed = outputs(module, vertex);
    if let Some(port) = passed.iter().find(|port| port.location > LAST_VARYING) {
        return refuse(port, format!("locations between the stages run from 0 to {LAST_VARYING}"));
    }

    for port in inputs(module, fragment) {
        if !passed.iter().any(|it| (it.ty, it.binding) == (port.ty, port.binding)) {
            let at = port.location;
            return refuse(
                &port,
                format!("vs_main returns nothing of this type and interpolation at location {at}"),
            );
        }
    }
    Ok(())
}

fn writes_depth(module: &Module, fragment: &EntryPoint) -> bool {
    let depth = Some(Binding::BuiltIn(naga::BuiltIn::FragDepth));
    fragment.function.result.iter().any(|result| match &module.types[result.ty].inner {
        TypeInner::Struct { members, .. } => members.iter().any(|it| it.binding == depth),
        _ => result.binding == depth,
    })
}

fn inputs<'a>(module: &'a Module, stage: &'a EntryPoint) -> Vec<Port<'a>> {
    let arguments = stage.function.arguments.iter();
    arguments.flat_map(|it| ports(module, it.name.as_deref(), it.ty, &it.binding)).collect()
}

fn outputs<'a>(module: &'a Module, stage: &'a EntryPoint) -> Vec<Port<'a>> {
    stage.function.result.iter().flat_map(|it| ports(module, None, it.ty, &it.binding)).collect()
}

fn ports<'a>(
    module: &'a Module,
    name: Option<&'a str>,
    ty: Handle<Type>,
    binding: &'a Option<Binding>,
) -> Vec<Port<'a>> {
    match (&module.types[ty].inner, binding) {
        (ty, Some(binding @ Binding::Location { location, .. })) => {
            vec![Port { location: *location, name: name.unwrap_or_default(), ty, binding }]
        }
        (TypeInner::Struct { members, .. }, None) => members
            .iter()
            .flat_map(|it| ports(module, it.name.as_deref(), it.ty, &it.binding))
            .collect(),
        _ => Vec::new(),
    }
}

fn wgsl_type(attribute: Attribute) -> (&'static str, ScalarKind) {
    match attribute {
        Attribute::Word => ("u32", ScalarKind::Uint),
        Attribute::Bytes4 | Attribute::Words4 => ("vec4u", ScalarKind::Uint),
        Attribute::Float => ("f32", ScalarKind::Float),
        Attribute::Floats2 => ("vec2f", ScalarKind::Float),
        Attribute::Floats3 => ("vec3f", ScalarKind::Float),
        Attribute::Floats4 | Attribute::Color => ("vec4f", ScalarKind::Float),
    }
}
