//! What makes the rooms a museum: pictures on the walls, and ropes round the exhibits.

use glam::vec3;

use super::lighting::wall_feet;
use super::{TILE, area};
use crate::content::Plan;
use crate::frame::{Angle, Building, Color, Rect};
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

/// Gilt frames on the walls that face the camera. They are only decoration, and are never stolen.
pub fn hung_pictures(plan: &Plan) -> Vec<Building> {
    let mut boxes = Vec::new();
    for tile in wall_feet(plan).filter(|tile| (tile.0 - plan.size().0 / 2) % 2 == 0) {
        let variety = &mut Variety::new(&[tile.0 as u32, tile.1 as u32]);
        let frame = vec3(variety.between(0.55, 0.85), variety.between(0.95, 1.2), 0.02) * TILE;
        let wall = area(plan, tile);
        // They stand taller than the wall, and are brought along the view to lie over its coping.
        let min = vec3(wall.center().x - frame.x / 2.0, 0.15 * TILE, wall.min.y)
            + Angle::Front.backward();
        let [sky, land] = variety.pick(&PAINTS);
        let canvas = vec3(frame.x - 0.44, frame.y - 0.76, frame.z);
        let horizon = canvas * vec3(1.0, variety.between(0.3, 0.6), 1.0);
        let inset = min + vec3(0.22, 0.38, 0.0);
        let layers =
            [(min, frame, GILT, 0.3), (inset, canvas, sky, 0.3), (inset, horizon, land, 0.2)];
        for (layer, (min, size, color, glow)) in (0..).zip(layers) {
            let min = min + 0.4 * layer as f32 * Angle::Front.backward();
            boxes.push(Building { min, size, color, trim: color.faded(glow), chalk: 0.0 });
        }
    }
    boxes
}

/// A brass post at each corner of an exhibit's tile, with a rope along the back.
pub fn barriers(plan: &Plan) -> Vec<Building> {
    let mut boxes = Vec::new();
    for tile in plan.exhibits() {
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
