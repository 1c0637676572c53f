//! Where a pack's shader finds things in bind group 1, as `shaders/pack_interface.wgsl` begins it.

use frame::Parameter;

pub const FRAME: u32 = 0;
pub const PARAMS: u32 = 1;
pub const CITY: u32 = 2;
pub const FIRST_INPUT: u32 = 4;
/// With the game's own seven textures, this keeps within WebGL2's sixteen.
pub const MOST_INPUTS: usize = 9;

/// Its texture's and its sampler's.
pub fn input_bindings(position: usize) -> [u32; 2] {
    let texture = FIRST_INPUT + 2 * position as u32;
    [texture, texture + 1]
}

/// The fields of `params`, each with its count of floats. Every place is padded to four, since
/// GLSL has no way to give a field's size.
pub fn parameter_fields(parameters: &[Parameter]) -> Vec<(String, usize)> {
    let mut fields = Vec::new();
    for index in 0..=parameters.iter().map(|it| it.index).max().unwrap_or(0) {
        let Some(parameter) = parameters.iter().find(|it| it.index == index) else {
            fields.push((format!("_unused_{index}"), 4));
            continue;
        };
        let floats = parameter.control.channels();
        fields.push((parameter.name.clone(), floats));
        fields.extend((floats..4).map(|part| (format!("_unused_{index}_{part}"), 1)));
    }
    fields
}
