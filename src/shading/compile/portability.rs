//! Translates a shader for the other systems, so that a pack made on one is likely to work on all.

use std::error::Error;

use frame::ShaderFault;
use naga::back::{glsl, hlsl, msl, pipeline_constants};
use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{Expression, Function, Module, ShaderStage, Span, Statement, TypeInner};

use super::joined::Joined;
use super::limits;

type Translator = fn(&Module, &ModuleInfo, (ShaderStage, &str)) -> Result<(), Box<dyn Error>>;

const LANGUAGES: [(&str, Translator); 3] =
    [("MSL", metal), ("HLSL", direct3d), ("GLSL ES 3.0", open_gl)];

pub fn check(joined: &Joined, module: &Module) -> Result<(), ShaderFault> {
    let info = joined.validate(module)?;
    let functions = module.functions.iter().map(|(handle, _)| &info[handle]);
    let stages = (0..module.entry_points.len()).map(|index| info.get_entry_point(index));
    for (function, types) in limits::functions(module).zip(functions.chain(stages)) {
        if let Some(span) = indexed_write(module, function, types) {
            let cause = "DX12's compiler cannot write to a vector at a computed index; use an array, or select()";
            return Err(joined.fault([span], cause));
        }
    }
    for entry_point in &module.entry_points {
        let (name, entry) = (&entry_point.name, (entry_point.stage, entry_point.name.as_str()));
        for (language, translate) in LANGUAGES {
            let translated = pipeline_constants::process_overrides(
                module,
                &info,
                Some(entry),
                &Default::default(),
            )
            .map_err(Box::from)
            .and_then(|(module, info)| translate(&module, &info, entry));
            translated.map_err(|cause| {
                let place = joined.find(&format!("fn {name}"));
                joined.fault(
                    place,
                    format_args!("{name} cannot be translated to {language}: {cause}"),
                )
            })?;
        }
    }
    Ok(())
}

fn indexed_write(module: &Module, function: &Function, types: &FunctionInfo) -> Option<Span> {
    for (statement, span) in limits::statements(&function.body) {
        let Statement::Store { pointer, .. } = statement else { continue };
        let Expression::Access { base, index } = function.expressions[*pointer] else { continue };
        if matches!(function.expressions[index], Expression::Literal(_) | Expression::Constant(_)) {
            continue;
        }
        let is_a_vector = match *types[base].ty.inner_with(&module.types) {
            TypeInner::Pointer { base, .. } => {
                matches!(module.types[base].inner, TypeInner::Vector { .. })
            }
            TypeInner::ValuePointer { size, .. } => size.is_some(),
            _ => false,
        };
        if is_a_vector {
            return Some(span);
        }
    }
    None
}

fn metal(module: &Module, info: &ModuleInfo, _: (ShaderStage, &str)) -> Result<(), Box<dyn Error>> {
    let options = msl::Options { lang_version: (2, 2), ..Default::default() };
    let (_, report) = msl::write_string(module, info, &options, &Default::default())?;
    Ok(report.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?)
}

fn direct3d(
    module: &Module,
    info: &ModuleInfo,
    _: (ShaderStage, &str),
) -> Result<(), Box<dyn Error>> {
    let (options, stages) = Default::default();
    let report = hlsl::Writer::new(String::new(), &options, &stages).write(module, info, None)?;
    Ok(report.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?)
}

fn open_gl(
    module: &Module,
    info: &ModuleInfo,
    (shader_stage, name): (ShaderStage, &str),
) -> Result<(), Box<dyn Error>> {
    let options = glsl::Options { version: glsl::Version::new_gles(300), ..Default::default() };
    let stage = glsl::PipelineOptions { shader_stage, entry_point: name.into(), multiview: None };
    glsl::Writer::new(String::new(), module, info, &options, &stage, Default::default())?
        .write()?;
    Ok(())
}
