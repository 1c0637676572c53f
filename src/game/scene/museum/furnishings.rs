//! What makes each building its own place: what hangs on its walls, its furniture and its ropes.

use frame::{Angle, Building, Color, Rect};
use glam::{Vec2, vec2, vec3};
use rules::content::{Hangings, Look, Plan, Tile};

use super::lighting::{sconces, wall_feet};
use super::{TILE, area, color_of};
use crate::scene::Variety;

const GILT: Color = Color::hex(0xd9a441);
const VELVET: Color = Color::hex(0xb02436);
/// A sky and the land under it.
const PAINTS: [[Color; 2]; 4] = [
    [Color::hex(0x5fb4c0), Color::hex(0x1c3048)],
    [Color::hex(0xe0804a), Color::hex(0x5a1c30)],
    [Color::hex(0x27345e), Color::hex(0xc8b890)],
    [Color::hex(0xc8c0a0), Color::hex(0x2f5a44)],
];

/// The face of one tile's wall, on which flat things are laid, each over the last.
struct Face<'a> {
    /// The world x and z of the middle of its foot.
    foot: Vec2,
    layers: f32,
    boxes: &'a mut Vec<Building>,
}

impl Face<'_> {
    /// Across from the middle and up from the floor, in tiles.
    fn lay(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], color: Color, glow: f32) {
        self.layers += 1.0;
        let min = vec3(self.foot.x + left * TILE, bottom * TILE, self.foot.y);
        self.boxes.push(Building {
            // Along the view, which does not move it on screen, to lie over the one before.
            min: min + (0.3 + 0.02 * self.layers) * Angle::Front.backward(),
            size: vec3((right - left) * TILE, (top - bottom) * TILE, 0.01),
            color,
            trim: Color::CLEAR,
            chalk: -glow,
        });
    }

    fn picture(&mut self, variety: &mut Variety) {
        let (half, top) = (variety.between(0.3, 0.46), variety.between(1.2, 1.32));
        let [sky, land] = variety.pick(&PAINTS);
        let (inner, sun) = (half - 0.06, variety.between(-0.2, 0.08));
        self.lay([0.04 - half, half + 0.04], [0.38, top - 0.06], Color::hex(0x101018), 0.1);
        self.lay([-half, half], [0.46, top], GILT, 0.5);
        self.lay([-inner, inner], [0.56, top - 0.1], sky, 0.42);
        self.lay([sun, sun + 0.12], [top - 0.38, top - 0.18], GILT, 0.7);
        self.lay([-inner, inner], [0.56, variety.between(0.72, 0.9)], land, 0.4);
    }

    fn planks(&mut self, variety: &mut Variety, color: Color) {
        self.lay([-0.08, 0.08], [0.0, 1.5], Color::hex(0x404650), 0.2);
        if variety.between(0.0, 1.0) < 0.45 {
            self.lay([0.16, 0.46], [0.6, 1.1], color, 0.45);
        }
    }

    fn drapes(&mut self, color: Color) {
        for fold in 0..4 {
            let left = -0.44 + 0.22 * fold as f32;
            self.lay(
                [left, left + 0.2],
                [0.05, 1.45],
                VELVET.mix(color, 0.2 * (fold % 2) as f32),
                0.4,
            );
        }
        self.lay([-0.48, 0.48], [1.28, 1.48], GILT, 0.5);
    }

    fn shelves(&mut self, variety: &mut Variety) {
        self.lay([-0.46, 0.46], [0.05, 1.4], Color::hex(0x2a2420), 0.3);
        for bottom in [0.15, 0.8] {
            for left in [-0.42, -0.13, 0.16] {
                let [spines, _] = variety.pick(&PAINTS);
                self.lay(
                    [left, left + 0.25],
                    [bottom, bottom + variety.between(0.32, 0.5)],
                    spines,
                    0.22,
                );
            }
        }
    }
}

/// On the walls that face the camera. They are only decoration, and are never stolen.
pub fn hangings(plan: &Plan, look: &Look) -> Vec<Building> {
    let (mut boxes, lamps): (_, Vec<_>) = (Vec::new(), sconces(plan).collect());
    for tile in wall_feet(plan)
        .filter(|tile| (tile.0 - plan.size().0 / 2) % 2 == 0 && !lamps.contains(tile))
    {
        let variety = &mut Variety::new(&[tile.0 as u32, tile.1 as u32]);
        let foot = area(plan, tile).min + Vec2::X * TILE / 2.0;
        let mut face = Face { foot, layers: 0.0, boxes: &mut boxes };
        match look.hangs {
            Hangings::Pictures => face.picture(variety),
            Hangings::Planks => face.planks(variety, color_of(look.furniture)),
            Hangings::Drapes => face.drapes(color_of(look.walls)),
            Hangings::Shelves => face.shelves(variety),
        }
    }
    boxes
}

/// A box on each tile, no two alike.
pub fn furniture(plan: &Plan, look: &Look) -> Vec<Building> {
    let piece = |tile: Tile| {
        let variety = &mut Variety::new(&[tile.0 as u32, tile.1 as u32]);
        let place = area(plan, tile).shrunk(variety.between(0.02, 0.07) * TILE);
        let color = color_of(look.furniture).scaled(variety.between(0.75, 1.0));
        let size = place.size() * vec2(1.0, 0.8);
        Building {
            min: vec3(place.min.x, 0.0, place.max.y - size.y),
            size: vec3(size.x, variety.between(0.6, 0.95) * TILE, size.y),
            color,
            trim: color.faded(0.3),
            chalk: -0.16,
        }
    };
    plan.marked(b"%").map(piece).collect()
}

/// A brass post at each corner of an exhibit's tile, with a rope along the back.
pub fn barriers(plan: &Plan, look: &Look) -> Vec<Building> {
    let mut boxes = Vec::new();
    for tile in plan.exhibits().filter(|_| look.has_ropes) {
        let Rect { min, max } = area(plan, tile).shrunk(-0.12 * TILE);
        let mut add = |min, size, color: Color| {
            boxes.push(Building { min, size, color, trim: color.faded(0.25), chalk: 0.0 });
        };
        for (x, z) in [(min.x, min.y), (max.x, min.y), (min.x, max.y), (max.x, max.y)] {
            add(vec3(x - 0.09, 0.0, z), vec3(0.18, 1.1, 0.18), GILT);
        }
        add(vec3(min.x, 0.8, min.y), vec3(max.x - min.x, 0.08, 0.08), VELVET);
    }
    boxes
}
