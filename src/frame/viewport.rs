//! The size of what is drawn on.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub pixels: [u32; 2],
    /// Physical pixels to a logical one.
    pub scale: f32,
    /// How many times as large the system shows it.
    pub stretch: f32,
}

impl Viewport {
    /// The smallest logical size that the interface is shown at, unless the player enlarges it.
    const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);

    /// A window too small for the interface gets a smaller scale, not a broken layout.
    pub fn new(pixels: [u32; 2], scale: f32) -> Self {
        let pixels = pixels.map(|side| side.max(1));
        let fits = Vec2::from(pixels.map(|side| side as f32)) / Self::SMALLEST;
        Self { pixels, scale: scale.min(fits.min_element()).max(0.25), stretch: 1.0 }
    }

    /// With half the pixels each way, but never fewer than one for each logical pixel.
    pub fn shrunk(self) -> Self {
        let stretch = self.scale.clamp(1.0, 2.0);
        let pixels = self.pixels.map(|side| (side as f32 / stretch).ceil() as u32);
        Self { pixels, scale: self.scale / stretch, stretch }
    }

    /// The interface at `factor` times its size. It is laid out for as little as half of [`Self::SMALLEST`].
    pub fn magnified(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn size(self) -> Vec2 {
        Vec2::from(self.pixels.map(|side| side as f32)) / self.scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_keeps_the_layout_and_a_pixel_for_each_logical_one() {
        for (scale, shrunk) in [(1.0, 1.0), (1.5, 1.0), (2.0, 1.0), (3.0, 1.5)] {
            let window = Viewport::new([1440.0, 900.0].map(|it: f32| (it * scale) as u32), scale);
            assert_eq!((window.shrunk().scale, window.shrunk().size()), (shrunk, window.size()));
        }
    }
}
