//! The size of what is drawn on.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub pixels: [u32; 2],
    /// Physical pixels to a logical one.
    pub scale: f32,
}

impl Viewport {
    /// The smallest logical size that the interface is shown at, unless the player enlarges it.
    const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);

    /// A window too small for the interface gets a smaller scale, not a broken layout.
    pub fn new(pixels: [u32; 2], scale: f32) -> Self {
        let pixels = pixels.map(|side| side.max(1));
        let fits = Vec2::from(pixels.map(|side| side as f32)) / Self::SMALLEST;
        Self { pixels, scale: scale.min(fits.min_element()).max(0.25) }
    }

    /// The interface at `factor` times its size. It is laid out for as little as half of [`Self::SMALLEST`].
    pub fn magnified(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn size(self) -> Vec2 {
        Vec2::from(self.pixels.map(|side| side as f32)) / self.scale
    }
}
