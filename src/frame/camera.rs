use std::f32::consts::FRAC_PI_4;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// World units kept in front of and behind the origin.
const DEPTH: f32 = 256.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Angle {
    /// From the +x +z corner, 32° down.
    #[default]
    Corner,
    /// From +z, 56° down, so that x runs across the screen and z down it.
    Front,
}

impl Angle {
    /// The unit vector from any point towards the viewer.
    pub fn backward(self) -> Vec3 {
        let (pitch, yaw): (f32, f32) = match self {
            Self::Corner => (0.558_505, FRAC_PI_4),
            Self::Front => (0.977_384, 0.0),
        };
        vec3(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos())
    }

    /// Across and down the screen, in world units.
    pub fn flatten(self, world: Vec3) -> Vec2 {
        let right = Vec3::Y.cross(self.backward()).normalize();
        vec2(world.dot(right), world.dot(right.cross(self.backward())))
    }
}

/// Orthographic. It never turns, so moving it only slides the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Where the world's origin appears at rest.
    pub origin: Vec2,
    /// Logical pixels to a world unit.
    pub zoom: f32,
    /// Drift and nudge, within [`Self::MAX_SLIDE`] on each axis.
    pub slide: Vec2,
    pub angle: Angle,
}

impl Camera {
    pub const MAX_SLIDE: f32 = 64.0;

    pub fn project(&self, world: Vec3) -> Vec2 {
        self.origin + self.slide + self.angle.flatten(world) * self.zoom
    }

    /// For a target of this logical size.
    pub fn clip_from_world(&self, size: Vec2) -> Mat4 {
        let clip_per_pixel = vec2(2.0, -2.0) / size;
        let [x, y, z] = Vec3::AXES.map(|axis| {
            let depth = -axis.dot(self.angle.backward()) / (2.0 * DEPTH);
            (self.angle.flatten(axis) * self.zoom * clip_per_pixel).extend(depth).extend(0.0)
        });
        let origin = (self.origin + self.slide) * clip_per_pixel + vec2(-1.0, 1.0);
        Mat4::from_cols(x, y, z, origin.extend(0.5).extend(1.0))
    }
}
