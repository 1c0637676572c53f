//! Makes a whole GLSL fragment shader of a file that has only Shadertoy's `mainImage`.
//!
//! A channel is a number here, not a sampler. That lets each read be turned the right way up, and
//! lets a function take a `sampler2D`, which naga alone does not allow.

use std::fmt::Write;

use frame::{Parameter, ShaderFault};
use naga::front::glsl::{ErrorKind, Frontend, Options};
use naga::{Module, ShaderStage};

use super::dialect::{Dialect, SUFFIXED};
use super::directives::{Input, InputKind};
use super::joined::{Joined, OF_THE_GAME};
use super::unit::Unit;
use super::{layout, macros};

const PRELUDE: &str = include_str!("../../../shaders/shadertoy/prelude.glsl");
const MAIN: &str = include_str!("../../../shaders/shadertoy/main.glsl");
const CHANNELS: [&str; 4] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

/// `inputs` are bound in their order. Only a buffer's alpha is kept.
pub fn join<'a>(
    own: &Unit<'a>,
    inputs: &[&Input],
    parameters: &[Parameter],
    is_a_buffer: bool,
) -> Result<Joined<'a>, ShaderFault> {
    let mut joined = Joined::new(own.files[0]);
    let keeps_alpha = format!("const bool keeps_alpha{OF_THE_GAME} = {is_a_buffer};\n");
    let declarations = keeps_alpha + &declare(parameters) + &channels(inputs);
    joined.add_generated(&PRELUDE.replace("// DECLARATIONS", &declarations));
    joined.add_generated(&tables(inputs));
    let mut dialect = Dialect::default();
    // GLSL needs a function declared before it is used.
    for &file in &own.files_in_order_of_need {
        joined.add_file(file, dialect.replacements(file.text), "\n");
    }
    macros::check(&joined)?;
    if joined.find("mainImage").is_none() {
        let cause = "the file needs `void mainImage(out vec4 fragColor, in vec2 fragCoord)`";
        return Err(joined.fault([], cause));
    }
    joined.add_generated(MAIN);
    Ok(joined)
}

pub fn parse(joined: &Joined) -> Result<Module, ShaderFault> {
    let parsed = Frontend::default().parse(&Options::from(ShaderStage::Fragment), &joined.text);
    parsed.map_err(|errors| {
        let Some(error) = errors.errors.first() else { return joined.fault([], "it is not GLSL") };
        let message = match &error.kind {
            ErrorKind::InvalidToken(_, expected) if expected.len() > 2 => {
                "something is missing or out of place here".into()
            }
            ErrorKind::SemanticError(text) if text.starts_with("Unknown function") => {
                format!(
                    "there is no function {} that takes arguments of these types",
                    text.trim_start_matches("Unknown function ")
                )
            }
            kind => kind.to_string(),
        };
        // A span that begins in the prelude may still end in the author's file.
        let end = error.meta.to_range().map(|bytes| (bytes.end.max(1) - 1..bytes.end).into());
        joined.fault([error.meta].into_iter().chain(end), message)
    })
}

/// Each channel's number, and the functions that read a channel by it.
fn channels(inputs: &[&Input]) -> String {
    let (mut glsl, mut reads, mut sizes) = (String::new(), String::new(), String::new());
    for (number, name) in CHANNELS.iter().enumerate() {
        let _ = writeln!(glsl, "const int {name} = {number};");
    }
    for (position, input) in inputs.iter().enumerate() {
        let name = &channel_name(input);
        let [texture, sampler] = layout::input_bindings(position);
        let [image, filter] = ["image", "filter"].map(|it| format!("{it}{position}{OF_THE_GAME}"));
        let _ = writeln!(glsl, "layout(set = 1, binding = {texture}) uniform texture2D {image};");
        let _ = writeln!(glsl, "layout(set = 1, binding = {sampler}) uniform sampler {filter};");
        if !CHANNELS.contains(&name.as_str()) {
            let _ = writeln!(glsl, "const int {name} = {};", CHANNELS.len() + position);
        }
        let both = format!("sampler2D({image}, {filter})");
        let _ = writeln!(reads, "if (channel == {name}) return textureLod({both}, at, 0.0);");
        let _ = writeln!(sizes, "if (channel == {name}) return textureSize({both}, 0);");
    }
    let _ = writeln!(
        glsl,
        "vec4 read{OF_THE_GAME}(int channel, vec2 at) {{\n{reads}return unbound{OF_THE_GAME}(channel, at); }}
        ivec2 size{OF_THE_GAME}(int channel) {{\n{sizes}return ivec2(scene_size{OF_THE_GAME}); }}"
    );
    glsl
}

/// A table's own name is its function's.
fn channel_name(input: &Input) -> String {
    match input.kind {
        InputKind::Table(_) => format!("{}_strip{OF_THE_GAME}", input.name),
        InputKind::Texture | InputKind::Buffer(_) => input.name.clone(),
    }
}

fn tables(inputs: &[&Input]) -> String {
    let mut glsl = String::new();
    for input in inputs.iter().filter(|input| matches!(input.kind, InputKind::Table(_))) {
        let (name, channel) = (&input.name, channel_name(input));
        let _ = writeln!(
            glsl,
            "vec3 {name}(vec3 color) {{ return table{OF_THE_GAME}({channel}, color); }}"
        );
    }
    glsl
}

fn declare(parameters: &[Parameter]) -> String {
    if parameters.is_empty() {
        return String::new();
    }
    let mut glsl =
        format!("layout(set = 1, binding = {}) uniform Params{OF_THE_GAME} {{", layout::PARAMS);
    for (name, floats) in layout::parameter_fields(parameters) {
        let suffix = if SUFFIXED.contains(&name.as_str()) { OF_THE_GAME } else { "" };
        let _ = match floats {
            1 => write!(glsl, "float {name}{suffix};"),
            _ => write!(glsl, "vec{floats} {name}{suffix};"),
        };
    }
    glsl + "} params;\n"
}
