use glam::Vec2;

/// A visibility mask: a cone of light on the ground, cut short by whatever stands in its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// World x and z.
    pub origin: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// Radians.
    pub half_angle: f32,
    /// World units.
    pub range: f32,
    /// How far the light gets along each of a fan of rays, clockwise from above, from edge to edge.
    pub reach: [f32; Self::RAYS],
}

impl Sight {
    pub const RAYS: usize = 120;
}
