//! Translates a shader for the other systems, so that a pack made on one is likely to work on all.

use std::error::Error;

use naga::back::{glsl, hlsl, msl, pipeline_constants};
use naga::valid::ModuleInfo;
use naga::{Block, Expression, Function, Module, ShaderStage, Span, Statement, TypeInner};

use super::assemble::Assembly;
use super::contract::ENTRY_POINTS;
use crate::frame::ShaderFault;

type Translator = fn(&Module, &ModuleInfo, (ShaderStage, &str)) -> Result<(), Box<dyn Error>>;

const LANGUAGES: [(&str, Translator); 3] =
    [("MSL", metal), ("HLSL", direct3d), ("GLSL ES 3.0", open_gl)];

pub fn check(assembly: &Assembly) -> Result<(), ShaderFault> {
    let (module, info) = assembly.validate()?;
    let functions = module.functions.iter().map(|(handle, it)| (it, &info[handle]));
    let stages = module
        .entry_points
        .iter()
        .enumerate()
        .map(|(index, it)| (&it.function, info.get_entry_point(index)));
    for (function, types) in functions.chain(stages) {
        let is_vector = |pointer: naga::Handle<Expression>| match *types[pointer]
            .ty
            .inner_with(&module.types)
        {
            TypeInner::Pointer { base, .. } => {
                matches!(module.types[base].inner, TypeInner::Vector { .. })
            }
            TypeInner::ValuePointer { size, .. } => size.is_some(),
            _ => false,
        };
        if let Some(span) = indexed_write(function, &function.body, &is_vector) {
            let cause = "DX12's compiler cannot write to a vector at a computed index; use an array, or select()";
            return Err(assembly.fault([span], cause));
        }
    }
    for entry in ENTRY_POINTS {
        for (language, translate) in LANGUAGES {
            let translated = pipeline_constants::process_overrides(
                &module,
                &info,
                Some(entry),
                &Default::default(),
            )
            .map_err(Box::from)
            .and_then(|(module, info)| translate(&module, &info, entry));
            translated.map_err(|cause| {
                let place = assembly.find(&format!("fn {}", entry.1));
                assembly.fault(
                    place,
                    format_args!("{} cannot be translated to {language}: {cause}", entry.1),
                )
            })?;
        }
    }
    Ok(())
}

fn indexed_write(
    function: &Function,
    block: &Block,
    is_vector: &dyn Fn(naga::Handle<Expression>) -> bool,
) -> Option<Span> {
    let within = |block| indexed_write(function, block, is_vector);
    block.span_iter().find_map(|(statement, &span)| match statement {
        Statement::Store { pointer, .. } => {
            matches!(function.expressions[*pointer], Expression::Access { base, .. } if is_vector(base)).then_some(span)
        }
        Statement::Block(block) => within(block),
        Statement::If { accept: first, reject: second, .. }
        | Statement::Loop { body: first, continuing: second, .. } => within(first).or_else(|| within(second)),
        Statement::Switch { cases, .. } => cases.iter().find_map(|case| within(&case.body)),
        _ => None,
    })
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
