//! The Bottoms: low brick streets with a chalk line on every house, behind a wall made of sand.

use frame::{Building, Color, Rect};
use glam::{Vec2, vec2, vec3};

use super::windows::Mood;
use super::{Builder, GRID_HALF, PITCH, RIVER, STREET};
use crate::scene::Variety;

/// World x and z, from the last street that stays dry to the river.
pub const BOTTOMS: Rect =
    Rect { min: vec2(-GRID_HALF - PITCH, PITCH - STREET), max: vec2(STREET, RIVER.0) };
/// The height that the water will reach.
pub const CHALK: f32 = 1.0;
/// The middle of the stretch that gives way.
pub const BREACH: Vec2 = vec2(-1.5 * PITCH, RIVER.0);

const BRICKS: [Color; 4] =
    [Color::hex(0x8a5648), Color::hex(0x7a4c44), Color::hex(0x966450), Color::hex(0x6c5048)];
const CONCRETE: Color = Color::hex(0xfff0cc);
/// A section's length, height and thickness.
const SECTION: [f32; 3] = [PITCH / 2.0, 1.45, 0.8];

impl Builder<'_> {
    /// Two or three storeys, so that every house stands clear of its chalk.
    pub(super) fn tenement(&mut self, lot: Rect, variety: &mut Variety) {
        let min = vec3(lot.min.x, 0.0, lot.min.y);
        let size = vec3(lot.size().x, variety.between(1.9, 2.9), lot.size().y);
        let color = variety.pick(&BRICKS);
        let house = Building { min, size, color, trim: Color::CLEAR, chalk: CHALK };
        self.scenery.buildings.push(house);
        // The ground floors have been cleared, so only those above are lit.
        let lift = vec3(0.0, CHALK, 0.0);
        let upstairs = Building { min: min + lift, size: size - lift, ..house };
        self.glaze(&upstairs, Mood::Flats, 0.9, variety);
    }

    pub(super) fn sea_wall(&mut self, is_broken: bool) {
        let [length, height, thickness] = SECTION;
        let sections = (BOTTOMS.size().x / length) as i32;
        let coping = self.palette.ink.faded(0.2);
        for index in 0..sections {
            let middle = -(index as f32 + 1.0) * length;
            let min = vec3(middle - length / 2.0, 0.0, RIVER.0 - thickness / 2.0);
            let is_the_breach = (middle - BREACH.x).abs() < length / 2.0;
            if !(is_broken && is_the_breach) {
                self.trimmed(min, vec3(length, height, thickness), CONCRETE, coping);
            }
            let buttress = min + vec3(length - 0.35, 0.0, 0.0);
            self.solid(buttress, vec3(0.7, height + 0.25, thickness + 0.5), CONCRETE);
        }
    }
}
