//! The little light there is, baked into one map seen from above.

use frame::{Color, Image, Palette};
use glam::{Vec2, Vec3, vec2, vec3};
use rules::content::{Entry, Look, Plan, Tile};
use rules::sim::museum::{self, Point};

use super::{TILE, area, color_of, ground};

const LIGHT_MAP_SIDE: usize = 160;
const MOON: Vec3 = vec3(0.30, 0.42, 0.72);

/// Tiles at the foot of a long wall that faces the camera.
pub fn wall_feet(plan: &Plan) -> impl Iterator<Item = Tile> {
    plan.tiles().filter(|&Tile(column, row)| {
        let is_foot = |column| {
            row > 0 && !plan.is_wall(Tile(column, row)) && plan.mark(Tile(column, row - 1)) == b'#'
        };
        (column - 1..=column + 1).all(is_foot)
    })
}

/// Evenly out from the middle of the plan.
pub fn sconces(plan: &Plan) -> impl Iterator<Item = Tile> {
    wall_feet(plan).filter(|tile| (tile.0 - plan.size().0 / 2).abs() % 4 == 3)
}

/// Each light is a place, a colour and a reach in tiles. Walls block them, as they do the flashlight.
pub fn light_map(plan: &Plan, look: &Look, palette: &Palette, span: f32) -> Image {
    let (gloom, lamp) = (color_of(look.gloom).rgb(), color_of(look.lamps).rgb());
    let entry = |entry| match entry {
        Entry::Door => (palette.sodium.rgb() * 0.9, 5.0),
        Entry::Vent => (Vec3::ZERO, 1.0),
        _ => (MOON * 1.3, 5.0),
    };
    let entries = Entry::ALL.map(|it| (plan.entry(it), entry(it)));
    let skylights = plan.marked(b"*").map(|tile| (tile, (MOON * 0.11, 3.5)));
    let night_lights = plan.exhibits().map(|tile| (tile, (lamp * 0.26, 2.2)));
    // A wall hides half of a doorway that runs across the screen, so a lamp shows where it is.
    let is_doorway = |tile: &Tile| {
        let [right, left, below, above] = tile.neighbours().map(|it| plan.is_wall(it));
        !plan.is_wall(*tile) && above && below && !left && !right
    };
    let doorways = plan
        .tiles()
        .filter(is_doorway)
        .map(|tile| (tile, (lamp.lerp(Vec3::splat(lamp.max_element()), 0.6) * 0.38, 2.4)));
    let at_wall = |tile| Point::center(tile) - Point(0, museum::TILE * 2 / 5);
    let sconces = sconces(plan).map(|tile| (at_wall(tile), (lamp * 0.85, 2.4)));
    let lights = entries.into_iter().chain(skylights).chain(night_lights).chain(doorways);
    let texel = span / LIGHT_MAP_SIDE as f32;
    let center = |x: u32, y: u32| (vec2(x as f32, y as f32) + 0.5) * texel - span / 2.0;
    let side = LIGHT_MAP_SIDE as u32;
    let mut light: Vec<_> = (0..side * side)
        .map(|index| gloom * openness(plan, center(index % side, index / side)))
        .collect();
    for (from, (color, tiles)) in lights.map(|(tile, it)| (Point::center(tile), it)).chain(sconces)
    {
        let (source, reach) = (ground(plan, from), tiles * TILE);
        let [least, greatest] =
            [-reach, reach].map(|by| ((source + by + span / 2.0) / texel).as_uvec2());
        for (x, y) in
            (least.y..=greatest.y).flat_map(|y| (least.x..=greatest.x).map(move |x| (x, y)))
        {
            let away = center(x, y) - source;
            let ray = (away / TILE * museum::TILE as f32).as_ivec2();
            let (ray, strength) =
                (Point(ray.x, ray.y), (1.0 - away.length() / reach).max(0.0).powi(2));
            // A little way into a wall, for its face to catch the light.
            if !plan.contains((from + ray).tile())
                || museum::cast(plan, from, ray, ray.length()) + museum::TILE / 4 >= ray.length()
            {
                light[y as usize * LIGHT_MAP_SIDE + x as usize] += color * strength;
            }
        }
    }
    Image {
        side: LIGHT_MAP_SIDE,
        texels: light.into_iter().map(|it| Color::from_rgb(it / 2.0, 0.0)).collect(),
    }
}

/// From 0 in a wall or outdoors to 1 a tile clear of any.
fn openness(plan: &Plan, at: Vec2) -> f32 {
    let at = (at - area(plan, Tile(0, 0)).min) / TILE;
    let around =
        (0..9).map(|index| at.floor() + vec2((index % 3 - 1) as f32, (index / 3 - 1) as f32));
    let walls = around.filter(|corner| plan.is_wall(Tile(corner.x as i32, corner.y as i32)));
    walls.map(|corner| at.distance(at.clamp(corner, corner + 1.0))).fold(1.0, f32::min).sqrt()
}
