//! From a file that has only Shadertoy's `mainImage` to a module, by way of glslang and SPIR-V.

mod channels;
mod dialect;
mod log;
mod spirv;

use std::fmt::Write;

use frame::{Parameter, ShaderFault};
use naga::Module;

pub use channels::{asked_for_a_level, with_the_scene};
pub use spirv::read as read_spirv;

use super::directives::Input;
use super::halt::Halt;
use super::joined::{Joined, OF_THE_GAME};
use super::layout;
use super::unit::Unit;
use crate::workshop::{self, Setback};
use dialect::Dialect;

const PRELUDE: &str = include_str!("../../../../shaders/shadertoy/prelude.glsl");
const STAND_INS: &str = include_str!("../../../../shaders/shadertoy/stand_ins.glsl");
const MAIN: &str = include_str!("../../../../shaders/shadertoy/main.glsl");

/// `inputs` are bound in their order. Only a buffer's alpha is kept.
pub fn join<'a>(
    own: &Unit<'a>,
    inputs: &[&Input],
    parameters: &[Parameter],
    is_a_buffer: bool,
) -> Result<Joined<'a>, ShaderFault> {
    let dialect = Dialect::of(&own.files);
    let keeps_alpha = format!("const bool keeps_alpha{OF_THE_GAME} = {is_a_buffer};\n");
    let declarations = keeps_alpha + &declare(parameters, &dialect) + &channels::declare(inputs);
    let mut joined = Joined::new(own.files[0]);
    joined.add_generated(&PRELUDE.replace("// DECLARATIONS", &declarations));
    joined.add_generated(STAND_INS);
    joined.add_generated(&channels::table_functions(inputs));
    // GLSL needs a function declared before it is used.
    for &file in &own.files_in_order_of_need {
        joined.add_file(file, dialect.replacements(file.text), "\n\n");
    }
    if !own.files.iter().any(|file| file.text.contains("mainImage")) {
        return Err(joined.fault([], log::NO_MAIN_IMAGE));
    }
    joined.add_generated(MAIN);
    Ok(joined)
}

pub fn parse(joined: &Joined) -> Result<Module, Halt> {
    let workshop = workshop::installed();
    let words = match workshop.spirv_of(&joined.text) {
        Err(Setback::Refused(log)) if log::blames_a_constant(&log) => {
            workshop.spirv_of(&dialect::with_variables_for_constants(&joined.text))
        }
        outcome => outcome,
    };
    match words {
        Ok(words) => read_spirv(words).map_err(|cause| joined.fault([], cause).into()),
        Err(Setback::Refused(log)) => Err(log::first_fault(&log, joined).into()),
        Err(setback) => Err(Halt::after(setback, joined.main().name)),
    }
}

fn declare(parameters: &[Parameter], dialect: &Dialect) -> String {
    if parameters.is_empty() {
        return String::new();
    }
    let mut glsl =
        format!("layout(set = 1, binding = {}) uniform Params{OF_THE_GAME} {{", layout::PARAMS);
    for (name, floats) in layout::parameter_fields(parameters) {
        let name = dialect.renamed(&name).unwrap_or(name);
        let _ = match floats {
            1 => write!(glsl, "float {name};"),
            _ => write!(glsl, "vec{floats} {name};"),
        };
    }
    glsl + "} params;\n"
}
