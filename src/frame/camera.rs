use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// Radians below the horizon: 32°.
const PITCH: f32 = 0.558_505;
/// World units kept in front of and behind the origin.
const DEPTH: f32 = 256.0;

/// Orthographic, looking from the +x +z corner. It never turns, so moving it only slides the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Where the world's origin appears at rest.
    pub origin: Vec2,
    /// Logical pixels to a world unit.
    pub zoom: f32,
    /// Drift and nudge, within [`Self::MAX_SLIDE`] on each axis.
    pub slide: Vec2,
}

impl Camera {
    pub const MAX_SLIDE: f32 = 64.0;

    const RIGHT: Vec3 = vec3(FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);

    /// The unit vector from any point towards the viewer.
    pub fn backward() -> Vec3 {
        let (sin, cos) = PITCH.sin_cos();
        vec3(cos * FRAC_1_SQRT_2, sin, cos * FRAC_1_SQRT_2)
    }

    /// Across and down the screen, in world units.
    pub fn flatten(world: Vec3) -> Vec2 {
        vec2(world.dot(Self::RIGHT), world.dot(Self::RIGHT.cross(Self::backward())))
    }

    pub fn project(&self, world: Vec3) -> Vec2 {
        self.origin + self.slide + Self::flatten(world) * self.zoom
    }

    /// For a target of this logical size.
    pub fn clip_from_world(&self, size: Vec2) -> Mat4 {
        let clip_per_pixel = vec2(2.0, -2.0) / size;
        let [x, y, z] = Vec3::AXES.map(|axis| {
            let depth = -axis.dot(Self::backward()) / (2.0 * DEPTH);
            (Self::flatten(axis) * self.zoom * clip_per_pixel).extend(depth).extend(0.0)
        });
        let origin = (self.origin + self.slide) * clip_per_pixel + vec2(-1.0, 1.0);
        Mat4::from_cols(x, y, z, origin.extend(0.5).extend(1.0))
    }
}
