//! What a file is to a pack, by its name.

use frame::is_glsl;

pub fn is_a_shader(name: &str) -> bool {
    // Notepad adds the second ending unasked.
    is_glsl(name) || [".wgsl", ".wgsl.txt"].iter().any(|it| name.to_lowercase().ends_with(it))
}

pub fn is_a_cube(name: &str) -> bool {
    name.to_lowercase().ends_with(".cube")
}

pub fn is_a_shadertoy_export(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

/// A file that is a pack by itself.
pub fn can_stand_alone(name: &str) -> bool {
    is_a_shader(name) || is_a_cube(name) || is_a_shadertoy_export(name)
}
