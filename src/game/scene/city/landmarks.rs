//! What the player steers by: the agency's tower and its square, the Lido, the river and Pier 9.

use frame::{Color, Surface};
use glam::{Vec2, Vec3, vec2, vec3};

use super::grid::{HQ_BLOCK, LIDO_BLOCK, PARK_BLOCK, block_area};
use super::signs::Lettering;
use super::windows::Mood;
use super::{Builder, FOG, GRID_HALF, PITCH, RIVER, STREET};
use crate::scene::Variety;

const STONE: Color = Color::hex(0x8d98b4);
const IRON: Color = Color::hex(0x4a5268);
const STUCCO: Color = Color::hex(0xe8cfc0);
const LEAVES: Color = Color::hex(0x2f6a4c);
const HARBOUR_LIGHT: Color = Color::hex(0xd9c9a0);

impl Builder<'_> {
    pub(super) fn headquarters(&mut self) {
        let variety = &mut Variety::new(&[1]);
        let (cyan, corner) = (self.palette.cyan, block_area(HQ_BLOCK).max);
        let axis = corner - 1.7;
        let mut floor = 0.0;
        for (side, height) in [(3.5, 7.6), (2.6, 2.4), (1.6, 1.4)] {
            let min = vec3(axis.x - side / 2.0, floor, axis.y - side / 2.0);
            let tier = self.trimmed(min, vec3(side, height, side), STONE, cyan);
            self.glaze(&tier, Mood::Hotel, 1.25, variety);
            floor += height;
        }
        let mast = vec3(axis.x - 0.08, floor, axis.y - 0.08);
        self.trimmed(mast, vec3(0.16, 3.0, 0.16), STONE, cyan);
        self.light_map.add(Vec2::ZERO, cyan.rgb() * vec3(0.0, 0.9, 1.3), 8.0);

        let park = block_area(PARK_BLOCK);
        self.patch(Surface::Lawn, park.min, park.max);
        for _ in 0..9 {
            let at = park.min
                + park.size() * vec2(variety.between(0.0, 0.85), variety.between(0.0, 0.85));
            let side = variety.between(0.6, 1.0);
            self.solid(vec3(at.x, 0.25, at.y), Vec3::splat(side), LEAVES);
        }
    }

    /// A ballroom on a terrace, under a stepped dome, with every light on.
    pub(super) fn lido(&mut self) {
        let (variety, block) = (&mut Variety::new(&[2]), block_area(LIDO_BLOCK));
        let (middle, glow) = (block.center(), HARBOUR_LIGHT.faded(0.55));
        let mut floor = 0.0;
        for (side, height) in
            [(7.2, 0.5), (6.0, 1.9), (4.4, 0.6), (3.2, 0.55), (1.9, 0.5), (0.6, 0.7)]
        {
            let min = vec3(middle.x - side / 2.0, floor, middle.y - side / 2.0);
            let tier = self.trimmed(min, vec3(side, height, side), STUCCO, glow);
            if height > 1.0 {
                self.glaze(&tier, Mood::Hotel, 1.7, variety);
            }
            floor += height;
        }
        let over_the_door = vec3(middle.x, 3.3, middle.y + 3.1);
        self.sign("LIDO", over_the_door, Vec3::X, Lettering::Landmark, self.palette.magenta);
        self.light_map.add(block.max, HARBOUR_LIGHT.rgb(), 9.0);
    }

    /// A long shed, and the flood siren on its tower.
    fn pier_9(&mut self) {
        let z = RIVER.0;
        self.patch(Surface::Deck, vec2(-2.2, z), vec2(2.2, z + 12.0));
        let shed = self.solid(vec3(-1.8, 0.0, z + 1.5), vec3(2.6, 1.5, 7.0), STONE);
        self.glaze(&shed, Mood::Works, 1.0, &mut Variety::new(&[9]));
        self.sign(
            "PIER 9",
            vec3(0.6, 2.5, z + 5.0),
            Vec3::NEG_Z,
            Lettering::Landmark,
            HARBOUR_LIGHT,
        );
        self.solid(vec3(-0.25, 0.0, z + 10.3), vec3(0.5, 4.6, 0.5), STONE);
        let red = self.palette.red.faded(0.6);
        self.trimmed(vec3(-0.9, 4.6, z + 10.25), vec3(1.8, 0.6, 0.6), IRON, red);
        self.trimmed(vec3(-0.3, 4.6, z + 9.65), vec3(0.6, 0.6, 1.8), IRON, red);
        self.lamp(vec3(1.9, 1.4, z + 11.7), HARBOUR_LIGHT, 9.0);
    }

    pub(super) fn waterfront(&mut self) {
        for column in [-2.0, 2.0] {
            self.bridge(column * PITCH);
        }
        for (column, length) in [(-3.0, 5.0), (-1.0, 7.0), (1.0, 6.0), (3.0, 5.0)] {
            self.pier(column * PITCH, length);
        }
        self.pier_9();
        self.barge(vec2(-8.5, RIVER.0 + 1.2));
        self.barge(vec2(5.0, RIVER.0 + 13.0));
        self.barge(vec2(27.0, RIVER.0 + 8.0));
        for step in -7..=7 {
            let head = vec3((step as f32 + 0.5) * PITCH, 1.7, RIVER.0 - 0.3);
            let is_on_grid = head.x.abs() < GRID_HALF;
            self.lamp(head, self.palette.sodium.scaled(if is_on_grid { 1.0 } else { 0.7 }), 15.0);
        }
        self.patch(Surface::Water, vec2(-FOG.y, RIVER.0), vec2(FOG.y, RIVER.1));
    }

    fn bridge(&mut self, x: f32) {
        let (half, length) = (STREET / 2.0 + 0.2, RIVER.1 - RIVER.0);
        self.patch(Surface::Streets, vec2(x - half, RIVER.0), vec2(x + half, RIVER.1));
        for side in [x - half - 0.2, x + half] {
            self.solid(vec3(side, 0.0, RIVER.0), vec3(0.2, 0.4, length), STONE);
            for span in [0.2, 0.5, 0.8] {
                self.lamp(vec3(side + 0.1, 1.6, RIVER.0 + length * span), HARBOUR_LIGHT, 11.0);
            }
        }
    }

    fn pier(&mut self, x: f32, length: f32) {
        self.patch(Surface::Deck, vec2(x - 1.1, RIVER.0), vec2(x + 1.1, RIVER.0 + length));
        self.solid(vec3(x - 0.9, 0.0, RIVER.0 + length - 3.2), vec3(1.1, 0.8, 2.0), IRON);
        self.lamp(vec3(x + 0.8, 1.4, RIVER.0 + length - 0.3), HARBOUR_LIGHT, 9.0);
    }

    fn barge(&mut self, at: Vec2) {
        self.solid(vec3(at.x, 0.0, at.y), vec3(5.5, 0.45, 1.6), IRON);
        let cabin = self.solid(vec3(at.x + 3.6, 0.45, at.y + 0.2), vec3(1.5, 0.95, 1.2), STONE);
        self.glaze(&cabin, Mood::Hotel, 1.3, &mut Variety::new(&[at.x.to_bits()]));
    }
}
