//! Colour tables. Whatever their file's layout, a shader gets a strip: a row of squares, one for each
//! step of blue, in which red runs across and green runs down.

pub mod cube;
pub mod layouts;
#[cfg(test)]
mod tests;

use frame::Bitmap;
use glam::{UVec3, Vec3};

/// A strip of more would be wider than a texture may be.
const MOST_STEPS: u32 = 64;

/// `cell` gives the colour at whole steps of red, green and blue, each below `steps`.
fn interpolated(steps: u32, cell: &impl Fn(UVec3) -> Vec3, color: Vec3) -> Vec3 {
    let place = color.clamp(Vec3::ZERO, Vec3::ONE) * (steps - 1) as f32;
    let low = place.as_uvec3().min(UVec3::splat(steps - 2));
    let share = place - low.as_vec3();
    let along_red = |at: UVec3| cell(at).lerp(cell(at + UVec3::X), share.x);
    let along_green = |at: UVec3| along_red(at).lerp(along_red(at + UVec3::Y), share.y);
    along_green(low).lerp(along_green(low + UVec3::Z), share.z)
}

/// With as many of `steps` as fit.
fn strip(steps: u32, graded: impl Fn(Vec3) -> Vec3) -> Bitmap {
    let steps = steps.min(MOST_STEPS);
    let mut rgba = Vec::new();
    for green in 0..steps {
        for blue in 0..steps {
            for red in 0..steps {
                let color = UVec3::new(red, green, blue).as_vec3() / (steps - 1) as f32;
                rgba.extend(frame::Color::from_rgb(graded(color), 1.0).0);
            }
        }
    }
    Bitmap { pixels: [steps * steps, steps], rgba }
}
