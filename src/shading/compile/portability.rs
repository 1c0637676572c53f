//! Translates a shader for the other systems, so that a pack made on one is likely to work on all.

use std::error::Error;

use frame::ShaderFault;
use naga::back::{glsl, hlsl, msl, pipeline_constants, wgsl};
use naga::valid::ModuleInfo;
use naga::{Module, ShaderStage};

use super::joined::Joined;

type Translator = fn(&Module, &ModuleInfo, (ShaderStage, &str)) -> Result<(), Box<dyn Error>>;
type Language = (&'static str, Translator);

const GLSL: Language = ("GLSL ES 3.0", open_gl);
const WGSL: Language = ("WGSL, for WebGPU", web_gpu);
pub const OF_A_BROWSER: [Language; 2] = [GLSL, WGSL];

pub fn check(joined: &Joined, module: &Module) -> Result<(), ShaderFault> {
    translate(joined, module, &[("MSL", metal), ("HLSL", direct3d), GLSL, WGSL])
}

pub fn translate(
    joined: &Joined,
    module: &Module,
    languages: &[Language],
) -> Result<(), ShaderFault> {
    let info = joined.validate(module)?;
    for entry_point in &module.entry_points {
        let (name, entry) = (&entry_point.name, (entry_point.stage, entry_point.name.as_str()));
        for (language, translate) in languages {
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
                joined.fault(place, format_args!("it cannot be translated to {language}: {cause}"))
            })?;
        }
    }
    Ok(())
}

fn web_gpu(
    module: &Module,
    info: &ModuleInfo,
    _: (ShaderStage, &str),
) -> Result<(), Box<dyn Error>> {
    wgsl::write_string(module, info, wgsl::WriterFlags::empty())?;
    Ok(())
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
