//! Street lamps, and the map of all the light that falls on the ground.

use frame::{Color, Image, Lamp, Rect};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::{Builder, FOG, GRID_HALF, PITCH, RIVER, STREET, is_on_grid};

/// World units across the light map, and texels.
pub const SPAN: f32 = 256.0;
const SIDE: usize = 384;

const LAMP_HEIGHT: f32 = 1.7;
/// Further out, a lamp is only its pool of light.
const LAMP_RADIUS: f32 = 56.0;
const STREET_GLOSS: f32 = 0.6;

pub struct LightMap {
    texels: Vec<Vec3>,
    /// Lights here are out.
    dark: Rect,
}

impl LightMap {
    pub fn new(dark: Rect) -> Self {
        Self { texels: vec![Vec3::ZERO; SIDE * SIDE], dark }
    }

    pub fn add(&mut self, at: Vec2, light: Vec3, radius: f32) {
        if self.dark.contains(at) {
            return;
        }
        let texel = |at: Vec2| {
            (at / SPAN + 0.5).to_array().map(|it| ((it * SIDE as f32) as usize).min(SIDE - 1))
        };
        let (min, max) = (texel(at - radius), texel(at + radius));
        for (x, z) in (min[1]..=max[1]).flat_map(|z| (min[0]..=max[0]).map(move |x| (x, z))) {
            let near = (1.0 - vec2(ground(x), ground(z)).distance(at) / radius).max(0.0);
            self.texels[z * SIDE + x] += light * near * near;
        }
    }

    pub fn into_image(self) -> Image {
        let texel = |(index, light): (usize, Vec3)| {
            let is_water = (RIVER.0..RIVER.1).contains(&ground(index / SIDE));
            Color::from_rgb(light / 2.0, if is_water { 1.0 } else { STREET_GLOSS })
        };
        Image { side: SIDE, texels: self.texels.into_iter().enumerate().map(texel).collect() }
    }
}

/// The world x or z at the middle of a texel.
fn ground(texel: usize) -> f32 {
    ((texel as f32 + 0.5) / SIDE as f32 - 0.5) * SPAN
}

impl Builder<'_> {
    /// One on a corner of each crossing and, on the grid, one halfway along each street.
    pub(super) fn street_lamps(&mut self) {
        let (reach, kerb) = ((FOG.y / PITCH) as i32, STREET / 2.0 + 0.1);
        for (x, z) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| (x, z))) {
            let crossing = vec2(x as f32, z as f32) * PITCH;
            if (RIVER.0..RIVER.1).contains(&crossing.y) {
                continue;
            }
            self.street_lamp(crossing - kerb + 0.3);
            for offset in [vec2(PITCH / 2.0, -kerb + 0.3), vec2(-kerb + 0.3, PITCH / 2.0)] {
                if (crossing + offset).abs().max_element() <= GRID_HALF + kerb {
                    self.light_map.add(
                        crossing + offset * 0.9,
                        self.palette.sodium.rgb() * 0.8,
                        5.5,
                    );
                }
            }
        }
    }

    fn street_lamp(&mut self, at: Vec2) {
        let head = at.extend(LAMP_HEIGHT).xzy();
        let strength = if is_on_grid(head) { 1.0 } else { 0.6 };
        let color = self.palette.sodium.scaled(strength);
        self.light_map.add(at + 0.7, color.rgb() * 1.25, 6.0);
        if at.length() < LAMP_RADIUS {
            self.scenery.lamps.push(Lamp { head, color, smear: 7.0 });
        }
    }

    pub(super) fn lamp(&mut self, head: Vec3, color: Color, smear: f32) {
        self.light_map.add(head.xz(), color.rgb() * 0.7, 4.0);
        self.scenery.lamps.push(Lamp { head, color, smear });
    }
}
