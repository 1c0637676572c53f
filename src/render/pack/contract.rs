//! What a slot asks of a shader besides being valid WGSL. A GPU would say so too, with no line.

use naga::{Binding, EntryPoint, Handle, Module, ScalarKind, ShaderStage, Type, TypeInner};
use wgpu::VertexFormat;

use super::assemble::Assembly;
use crate::frame::ShaderFault;
use crate::render::slots::Slot;

pub const ENTRY_POINTS: [(ShaderStage, &str); 2] =
    [(ShaderStage::Vertex, "vs_main"), (ShaderStage::Fragment, "fs_main")];

/// WebGL2's limit, which the device keeps to.
const LAST_VARYING: u32 = 14;

/// A value that passes in or out of a stage at a `@location`.
struct Port<'a> {
    location: u32,
    name: &'a str,
    ty: &'a TypeInner,
    binding: &'a Binding,
}

pub fn check(slot: &Slot, assembly: &Assembly, module: &Module) -> Result<(), ShaderFault> {
    for (handle, global) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if global.binding.is_some() && assembly.is_authors(span) {
            let advice = "a pack cannot add a binding; use those in interface.txt, or `// @param`";
            return Err(assembly.fault([span], advice));
        }
    }
    if let Some((handle, _)) = module.overrides.iter().find(|(_, it)| it.init.is_none()) {
        return Err(assembly
            .fault([module.overrides.get_span(handle)], "an override needs a default value"));
    }
    let [vertex, fragment] = ENTRY_POINTS.map(|(stage, name)| {
        module.entry_points.iter().find(|it| it.stage == stage && it.name == name).ok_or_else(
            || {
                let attribute = format!("@{stage:?}").to_lowercase();
                assembly.fault(
                    assembly.find(&attribute),
                    format_args!("the shader needs `{attribute} fn {name}`"),
                )
            },
        )
    });
    let (vertex, fragment) = (vertex?, fragment?);
    let refuse = |port: &Port, cause: String| {
        let declaration = format!("@location({}) {}", port.location, port.name);
        let place =
            assembly.find(&declaration).or_else(|| assembly.find(&format!("{}:", port.name)));
        Err(assembly.fault(place, cause))
    };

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
    if let Some(depth) = assembly.find("frag_depth").filter(|_| !slot.is_scenery()) {
        return Err(
            assembly.fault([depth], format_args!("{} has no depth buffer to write", slot.name))
        );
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
    let color = TypeInner::Vector { size: naga::VectorSize::Quad, scalar: naga::Scalar::F32 };
    match &outputs(module, fragment)[..] {
        [Port { location: 0, ty, .. }] if **ty == color => Ok(()),
        _ => {
            Err(assembly
                .fault(assembly.find("fn fs_main"), "fs_main must return `@location(0) vec4f`"))
        }
    }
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

fn wgsl_type(format: VertexFormat) -> (&'static str, ScalarKind) {
    match format {
        VertexFormat::Uint32 => ("u32", ScalarKind::Uint),
        VertexFormat::Uint8x4 | VertexFormat::Uint32x4 => ("vec4u", ScalarKind::Uint),
        VertexFormat::Float32 => ("f32", ScalarKind::Float),
        VertexFormat::Float32x2 => ("vec2f", ScalarKind::Float),
        VertexFormat::Float32x3 => ("vec3f", ScalarKind::Float),
        _ => ("vec4f", ScalarKind::Float),
    }
}
