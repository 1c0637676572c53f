//! What makes the rooms a museum: pictures on the walls, and ropes round the exhibits.

use frame::{Angle, Building, Color, Rect};
use glam::{Vec3, Vec3Swizzles, vec3};
use rules::content::{Plan, Tile};

use super::lighting::wall_feet;
use super::{TILE, WALL_HEIGHT, area};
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
        // From above, the top of a wall reads as its face, so that is where they lie. A box's trim
        // lights its rim, which makes the frame.
        let wall = area(plan, Tile(tile.0, tile.1 - 1));
        let size = vec3(variety.between(0.62, 0.95), 0.0, variety.between(0.56, 0.68)) * TILE;
        let corner = wall.center() - size.xz() / 2.0;
        let min = vec3(corner.x, WALL_HEIGHT, corner.y);
        let [sky, land] = variety.pick(&PAINTS);
        let (inset, canvas) = (vec3(0.2, 0.0, 0.2), size - vec3(0.4, 0.0, 0.4));
        let horizon = Vec3::Z * canvas.z * variety.between(0.4, 0.7);
        let sun = vec3(variety.between(0.15, 0.65) * canvas.x, 0.0, 0.12);
        let layers = [
            (min, size, GILT, 0.3),
            (min + inset, canvas, sky, 0.22),
            (min + inset + sun, vec3(0.3, 0.0, 0.3), GILT, 0.4),
            (min + inset + horizon, canvas - horizon, land, 0.14),
        ];
        for (layer, (min, size, color, glow)) in (2..).zip(layers) {
            // Along the view, which does not move it on screen, to lie over the one before.
            let min = min + 0.3 * layer as f32 * Angle::Front.backward();
            boxes.push(Building {
                min,
                size: size.with_y(0.01),
                color,
                trim: color.faded(glow),
                chalk: 0.0,
            });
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
