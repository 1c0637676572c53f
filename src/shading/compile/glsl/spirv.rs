//! Reads glslang's SPIR-V with naga, after swapping each instruction that naga would get wrong.

use naga::Module;
use naga::front::spv::{Frontend, Options};

use crate::compile::mending;

/// Macros can make a small file into a shader of any size.
const MOST_KIB: usize = 1 << 10;
const HEADER_WORDS: usize = 5;

const OP_UNDEF: u32 = 1;
const OP_EXT_INST: u32 = 12;
const OP_TYPE_FLOAT: u32 = 22;
const OP_CONSTANT: u32 = 43;
const OP_CONSTANT_NULL: u32 = 46;
const OP_FUNCTION: u32 = 54;
const OP_S_REM: u32 = 138;
const OP_S_MOD: u32 = 139;
const GLSL_F_SIGN: u32 = 6;
const GLSL_NORMALIZE: u32 = 69;

pub fn read(mut words: Vec<u32>) -> Result<Module, String> {
    if size_of_val(&words[..]) > MOST_KIB << 10 {
        return Err(format!(
            "with its macros written out, it compiles to more than the limit of {MOST_KIB} KiB"
        ));
    }
    let options = Options { adjust_coordinate_space: false, ..Options::default() };
    let parsed = Frontend::new(swapped(&mut words).into_iter(), &options).parse();
    let mut module = parsed.map_err(|error| format!("it uses what the game lacks: {error}"))?;
    mending::return_zero_at_the_end(&mut module);
    Ok(module)
}

fn swapped(words: &mut [u32]) -> Vec<u32> {
    let (header, mut rest) = words.split_at_mut(HEADER_WORDS.min(words.len()));
    let mut declarations = header.to_vec();
    let mut functions = Vec::new();
    let mut float = None;
    while let Some(&first) = rest.first() {
        let Some(instruction) = rest.split_off_mut(..(first as usize >> 16).max(1)) else { break };
        let operation = first & 0xffff;
        let mut is_a_declaration = functions.is_empty() && operation != OP_FUNCTION;
        match (operation, &mut *instruction) {
            // It is what a function returns if it runs off its end. WebGL makes that zero.
            (OP_UNDEF, [first, ..]) => {
                *first = *first - OP_UNDEF + OP_CONSTANT_NULL;
                is_a_declaration = true;
            }
            (OP_TYPE_FLOAT, [_, id, 32]) => float = Some(*id),
            // naga refuses an infinite constant, such as `1.0 / 0.0`.
            (OP_CONSTANT, [_, kind, _, bits]) if Some(*kind) == float => {
                *bits = finite(f32::from_bits(*bits)).to_bits();
            }
            // naga would work it out in floats. WebGL's `%` is the remainder.
            (OP_S_MOD, [first, ..]) => *first = *first - OP_S_MOD + OP_S_REM,
            // naga normalises only vectors.
            (OP_EXT_INST, [_, kind, _, _, function @ GLSL_NORMALIZE, _])
                if Some(*kind) == float =>
            {
                *function = GLSL_F_SIGN;
            }
            _ => {}
        }
        if is_a_declaration {
            declarations.extend_from_slice(instruction);
        } else {
            functions.extend_from_slice(instruction);
        }
    }
    [declarations, functions].concat()
}

fn finite(value: f32) -> f32 {
    // Written out in decimal, the largest float rounds up to one that Chromium refuses.
    const LARGEST: f32 = f32::MAX.next_down();
    if value.is_nan() { 0.0 } else { value.clamp(-LARGEST, LARGEST) }
}
