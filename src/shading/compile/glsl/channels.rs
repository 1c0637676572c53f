//! Shadertoy's channels as numbers, and the functions that read one by its number.

use std::fmt::Write;

use naga::{Expression, Function, Handle, Literal, Module, Statement};

use crate::compile::directives::{Filter, Input, InputKind};
use crate::compile::joined::OF_THE_GAME;
use crate::compile::{layout, limits};

const CHANNELS: [&str; 4] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

/// The input that a file has without asking, unless one of its own takes that channel.
pub fn with_the_scene(inputs: &[&Input]) -> Option<Input> {
    inputs.iter().all(|it| it.name != CHANNELS[0]).then(|| Input::scene(CHANNELS[0]))
}

/// One way to read a channel. `at` has its origin at the top left.
struct Read {
    name: &'static str,
    parameters: &'static str,
    /// The call, for a texture with its sampler, a position, and whether it has mipmaps for certain.
    call: fn(&str, &str, bool) -> String,
}

const READS: [Read; 4] = [
    Read {
        name: "read",
        parameters: "",
        // DX12's compiler refuses an implicit level in most loops, so it is used only where it matters.
        call: |both, at, has_mipmaps| match has_mipmaps {
            true => format!("texture({both}, {at})"),
            false => format!("textureLod({both}, {at}, 0.0)"),
        },
    },
    Read {
        name: "read_level",
        parameters: ", const float level",
        call: |both, at, _| format!("textureLod({both}, {at}, level)"),
    },
    Read {
        name: "read_biased",
        parameters: ", const float bias",
        call: |both, at, _| format!("texture({both}, {at}, bias)"),
    },
    Read {
        name: "read_sloped",
        parameters: ", const vec2 x, const vec2 y",
        call: |both, at, _| format!("textureGrad({both}, {at}, x, y)"),
    },
];

pub fn declare(inputs: &[&Input]) -> String {
    let mut glsl = String::new();
    for (number, name) in CHANNELS.iter().enumerate() {
        let _ = writeln!(glsl, "const int {name} = {number};");
    }
    for (position, input) in inputs.iter().enumerate() {
        let [texture, sampler] = layout::input_bindings(position);
        let [image, filter] = resource_names(position);
        let _ = writeln!(glsl, "layout(set = 1, binding = {texture}) uniform texture2D {image};");
        let _ = writeln!(glsl, "layout(set = 1, binding = {sampler}) uniform sampler {filter};");
        if !CHANNELS.contains(&input.name.as_str()) {
            let _ = writeln!(glsl, "const int {} = {};", name_of(input), number(input, position));
        }
    }
    let black = "vec4(0.0, 0.0, 0.0, 1.0)";
    for Read { name, parameters, call } in READS {
        let signature =
            format!("vec4 {name}{OF_THE_GAME}(const int channel, const vec2 at{parameters})");
        glsl += &by_channel(&signature, inputs, black, |input, both| {
            let has_mipmaps = input.sampling.filter == Filter::Mipmap;
            if !matches!(input.kind, InputKind::Scene) {
                return call(both, "at", has_mipmaps);
            }
            // The scene's alpha holds heights.
            format!(
                "vec4({}.rgb, 1.0)",
                call(both, &format!("at - glide{OF_THE_GAME}"), has_mipmaps)
            )
        });
    }
    let scene_size = format!("max(ivec2(scene_size{OF_THE_GAME}) >> level, 1)");
    let signature = format!("ivec2 size{OF_THE_GAME}(const int channel, const int level)");
    glsl += &by_channel(&signature, inputs, &scene_size, |input, both| match input.kind {
        InputKind::Scene => scene_size.clone(),
        _ => format!("max(textureSize({both}, 0) >> level, 1)"),
    });
    let signature =
        format!("vec4 fetch{OF_THE_GAME}(const int channel, const ivec2 texel, const int level)");
    glsl + &by_channel(&signature, inputs, black, |input, both| match input.kind {
        // It may be drawn smaller than the size that a file is told.
        InputKind::Scene => format!(
            "read_level{OF_THE_GAME}(channel, (vec2(texel) + 0.5) / vec2({scene_size}), float(level))"
        ),
        _ => format!("texelFetch({both}, texel, level)"),
    })
}

pub fn table_functions(inputs: &[&Input]) -> String {
    let mut glsl = String::new();
    for input in inputs.iter().filter(|input| matches!(input.kind, InputKind::Table(_))) {
        let (name, channel) = (&input.name, name_of(input));
        let _ = writeln!(
            glsl,
            "vec3 {name}(vec3 color) {{ return table{OF_THE_GAME}({channel}, color); }}"
        );
    }
    glsl
}

/// Whether the author's code may read the input at `position` at any level but the first.
pub fn asked_for_a_level(module: &Module, input: &Input, position: usize) -> bool {
    let of_the_author =
        |it: &&Function| !it.name.as_ref().is_some_and(|it| it.contains(OF_THE_GAME));
    for caller in limits::functions(module).filter(of_the_author) {
        for (statement, _) in limits::statements(&caller.body) {
            let Statement::Call { function, arguments, .. } = statement else { continue };
            let name = module.functions[*function].name.as_deref().unwrap_or_default();
            let value = |index: usize| constant_value(module, caller, arguments[index]);
            let asks = match (name.split_once(OF_THE_GAME), arguments.len()) {
                (Some(("textureGrad", _)), 4) => true,
                (Some(("texture" | "textureLod" | "texelFetch", _)), 3)
                | (Some(("textureLodOffset" | "texelFetchOffset", _)), 4) => {
                    value(2).is_none_or(|level| level > 0.0)
                }
                _ => false,
            };
            if asks && value(0).is_none_or(|channel| channel == number(input, position) as f32) {
                return true;
            }
        }
    }
    false
}

fn constant_value(module: &Module, within: &Function, handle: Handle<Expression>) -> Option<f32> {
    let expression = match &within.expressions[handle] {
        Expression::Constant(it) => &module.global_expressions[module.constants[*it].init],
        other => other,
    };
    match *expression {
        Expression::Literal(Literal::F32(value)) => Some(value),
        Expression::Literal(Literal::I32(value)) => Some(value as f32),
        _ => None,
    }
}

/// A function that returns what `of_input` gives for the channel. Drivers keep only the branch that is taken.
fn by_channel(
    signature: &str,
    inputs: &[&Input],
    otherwise: &str,
    of_input: impl Fn(&Input, &str) -> String,
) -> String {
    let mut glsl = format!("{signature} {{\n");
    for (position, input) in inputs.iter().enumerate() {
        let [image, filter] = resource_names(position);
        let value = of_input(input, &format!("sampler2D({image}, {filter})"));
        let _ = writeln!(glsl, "if (channel == {}) return {value};", name_of(input));
    }
    glsl + &format!("return {otherwise};\n}}\n")
}

fn resource_names(position: usize) -> [String; 2] {
    ["image", "filter"].map(|it| format!("{it}{position}{OF_THE_GAME}"))
}

fn number(input: &Input, position: usize) -> usize {
    CHANNELS.iter().position(|it| *it == input.name).unwrap_or(CHANNELS.len() + position)
}

/// A table's own name is its function's.
fn name_of(input: &Input) -> String {
    match input.kind {
        InputKind::Table(_) => format!("{}_strip{OF_THE_GAME}", input.name),
        InputKind::Texture | InputKind::Buffer(_) | InputKind::Scene => input.name.clone(),
    }
}
